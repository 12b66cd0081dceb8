#include "chapters/waves/amounts.h"
#include "optics/fibre.h"

namespace fanlight::chapters::em_spectrum_figure {

using namespace wave_amounts;

struct Region {
    QString name;
    double shortest; ///< In metres.
    Role role;
    QString sentence;
};

std::array<Region, 7> regions() {
    return {
        {{tr("radio"), 1, Role::Blue, tr("These are radio waves, which carry broadcasts.")},
         {tr("microwaves"), 1e-3, Role::P,
          tr("These are microwaves, used for phones, radar and cooking.")},
         {tr("infrared"), 700e-9, Role::Loss, tr("This is infrared, which warm things give off.")},
         {tr("visible"), 400e-9, Role::Text, tr("This is visible light.")},
         {tr("ultraviolet"), 10e-9, Role::S,
          tr("This is ultraviolet, which can harm skin and eyes.")},
         {tr("X-rays"), 10e-12, Role::Refracted,
          tr("These are X-rays, which can damage living cells.")},
         {tr("gamma"), 0, Role::Enemy,
          tr("These are gamma rays, which come from the nuclei of atoms.")}}};
}

/// The diagram's x is minus the power of ten of the wavelength in metres.
FigureOutput show(const Values& values) {
    const double x = -values["power"];
    const double metres = std::pow(10, -x);
    const std::array all = regions();
    const Region& own = *std::ranges::find_if(
        all, [&](const Region& it) { return metres >= it.shortest * (1 - 1e-9); });

    const double left = std::min(-3.0, x);
    const double right = std::max(13.0, x);
    Diagram diagram{.view = {{left - 0.5, -4}, {right + 0.5, 4.2}}, .fact = Fact::Given};
    diagram.path(sampled(-3, 13, 900,
                         [](double at) {
                             return 2.4 + 0.7 * directionAt(9 * std::exp(0.235 * (at + 3))).y;
                         }),
                 {.ink = Role::Muted, .width = 1.1});
    for (double from = left; const Region& region : all) {
        const double to = region.shortest > 0 ? -std::log10(region.shortest) : right;
        diagram.outline(outlineOf(Box{{from, 0}, {to, 1.1}}),
                        filled(region.role, &region == &own ? 0.6 : 0.22));
        if (region.role == Role::Text) {
            const Box rainbow{{3.6, -3.2}, {9, -2.4}};
            diagram.path({{from, 0}, {to, 0}, rainbow.max, {rainbow.min.x, rainbow.max.y}},
                         filled(Role::Text, 0.08));
            diagram.spectrum({{from, 0}, {to, 1.1}}, 700, 400);
            diagram.spectrum(rainbow, 700, 400);
            diagram.givenLabel({rainbow.centre().x, rainbow.min.y}, region.name, region.role,
                               {0, -1});
        } else {
            diagram.givenLabel({(from + to) / 2, 0}, region.name, region.role, {0, -1});
        }
        from = to;
    }
    const std::vector<std::pair<double, QString>> sizes{
        {100, tr("a football pitch")}, {1.7, tr("a person")},        {0.08, tr("an apple")},
        {4e-3, tr("an ant")},          {8e-5, tr("a hair's width")}, {2e-6, tr("a bacterium")},
        {1e-7, tr("a virus")},         {2e-10, tr("an atom")}};
    for (const auto& [size, name] : sizes)
        if (std::abs(std::log10(size / metres)) < 0.6)
            diagram.label({x, 3.2}, tr("about the size of %1").arg(name), Role::Accent, {0, 1});
    diagram.line({x, 0}, {x, 3.2}, {.ink = Role::Accent, .width = 1.1});
    diagram.slideHandle({x, 0.55}, {-1, 0}, "power", values);

    const double hertz = speedOfLight / metres;
    return {{{diagram}},
            {{"wavelength", tr("Wavelength"), metres, withUnit(inStandardForm(metres), u"m"_s),
              Role::Accent},
             {"frequency", tr("Frequency"), hertz, withUnit(inStandardForm(hertz), tr("Hz"))}},
            own.sentence};
}

const Listed listed([] {
    return Figure{u"em-spectrum"_s,
                  16,
                  tr("From radio waves to gamma rays"),
                  tr("Drag along the spectrum"),
                  {slider("power", tr("Wavelength, as a power of ten"), -13, 3, 0.01, -6.26)
                       .typedWithin(-16, 7)},
                  show};
});

} // namespace fanlight::chapters::em_spectrum_figure
