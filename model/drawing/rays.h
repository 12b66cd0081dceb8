#pragma once

#include "model/drawing/diagram.h"
#include "optics/imaging/imager.h"

// Single rays, followed by the tracer and drawn as in a textbook.
namespace fanlight::model {

/// The brightest way that a ray takes from one point toward another.
[[nodiscard]] std::vector<optics::Segment> traceLegs(optics::Imager& imager, Vec2 from, Vec2 toward,
                                                     double wavelength = optics::sodiumD);

/// Where two rays meet, or seem to have met. It is empty if they are parallel.
[[nodiscard]] std::optional<Vec2> findIntersection(const optics::Segment& a,
                                                   const optics::Segment& b);

/// If the style has an arrow, that is on the part in view, unless that part is short. `pixelSize`
/// is for a view that zooms.
void drawRay(Diagram& diagram, const optics::Line& ray, Style style, Fact fact = Fact::Traced,
             std::optional<double> pixelSize = {});
void drawRay(Diagram& diagram, const std::vector<optics::Segment>& legs, const Style& style);
/// A dashed line along which no light really goes.
void drawVirtualRay(Diagram& diagram, const optics::Line& ray, const Ink& ink);

/// Shades the light between two rays, as far as they have the same number of legs.
void drawBeam(Diagram& diagram, const std::vector<optics::Segment>& one,
              const std::vector<optics::Segment>& other, const Ink& ink, double opacity);

} // namespace fanlight::model
