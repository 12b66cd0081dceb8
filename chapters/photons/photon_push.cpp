#include "chapters/photons/photon_marks.h"
#include "optics/photons.h"
#include "optics/sampling.h"

namespace fanlight::chapters::photon_push_figure {

using photon_marks::drawPhoton;
using photon_marks::measuredWithPower;
using photon_marks::withPowerOfTen;

constexpr double start = -6;
constexpr double sail = 3;

FigureOutput show(const Values& values) {
    const double wavelength = values["wavelength"];
    const double watts = values["power"];
    const bool isMirror = values.isOn("mirror");
    const double momentum = planckConstant / (wavelength * 1e-9);
    const double rate = watts / (photonEnergy(wavelength) * elementaryCharge);
    const double force = rate * momentum * (isMirror ? 2 : 1);

    Diagram diagram{.view = {{-7.6, -3.6}, {8.4, 3.6}}, .needsDark = true, .fact = Fact::Given};
    const Rgb colour = hueOf(wavelength);
    diagram.outline(outlineOf(Box{{start, -2}, {sail, 2}}), filled(colour, 0.06));
    diagram.outline(outlineOf(Box{{start - 1.2, -2.2}, {start, 2.2}}),
                    {.ink = Role::Muted, .width = 1.5, .fill = 0.4});
    diagram.givenLabel({start - 0.6, -2.2}, tr("lamp"), Role::Muted, {0, -1});
    if (isMirror)
        drawMirror(diagram, {{sail, -2.6}, {sail, 2.6}});
    else
        diagram.line({sail, -2.6}, {sail, 2.6}, {.ink = Role::Wall, .width = 7});
    diagram.givenLabel({sail, -2.6}, isMirror ? tr("mirror") : tr("black sail"), Role::Text,
                       {0, -1});

    diagram.fact = Fact::Traced;
    const int count = qRound(std::clamp(rate / 1.3e18, 1.0, 26.0));
    const double drawnWavelength = std::clamp(wavelength / 1300, 0.1, 1.0);
    for (int photon = 1; photon <= count; ++photon) {
        const double along = std::fmod(vanDerCorput<3>(photon) + values["time"] / 2, 1);
        const double y = 3.4 * vanDerCorput<2>(photon) - 1.7;
        const auto draw = [&](double share, double shift, double opacity) {
            const Vec2 tail{mix(start, sail - 1.5, share), y + shift};
            drawPhoton(diagram, {tail, tail + Vec2{1.5, 0}}, drawnWavelength, 0.17,
                       {.ink = colour, .width = 1.6, .opacity = opacity});
            const double way = shift == 0 ? 1 : -1;
            const Vec2 tip = tail + Vec2{0.75 + 0.95 * way, 0};
            diagram.path({tip, tip + Vec2{-0.22 * way, 0.09}, tip + Vec2{-0.22 * way, -0.09}},
                         filled(colour, opacity));
        };
        draw(along, 0, 1);
        if (isMirror)
            draw(1 - along, 0.12, 0.55);
    }
    // Beyond the slider's ends, the arrow keeps a length that can be seen.
    const double arrow = std::clamp(force * 7e7, 0.25, 4.7);
    diagram.line({sail + 0.3, 0}, {sail + 0.3 + arrow, 0},
                 {.ink = Role::Accent, .width = 3.5, .arrow = true});
    diagram.label({sail + 1.6, 0.3}, tr("force"), Role::Accent, {0, 1});

    return {{{diagram}},
            {measuredWithPower("momentum", tr("Photon's momentum"), momentum, tr("kg m/s")),
             measuredWithPower("rate", tr("Photons each second"), rate, {}),
             measuredWithPower("force", tr("Force"), force, u"N"_s, Role::Accent)},
            (isMirror ? tr("The mirror sends each photon back, and feels a force of %1 N.")
                      : tr("The black sail absorbs each photon, and feels a force of %1 N."))
                .arg(withPowerOfTen(force))};
}

const Listed listed([] {
    Parameter time = periodsSlider();
    time.label = tr("Time");
    return Figure{
        u"photon-push"_s,
        20,
        tr("Light pushes"),
        tr("Change the wavelength"),
        {slider("wavelength", tr("Wavelength"), 200, 1000, 1, 500, u"nm"_s).typedWithin(1e-4, 1e9),
         slider("power", tr("Power of the light"), 1, 10, 0.1, 6, u"W"_s).typedWithin(1e-6, 1e12),
         toggle("mirror", tr("Use a mirror"), false), time},
        show};
});

} // namespace fanlight::chapters::photon_push_figure
