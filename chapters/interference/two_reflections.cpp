#include "chapters/interference/two_reflections.h"

namespace fanlight::chapters {

Diagram TwoReflections::draw(double wavelength, double thickest) const {
    constexpr double left = -1500;
    const double zoom = nanometresPerUnit(wavelength, thickest);
    const double thickness = layer.thickness / zoom;
    const double wave = wavelength / zoom;
    Diagram diagram{.view = {{left - 50, -900}, {thickest + 250, 900}}, .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{0, -700}, {thickness, 700}}),
                    {.ink = Role::S, .width = 1.3, .fill = 0.2});
    if (behind > 1)
        diagram.outline(outlineOf(Box{{thickness, -700}, {4000, 700}}), filled(Role::Glass, 0.2));
    if (before > 1)
        diagram.outline(outlineOf(Box{{-4000, -700}, {0, 700}}), filled(Role::Glass, 0.08));

    diagram.fact = Fact::Traced;
    // A reflection from a higher index is turned upside down, which these signs carry.
    const double front = (before - layer.index) / (before + layer.index);
    const double back = (layer.index - behind) / (layer.index + behind);
    const double scale = 110 / std::max({std::abs(front), std::abs(back), 1e-9});
    const auto first = [&](double x) {
        return scale * front * directionAt(2 * pi * before * x / wave).x;
    };
    const auto second = [&](double x) {
        const double path = 2 * layer.index * thickness - (x > 0 ? layer.index : before) * x;
        return scale * back * directionAt(2 * pi * path / wave).x;
    };
    const int steps = std::clamp(
        qRound(30 * std::max(before, layer.index) * (thickness - left) / wave), 160, 3000);
    const auto lane = [&](double y, double from, const QString& name, Role role,
                          const std::function<double(double)>& fieldAt) {
        diagram.line({from, y}, {left, y}, {.ink = Role::Muted, .width = 1, .arrow = true});
        diagram.path(sampled(left, from, steps, [&](double x) { return y + fieldAt(x); }),
                     {.ink = role, .width = 2.5});
        diagram.label({left, y + (y < 0 ? 220 : 110)}, name, role, {1, 1}, Fact::Traced);
    };
    lane(520, 0, chapters::tr("from the front"), Role::Reflected, first);
    lane(90, thickness, chapters::tr("from the back"), Role::Refracted, second);
    lane(-480, 0, chapters::tr("together"), Role::Incident,
         [&](double x) { return first(x) + second(x); });
    return diagram;
}

Plot TwoReflections::plot(double most, double included) const {
    const double low = std::min(400.0, included);
    const double high = std::max(700.0, included);
    const double swings = 2 * layer.index * layer.thickness * (high - low) / (low * low);
    Plot plot{.x = {chapters::tr("Wavelength (nm)"), low, high, {}, high - low > 500 ? 0.0 : 100.0},
              .y = {chapters::tr("Reflected"), 0, most, u"%"_s, most > 3 && most < 12 ? 2.0 : 0.0},
              .spectrumBelow = true};
    plot.series.push_back({{},
                           sampled(low, high, std::clamp(qRound(12 * swings), 100, 2000),
                                   [&](double at) { return 100 * reflectanceAt(at); }),
                           {.ink = Role::Muted, .width = 3, .fill = 0.15},
                           {},
                           true});
    return plot;
}

} // namespace fanlight::chapters
