#include "tests/chapters/facts.h"

namespace fanlight::tests::polarisation_facts {

using namespace textbook;
using std::pow;

double arctangent(double ratio) {
    return std::atan(ratio) / degree;
}

bool waveIsTrue(const Case& it) {
    const double angle = std::abs(it["angle"]);
    return it.reads("vertical", cosine(angle)) && it.reads("horizontal", sine(angle)) &&
           (angle == 0    ? it.has("vertically")
            : angle == 90 ? it.has("horizontally")
                          : it.says("across", {angle}));
}

bool malusIsTrue(const Case& it) {
    const double share = pow(cosine(it["angle"]), 2);
    return it.reads("transmitted", share, 1e-12) &&
           it.reads("afterFirst", it["intensity"] * (1 + it["afterFirstGiven"]) / 2) &&
           it.reads("afterSecond", it["intensity"] * (1 + it["afterFirstGiven"]) / 2 * share) &&
           (share < 1e-12 ? it.has("crossed") : it.says("passes", {it["angle"], 100 * share}));
}

bool threeFiltersAreTrue(const Case& it) {
    const double middle = it["third"] * it["angle"];
    const double share = pow(cosine(middle) * cosine(it["last"] - middle), 2) / 2;
    return it.reads("transmitted", share, 1e-12) &&
           (share < 1e-12      ? it.has("no light")
            : it["third"] == 0 ? it.says("only two", {100 * share})
                               : it.says("gets through", {it["angle"], 100 * share}));
}

bool glareIsTrue(const Case& it) {
    const double s = reflected(it["angle"], 1.33, 0);
    const double p = reflected(it["angle"], 1.33, 1);
    const double passed = (s * pow(sine(it["tilt"]), 2) + p * pow(cosine(it["tilt"]), 2)) / (s + p);
    return it.reads("horizontal", s / (s + p)) && it.reads("passed", passed) &&
           it.says("glare", {100 * passed});
}

bool brewsterIsTrue(const Case& it) {
    const double ratio = it["n2"] / it["n1"];
    const double angle = it["angle"];
    const double s = reflected(angle, ratio, 0);
    const double p = reflected(angle, ratio, 1);
    return it.reads("brewster", ratio == 1 ? none : arctangent(ratio)) &&
           it.reads("refractedAngle", refracted(angle, ratio)) && it.reads("dots", s) &&
           it.reads("strokes", p) &&
           (ratio == 1            ? it.has("nothing is reflected")
            : sine(angle) > ratio ? it.has("critical")
            : std::abs(angle - arctangent(ratio)) < 0.25
                ? it.says("plane polarised", {angle})
                : it.says("dots", {angle, 100 * s, 100 * p}));
}

bool wavePlateIsTrue(const Case& it) {
    const int delay = qRound(it["delay"]);
    return it.reads("waves", delay / 560.0) && it.says(delay % 560 == 0   ? "as it came"
                                                       : delay % 280 == 0 ? "right angle"
                                                       : delay % 140 == 0 ? "circle"
                                                                          : "ellipse",
                                                       {100 * pow(sine(180.0 * delay / 560), 2)});
}

QList<Claim> listClaims() {
    return {{19, "intensity is [60", 120 / 2.0},
            {19, "part is 0.87", cosine(30)},
            {19, "part is 0.71", cosine(45)},
            {19, "$I_0 = 40", 80 / 2.0},
            {19, "× 0.75", pow(cosine(30), 2)},
            {19, "intensity is [30", 80 / 2.0 * pow(cosine(30), 2)},
            {19, "So 12.5", 50 * pow(cosine(45), 4)},
            {19, "At [53", arctangent(1.33)},
            {19, "reflects 2", 100 * reflected(0, 1.33)},
            {19, "At [53.1", arctangent(1.33)},
            {19, "n2=1 angle=36.9", arctangent(1 / 1.33)},
            {19, "1.33 = 1.143", 1.52 / 1.33},
            {19, "angle is [48.8", arctangent(1.52 / 1.33)},
            {19, "is then 41.2", refracted(arctangent(1.52 / 1.33), 1.52 / 1.33)},
            {19, "[half a wavelength](set:delay=280", 560 / 2.0},
            {19, "wavelength](set:delay=140", 560 / 4.0},
            {19, "parts is now 90", 360 * 140 / 560.0}};
}

Facts describe() {
    return {
        .figures = {{"polarised-wave", waveIsTrue},
                    {"malus", malusIsTrue},
                    {"three-filters", threeFiltersAreTrue},
                    {"glare", glareIsTrue},
                    {"brewster", brewsterIsTrue},
                    {"wave-plate", wavePlateIsTrue}},
        .claims = listClaims(),
        // The indices are those of water and of Schott's N-BK7, in sodium light.
        .given = {{19, {1.33, 1.52, 30, 45, 80, 90, 120, 180, 270, 560}}},
        .predictions = {{"half-a-turn", {2}},
                        {"sixty", {25, 1e-9}},
                        {"third-filter", {1}},
                        {"from-under-water", {0}}},
        .exercises = {{"parallel-pair", [](const Prompt& p) { return p.a / 2; }},
                      {"malus-share", [](const Prompt& p) { return 100 * pow(cosine(p.a), 2); }},
                      {"from-a-lamp",
                       [](const Prompt& p) { return p.a / 2 * pow(cosine(p.b), 2); }},
                      {"turn-to-dim",
                       [](const Prompt& p) { return std::acos(std::sqrt(p.a / 100)) / degree; }},
                      {"in-the-middle",
                       [](const Prompt& p) { return 12.5 * pow(sine(2 * p.a), 2); }},
                      {"polarising-angle", [](const Prompt& p) { return arctangent(p.b / p.a); }},
                      {"index-from-glare", [](const Prompt& p) { return std::tan(p.a * degree); }}},
        .choices = {{"cannot-be-polarised", [](const QString&) { return QString("Sound in air"); }},
                    {"quarter-turns",
                     [](const QString& prompt) {
                         const double share = pow(cosine(numbersIn(prompt).first().value), 2);
                         return QString(share > 0.5 ? "All of it" : "None of it");
                     }}},
        .lessons = {{{10, 2}, [](const scene::Scope& g) {
                         return 100 * std::pow(std::cos(g["angle"] * degree), 2);
                     }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::polarisation_facts
