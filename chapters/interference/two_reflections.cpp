#include "chapters/interference/two_reflections.h"

namespace fanlight::chapters {

Diagram TwoReflections::draw(double wavelength, double thickest) const {
    constexpr double left = -1500;
    Diagram diagram{.view = {{left - 50, -900}, {thickest + 250, 900}}, .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{0, -700}, {layer.thickness, 700}}),
                    {.ink = Role::S, .width = 1.3, .fill = 0.2});
    if (behind > 1)
        diagram.outline(outlineOf(Box{{layer.thickness, -700}, {4000, 700}}),
                        filled(Role::Glass, 0.2));

    diagram.fact = Fact::Traced;
    // A reflection from a higher index is turned upside down, which these signs carry.
    const double front = (1 - layer.index) / (1 + layer.index);
    const double back = (layer.index - behind) / (layer.index + behind);
    const double scale = 110 / std::max(std::abs(front), std::abs(back));
    const auto first = [&](double x) {
        return scale * front * directionAt(2 * pi * x / wavelength).x;
    };
    const auto second = [&](double x) {
        const double path = 2 * layer.index * layer.thickness - (x > 0 ? layer.index * x : x);
        return scale * back * directionAt(2 * pi * path / wavelength).x;
    };
    const auto lane = [&](double y, double from, const QString& name, Role role,
                          const std::function<double(double)>& fieldAt) {
        diagram.line({from, y}, {left, y}, {.ink = Role::Muted, .width = 1, .arrow = true});
        diagram.path(sampled(left, from, 160, [&](double x) { return y + fieldAt(x); }),
                     {.ink = role, .width = 2.5});
        diagram.label({left, y + (y < 0 ? 220 : 110)}, name, role, {1, 1}, Fact::Traced);
    };
    lane(520, 0, chapters::tr("from the front"), Role::Reflected, first);
    lane(90, layer.thickness, chapters::tr("from the back"), Role::Refracted, second);
    lane(-480, 0, chapters::tr("together"), Role::Incident,
         [&](double x) { return first(x) + second(x); });
    return diagram;
}

Plot TwoReflections::plot(double most) const {
    Plot plot{.x = {chapters::tr("Wavelength (nm)"), 400, 700, {}, 100},
              .y = {chapters::tr("Reflected"), 0, most, u"%"_s, 2},
              .spectrumBelow = true};
    plot.series.push_back(
        {{},
         sampled(400, 700, 100, [&](double at) { return 100 * reflectanceAt(at); }),
         {.ink = Role::Muted, .width = 3, .fill = 0.15},
         {},
         true});
    return plot;
}

} // namespace fanlight::chapters
