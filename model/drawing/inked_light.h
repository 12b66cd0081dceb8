#pragma once

#include "model/drawing/diagram.h"

namespace fanlight::model {

/// The geometry of a picture's scene together with its hulls.
[[nodiscard]] optics::Geometry buildGeometry(const optics::Picture& picture);

/// A scene's rays as plain lines, faintest first. White light parts into a few colours.
/// `pixel` is a pixel's size in the scene.
[[nodiscard]] std::vector<Path> inkedRays(const optics::Geometry& geometry,
                                          const optics::Scene& scene, const Box& view,
                                          double pixel);

/// The same diagram for paper: its traced light, and what that meets, become plain shapes.
[[nodiscard]] Diagram inked(Diagram diagram, const Box& view, double pixel);

} // namespace fanlight::model
