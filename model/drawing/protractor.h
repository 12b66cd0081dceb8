#pragma once

#include "model/drawing/diagram.h"

namespace fanlight::model {

/// A full circle, numbered from 0° at both ends of the line at `zero` to 90° across it, as angles
/// from a normal are. `pixel` is a pixel's size in the scene, and decides how fine the marks are.
void drawProtractor(Diagram& diagram, Vec2 centre, double radius, optics::Radians zero,
                    double pixel);

} // namespace fanlight::model
