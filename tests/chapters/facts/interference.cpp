#include "tests/chapters/facts.h"

#include <complex>

namespace fanlight::tests::interference_facts {

using namespace textbook;
using std::pow;

/// Where a hyperbola of equal path difference meets the screen of the two sources, in micrometres.
double placeOfDifference(double waves, double spacing = 2.4) {
    const double half = 0.3 * waves;
    return half * std::sqrt(1 + 144 / (spacing * spacing / 4 - half * half));
}

bool addingWaves(const Case& it) {
    const double intensity =
        std::norm(1.0 + std::polar(it["second"] / 100, 360 * degree * it["shift"]));
    return it.reads("intensity", intensity) &&
           (intensity < 1e-9 ? it.has("cancel") : it.says("times", {intensity}));
}

bool twoSources(const Case& it) {
    const double difference = std::abs(std::hypot(12, it["place"] + it["spacing"] / 2) -
                                       std::hypot(12, it["place"] - it["spacing"] / 2)) /
                              it["wavelength"] * 1000;
    if (it["inStep"] == 0)
        return it.reads("intensity", 2) && it.has("evenly");
    const double intensity = 4 * std::pow(cosine(180 * difference), 2);
    return it.reads("difference", difference) && it.reads("intensity", intensity) &&
           it.says(intensity > 3.5   ? "is bright"
                   : intensity < 0.5 ? "is dark"
                                     : "between",
                   {difference});
}

bool doubleSlit(const Case& it) {
    const double fringe = it["wavelength"] * 1e-9 * it["distance"] / it["spacing"] * 1e6;
    const double angle = arcsine(it["wavelength"] * 1e-6 / it["spacing"]);
    const double half = std::numbers::pi / 2 * std::clamp(0.03 / it["spacing"], 0.015, 0.6);
    if (!it.reads("fringeSpacing", angle < 90 ? fringe : none) ||
        !it.reads("inGap", it["covered"] * pow(std::sin(half) / half, 2) / 4))
        return false;
    return it["covered"] == 1 ? it.has("gone")
           : it["white"] == 1 ? it.has("middle fringe")
           : !(angle < 90)    ? it.has("only one")
           : sine(angle) < 0.15
               ? it.says("apart", {fringe})
               : it.says("not small", {fringe, 1000 * it["distance"] * std::tan(angle * degree)});
}

bool slitPaths(const Case& it) {
    const double waves = 1000 * it["spacing"] * sine(it["angle"]) / it["wavelength"];
    const double phase = cosine(360 * waves);
    return it.reads("difference", waves * it["wavelength"]) && it.reads("phase", 360 * waves) &&
           it.says(phase > cosine(36)    ? "is bright"
                   : phase < cosine(144) ? "is dark"
                                         : "between",
                   {waves});
}

bool measureFringes(const Case& it) {
    const double least = 5 * 0.45 * (it["distance"] - 0.06) / 0.4 - 0.2;
    const double most = 5 * 0.68 * (it["distance"] + 0.06) / 0.4 + 0.2;
    return it.says("At", {it["marker"]}) && (it["marker"] > least || it.has("short")) &&
           (it["marker"] < most || it.has("past"));
}

bool soapFilm(const Case& it) {
    return it.reads("reflected", layerReflects(1.33, it["thickness"], it["wavelength"])) &&
           it.says("reflects", {it["thickness"], 100 * it.read("reflected"), it["wavelength"]});
}

bool coating(const Case& it) {
    return it.says("reflects",
                   {it["thickness"], 100 * layerReflects(1.38, it["thickness"], 550, 1.52),
                    100 * reflected(0, 1.52)});
}

bool thinFilm(const Case& it) {
    // Only the ratios of the indices matter, and the wavelength in the first medium.
    const auto shareAt = [&](double thickness) {
        return layerReflects(it["n"] / it["n1"], thickness, it["wavelength"] / it["n1"],
                             it["n2"] / it["n1"]);
    };
    const double share = shareAt(it["thickness"]);
    if (!it.reads("reflected", share) ||
        !it.reads("waves", 2 * it["n"] * it["thickness"] / it["wavelength"]))
        return false;
    if (it["n"] == it["n1"] || it["n"] == it["n2"])
        return it.says("matches", {100 * share}) && it.reads("thinnestBright", none);
    const double quarter = it["wavelength"] / it["n"] / 4;
    const bool isQuarterBright = shareAt(quarter) > shareAt(2 * quarter);
    return it.reads("thinnestBright", isQuarterBright ? quarter : 2 * quarter) &&
           it.reads("thinnestDark", isQuarterBright ? 2 * quarter : quarter) &&
           it.says(isQuarterBright      ? "One reflection"
                   : it["n"] > it["n1"] ? "Both"
                                        : "Neither",
                   {100 * share});
}

bool airWedge(const Case& it) {
    const double slope = it["foil"] * 1e-3 / it["length"];
    const double spacing = it["wavelength"] * 1e-6 / (2 * it["n"] * slope);
    return it.reads("spacing", spacing) && it.says("apart", {spacing, it["length"] / spacing});
}

bool newtonsRings(const Case& it) {
    // This is the exact chord of the sphere, in metres.
    const double gap = it["ring"] * it["wavelength"] * 1e-9 / (2 * it["n"]);
    const double radius = 1000 * std::sqrt(gap * (2 * it["radius"] - gap));
    return it.reads("ringRadius", radius, 2e-4) &&
           (it["white"] == 1 ? it.has("Each colour")
                             : it.says("Dark ring", {it["ring"], radius, 1e9 * gap}));
}

Facts describe() {
    return {
        .figures = {{"adding-waves", addingWaves},
                    {"two-sources", twoSources},
                    {"double-slit", doubleSlit},
                    {"slit-paths", slitPaths},
                    {"measure-fringes", measureFringes},
                    {"soap-film", soapFilm},
                    {"coating", coating},
                    {"thin-film", thinFilm},
                    {"air-wedge", airWedge},
                    {"newtons-rings", newtonsRings}},
        .claims = {{17, "(set:place=1.52", placeOfDifference(0.5)},
                   {17, "(set:place=3.11", placeOfDifference(1)},
                   {17, "(set:spacing=5,place=2.24", placeOfDifference(1.5, 5)},
                   {17, "A point is 12.0", std::hypot(12, 2.24 - 2.5)},
                   {17, "one source and 12.9", std::hypot(12, 2.24 + 2.5)},
                   {17, "12.0 = 0.9", 12.9 - 12.0},
                   {17, "which is 900", 1000 * (12.9 - 12.0)},
                   {17, "÷ 600 = 1.5", 900 / 600.0},
                   {17, "(set:angle=7.2", arcsine(0.5 * 0.6 / 2.4)},
                   {17, "(set:angle=14.5", arcsine(0.6 / 2.4)},
                   {17, "is at 180", 360 / 2.0},
                   {17, "$λ$ = 0.0006", 600e-9 * 1000},
                   {17, "$D$ = 3000", 3.0 * 1000},
                   {17, "fringes are [4.5", 600e-9 * 3 / 0.4e-3 * 1000},
                   {17, "in air, and 400", 532 / 1.33},
                   {17, "In a film of [100", 532 / 1.33 / 4},
                   {17, "In a film of [200", 532 / 1.33 / 2},
                   {17, "reflects about 4", 100 * reflected(0, 1.52)},
                   {17, "Make the coating [100", 550 / 1.38 / 4},
                   {17, "Only 1.3", 100 * layerReflects(1.38, 100, 550, 1.52)},
                   {17, "The film is [100", 580 / 1.45 / 4},
                   {17, "$λ$ = 0.6", 600e-9 * 1e6},
                   {17, "The foil is [6.0", 50 / 2.5 * 0.6 / 2},
                   {17, "$R$ = 2000", 2.0 * 1000},
                   {17, "The radius is [2.45", 1000 * std::sqrt(5 * 600e-9 * 2)}},
        // 1801 is the year of Young's Bakerian lecture, 1.33 is the index of water, and 19 in 20 is
        // the practical's 95% interval. The other numbers are chosen.
        .given = {{17, {1801, 1.33, 19, 20, 600, 1000, 360, 0.4, 3, 532, 1.45, 580, 50, 2.5, 2}}},
        .predictions = {{"out-of-step", {0}},
                        {"cover-a-slit", {0}},
                        {"thinnest-film", {1}},
                        {"water-in-the-wedge", {2}}},
        .exercises = {{"path-difference", [](const Prompt& p) { return (p.b - 0.5) * p.a; }},
                      {"fringe-spacing", [](const Prompt& p) { return p.a * p.c / p.b / 1000; }},
                      {"find-wavelength", [](const Prompt& p) { return 1000 * p.a * p.b / p.c; }},
                      {"quarter-wave", [](const Prompt& p) { return p.b / p.a / 4; }},
                      {"count-fringes", [](const Prompt& p) { return p.c / (p.b - p.a); }},
                      {"film-on-a-medium",
                       [](const Prompt& p) {
                           const double quarter = p.c / p.a / 4;
                           return layerReflects(p.a, quarter, p.c, p.b) >
                                          layerReflects(p.a, 2 * quarter, p.c, p.b)
                                      ? quarter
                                      : 2 * quarter;
                       }},
                      {"hair-in-a-wedge", [](const Prompt& p) { return p.a / p.c * p.b / 2000; }},
                      {"ring-radius",
                       [](const Prompt& p) { return 1000 * std::sqrt(p.c * p.b * 1e-9 * p.a); }}},
        .choices = {{"bright-or-dark",
                     [](const QString& prompt) {
                         const QList<Printed> given = numbersIn(prompt);
                         return QString(cosine(360 * given[1].value / given[0].value) > 0
                                            ? "A bright fringe"
                                            : "A dark fringe");
                     }}},
        .lessons = {
            {{9, 2},
             [](const scene::Scope& g) { return g["wavelength"] * 1e-3 * g["distance"] / 0.25; }},
            {{9, 5}, [](const scene::Scope& g) { return arcsine(g["wavelength"] * 400e-6); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::interference_facts
