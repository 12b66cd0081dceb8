#include "tests/chapters/facts.h"

namespace fanlight::tests::shadows_facts {

using namespace textbook;
using std::pow;

bool seeingIsTrue(const Case& it) {
    if (it["on"] == 0 || it["card"] > 0)
        return it.reads("seen", 0) && it.says(it["on"] == 0     ? "is off"
                                              : it["card"] == 1 ? "no light reaches"
                                                                : "card stops");
    // Lambert's law, summed over the half-degree slices of the ball that are both lit and seen.
    double sum = 0;
    for (int slice = -180; slice < 180; ++slice)
        sum += cosine(slice / 2.0 + 0.25) * std::max(0.0, cosine(slice / 2.0 + 0.25 - it["lamp"])) /
               180;
    return it.reads("seen", sum, 1e-4) && it.says("is lit", {50 + 50 * cosine(it["lamp"])});
}

bool shadowIsTrue(const Case& it) {
    const double radius = it["width"] / 2;
    if (it["ball"] <= radius + it["size"] / 2 || it["ball"] + radius >= it["wall"])
        return it.reads("whole", none) && it.has("must fit");
    const auto widthFrom = [&](double lampEdge) {
        const double sineOfEdge = (radius - lampEdge) / it["ball"];
        return 2 * (radius + sineOfEdge * (it["wall"] - it["ball"])) / cosine(arcsine(sineOfEdge));
    };
    const double umbra = std::max(0.0, widthFrom(it["size"] / 2));
    const double whole = widthFrom(-it["size"] / 2);
    const double across = 2 * std::abs(it["place"]);
    return it.reads("umbra", umbra) && it.reads("whole", whole) &&
           (it.read("visible") == 0) == (across < umbra) &&
           (it.read("visible") == 1) == (across > whole) &&
           (it["size"] == 0 ? it.says("sharp", {whole})
            : umbra == 0    ? it.says("all of it", {whole})
                            : it.says("middle", {whole, umbra}));
}

bool eclipseIsTrue(const Case& it) {
    const double sun = 695'700 / 149.6e6;
    const double moon = 1.7374 / it["moon"] / sun;
    const double apart = std::abs(it["offset"]) * (1e-3 / it["moon"] - 1 / 149.6e6) / sun;
    double covered = 0;
    for (int strip = -500; strip < 500; ++strip) {
        const double x = (strip + 0.5) / 500;
        covered +=
            std::sqrt(std::max(0.0, std::min(1 - x * x, moon * moon - std::pow(x - apart, 2)))) /
            250 / std::numbers::pi;
    }
    return it.reads("covered", covered, 1e-3) && it.has(apart > 1 + moon   ? "outside"
                                                        : apart < moon - 1 ? "total"
                                                        : apart < 1 - moon ? "annular"
                                                                           : "partial");
}

bool materialsAreTrue(const Case& it) {
    // The mirror and the cards are chosen to reflect this much.
    double back = std::array{0.0, 0.0, 0.9, 0.9, 0.02}.at(static_cast<std::size_t>(it["sheet"]));
    double through = 0;
    if (it["sheet"] < 2) {
        // The sum of all the bounces inside a plate, for each polarisation.
        const double kept = std::exp(-10 * it["sheet"] * 0.12 / cosine(refracted(30, 1.5)));
        for (const double pShare : {0.0, 1.0}) {
            const double face = reflected(30, 1.5, pShare);
            const double passed = pow(1 - face, 2) * kept / (1 - pow(face * kept, 2));
            through += passed / 2;
            back += face * (1 + passed * kept) / 2;
        }
    }
    return it.reads("reflected", back, 1e-4) && it.reads("transmitted", through, 1e-4) &&
           it.reads("absorbed", 1 - back - through, 1e-4) &&
           it.says("reflected", {100 * back, 100 * through});
}

bool pinholeIsTrue(const Case& it) {
    const double ratio = it["depth"] / it["candle"];
    return it.reads("height", it["tall"] * ratio) &&
           it.says("upside down", {it["tall"] * ratio, it["hole"] * (1 + ratio)});
}

bool shapedHoleIsTrue(const Case& it) {
    const double ratio = it["screen"] / it["away"];
    const double hole = it["hole"] / 10 * (1 + ratio);
    const double lamp = it["size"] * ratio;
    return it.reads("ofHole", hole, 1e-5) && it.reads("ofLamp", lamp, 1e-5) &&
           it.reads("patch", hole + lamp, 1e-5) &&
           it.says(lamp < 0.3 * hole   ? "shape of the hole"
                   : lamp > 3.3 * hole ? "shape of the lamp"
                                       : "mixture",
                   {hole + lamp});
}

Facts describe() {
    // In kilometres: the IAU's nominal radius of the sun, the moon's mean radius, and the
    // astronomical unit.
    constexpr double sun = 695'700;
    constexpr double moon = 1737.4;
    constexpr double toSun = 149.6e6;
    return {
        .figures = {{"seeing", seeingIsTrue},
                    {"materials", materialsAreTrue},
                    {"shadow", shadowIsTrue},
                    {"eclipse", eclipseIsTrue},
                    {"pinhole", pinholeIsTrue},
                    {"shaped-hole", shapedHoleIsTrue}},
        .claims = {{11, "its shadow is about 12", 120 * std::tan(std::asin(0.1))},
                   {11, "The shadow is 18", 6.0 * 60 / 20},
                   {11, "the figure gives 18.2", 120 * std::tan(std::asin(3.0 / 20))},
                   {11, "only about 160",
                    10 * std::round(2 * (moon - 356e3 * (sun - moon) / (toSun - 356e3)) / 10)},
                   {11, "The sun is 400", sun / moon},
                   {11, "is also about 4", toSun / 384'400 / 100},
                   {11, "The image is 6", 12.0 * 16 / 32},
                   {11, "The sun is 150", toSun / 1e6},
                   {11, "The image is 1.4", 150 * 2 * sun / toSun},
                   {11, "The sun is 1.4", 2 * sun / 1e6},
                   {11, "That is more than 100", 100 * std::floor(sun / 6371 / 100)}},
        .given = {{11, {16, 20, 32, 60}}},
        .predictions = {{"darkroom", {2}}, {"wider-lamp", {2}}, {"triangle-hole", {1}}},
        .exercises = {{"sunglasses-absorb", [](const Prompt& p) { return 100 - p.a - p.b; }},
                      {"shadow-size", [](const Prompt& p) { return p.a * p.c / p.b; }},
                      {"tree", [](const Prompt& p) { return p.c * p.a / p.b; }},
                      {"pinhole-image", [](const Prompt& p) { return p.a * p.c / p.b; }},
                      {"coin", [](const Prompt& p) { return p.a * p.b / 10; }},
                      {"sun-patch", [](const Prompt& p) { return p.a * p.b / 100; }}},
        .lessons = {{{1, 5}, [](const scene::Scope& g) { return 12 * g["depth"] / g["candle"]; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::shadows_facts
