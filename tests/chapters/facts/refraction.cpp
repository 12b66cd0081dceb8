#include "tests/chapters/facts.h"

namespace fanlight::tests::refraction_facts {

using namespace textbook;
using std::isnan;

bool glassBlock(const Case& it) {
    const double i = it["angle"];
    const double r = refracted(i, it["n"] / it["outside"]);
    const double shift = it["thickness"] * std::abs(sine(i - r)) / cosine(r);
    if (!it.reads("refractedAngle", r) || !it.reads("shift", shift) ||
        !it.reads("emergentAngle", refracted(r, it["outside"] / it["n"])) ||
        !it.reads("speed", 3e5 / it["n"]))
        return false;
    if (isnan(r))
        return it.says("totally reflected", {i});
    return std::abs(i - r) < 1e-6 ? it.says("without bending")
                                  : it.says(r < i ? "toward" : "away", {i, r, i, shift});
}

bool wheels(const Case& it) {
    const double ratio = it["speed"] / 100;
    const double r = refracted(it["angle"], 1 / ratio);
    // An axle of length 2 turns at the difference of its wheels' speeds, divided by that length.
    const double turning = (it["angle"] - r) * degree * 2 / (1 - ratio);
    return it.reads("refractedAngle", r) &&
           (it["time"] <= 4            ? it.says("on the floor")
            : it["time"] < 4 + turning ? it.says("Only one wheel")
                                       : it.says("Both wheels are in the sand", {r}));
}

bool leaningFaces(const Case& it) {
    const double turned = deviation(it["apex"] / 2, it["apex"], 1.5);
    return it.reads("turned", turned) &&
           (it["apex"] == 0 ? it.says("keeps its direction") : it.says("thick end", {turned}));
}

bool coinInCup(const Case& it) {
    // The eye is 6 cm beyond the rim and 4.2 cm above it. The rim is 6 cm high, and the coin lies
    // from 6 cm to 8 cm inside it.
    const double slope = 6 / 4.2;
    const double hidden =
        (6 - it["water"]) * slope +
        it["water"] * std::tan(refracted(std::atan(slope) / degree, 1.33) * degree);
    const double seen = std::clamp((8 - hidden) / 2, 0.0, 1.0);
    return it.reads("seen", seen) && it.says(seen == 0  ? "cannot see"
                                             : seen < 1 ? "far part"
                                                        : "whole coin");
}

bool sineTriangles(const Case& it) {
    return it.reads("refractedAngle", refracted(it["angle"], it["n"])) &&
           it.says("thick lines", {sine(it["angle"]), sine(it["angle"]) / it["n"], it["n"]});
}

double criticalAngle(const Case& it) {
    return it["n"] > it["outside"] ? arcsine(it["outside"] / it["n"]) : none;
}

bool semicircularBlock(const Case& it) {
    const double ratio = it["outside"] / it["n"];
    const double r = refracted(it["angle"], ratio);
    return it.reads("criticalAngle", criticalAngle(it)) && it.reads("refractedAngle", r) &&
           (isnan(r) ? it.says("all of the light", {it["angle"]})
                     : it.says("leaves at", {it["angle"], r, 100 * reflected(it["angle"], ratio)}));
}

bool reflectingPrisms(const Case& it) {
    const double critical = criticalAngle(it);
    return it.reads("criticalAngle", critical) &&
           (isnan(critical)
                ? it.says("not optically denser")
                : it.says(critical < 45 ? "totally reflected" : "escape", {45, critical}));
}

bool bentFibre(const Case& it) {
    // The zigzag along 8.4 mm of a fibre that is 1 mm wide unfolds into a straight line. In the
    // bend, the ray's least distance from the centre never changes.
    const double slant = refracted(it["angle"], 1.5);
    const double height = std::asin(sine(180 * 8.4 * std::tan(slant * degree))) / std::numbers::pi;
    const double atWall = arcsine((it["radius"] + height) * cosine(slant) / (it["radius"] + 0.5));
    return it.reads("wallAngle", atWall, 1e-4) &&
           it.says(atWall > arcsine(1 / 1.5) ? "stays inside" : "escapes", {atWall});
}

QList<Claim> claims() {
    return {{21, "The angle of refraction is 33", refracted(90 - 35, 1.5)},
            {21, "90° − 35° = [55", 90 - 35},
            {21, "55° − 33° = 22", 55 - refracted(55, 1.5)},
            {21, "(set:n=1) | 300", 299.792 / 1.0003},
            {21, "(set:n=1.33) | 226", 300 / 1.33},
            {21, "(set:n=1.5) | 200", 300 / 1.5},
            {21, "(set:n=2.42) | 124", 300 / 2.42},
            {21, "So $n$ = [2.42", 300.0 / 124},
            {21, "The apparent depth is [21", 28 / 1.33},
            {21, "seems to be 7", 28 - 28 / 1.33},
            {21, "$ = 0.643", sine(40)},
            {21, "0.643 ÷ 1.33 = 0.483", sine(40) / 1.33},
            {21, "$r$ = [28.9", refracted(40, 1.33)},
            {21, "At [41.8", arcsine(1 / 1.5)},
            {21, "1 ÷ 2.42 = 0.413", 1 / 2.42},
            {21, "$C$ = [24.4", arcsine(1 / 2.42)},
            {21, "1.33 × 0.6428", sine(40)},
            {21, "0.6428 ÷ 1.5 = 0.5699", 1.33 * sine(40) / 1.5},
            {21, "= [34.7", refracted(40, 1.5 / 1.33)},
            {21, "1.46 ÷ 1.48 = 0.9865", 1.46 / 1.48},
            {21, "$C$ = 80.6", arcsine(1.46 / 1.48)}};
}

QString whichWay(const QString& prompt) {
    const QList<Printed> given = numbersIn(prompt);
    return given[2].value < given[1].value ? "Toward the normal" : "Away from the normal";
}

QString whetherItEscapes(const QString& prompt) {
    const QList<Printed> given = numbersIn(prompt);
    return given[0].value * sine(given[1].value) > 1 ? "All of the light is reflected"
                                                     : "Light leaves, bending away from the normal";
}

Facts describe() {
    return {.figures = {{"glass-block", glassBlock},
                        {"wheels", wheels},
                        {"leaning-faces", leaningFaces},
                        {"coin-in-cup", coinInCup},
                        {"sine-triangles", sineTriangles},
                        {"semicircular-block", semicircularBlock},
                        {"reflecting-prisms", reflectingPrisms},
                        {"bent-fibre", bentFibre}},
            .claims = claims(),
            // The indices are the usual ones for sodium light. The table's speeds are claimed
            // above, in thousands.
            .given = {{21,
                       {90, 45, 35, 40, 28, 1.33, 1.5, 1.46, 1.48, 300'000, 226'000, 200'000,
                        124'000}}},
            .predictions = {{"thicker-block", {1}},
                            {"hidden-coin", {2}},
                            {"double-the-angle", {0}},
                            {"prism-under-water", {1}}},
            .exercises = {{"out-of-the-block", [](const Prompt& p) { return 90 - p.a; }},
                          {"index-from-speed", [](const Prompt& p) { return p.b / p.a; }},
                          {"real-depth", [](const Prompt& p) { return p.a * p.b; }},
                          {"angle-inside", [](const Prompt& p) { return refracted(p.a, p.b); }},
                          {"index-from-angles",
                           [](const Prompt& p) { return cosine(p.a) / sine(p.b); }},
                          {"index-from-critical", [](const Prompt& p) { return 1 / sine(p.a); }},
                          {"two-media", [](const Prompt& p) { return refracted(p.c, p.b / p.a); }}},
            .choices = {{"which-way-it-bends", whichWay}, {"does-it-escape", whetherItEscapes}},
            .lessons = {{{15, 2}, [](const scene::Scope& g) { return 90 - g["a"]; }},
                        {{4, 3}, [](const scene::Scope&) { return 1.491; }},
                        {{4, 5},
                         [](const scene::Scope& g) {
                             return arcsine(std::sin(g["angle"] * degree) / 2.42);
                         }},
                        {{8, 2}, [](const scene::Scope& g) { return arcsine(1 / g["n"]); }},
                        {{8, 4}, [](const scene::Scope& g) { return arcsine(1.46 / g["core"]); }},
                        {{8, 5}, [](const scene::Scope& g) {
                             return g["length"] * 1.48 / 2.998e-4 * (1.48 / 1.46 - 1);
                         }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::refraction_facts
