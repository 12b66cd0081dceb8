#pragma once

#include "app/render/frame.h"
#include "app/render/viewport.h"

// Turns things in the scene into the rows that the vertex shaders read.
namespace fanlight::render {

/// At exposure 1, a white beam of power 1 peaks at `optics::corePeak` once it is wider than a
/// pixel.
void packLines(std::span<const optics::BeamLine> lines, double exposure, const Viewport& viewport,
               std::vector<Row>& rows);
void packWedges(std::span<const optics::Wedge> wedges, double exposure, const Viewport& viewport,
                std::vector<Row>& rows);
void packGlows(std::span<const optics::Glow> glows, const Viewport& viewport,
               std::vector<Row>& rows);

/// The sights, and the masks that they all share.
void packSights(const optics::Picture& picture, const Viewport& viewport, Frame& frame);

/// Of a drawn beam's cross-section, this far from its source. `scale` is pixels to a unit.
[[nodiscard]] double varianceInPixels(const optics::Flight& flight, double travelled, double scale);

/// The linear brightness of a band that carries a flux of 1 in each unit of its width.
[[nodiscard]] double brightnessOfUnitFlux(double exposure);

} // namespace fanlight::render
