#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// A disc at the end of a sheet that shows it from in front, with s upright and p to the right.
inline void drawAxisDial(const Canvas& canvas, const Span& sheet, double axis, Role role) {
    const double radius = 13 * canvas.pixel;
    const Vec2 centre = sheet.ends[1] + sheet.along() * (radius + 8 * canvas.pixel);
    const Vec2 reach = directionAt(radians(90 - axis)) * (radius - 2 * canvas.pixel);
    canvas.diagram.outline(Circle{centre, radius}, {.ink = role, .width = 1.2, .fill = 0.15});
    canvas.diagram.line(centre - reach, centre + reach, {.ink = role, .width = 2.5});
}

inline constexpr Range axisRange{-360, 360, 1, "°"};

} // namespace fanlight::scene
