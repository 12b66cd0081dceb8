#include "chapters/interferometers/two_arms.h"

namespace fanlight::chapters::coherence_figure {

constexpr double furthest = 12;
constexpr double beamWidth = 30;
/// The screen is read this far each side of its middle, in millimetres.
constexpr double reach = 12.5;
constexpr int bins = 240;

/// One train of waves, and the two copies of it that come back from the arms. Lengths are in
/// micrometres, and the diagram shrinks them if they would not fit.
void drawTrains(Diagram& diagram, double wavelength, double length, const Values& values) {
    const double difference = values["difference"];
    const double zoom = std::max({1.0, difference / furthest, length / 25});
    const double wave = wavelength / zoom;
    const auto lane = [&](double y, double middle, Role role, const QString& name) {
        // With this shape, the overlap of two trains fades just as the tracer's fringes do.
        const auto heightAt = [&](double x) {
            return 1.5 * std::exp(-2 * std::pow((x - middle) * zoom / length, 2));
        };
        const double half = 1.8 * length / zoom;
        const double from = std::max(-8.0, middle - half);
        const double to = std::min(20.0, middle + half);
        diagram.line({-8, y}, {20, y}, {.ink = Role::Muted, .width = 1, .opacity = 0.5});
        std::vector<Vec2> band = sampled(from, to, 80, [&](double x) { return y + heightAt(x); });
        std::ranges::copy(sampled(to, from, 80, [&](double x) { return y - heightAt(x); }),
                          std::back_inserter(band));
        diagram.path(std::move(band), filled(role, wave > 0.2 ? 0.12 : 0.6));
        if (wave > 0.2)
            diagram.path(sampled(from, to, 40 + qRound(14 * (to - from) / wave),
                                 [&](double x) {
                                     return y +
                                            heightAt(x) * std::cos(2 * pi * (x - middle) / wave);
                                 }),
                         {.ink = role, .width = 1.5});
        diagram.givenLabel({y > 8 ? 20.0 : -8.0, y + 0.6}, name, role, {y > 8 ? -1.0 : 1.0, 1});
    };
    lane(9.4, 0, Role::Reflected, tr("short arm"));
    lane(5.6, difference / zoom, Role::Refracted, tr("long arm"));
    drawDistance(diagram, {{-length / zoom / 2, 11.4}, {length / zoom / 2, 11.4}}, u"L"_s,
                 Role::Accent, {0, 1}, Fact::Given);
    diagram.slideHandle({difference / zoom, 3.5}, {zoom, 0}, "difference", values);
}

FigureOutput show(const Values& values) {
    const bool isWhite = values.isOn("white");
    const double wavelength = isWhite ? (bandLow + bandHigh) / 2 : values["wavelength"];
    const double spread = isWhite ? bandHigh - bandLow : values["spread"];
    const double length = wavelength * wavelength / spread / 1000;
    const double difference = values["difference"];
    const double shift = 500 * difference;
    const scene::Light light =
        isWhite ? scene::Light{}
                : scene::Light{.wavelength = wavelength, .coherence = length / 1000};

    // The tilt puts ten fringes on the screen.
    const double tilt = 2.5e-3 * wavelength / reach;
    const scene::Document bench =
        two_arms::michelsonBench(scene::Beam{{.at = {-85, 0}}, light, beamWidth, 30}, shift, tilt);
    const Line screen{{reach, -60}, {-reach, -60}};
    const Detection fringes = two_arms::readLight(bench, {screen}, bins)[0].found;
    std::optional<double> contrast;
    if (!isWhite) {
        // With no tilt the screen is even. It gets half the light, and the contrast adds to that.
        const WaveDetection even = two_arms::readLight(
            two_arms::michelsonBench(scene::Laser{{.at = {-85, 0}}, light, 0, 1}, shift),
            {screen})[0];
        contrast = std::clamp(2 * (even.found.power + even.cancelled) - 1, 0.0, 1.0);
    }

    Diagram diagram{.view = {{-8.5, -4.4}, {20.5, 13}}, .needsDark = true, .fact = Fact::Given};
    drawTrains(diagram, wavelength / 1000, length, values);
    constexpr Box face{{-8, -4}, {20, 1}};
    diagram.givenLabel({face.min.x, face.max.y}, tr("the screen"), Role::Muted, {1, 1});
    diagram.fact = Fact::Traced;
    drawColours(diagram, face, {bins, 1},
                [&, hue = hueOf(wavelength), bin = std::size_t{0}](Vec2) mutable {
                    const Rgb colour = isWhite ? clipped(fringes.colours.at(bin))
                                               : hue * fringes.irradiance.at(bin);
                    ++bin;
                    return colour * beamWidth;
                });

    const double widest = std::max({furthest, difference, length > 25 ? 2 * length : 0});
    Plot plot{.x = {tr("Path difference (µm)"), 0, widest},
              .y = {tr("Contrast"), 0, 105, u"%"_s, 25}};
    plot.series.push_back(
        {{},
         sampled(0, widest, 120,
                 [&](double at) { return 100 * std::exp(-std::pow(at / length, 2)); }),
         {.ink = Role::Accent, .width = 2.5, .fill = 0.15}});
    if (length <= widest)
        plot.markers.push_back({length, u"L"_s, Role::Accent});
    plot.follow("difference", values);
    const int spreadDecimals = spread < 0.1 ? 3 : spread == std::round(spread) ? 0 : 2;
    return {
        .panels = {{diagram, 1.7}, {plot}},
        .readouts = {measured("length", tr("Coherence length, L"), length, 1, u"µm"_s,
                              Role::Accent),
                     fraction("contrast", tr("Contrast in the middle"), contrast)},
        .description =
            contrast
                ? tr("The coherence length is about %1 µm. At a path difference of %2 µm, the "
                     "fringes have a contrast of %3%.")
                      .arg(number(length, 1), number(difference, 1), number(100 * *contrast, 0))
                : tr("White light has a coherence length of about %1 µm. It gives fringes only "
                     "where the paths are almost equal.")
                      .arg(number(length, 1)),
        .equation =
            {uR"(\accent{L} ≈ \frac{λ^2}{Δλ} = \frac{(%1 \text{ nm})^2}{%2 \text{ nm}} = \accent{%3 \text{ µm}})"_s
                 .arg(number(wavelength, 0), number(spread, spreadDecimals), number(length, 1))},
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"coherence"_s,
                  25,
                  tr("Coherence length"),
                  tr("Drag the lower train of waves"),
                  {slider("difference", tr("Path difference"), 0, furthest, 0.05, 0, u"µm"_s)
                       .typedWithin(0, 1e6),
                   slider("spread", tr("Spread of wavelengths, Δλ"), 20, 120, 1, 60, u"nm"_s)
                       .typedWithin(0.001, 200),
                   slider("wavelength", tr("Wavelength, λ"), 400, 700, 1, 600, u"nm"_s)
                       .typedWithin(300, 2000),
                   toggle("white", tr("White light"), false)},
                  show};
});

} // namespace fanlight::chapters::coherence_figure
