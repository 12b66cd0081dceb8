#include "chapters/content.h"
#include "optics/shadows.h"

namespace fanlight::chapters::eclipse_figure {

/// Lengths are kilometres. The picture's unit is the radius that the sun seems to have.
constexpr double sunRadius = 695'700;
constexpr double sunDistance = 149.6e6;
constexpr double moonRadius = 1737.4;

FigureOutput show(const Values& values) {
    const double moonDistance = 1000 * values["moon"];
    const Vec2 place{0, values["offset"]};
    const double visible =
        visibleShare(place, {{sunDistance, 0}, sunRadius}, {{moonDistance, 0}, moonRadius});
    const double perKilometre = (sunDistance / moonDistance - 1) / sunRadius;
    const Circle moon{{place.y * perKilometre, 0},
                      moonRadius / moonDistance * sunDistance / sunRadius};

    Diagram sky{.view = {{-3.6, -2}, {3.6, 2}}, .needsDark = true, .fact = Fact::Given};
    sky.outline(Circle{}, {.ink = Role::Muted, .width = 1});
    sky.fact = Fact::Traced;
    const Rgb blue = mix(Rgb{0.001, 0.002, 0.008}, Rgb{0.05, 0.15, 0.42}, std::pow(visible, 0.8));
    sky.outline(outlineOf(Box{}.grown(30)), filled(blue));
    if (visible < 0.02)
        drawField(sky, Box{}.grown(3), 110, Rgb{0.8, 0.86, 1}, [&](Vec2 point) {
            const Radians angle = std::atan2(point.y, point.x);
            const double reach = 0.33 + 0.12 * std::cos(2 * angle - 0.5) +
                                 0.04 * std::cos(7 * angle) + 0.025 * std::cos(17 * angle + 1);
            return (1 - visible / 0.02) * (std::exp((1 - length(point)) / reach) - 0.02);
        });
    sky.outline(Circle{}, filled(Rgb{1, 0.93, 0.7}));
    sky.outline(moon, filled(blue));
    sky.outline(moon, {.ink = Role::Muted, .width = 1, .opacity = 0.5 * visible, .dashed = true});
    sky.slideHandle(moon.centre, {1 / perKilometre, 0}, "offset", values);

    const bool isInside = std::abs(moon.centre.x) + moon.radius <= 1;
    return {
        {{sky}},
        {fraction("covered", tr("Sun covered"), 1 - visible, Role::Accent)},
        visible == 1   ? tr("You are outside the moon's shadow, and see all of the sun.")
        : visible == 0 ? tr("You are in the umbra. The eclipse is total.")
        : isInside
            ? tr("The moon covers %1 of the sun, and leaves a ring. The eclipse is annular.")
                  .arg(percent(1 - visible))
            : tr("You are in the penumbra. The moon covers %1 of the sun, in a partial eclipse.")
                  .arg(percent(1 - visible))};
}

const Listed listed([] {
    return Figure{
        u"eclipse"_s,
        11,
        tr("An eclipse of the sun"),
        tr("Drag the moon"),
        {slider("offset", tr("From the shadow's middle"), -4000, 4000, 10, 1200, u"km"_s),
         slider("moon", tr("To the moon, in 1000 km"), 352, 400, 1, 356).typedWithin(100, 1000)},
        show};
});

} // namespace fanlight::chapters::eclipse_figure
