#include "chapters/content.h"
#include "optics/surface_colour.h"

namespace fanlight::chapters::filters_figure {

/// Each filter, as the thirds of the spectrum that it passes.
enum Third : std::uint8_t { Blue = 1, Green = 2, Red = 4 };
constexpr std::array<unsigned, 6> filters{Red, Red | Green, Green, Green | Blue, Blue, Blue | Red};
using Tint = scene::Pigment::Name;
constexpr std::array tints{Tint::Red,  Tint::Yellow, Tint::Green,
                           Tint::Cyan, Tint::Blue,   Tint::Magenta};

Spectrum spectrumOf(unsigned thirds) {
    return keepingThirds((thirds & Blue) != 0, (thirds & Green) != 0, (thirds & Red) != 0);
}

QStringList names() {
    return {tr("Red"), tr("Yellow"), tr("Green"), tr("Cyan"), tr("Blue"), tr("Magenta")};
}

QString describe(unsigned thirds) {
    switch (thirds) {
    case Red: return tr("Only red gets through both filters.");
    case Green: return tr("Only green gets through both filters.");
    case Blue: return tr("Only blue gets through both filters.");
    case 0:
        return tr("Each filter absorbs nearly all that the other passes, so together they look "
                  "almost black.");
    default: return tr("The two filters are alike, so together they pass the same colours as one.");
    }
}

FigureOutput show(const Values& values) {
    const int firstKind = values.whole("first");
    const int secondKind = values.whole("second");
    const Spectrum first = spectrumOf(filters.at(firstKind));
    const Spectrum second = spectrumOf(filters.at(secondKind));
    const auto both = [&](double at) { return first.at(at) * second.at(at); };
    const double apart = 2 - values["overlap"] / 50;

    Diagram table{.view = {{-1.35, -1.45}, {3.35, 1.45}}, .needsDark = true, .fact = Fact::Given};
    table.outline(outlineOf(table.view.grown(-0.1)), filled(white * 0.85));
    const auto shown = [](const std::function<double(double)>& shareAt) {
        return filled(colourOfShare(shareAt) * 0.85);
    };
    table.outline(Circle{}, shown([&](double at) { return first.at(at); }));
    table.outline(Circle{{apart, 0}}, shown([&](double at) { return second.at(at); }));
    std::vector<Vec2> shared;
    for (const double side : {1.0, -1.0})
        for (int i = -24; i <= 24; ++i)
            shared.push_back(Vec2{side > 0 ? 0 : apart, 0} +
                             directionAt(std::acos(apart / 2) * i / 24) * side);
    // While its colour is hidden, the overlap is left blank.
    table.path(shared, filled(Role::Wall));
    table.fact = Fact::Traced;
    table.path(shared, shown(both));
    table.slideHandle({apart + 0.8, 0}, {-50, 0}, "overlap", values);

    Plot plot{.x = {tr("Wavelength (nm)"), 400, 700, {}, 100},
              .y = {tr("Passed"), 0, 104, u"%"_s, 25},
              .spectrumBelow = true};
    const auto add = [&](const QString& name, const std::function<double(double)>& shareAt,
                         const Style& style) {
        plot.series.push_back(
            {name, sampled(400, 700, 60, [&](double at) { return 100 * shareAt(at); }), style});
    };
    add(tr("First"), [&](double at) { return first.at(at); },
        {.ink = Role::Reflected, .dashed = true});
    add(tr("Second"), [&](double at) { return second.at(at); },
        {.ink = Role::Refracted, .dashed = true});
    add(tr("Both"), both, {.fill = 0.2});
    double passed = 0;
    for (int wavelength = 400; wavelength < 700; ++wavelength)
        passed += both(wavelength + 0.5) / 300;
    const auto filterOn = [](Vec2 from, Vec2 to, int kind) {
        return scene::Filter{scene::Contour::through({from, to}), {540}, {tints.at(kind)}};
    };
    return {.panels = {{table, 1.4}, {plot}},
            .readouts = {fraction("passed", tr("Passed by both"), passed)},
            .description = apart == 2 ? tr("The filters lie side by side on a white light.")
                                      : describe(filters.at(firstKind) & filters.at(secondKind)),
            .bench = benchIn(Centimetre, {{-16, -8}, {20, 8}},
                             {scene::Beam{{.at = {-13, 0}}, {{}, 2}, 9, 12},
                              filterOn({-5, -1.5}, {-5, 5}, firstKind),
                              filterOn({2, -5}, {2, 1.5}, secondKind),
                              scene::Screen{Span::between({10, -6}, {10, 6})}})};
}

const Listed listed([] {
    return Figure{u"filters"_s,
                  15,
                  tr("Two filters on a light box"),
                  tr("Drag one filter over the other"),
                  {slider("overlap", tr("Overlap"), 0, 100, 1, 45, u"%"_s),
                   choice("first", tr("First"), names(), 1),
                   choice("second", tr("Second"), names(), 3)},
                  show};
});

} // namespace fanlight::chapters::filters_figure
