#include "chapters/photons/photon_marks.h"
#include "optics/photons.h"

namespace fanlight::chapters::electron_rings_figure {

using photon_marks::measuredWithPower;

constexpr double electronMass = 9.1093837e-31;
/// The two spacings of the rows of atoms in graphite, in nanometres.
constexpr std::array spacings{0.213, 0.123};
/// From the graphite to the screen, and the screen's usual radius, in millimetres.
constexpr double flight = 135;
constexpr double usualRadius = 50;
constexpr Rgb phosphor{0.15, 1, 0.3};

/// By Bragg's law. It is empty if those rows send no electrons forward to a flat screen.
std::optional<double> ringRadius(double wavelength, double spacing) {
    const double sine = wavelength / (2 * spacing);
    if (sine >= std::sin(radians(40)))
        return std::nullopt;
    return flight * std::tan(2 * std::asin(sine));
}

Diagram drawScreen(const std::vector<double>& rings, double radius) {
    const Box box = Box{}.grown(radius);
    Diagram screen{.view = box.grown(0.05 * radius), .title = tr("The screen"), .needsDark = true};
    drawField(screen, box, 150, phosphor, [&](Vec2 point) {
        const double out = length(point) / radius;
        double glow = 1.4 / (1 + out * out * 500) + 0.03;
        for (const double ring : rings) {
            const double miss = (out - ring / radius) / 0.024;
            glow += miss * miss < 12 ? 0.75 * std::exp(-miss * miss) : 0;
        }
        return out < 1 ? glow : 0;
    });
    screen.fact = Fact::Given;
    screen.outline(Circle{{}, radius}, {.ink = Role::Muted, .width = 2});
    return screen;
}

Diagram drawTube(const std::vector<double>& rings, double radius, double volts) {
    // A larger screen is drawn at the same height.
    const double scale = usualRadius / radius;
    Diagram tube{.view = {{-85, -68}, {150, 68}}, .needsDark = true, .fact = Fact::Given};
    tube.path({{-76, 15},
               {8, 15},
               {70, 52},
               {flight, 52},
               {flight, -52},
               {70, -52},
               {8, -15},
               {-76, -15}},
              {.ink = Role::Glass, .width = 1.3, .fill = 0.06});
    tube.line({-66, -7}, {-66, 7}, {.ink = Role::Loss, .width = 4});
    for (const double side : {-1.0, 1.0})
        tube.line({-30, 2.5 * side}, {-30, 12 * side}, {.ink = Role::S, .width = 3});
    drawDistance(tube, {{-66, -22}, {-30, -22}}, withUnit(number(volts, 0), u"V"_s), Role::S,
                 {0, -1}, Fact::Given);
    tube.line({0, -10}, {0, 10}, {.ink = Role::Text, .width = 3});
    tube.givenLabel({0, 16}, tr("graphite"), Role::Text, {-0.5, 1});
    tube.line({flight, -usualRadius}, {flight, usualRadius}, {.ink = phosphor * 0.3, .width = 4});
    tube.givenLabel({flight - 12, 53}, tr("screen"), Role::Muted, {0, 1});
    drawRay(tube, {{-66, 0}, {0, 0}}, {.ink = Role::Refracted, .width = 2.5, .arrow = true},
            Fact::Incident);
    tube.fact = Fact::Traced;
    tube.line({}, {flight, 0}, {.ink = Role::Refracted, .width = 2});
    for (const double ring : rings)
        for (const double y : {-ring * scale, ring * scale})
            if (ring <= radius) {
                tube.line({}, {flight, y}, {.ink = Role::Refracted, .width = 1.2, .opacity = 0.7});
                drawGlow(tube, {{flight, y}, 7}, phosphor, 2);
            }
    return tube;
}

FigureOutput show(const Values& values) {
    const double volts = values["voltage"];
    const double momentum = std::sqrt(2 * electronMass * elementaryCharge * volts);
    const double wavelength = planckConstant / momentum * 1e9;
    std::vector<double> rings;
    for (const double spacing : spacings)
        if (const auto ring = ringRadius(wavelength, spacing))
            rings.push_back(*ring);
    // The screen grows or shrinks when a typed voltage would leave it without a clear ring.
    const double radius = rings.empty()
                              ? usualRadius
                              : std::clamp(usualRadius, 1.25 * rings.front(), 5.5 * rings.front());

    QString description = tr("After %1 V, the electrons have a wavelength of %2 nm.")
                              .arg(number(volts, 0), number(wavelength, 4));
    if (rings.empty())
        description += u' ' + tr("That is too long to make a ring on this screen.");
    if (volts > 20'000)
        description += u' ' + tr("At such a speed, relativity makes the true value a little less.");
    return {{{drawTube(rings, radius, volts), 1.5}, {drawScreen(rings, radius)}},
            {measuredWithPower("speed", tr("Speed"), momentum / electronMass, tr("m/s")),
             measuredWithPower("momentum", tr("Momentum"), momentum, tr("kg m/s")),
             measured("wavelength", tr("Wavelength"), wavelength, 4, u"nm"_s, Role::Refracted),
             measured("ring", tr("Radius of the inner ring"),
                      ringRadius(wavelength, spacings.front()), 1, u"mm"_s)},
            description};
}

const Listed listed([] {
    return Figure{
        u"electron-rings"_s,
        20,
        tr("Electron diffraction"),
        tr("Change the voltage"),
        {slider("voltage", tr("Voltage"), 1000, 6000, 50, 2000, u"V"_s).typedWithin(1, 1e5)},
        show};
});

} // namespace fanlight::chapters::electron_rings_figure
