#include "chapters/content.h"
#include "optics/observer_table.h"

namespace fanlight::chapters::mixing_figure {

struct ColouredLamp {
    const char* id;
    double wavelength;
};
constexpr std::array lamps{ColouredLamp{"red", 630}, ColouredLamp{"green", 545},
                           ColouredLamp{"blue", 465}};
constexpr int bands = 15;
constexpr double firstBand = 400;
constexpr double bandWidth = 20;
/// A fully painted band has this share of a full lamp's power, so that all of them are not
/// blinding.
constexpr double bandPower = 0.08;

QString bandId(int band) {
    return u"paint%1"_s.arg(firstBand + bandWidth * band);
}

void add(Xyz& sum, double wavelength, double power) {
    const Xyz seen = observeByTable(wavelength);
    sum = {sum.x + seen.x * power, sum.y + seen.y * power, sum.z + seen.z * power};
}

Xyz mixtureOf(const Values& values) {
    Xyz sum;
    for (const ColouredLamp& lamp : lamps)
        add(sum, lamp.wavelength, values[lamp.id] / 100);
    for (int band = 0; band < bands; ++band)
        for (const double share : {0.125, 0.375, 0.625, 0.875})
            add(sum, firstBand + bandWidth * (band + share),
                values[bandId(band)] / 100 * bandPower / 4);
    return sum;
}

/// The powers of the red and green lamps that give the X and Y of sodium's yellow.
Vec2 sodiumMatch(double power) {
    const auto seen = [](double wavelength) {
        return Vec2{observeByTable(wavelength).x, observeByTable(wavelength).y};
    };
    const Vec2 red = seen(lamps[0].wavelength);
    const Vec2 green = seen(lamps[1].wavelength);
    return Vec2{cross(seen(589), green), cross(red, seen(589))} * (power / cross(red, green));
}

Rgb onScreen(Xyz colour) {
    const Rgb shown = withWhiteAdded(toRgb(colour)) * 0.62;
    return shown * (1 / std::max(1.0, shown.largest()));
}

QString nameOf(Rgb colour) {
    if (colour.largest() < 0.01)
        return tr("black");
    if (colour.smallest() > 0.6 * colour.largest())
        return colour.largest() < 0.2 ? tr("grey") : tr("white");
    const double hue = degrees(
        angleOf({2 * colour.r - colour.g - colour.b, std::sqrt(3.0) * (colour.g - colour.b)}));
    if (hue < -15)
        return hue > -95 ? tr("magenta") : hue > -155 ? tr("blue") : tr("cyan");
    return hue < 10    ? tr("red")
           : hue < 34  ? tr("orange")
           : hue < 78  ? tr("yellow")
           : hue < 155 ? tr("green")
                       : tr("cyan");
}

Plot spectrumPlot(const Values& values) {
    Plot plot{.x = {tr("Wavelength (nm)"), firstBand, firstBand + bands * bandWidth, {}, 50},
              .y = {tr("Power"), 0, 104, u"%"_s, 25},
              .spectrumBelow = true,
              .drag = [](Vec2 place, Values& changed) {
                  changed.snap(
                      bandId(std::clamp(static_cast<int>((place.x - firstBand) / bandWidth), 0,
                                        bands - 1)),
                      place.y);
              }};
    Series painted{tr("Painted"), {}, {.ink = Role::Muted, .fill = 0.2}, {}, true};
    for (int band = 0; band < bands; ++band)
        for (const int edge : {band, band + 1})
            painted.points.push_back({firstBand + bandWidth * edge, values[bandId(band)]});
    plot.series.push_back(painted);
    for (const auto& [id, wavelength] : lamps)
        plot.series.push_back({{},
                               {{wavelength, 0}, {wavelength + 0.01, values[id]}},
                               {.ink = hueOf(wavelength), .width = 7}});
    return plot;
}

FigureOutput show(const Values& values) {
    constexpr double sodiumPower = 0.6;
    const Xyz mixture = mixtureOf(values);
    const Vec2 match = sodiumMatch(sodiumPower);
    Xyz sodium;
    Xyz matched;
    add(sodium, 589, sodiumPower);
    add(matched, lamps[0].wavelength, match.x);
    add(matched, lamps[1].wavelength, match.y);

    Diagram swatches{.view = {{-1.25, -1.75}, {1.25, 1.3}}, .needsDark = true};
    const auto swatch = [&](const Box& box, Xyz colour, const QString& name) {
        swatches.outline(outlineOf(box), {.ink = onScreen(colour), .width = 0, .fill = 1});
        swatches.givenLabel({box.centre().x, box.min.y}, name, Role::Text, {0, -1});
    };
    swatch({{-1.1, 0.1}, {1.1, 1.15}}, mixture, tr("Your mixture"));
    swatch({{-1.1, -1.25}, {0, -0.45}}, sodium, withUnit(number(589, 0), u"nm"_s));
    swatch({{0, -1.25}, {1.1, -0.45}}, matched, tr("Red + green"));
    return {{{spectrumPlot(values), 2.3}, {swatches}},
            {measured("luminance", tr("Luminance"), mixture.y, 3),
             fraction("matchRed", tr("Red to match 589 nm"), match.x, Role::Red),
             fraction("matchGreen", tr("Green to match it"), match.y, Role::Green)},
            //: %1 is the name of a colour, such as "magenta".
            tr("This mixture looks %1, with a luminance of %2. Every light that you add makes it "
               "brighter.")
                .arg(nameOf(onScreen(mixture)), number(mixture.y, 2))};
}

const Listed listed([] {
    const auto lamp = [](const char* id, const QString& label, double initial) {
        return slider(id, label, 0, 100, 1, initial, u"%"_s);
    };
    std::vector<Parameter> parameters{lamp("red", tr("Red lamp, 630 nm"), 60),
                                      lamp("green", tr("Green lamp, 545 nm"), 50),
                                      lamp("blue", tr("Blue lamp, 465 nm"), 0)};
    for (int band = 0; band < bands; ++band)
        parameters.push_back(hidden(
            bandId(band), tr("Paint from %L1 nm").arg(firstBand + bandWidth * band), 100, 2));
    return Figure{u"mixing"_s,        1,
                  tr("Mixing light"), tr("Slide the lamps, or paint on the graph"),
                  parameters,         show};
});

} // namespace fanlight::chapters::mixing_figure
