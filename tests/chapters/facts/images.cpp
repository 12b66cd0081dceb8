#include "tests/chapters/facts.h"

namespace fanlight::tests::images_facts {

using namespace textbook;

/// Real is positive. It is not a number if the image is at infinity.
double imageAt(double u, double f) {
    return std::abs(u - f) < 1e-9 ? none : u * f / (u - f);
}

double focalLength(double index, double first, double second) {
    return first * second / ((index - 1) * (first + second));
}

bool lensmakerIsTrue(const Case& it) {
    const double ratio = it["n"] / it["around"];
    const auto powerOf = [&](double radius) { return radius == 0 ? 0 : (ratio - 1) / radius; };
    const double front = powerOf(it["r1"]);
    const double back = powerOf(it["r2"]);
    if (front + back == 0)
        return it.reads("f", none) && it.has(ratio == 1 ? "same index" : "no focus");
    // Gullstrand's equation, for the thickness of the lens on the bench.
    double thick = none;
    const scene::Document bench = it.output.bench.value_or(scene::Document());
    for (const scene::Element& part : bench.parts)
        if (const auto* lens = part.as<scene::Lens>())
            thick = 1 / (front + back - front * back * lens->thickness / ratio);
    const double f = 1 / (front + back);
    return it.reads("f", f) && it.reads("power", 100 / f) && it.reads("traced", thick, 1e-4) &&
           it.says(f > 0 ? "converging" : "diverging", {std::abs(f)});
}

bool twoLensesAreTrue(const Case& it) {
    const bool hasSecond = it["second"] == 1;
    if (it["f1"] == 0 || (hasSecond && it["f2"] == 0))
        return it.reads("v1", none) && it.reads("v2", none) && it.has("zero");
    if (!it.reads("pair", hasSecond && it["gap"] == 0 ? 1 / (1 / it["f1"] + 1 / it["f2"]) : none))
        return false;
    const double v1 = imageAt(it["u"], it["f1"]);
    const double u2 = it["gap"] - v1;
    double v = v1;
    double m = -v1 / it["u"];
    if (hasSecond) {
        v = std::isnan(v1) ? it["f2"] : imageAt(u2, it["f2"]);
        m = std::isnan(v1)  ? -it["f2"] / it["f1"]
            : std::isnan(v) ? none
                            : m * it["f2"] / (it["f2"] - u2);
    }
    return it.reads("v1", v1) && it.reads("u2", hasSecond ? u2 : none) &&
           it.reads("v2", hasSecond ? v : none) && it.reads("magnification", m) &&
           (std::isnan(v) ? it.has("at infinity")
                          : it.says(v > -1e-9 ? "real" : "virtual", {std::abs(v), std::abs(m)}) &&
                                it.has(m > 0 ? "upright" : "inverted"));
}

QList<Claim> listClaims() {
    const double inWater = focalLength(1.5 / 1.33, 20, 30);
    const double v1 = imageAt(15, 10);
    return {{23, "1 / 30 = −0.0833", -1 / imageAt(30, -20)},
            {23, "(−0.0833) = −12", -imageAt(30, -20)},
            {23, "/ 30 = +0.4", -imageAt(30, -20) / 30},
            {23, "and again $v = −12", -1 / (1 / -20.0 + 1 / -30.0)},
            {23, "32 / 2 = 16", 32 / 2.0},
            {23, "1 / 48 = 0.0417", 1 / imageAt(48, 16)},
            {23, "So $v = +24", imageAt(48, 16)},
            {23, "/ 48 = −0.5", imageAt(48, 16) / 48},
            {23, "1 / 48$. So $v = −12", -imageAt(48, -16)},
            {23, "$m = +0.25", -imageAt(48, -16) / 48},
            {23, "1 / 20 + 1 / 30 = 0.0833", 1 / 20.0 + 1 / 30.0},
            {23, "0.0833 = 0.0417", 1 / focalLength(1.5, 20, 30)},
            {23, "So $f = +24", focalLength(1.5, 20, 30)},
            {23, "∞ | +24", 12 / (1.5 - 1)},
            {23, "−30 | −24", -focalLength(1.5, -20, -30)},
            {23, "−60 | +40", focalLength(1.5, 15, -60)},
            {23, "- 1 = 0.1278", 1.5 / 1.33 - 1},
            {23, "× 0.08333", 1 / 20.0 + 1 / 30.0},
            {23, "0.08333 = 0.01065", 1 / inWater},
            {23, "is about 94", inWater},
            {23, "So $v_1 = 30", v1},
            {23, "$m_1 = −2", v1 / 15},
            {23, "50 - 30 = 20", 50 - v1},
            {23, "So $v_2 = 30", imageAt(50 - v1, 12)},
            {23, "$m_2 = −1.5", imageAt(50 - v1, 12) / (50 - v1)},
            {23, "(−1.5) = +3", v1 / 15 * imageAt(50 - v1, 12) / (50 - v1)},
            {23, "18 - 30 = −12", v1 - 18},
            {23, "So $v_2 = +6", imageAt(18 - v1, 12)},
            {23, "(−12) = +0.5", imageAt(18 - v1, 12) / (v1 - 18)},
            {23, "× 0.5 = −1", v1 / 15 * imageAt(18 - v1, 12) / (v1 - 18)},
            {23, "1 / 0.10 = 10", 1 / 0.1},
            {23, "1 / 0.15 = 6.7", 1 / 0.15},
            {23, "6.7 = 16.7", 1 / 0.1 + 1 / 0.15},
            {23, "16.7 = 0.060", 0.1 * 0.15 / (0.1 + 0.15)}};
}

double lastImageOfPair(const Prompt& p) {
    return imageAt(p.c - imageAt(p.a, p.b), p.d);
}

Facts describe() {
    return {
        .figures = {{"lensmaker", lensmakerIsTrue}, {"two-lenses", twoLensesAreTrue}},
        .claims = listClaims(),
        // Water's index is 1.333 for sodium light, and 1.5 is the usual round figure for glass.
        .given = {{23, {0.1, 0.15, 1.33, 1.5, 15, 18, 32, 48, 50, 60}}},
        .predictions = {{"lens-turned-round", {0}},
                        {"lens-under-water", {3}},
                        {"lens-before-the-image", {1}}},
        .exercises =
            {{"diverging-with-signs", [](const Prompt& p) { return imageAt(p.b, -p.a); }},
             {"mirror-from-its-radius", [](const Prompt& p) { return imageAt(p.b, p.a / 2); }},
             {"image-in-a-shop-mirror", [](const Prompt& p) { return p.b * p.a / (p.a + p.c); }},
             {"lens-from-its-radii",
              [](const Prompt& p) {
                  return focalLength(p.a, p.b, p.text.contains("concave") ? -p.c : p.c);
              }},
             {"lens-in-water", [](const Prompt& p) { return p.b * p.c * (p.a - 1) / (p.a - p.c); }},
             {"lens-pair", lastImageOfPair},
             {"virtual-object", lastImageOfPair},
             {"lenses-touching", [](const Prompt& p) { return p.a * p.b / (p.b - p.a); }}},
        .lessons = {
            {{18, 3}, [](const scene::Scope& g) { return imageAt(g["u"], -g["f"]); }},
            {{18, 5}, [](const scene::Scope& g) { return focalLength(g["n"], g["r1"], -60); }},
            {{18, 7},
             [](const scene::Scope& g) { return imageAt(g["gap"] - imageAt(15, 10), g["f2"]); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::images_facts
