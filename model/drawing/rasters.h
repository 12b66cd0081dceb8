#pragma once

#include "model/drawing/diagram.h"

#include <QSize>

// Pictures that are worked out point by point.
namespace fanlight::model {

/// One ink, laid on with an opacity that is cut to the range from 0 to 1. The cells are square, and
/// are asked for row by row from the top.
void drawField(Diagram& diagram, const Box& box, int columns, const Ink& ink,
               const std::function<double(Vec2)>& opacityAt);

void drawColours(Diagram& diagram, const Box& box, QSize cells,
                 const std::function<optics::Rgb(Vec2)>& colourAt,
                 const std::vector<Vec2>& clip = {});

/// The opacity that shows a wave's crests. A strong wave has a field of about 1.
[[nodiscard]] inline double crestOpacity(double field) {
    return field > 0 ? 1.9 * field / (0.9 + field) : 0;
}

/// A traced picture in a frame. It is round if `isRound` is set.
void drawSight(Diagram& diagram, const Box& box, optics::solid::Shot shot, bool isRound = false);

} // namespace fanlight::model
