#include "chapters/photons/photon_marks.h"
#include "optics/observer_table.h"
#include "optics/photons.h"

namespace fanlight::chapters::hot_things_figure {

using photon_marks::measuredWithPower;

constexpr double boltzmannConstant = 1.380649e-23;
constexpr double wienConstant = 2.897771955e6; ///< In nanometre kelvins.
constexpr double stefanConstant = 5.670374419e-8;
constexpr double coolest = 600;
constexpr double hottest = 12'000;
/// The temperature at which things are first seen to glow in the dark.
constexpr double firstGlow = 800;
constexpr double bulbWire = 2800;
constexpr Box strip{{-4.4, -3.5}, {4.4, -2.9}};

/// Planck's law, in watts from each square metre for each nanometre of the spectrum.
double emitted(double wavelength, double kelvin) {
    const double metres = wavelength * 1e-9;
    const double ratio = planckConstant * speedOfLight / (metres * boltzmannConstant * kelvin);
    if (wavelength <= 0 || ratio > 600)
        return 0;
    return 2e-9 * pi * planckConstant * speedOfLight * speedOfLight / std::pow(metres, 5) /
           std::expm1(ratio);
}

double visibleShare(double kelvin) {
    double sum = 0;
    for (int wavelength = 401; wavelength < 700; wavelength += 2)
        sum += 2 * emitted(wavelength, kelvin);
    return sum / (stefanConstant * std::pow(kelvin, 4));
}

Rgb seenLight(double kelvin) {
    Xyz sum;
    for (int wavelength = 380; wavelength <= 720; wavelength += 10) {
        const Xyz response = observeByTable(wavelength);
        const double power = emitted(wavelength, kelvin);
        sum = {sum.x + power * response.x, sum.y + power * response.y, sum.z + power * response.z};
    }
    return clipped(toRgb(sum));
}

/// The hue is the true one. No screen has the true range of brightness, so that follows the
/// logarithm of the luminance.
Rgb glowAt(double kelvin) {
    static const double faintest = luminance(seenLight(firstGlow - 50));
    static const double range = std::log(luminance(seenLight(1700)) / faintest);
    if (kelvin < firstGlow)
        return {};
    const Rgb light = seenLight(kelvin);
    const double level = std::min(1.0, std::log(luminance(light) / faintest) / range);
    return light * (level * level / light.largest());
}

double placeOnStrip(double kelvin) {
    return mix(strip.min.x, strip.max.x,
               std::clamp(std::log(kelvin / coolest) / std::log(hottest / coolest), 0.0, 1.0));
}

double temperatureAt(double share) {
    return coolest * std::pow(hottest / coolest, share);
}

Diagram drawBall(double kelvin) {
    Diagram diagram{.view = {{-5, -4.6}, {5, 4.4}}, .needsDark = true};
    const Circle ball{{0, 0.9}, 1.9};
    const Rgb glow = glowAt(kelvin);
    drawField(diagram, Box{ball.centre, ball.centre}.grown(3.6), 64, glow, [&](Vec2 point) {
        const double inward = std::clamp((3.6 - distance(point, ball.centre)) / 1.7, 0.0, 1.0);
        return 0.5 * glow.largest() * inward * inward * inward;
    });
    diagram.outline(ball, filled(glow));
    diagram.fact = Fact::Given;
    if (glow.largest() < 0.2)
        diagram.outline(ball, {.ink = Role::Muted, .width = 1, .opacity = 0.6});

    static const std::vector<Rgb> colours = [] {
        std::vector<Rgb> all;
        for (const Vec2 point : sampled(0, 1, 95, temperatureAt))
            all.push_back(glowAt(point.y));
        return all;
    }();
    diagram.add(
        Raster{.box = strip, .columns = static_cast<int>(colours.size()), .colours = colours});
    diagram.outline(outlineOf(strip), {.ink = Role::Muted, .width = 1, .opacity = 0.5});
    for (const auto& [at, name] :
         {std::pair{1000.0, tr("hot coal")}, {bulbWire, tr("bulb")}, {5800.0, tr("sun")}}) {
        const Vec2 foot{placeOnStrip(at), strip.min.y - 0.2};
        diagram.line({foot.x, strip.min.y}, foot, {.ink = Role::Muted, .width = 1});
        diagram.givenLabel(foot, name, Role::Muted, {0, -1});
    }
    diagram.handles.push_back(
        {{placeOnStrip(kelvin), strip.centre().y}, [](Vec2 place, Values& values) {
             values.snap("temperature", temperatureAt((place.x - strip.min.x) / strip.size().x));
         }});
    return diagram;
}

Plot plotSpectrum(double kelvin, bool isCompared) {
    const double peak = wienConstant / kelvin;
    // The axis holds still over most of the slider, so that the peak is seen to move.
    const double longest = peak < 200 ? 10 * peak : std::max(2500.0, 2 * peak);
    const double nanometres = longest > 3e4 ? 1000 : 1;
    const double top = std::max(kelvin, isCompared ? bulbWire : 0);
    const double highest = emitted(wienConstant / top, top);
    const auto curve = [&](double at, double from, double to, int steps) {
        return sampled(from / nanometres, to / nanometres, steps,
                       [&](double x) { return 100 * emitted(x * nanometres, at) / highest; });
    };
    Plot plot{.x = {nanometres == 1 ? tr("Wavelength (nm)") : tr("Wavelength (µm)"), 0,
                    longest / nanometres},
              .y = {tr("Power (% of the peak)"), 0, 108, {}, 25}};
    for (int low = 400; low < 700; low += 15)
        plot.series.push_back(
            {{}, curve(kelvin, low, low + 15, 2), filled(swatchOf(low + 7.5), 0.9)});
    if (isCompared)
        plot.series.push_back({tr("A bulb, %1 K").arg(number(bulbWire, 0)),
                               curve(bulbWire, 0, longest, 200),
                               {.ink = Role::Reflected, .width = 2, .dashed = true}});
    plot.series.push_back({isCompared ? tr("The ball") : QString(),
                           curve(kelvin, 0, longest, 300),
                           {.ink = Role::Text, .width = 2.2}});
    plot.markers = {{peak / nanometres, tr("peak"), Role::Accent}};
    plot.spectrumBelow = nanometres == 1;
    return plot;
}

FigureOutput show(const Values& values) {
    const double kelvin = values["temperature"];
    const double peak = wienConstant / kelvin;
    const double perArea = stefanConstant * std::pow(kelvin, 4);
    const QString look = kelvin < firstGlow ? tr("gives no light that you can see")
                         : kelvin < 1300    ? tr("glows red")
                         : kelvin < 3000    ? tr("glows orange")
                         : kelvin < 5000    ? tr("glows yellowish white")
                         : kelvin < 8000    ? tr("glows white")
                                            : tr("glows bluish white");
    const scene::Light light{.kind = scene::Light::Kind::BlackBody,
                             .temperature = std::clamp(kelvin, 500.0, 50'000.0)};
    return {
        .panels = {{drawBall(kelvin)}, {plotSpectrum(kelvin, values.isOn("compare")), 1.4}},
        .readouts = {measured("celsius", tr("In degrees Celsius"), kelvin - 273.15, 0, u"°C"_s),
                     measured("peak", tr("Peak wavelength"), peak, peak < 10 ? 2 : 0, u"nm"_s,
                              Role::Accent),
                     fraction("visible", tr("Share that is visible"), visibleShare(kelvin)),
                     measuredWithPower("perArea", tr("Power from each square metre"), perArea,
                                       u"W"_s),
                     measuredWithPower("power", tr("Power of the whole ball"),
                                       perArea * 4 * pi * std::pow(values["radius"], 2), u"W"_s)},
        .description =
            tr("At %1 K, the ball %2. Its spectrum has its peak at %3 nm.")
                .arg(number(kelvin, kelvin < 100 ? 1 : 0), look, number(peak, peak < 10 ? 2 : 0)),
        .bench =
            benchIn(Centimetre, {{-10, -10}, {28, 10}},
                    {scene::Laser{{.at = {-6, 0}}, light}, scene::Grating{{Span::upright(4)}, 500},
                     scene::Screen{Span::between({20, -9}, {20, 9})}})};
}

const Listed listed([] {
    Parameter temperature =
        slider("temperature", tr("Temperature"), coolest, hottest, 10, 3500, u"K"_s)
            .typedWithin(1, 1e7);
    temperature.logarithmic = true;
    return Figure{
        u"hot-things"_s,
        24,
        tr("The glow of a hot thing"),
        tr("Drag along the strip to heat the ball"),
        {temperature, toggle("compare", tr("Compare with a bulb"), false),
         slider("radius", tr("Radius"), 0.01, 1, 0.01, 0.1, u"m"_s).typedWithin(1e-6, 1e13)},
        show};
});

} // namespace fanlight::chapters::hot_things_figure
