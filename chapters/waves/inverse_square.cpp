#include "chapters/waves/amounts.h"

namespace fanlight::chapters::inverse_square_figure {

using namespace wave_amounts;

/// Distances in the picture are multiples of the distance to the first square, which has this side.
constexpr double side = 0.8;
constexpr double stretch = 1.7;
constexpr double furthest = 4;
constexpr Rgb lamplight{1, 0.6, 0.16};

/// A point of the lit patch at that distance. `across` and `up` run from 0 to 1.
Vec2 onPatch(double far, double across, double up) {
    return Vec2{stretch * far, 0} +
           (Vec2{0.62, -0.26} * (across - 0.5) + Vec2{0, up - 0.5}) * (side * far);
}

std::vector<Vec2> cornersAt(double far) {
    return {onPatch(far, 0, 0), onPatch(far, 1, 0), onPatch(far, 1, 1), onPatch(far, 0, 1)};
}

Diagram drawSpreading(double far, double unitMetres) {
    Diagram room{.view = {{-0.7, -2.9}, {8.1, 2.3}}, .needsDark = true};
    const std::vector<Vec2> corners = cornersAt(far);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        room.path({{}, corners[i], corners[(i + 1) % corners.size()]}, filled(lamplight, 0.035));
        room.line({}, corners[i], {.ink = lamplight, .width = 1, .opacity = 0.5});
    }
    room.path(corners, filled(lamplight * (1 / (far * far))));
    for (int line = 1; line < far; ++line) {
        const Style grid{.ink = Rgb{}, .width = 1.5};
        room.line(onPatch(far, line / far, 0), onPatch(far, line / far, 1), grid);
        room.line(onPatch(far, 0, line / far), onPatch(far, 1, line / far), grid);
    }
    room.outline(Polygon{corners}, {.ink = Role::Accent, .width = 1.5});
    room.fact = Fact::Given;
    room.outline(Polygon{cornersAt(1)}, {.ink = lamplight, .width = 2, .fill = 0.55});
    drawBulb(room, {{}, 0.17}, {-1, 0}, lamplight);
    const auto metres = [&](double units) {
        return withUnit(inThreeFigures(units * unitMetres), u"m"_s);
    };
    drawDistance(room, {{0, -0.85}, {stretch, -0.85}}, metres(1), Role::Muted, {0, -1},
                 Fact::Given);
    drawDistance(room, {{0, -2.3}, {stretch * far, -2.3}}, metres(far), Role::Accent, {0, -1},
                 Fact::Given);
    room.handles.push_back({{stretch * far, -2.3}, [](Vec2 place, Values& changed) {
                                changed.snap("distance", place.x / stretch);
                            }});
    return room;
}

FigureOutput show(const Values& values) {
    const double metres = values["distance"];
    const double watts = values["power"];
    const bool isRescaled = isOutside(metres, 1, furthest);
    const double unitMetres = isRescaled ? metres / 2 : 1;
    const double far = metres / unitMetres;
    const double intensity = watts / (4 * pi * metres * metres);

    Plot plot{.x = {isRescaled ? tr("Distance ÷ %1 m").arg(inThreeFigures(unitMetres))
                               : tr("Distance (m)"),
                    0,
                    furthest,
                    {},
                    1},
              .y = {tr("Intensity"), 0, 104, u"%"_s, 25},
              .series = {{{},
                          sampled(1, furthest, 60, [](double at) { return 100 / (at * at); }),
                          {.ink = Role::Accent, .width = 2.5}}},
              .dots = {{{far, 100 / (far * far)}, Role::Accent}}};
    plot.follow("distance", values);
    plot.cursor = far;
    return {
        {{drawSpreading(far, unitMetres), 1.6}, {plot}},
        {readoutOf("intensity", tr("Intensity"), intensity, tr("W/m²"), Role::Accent),
         fraction("share", tr("Intensity, against the first square"), 1 / (far * far))},
        tr("At %1 times the distance of the first square, the same light covers %2 times the area. "
           "The first square is at %3 m.")
            .arg(number(far, 1), number(far * far, 2), inThreeFigures(unitMetres)),
        {uR"(\accent{I} = \frac{P}{4 π r^2} = \frac{\text{%1 W}}{4 π × \paren{\text{%2 m}}^2} = \accent{\text{%3 W/m²}})"_s
             .arg(inThreeFigures(watts), inThreeFigures(metres), inThreeFigures(intensity))}};
}

const Listed listed([] {
    return Figure{
        u"inverse-square"_s,
        16,
        tr("Light spreads out"),
        tr("Drag the screen away from the lamp"),
        {slider("distance", tr("Distance"), 1, furthest, 0.1, 2, u"m"_s).typedWithin(0.001, 1e20),
         slider("power", tr("Power of the light"), 5, 200, 1, 100, tr("W"))
             .typedWithin(1e-6, 1e32)},
        show};
});

} // namespace fanlight::chapters::inverse_square_figure
