#pragma once

#include "model/drawing/diagram.h"
#include "optics/imaging/projection.h"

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

/// The picture that a candle throws on a screen, in a frame. It dims as the light's cone narrows
/// below `fullAngle`.
void drawCandlesPicture(Diagram& diagram, const Box& box, optics::Imager& imager,
                        const optics::Line& candle, const optics::ProjectionSurface& screen,
                        optics::Radians fullAngle);

} // namespace fanlight::model
