#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// In centimetres. Magnifications are stated against the view from here.
inline constexpr double standardNearPoint = 25;

/// An eye on the axis, looking left, that can focus from the standard near point to far away. The
/// light's vergence there is per centimetre, and so is negative if it spreads.
[[nodiscard]] inline solid::Viewpoint eyeOnAxis(double x, double vergence, double halfHeight) {
    constexpr double pupilRadius = 0.2;
    return {{x, 0, 0},
            {-1, 0, 0},
            halfHeight,
            pupilRadius,
            -std::clamp(vergence, -1 / standardNearPoint, 0.0)};
}

/// The same thing as the bare eye sees it from `away` and, below, through some lenses. Both are to
/// one scale. The thing stands at `x`.
[[nodiscard]] inline Diagram twoViews(const QString& aided, solid::World thing, double x,
                                      double away, const std::vector<scene::Element>& lenses,
                                      const solid::Viewpoint& eye) {
    constexpr double small = 0.5;
    Diagram views{.view = {{-1.1, -1.1}, {1.1, 2.75}}, .needsDark = true};
    drawSight(views, boxAround(Circle{{0, 1.9}, small}),
              {thing, eyeOnAxis(x + away, -1 / away, small * eye.halfHeight), {}, 64}, true);
    for (const scene::Element& lens : lenses)
        lens.addSolid({thing, lens.opticalForm().bodies});
    drawSight(views, boxAround(Circle()), {std::move(thing), eye, {}, 128}, true);
    views.givenLabel({0, 1.9 + small}, chapters::tr("bare eye"), Role::Muted, {0, 1});
    views.givenLabel({0, 1}, aided, Role::Muted, {0, 1});
    return views;
}

} // namespace fanlight::chapters
