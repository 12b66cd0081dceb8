#include "tests/chapters/facts.h"

namespace fanlight::tests::sky_facts {

using namespace textbook;
using std::pow;

bool conesAreTrue(const Case& it) {
    // Stockman and Sharpe's table, where the test's corners and its middle fall.
    const QMap<int, QList<double>> table{{400, {0.0566498, 0.00226991, 0.00240836}},
                                         {550, {0.00195896, 0.977193, 0.940198}},
                                         {580, {0.000109454, 0.653274, 0.969429}},
                                         {700, {0, 0.000365317, 0.00589749}}};
    const QList<double> row = table.value(qRound(it["wavelength"]));
    for (int cone = 0; cone < row.size(); ++cone)
        if (!it.reads(std::array{"short", "middle", "long"}[cone],
                      it["missing"] == cone + 1 ? none : row[cone], 1e-4))
            return false;
    return it.says(it["missing"] == 0 ? "three" : "two", {it["wavelength"]});
}

/// The share that the syllabus's colours keep, from red round to magenta.
double keptBy(double colour, double wavelength) {
    const double green = std::clamp((wavelength - 480) / 25, 0.0, 1.0);
    const double red = std::clamp((wavelength - 570) / 30, 0.0, 1.0);
    return 0.02 +
           0.88 * std::array{
                      red, green, green - red, 1 - red, 1 - green, 1 - green + red}[int(colour)];
}

bool filtersAreTrue(const Case& it) {
    double passed = 0;
    for (int wavelength = 4000; wavelength < 7000; ++wavelength)
        passed += keptBy(it["first"], wavelength / 10.0 + 0.05) *
                  keptBy(it["second"], wavelength / 10.0 + 0.05) / 3000;
    const auto gets = [&](double wavelength) {
        return keptBy(it["first"], wavelength) * keptBy(it["second"], wavelength) > 0.5;
    };
    const int kept = int(gets(450)) + int(gets(540)) + int(gets(650));
    return it.reads("passed", passed, 1e-4) && it.has(it["overlap"] == 0 ? "side by side"
                                                      : kept == 0        ? "black"
                                                      : kept == 2        ? "alike"
                                                      : gets(450)        ? "Only blue"
                                                      : gets(540)        ? "Only green"
                                                                         : "Only red");
}

bool skyIsTrue(const Case& it) {
    if (it["air"] == 0)
        return it.reads("blue", 0) && it.has("black");
    // Through an even shell of air 8.43 km thick, which is near the truth until the sun is very
    // low.
    const double ratio = 6371 / 8.43;
    const double mass =
        std::sqrt(std::pow(ratio * sine(it["sun"]), 2) + 2 * ratio + 1) - ratio * sine(it["sun"]);
    // Bodhaine's depths at 450 and 650 nm, which come from another formula than the program's.
    const auto scattered = [&](double depth) { return 1 - std::exp(-depth * it.read("airMass")); };
    return it.reads("airMass", mass, it["sun"] < 8 ? 0.12 : 0.02) &&
           it.reads("blue", scattered(0.2211), 2e-3) && it.reads("red", scattered(0.0492), 2e-3) &&
           it.says("scatters", {100 * it.read("blue"), 100 * it.read("red")});
}

bool mirageIsTrue(const Case& it) {
    if (it["warmer"] == 0)
        return it.reads("steepest", none) && it.has("dry");
    // The index times the cosine of the slope is the same all along a ray.
    const auto index = [](double kelvin) { return 1 + 0.000293 * 273.15 / kelvin; };
    const double steepest = std::acos(index(303.15 + it["warmer"]) / index(303.15)) / degree;
    return it.reads("steepest", steepest, 2e-3) && it.says("wet", {steepest});
}

/// Descartes' angle, found by trying every height in the drop.
double bowOf(double index, int reflections) {
    double bow = fromShadow(0.5, index, reflections);
    for (int step = 500; step < 1000; ++step) {
        const double angle = fromShadow(step / 1000.0, index, reflections);
        bow = reflections == 1 ? std::max(bow, angle) : std::min(bow, angle);
    }
    return bow;
}

// Water at 20 °C, at 656.3 nm and 404.7 nm, from the CRC Handbook.
constexpr double redInWater = 1.3312;
constexpr double violetInWater = 1.3428;

bool rainbowIsTrue(const Case& it) {
    const double top = bowOf(redInWater, 1) - it["sun"];
    return std::abs(it.read("top") - top) < 0.1 &&
           (top > 0 ? it.says("in front", {it["sun"], top}) : it.says("below", {it["sun"]}));
}

bool spotlightsAreTrue(const Case& it) {
    for (const char* lamp : {"red", "green", "blue"})
        if (it[lamp] > 0 && it[lamp] < 100)
            return it.says("full light", {it["red"], it["green"], it["blue"]});
    if (it["blue"] == 0)
        return it.has(it["red"] > 0 ? (it["green"] > 0 ? "yellow" : "red")
                                    : (it["green"] > 0 ? "green" : "black"));
    return it.has(it["red"] > 0 ? (it["green"] > 0 ? "white" : "magenta")
                                : (it["green"] > 0 ? "cyan" : "blue"));
}

QString findMostBent(const QString& prompt) {
    for (const char* colour : {"Violet", "Blue", "Green", "Yellow"})
        if (prompt.contains(QString(colour).toLower()))
            return colour;
    return {};
}

QList<Claim> claims() {
    return {{15, "red light is 1.51", crown(656.3)},
            {15, "violet light is 1.53", crown(404.7)},
            {15, "/ 1.51 = 0.574", sine(60) / 1.51},
            {15, "$r$ is 35.0", refracted(60, 1.51)},
            {15, "/ 1.53 = 0.566", sine(60) / 1.53},
            {15, "$r$ is 34.5", refracted(60, 1.53)},
            {15, "only 0.5", refracted(60, 1.51) - refracted(60, 1.53)},
            {15, "larger than about 42", bowOf(redInWater, 1)},
            {15, "is about 2", bowOf(redInWater, 1) - bowOf(violetInWater, 1)},
            {15, "− 15° = 27", bowOf(redInWater, 1) - 15},
            {15, "It is about 51", bowOf(1.333, 2)},
            {15, "scattering is 16", pow(2, 4)},
            {15, "÷ 450 = 1.444", 650 / 450.0},
            {15, "about 4.35", pow(650 / 450.0, 4)},
            {15, "crosses 38", 1 / (0.50572 * pow(6.07995, -1.6364))},
            {15, "less than 0.4",
             std::sqrt(2 * 0.000293 * 273.15 * (1 / 303.15 - 1 / 333.15)) / degree}};
}

Facts describe() {
    return {.figures = {{"rainbow", rainbowIsTrue},
                        {"spotlights", spotlightsAreTrue},
                        {"cones", conesAreTrue},
                        {"coloured-light",
                         [](const Case& it) {
                             if (it["white"] == 1)
                                 return it.reads("apple", 0.02 + 0.88 * 115 / 300) &&
                                        it.has("every wavelength");
                             const double apple = keptBy(0, it["wavelength"]);
                             return it.reads("lemon", keptBy(1, it["wavelength"])) &&
                                    it.reads("lime", keptBy(2, it["wavelength"])) &&
                                    it.says(apple < 0.1 ? "black" : "of the lamp",
                                            {100 * apple, it["wavelength"]});
                         }},
                        {"filters", filtersAreTrue},
                        {"sky", skyIsTrue},
                        {"mirage", mirageIsTrue}},
            .claims = claims(),
            // The usual ends of the spectrum, and the wavelengths, angles and warmth that the text
            // picks.
            .given = {{15, {400, 700, 450, 530, 580, 630, 650, 60, 15, 30, 90}}},
            .predictions = {{"green-lamp", {1}},
                            {"yellow-and-blue", {0}},
                            {"only-green", {2}},
                            {"higher-sun", {1}}},
            .exercises = {{"two-filters", [](const Prompt& p) { return p.a * p.b / 100; }},
                          {"red-shirt", [](const Prompt& p) { return 100 - p.a * p.b / 100; }},
                          {"bluer", [](const Prompt& p) { return pow(p.b / p.a, 4); }},
                          {"low-sun", [](const Prompt& p) { return 100 * pow(p.a / 100, p.b); }},
                          {"rainbow-top", [](const Prompt& p) { return p.b - p.a; }}},
            .choices = {{"bends-most", findMostBent}},
            .lessons = {{{23, 6}, [](const scene::Scope& g) { return 42 - g["sun"]; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::sky_facts
