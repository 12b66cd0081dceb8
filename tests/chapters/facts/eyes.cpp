#include "tests/chapters/facts.h"

namespace fanlight::tests::eyes_facts {

using namespace textbook;
using std::pow;

bool sightIsTrue(const Case& it, double vergence, double farthest, double nearest) {
    return it.says(vergence > farthest + 0.251                               ? "in front"
                   : vergence < nearest - 0.3                                ? "before it has met"
                   : vergence < farthest + 0.249 && vergence > nearest - 0.2 ? "sharp"
                                                                             : "chart",
                   {it["distance"]});
}

bool accommodationIsTrue(const Case& it) {
    if (it["water"] == 1)
        return it.reads("cornea", 3 / 7.8) && it.reads("nearPoint", none) &&
               it.has("before it has met");
    const double amplitude = std::max(0.0, 18.5 - 0.3 * it["age"]);
    return it.reads("cornea", 336 / 7.8) && it.reads("nearPoint", 100 / amplitude) &&
           it.read("lens") > 20 && sightIsTrue(it, -100 / it["distance"], 0, -amplitude);
}

bool spectaclesAreTrue(const Case& it) {
    const double needed = prescriptionFor(it["length"]);
    const double excess = it["power"] - needed;
    return it.reads("needed", needed) &&
           it.reads("farPoint", excess > 1e-6 ? 100 / excess : none) &&
           sightIsTrue(it, it["power"] - 100 / it["distance"], needed, needed - 4);
}

bool magnifierIsTrue(const Case& it) {
    const double v = it["u"] == it["f"] ? none : it["u"] * it["f"] / (it["u"] - it["f"]);
    return it.reads("v", v) && it.reads("gain", 25 / it["u"]) &&
           (v > 0          ? it.has("cannot focus")
            : v > -24.9999 ? it.says("nearer", {-v})
                           : it.says("far enough", {25 / it["u"]}));
}

bool telescopeIsTrue(const Case& it) {
    return it.reads("gain", it["objective"] / it["eyepiece"]) &&
           it.reads("length", it["objective"] + it["eyepiece"]) &&
           it.says("steeply", {it["objective"] / it["eyepiece"]});
}

bool microscopeIsTrue(const Case& it) {
    const double second = 25 / it["eyepiece"];
    if (it["u"] <= it["objective"])
        return it.reads("first", none) && it.reads("gain", none) && it.has("no real image");
    const double first = it["objective"] / (it["u"] - it["objective"]);
    return it.reads("first", first) && it.reads("second", second) &&
           it.reads("gain", first * second) && it.says("specimen", {first, first * second});
}

bool reflectorIsTrue(const Case& it) {
    const double light = pow(10 * it["diameter"] / 7, 2);
    const double gain = it["objective"] / it["eyepiece"];
    return it.reads("light", light) && it.reads("gain", gain) && it.says("area", {light, gain});
}

QList<Claim> claims() {
    const double cornea = 336 / 7.8;
    const double lens = 1336 / 18.4 - cornea / (1 - cornea * 5.6 / 1336);
    const double moon = 3474 / 384e3;
    return {{14, "has about 43", cornea},
            {14, "has about 20", lens},
            {14, "near point is 7", 100 / (18.5 - 0.3 * 15)},
            {14, "near point is 20", 100 / (18.5 - 0.3 * 45)},
            {14, "near point is 50", 100 / (18.5 - 0.3 * 55)},
            {14, "(set:power=-4", -prescriptionFor(25.6)},
            {14, "(set:power=3", prescriptionFor(23)},
            {14, "$f$ = −0.25", 25 / 100.0},
            {14, "The power is [−4", 1 / 0.25},
            {14, "the mirror has 4", pow(2, 2)},
            {14, "ladybird looks 5", 25 / 5.0},
            {14, "The moon looks 12", 48 / 4.0},
            {14, "an image [10", 2 / (2.2 - 2)},
            {14, "the total is 50", 2 / (2.2 - 2) * 25 / 5},
            {14, "One radian is 57.3", 1 / degree},
            {14, "= 0.0090", moon},
            {14, "is only 0.36", 40 * moon},
            {14, "near point is about 1", 1 / (4 - prescriptionFor(23))},
            {14, "The power is [+3", 1 / 0.25 - 1}};
}

QString partFor(const QString& prompt) {
    return prompt.contains("bends")      ? "The cornea"
           : prompt.contains("how much") ? "The iris"
           : prompt.contains("fatter")   ? "The lens"
                                         : "The retina";
}

QString troubleFor(const QString& prompt) {
    return prompt.contains("room is blurred") || prompt.contains("in front of the retina")
               ? "Short sight, which needs a diverging lens"
               : "Long sight, which needs a converging lens";
}

Facts describe() {
    return {
        .figures = {{"accommodation", accommodationIsTrue},
                    {"spectacles", spectaclesAreTrue},
                    {"magnifier", magnifierIsTrue},
                    {"telescope", telescopeIsTrue},
                    {"microscope", microscopeIsTrue},
                    {"reflector", reflectorIsTrue}},
        .claims = claims(),
        // An eye is 24 mm long in the Gullstrand and Le Grand models. The moon's mean diameter
        // and distance are NASA's, rounded. The rest are chosen.
        .given = {{14, {15, 45, 55, 24, 25, 48, 40, 3474, 384'000}}},
        .predictions = {{"who-focuses", {100 / 3.0, 2}},
                        {"which-lens", {0}},
                        {"wider-mirror", {1}}},
        .exercises = {{"lens-power", [](const Prompt& p) { return 100 / p.a; }},
                      {"far-point", [](const Prompt& p) { return 100 / p.a; }},
                      {"hand-lens", [](const Prompt& p) { return p.b / p.a; }},
                      {"stargazing", [](const Prompt& p) { return p.a / p.b; }},
                      {"mirror-light", [](const Prompt& p) { return pow(p.b / p.a, 2); }},
                      {"reading-glasses", [](const Prompt& p) { return 100 / p.b - 100 / p.a; }}},
        .choices = {{"eye-parts", partFor}, {"which-spectacles", troubleFor}},
        .lessons = {{{6, 5}, [](const scene::Scope& g) { return 1 / (g["f"] / 100); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::eyes_facts
