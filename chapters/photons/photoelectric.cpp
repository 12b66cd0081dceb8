#include "chapters/photons/photocell.h"
#include "chapters/photons/photon_marks.h"
#include "optics/photons.h"

namespace fanlight::chapters::photoelectric_figure {

using photon_marks::measuredWithPower;

constexpr double shortest = 100;
constexpr double longest = 1000;

FigureOutput show(const Values& values) {
    const Photocell cell{values["wavelength"], values["workFunction"], values["power"],
                         values["voltage"]};
    const double energy = photonEnergy(cell.wavelength);
    const std::optional<double> stopping = stoppingVoltage(cell.wavelength, cell.workFunction);

    Diagram diagram = cell.draw(values["time"]);
    const Box& strip = Photocell::strip;
    diagram.spectrum(strip, shortest, longest, [](double at) {
        return swatchOf(std::clamp(at, shortestVisible, longestVisible)) +
               hueOf(at) * (at < 400 || at > 700 ? 0.04 : 0);
    });
    const double perUnit = (longest - shortest) / strip.size().x;
    // A typed wavelength may be beyond the strip, and the handle then waits at its end.
    const double onStrip = std::clamp(cell.wavelength, shortest, longest);
    diagram.handles.push_back(
        {{strip.min.x + (onStrip - shortest) / perUnit, strip.centre().y},
         [perUnit](Vec2 place, Values& changed) {
             changed.snap("wavelength", shortest + (place.x - Photocell::strip.min.x) * perUnit);
         }});

    const QString nanometres = number(cell.wavelength, cell.wavelength < 10 ? 2 : 0);
    const double scale = std::max({7.0, energy, cell.workFunction});
    const Bars budget{
        tr("Energy of one photon"),
        {{tr("It brings"), withUnit(number(energy, 2), tr("eV")), energy / scale, Role::Accent},
         {tr("Escape costs"), withUnit(number(cell.workFunction, 2), tr("eV")),
          cell.workFunction / scale, Role::Loss},
         {tr("Left over"), stopping ? withUnit(number(*stopping, 2), tr("eV")) : tr("none"),
          stopping.value_or(0) / scale, Role::Refracted}}};
    return {{{diagram, 2.3}, {budget}},
            {measured("stoppingVoltage", tr("Stopping voltage"), stopping, 2, u"V"_s, Role::S),
             measured("current", tr("Current"), cell.current(), 3, tr("µA"), Role::Refracted),
             measured("photonEnergy", tr("Photon's energy"), energy, 2, tr("eV"), Role::Accent),
             measured("threshold", tr("Longest wavelength that works"),
                      wavelengthOfPhoton(cell.workFunction), 0, u"nm"_s),
             measuredWithPower("frequency", tr("Frequency"), speedOfLight * 1e9 / cell.wavelength,
                               tr("Hz")),
             measuredWithPower("thresholdFrequency", tr("Threshold frequency"),
                               cell.workFunction * elementaryCharge / planckConstant, tr("Hz"))},
            !stopping ? tr("Light of %1 nm frees no electrons from this metal.").arg(nanometres)
            : cell.voltage >= *stopping
                ? tr("Light of %1 nm frees electrons, but the voltage turns them all back.")
                      .arg(nanometres)
                : tr("Light of %1 nm frees electrons, and they carry a current across the gap.")
                      .arg(nanometres),
            {uR"(h f - \loss{φ} = \accent{%1} - \loss{%2} = \refracted{%3 \text{ eV}})"_s.arg(
                number(energy, 2), number(cell.workFunction, 2),
                number(energy - cell.workFunction, 2))}};
}

const Listed listed([] {
    Parameter time = periodsSlider();
    time.label = tr("Time");
    return Figure{
        u"photoelectric"_s,
        20,
        tr("Light on a metal"),
        tr("Drag along the spectrum"),
        {slider("wavelength", tr("Wavelength"), shortest, longest, 1, 420, u"nm"_s)
             .typedWithin(0.01, 1e5),
         slider("power", tr("Power of the lamp"), 0.1, 5, 0.1, 2, tr("mW")).typedWithin(0.001, 1e4),
         slider("workFunction", tr("Work function"), 1, 7, 0.01, 2.3, tr("eV"))
             .typedWithin(0.01, 1000),
         slider("voltage", tr("Opposing voltage"), 0, 5, 0.01, 0, u"V"_s).typedWithin(0, 2e5),
         time},
        show};
});

} // namespace fanlight::chapters::photoelectric_figure
