#include "chapters/sources/laser_parts.h"

namespace fanlight::chapters::round_trip_figure {

using namespace laser_parts;

constexpr double half = 6;
constexpr double lane = 1.6;

FigureOutput show(const Values& values) {
    const double gain = values["gain"];
    const double reflected = values["reflected"] / 100;
    // The light starts at the front mirror, goes to the back one, and returns.
    constexpr double first = 1000;
    const double atBack = first * gain;
    const double atFront = atBack * gain;
    const double kept = atFront * reflected;

    Diagram diagram{.view = {{-7.6, -5}, {11.4, 5}}, .needsDark = true, .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{-half, -3.2}, {half, 3.2}}),
                    {.ink = Role::Accent, .width = 0, .fill = 0.07});
    drawEndMirror(diagram, {{-half - 0.4, -3.5}, {-half, 3.5}}, 1);
    drawEndMirror(diagram, {{half, -3.5}, {half + 0.4, 3.5}}, reflected);
    diagram.givenLabel({-half + 0.8, 3.6}, tr("back mirror"), Role::Glass, {0, 1});
    diagram.givenLabel({half, 3.6}, tr("front mirror"), Role::Glass, {0, 1});

    diagram.fact = Fact::Traced;
    // Each band is as thick as its light is strong.
    const double scale = 0.6 / std::max(2000.0, atFront);
    const auto drawBand = [&](const Line& middle, double photons, double growth) {
        std::vector<Vec2> edge;
        for (const double side : {-1.0, 1.0})
            for (int i = 0; i <= 16; ++i) {
                const double along = side < 0 ? i / 16.0 : 1 - i / 16.0;
                edge.push_back(mix(middle.from, middle.to, along) +
                               Vec2{0, side * scale * photons * std::pow(growth, along)});
            }
        diagram.path(std::move(edge), filled(hueOf(laserWavelength), 0.85));
        const Vec2 centre = mix(middle.from, middle.to, 0.5);
        const Vec2 reach = unit(middle.to - middle.from) * 0.6;
        diagram.line(centre - reach, centre + reach,
                     {.ink = Role::Text, .width = 1.5, .arrow = true});
    };
    drawBand({{half, 1.4 * lane}, {-half, 0.7 * lane}}, first, gain);
    drawBand({{-half, 0.7 * lane}, {half, -0.5 * lane}}, atBack, gain);
    drawBand({{half, -0.5 * lane}, {0, -1.1 * lane}}, kept, std::sqrt(gain));
    drawBand({{half + 0.4, -0.5 * lane}, {11, -0.5 * lane}}, atFront - kept, 1);
    diagram.givenLabel({half + 0.5, 1.4 * lane}, tr("%1 start").arg(number(first, 0)), Role::Text,
                       {1, 0});
    diagram.label({-half + 1, 0.7 * lane - 0.7}, number(atBack, 0), Role::Text, {0, -1});
    diagram.label({half - 1.1, -0.5 * lane + 0.7}, number(atFront, 0), Role::Text, {0, 1});
    diagram.label({3.4, -1.1 * lane - 0.3}, tr("%1 stay").arg(number(kept, 0)), Role::Text,
                  {0, -1});
    diagram.label({8.8, -0.5 * lane - 0.4}, tr("%1 leave").arg(number(atFront - kept, 0)),
                  Role::Text, {0, -1});

    const double factor = kept / first;
    return {
        {{diagram}},
        {measured("factor", tr("Each round trip multiplies by"), factor, 3, {}, Role::Red),
         measured("leastGain", tr("Gain at the threshold"), 1 / std::sqrt(reflected), 3, u"×"_s)},
        (std::abs(factor - 1) < 5e-4
             ? tr("A round trip multiplies the light by %1, so the light holds steady.")
         : factor > 1 ? tr("A round trip multiplies the light by %1, so the light builds up.")
                      : tr("A round trip multiplies the light by %1, so the light dies away."))
            .arg(number(factor, 3))};
}

const Listed listed([] {
    return Figure{u"round-trip"_s,
                  24,
                  tr("One round trip between the mirrors"),
                  tr("Change the gain"),
                  {slider("gain", tr("Gain in one crossing"), 0.8, 2, 0.01, 1.2, u"×"_s)
                       .typedWithin(0.01, 100),
                   slider("reflected", tr("Front mirror reflects"), 10, 100, 1, 80, u"%"_s)
                       .typedWithin(0.01, 100)},
                  show};
});

} // namespace fanlight::chapters::round_trip_figure
