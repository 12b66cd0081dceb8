#include "tests/chapters/facts.h"

namespace fanlight::tests::lenses_facts {

using namespace textbook;

bool thinLensIsTrue(const Case& it) {
    const double u = it["u"];
    const double f = it["f"];
    if (f == 0 || u == f)
        return it.reads("v", none) && it.reads("magnification", none) &&
               it.reads("imageHeight", none) && it.has(f == 0 ? "zero" : "parallel");
    const double v = u * f / (u - f);
    return it.reads("v", v, 1e-9) && it.reads("magnification", -v / u, 1e-9) &&
           it.reads("imageHeight", it["height"] * std::abs(v / u)) &&
           it.says(v > 0 ? "real and inverted" : "virtual and upright",
                   {std::abs(v), std::abs(v / u)});
}

bool prismLensIsTrue(const Case& it) {
    const double sag = it["bulge"] / 10;
    if (sag == 0)
        return it.has("straight through");
    if (it["smooth"] == 0)
        return it.says(sag > 0 ? "cross" : "spread", {it["pieces"]});
    const double radius = (64 + sag * sag) / (2 * sag);
    const double thickness = 0.6 + 2 * std::max(0.0, sag);
    const double f = 1 / (1 / radius - thickness / (6 * radius * radius));
    return it.reads("focalLength", f, 1e-4) &&
           it.says(sag > 0 ? "convex" : "concave", {std::abs(f)});
}

/// Where a ray that is parallel to the axis crosses it, by the sine rule at each spherical face.
double crossingOfRay(double height, double wavelength, bool isDoublet) {
    const double s = wavelength * wavelength / 1e6;
    const double flint =
        std::sqrt(1 + 1.34533359 * s / (s - 0.00997743871) + 0.209073176 * s / (s - 0.0470450767) +
                  0.937357162 * s / (s - 111.886764));
    // Each face's vertex and radius, and the index after it.
    using Faces = QList<std::array<double, 3>>;
    const Faces faces = isDoublet
                            ? Faces{{0, 44.8, crown(wavelength)}, {7, -44.8, flint}, {10, -812, 1}}
                            : Faces{{0, 102, crown(wavelength)}, {4, -102, 1}};
    double slope = 0;
    double before = 1;
    double crossing = 0;
    for (const auto& [vertex, radius, after] : faces) {
        const double i = arcsine(slope == 0 ? height / radius
                                            : (crossing - vertex - radius) * sine(slope) / radius);
        const double r = refracted(i, after / before);
        slope += i - r;
        crossing = vertex + radius + radius * sine(r) / sine(slope);
        before = after;
    }
    return crossing;
}

bool aberrationIsTrue(const Case& it) {
    const auto at = [&](double height, double wavelength) {
        return crossingOfRay(height, wavelength, it["doublet"] == 1);
    };
    const double edge = std::abs(at(0.01, 587.6) - at(it["width"] / 2, 587.6));
    const double colour = std::abs(at(0.01, 656.3) - at(0.01, 486.1));
    return it.reads("edgeGap", edge, 1e-4) && it.reads("colourGap", colour, 1e-4) &&
           it.says("mm", {it["white"] == 1 ? colour : edge});
}

bool halfLensIsTrue(const Case& it) {
    return it.reads("light", 1 - it["cover"] / 100) &&
           it.reads("shown", it["cover"] < 100 ? 1 : 0) &&
           (it["cover"] == 100 ? it.has("dark")
                               : it.says(it["screen"] == 30.0 * 12 / 18 ? "sharp" : "blurred",
                                         {100 - it["cover"]}));
}

bool imageInAirIsTrue(const Case& it) {
    const bool hasLens = it["lens"] == 1;
    if (it["screen"] == 1)
        return it.reads("lit", hasLens ? 0 : 1) && it.has(hasLens ? "sharp" : "even glow");
    if (!hasLens)
        return it.reads("seen", 1) && it.reads("way", 1) && it.has("upright");
    // From the eye at 52 cm, the image shows only against the lens, whose radius is 10 cm.
    const double v = 1 / (1 / 12.0 - 1 / 30.0);
    const double half = 5 * v / 30;
    const auto rimAt = [&](double y) {
        return std::clamp(y + (it["eye"] - y) * v / 52, -half, half);
    };
    const double seen = (rimAt(10) - rimAt(-10)) / (2 * half);
    return it.reads("seen", seen) && it.reads("way", -1) && it.says("inverted", {100 * seen, v});
}

/// The secret focal length is from 8 to 16 cm.
bool adviceIsTrue(const Case& it) {
    return it.says("At", {it["v"]}) &&
           (it["v"] > 1 / (1 / 8.0 - 1 / it["u"]) - 0.9 || it.has("too near")) &&
           (it["v"] < 1 / (1 / 16.0 - 1 / it["u"]) + 0.9 || it.has("too far"));
}

QList<Claim> listClaims() {
    const double drawn = 1 / (1 / 15.0 - 1 / 40.0);
    const double v = 1 / (1 / 12.0 - 1 / 20.0);
    return {{13, "rays meet](set:screen=20", 1 / (1 / 12.0 - 1 / 30.0)},
            {13, "15 ÷ 5 = 3", 15 / 5.0},
            {13, "40 ÷ 5 = 8", 40 / 5.0},
            {13, "the distance is 4.8", drawn / 5},
            {13, "4.8 × 5 = 24", drawn},
            {13, "[At 2F](set:u=30", 2 * 15},
            {13, "1 / 20 = 0.0333", 1 / v},
            {13, "0.0333 = 30", v},
            {13, "/ 20 = -1.5", v / 20},
            {13, "1.5 × 6 = 9", 6 * v / 20},
            {13, "about 19", 0.95 * 20}};
}

Facts describe() {
    return {
        .figures = {{"prism-lens", prismLensIsTrue},
                    {"thin-lens", thinLensIsTrue},
                    {"half-lens", halfLensIsTrue},
                    {"image-in-air", imageInAirIsTrue},
                    {"aberration", aberrationIsTrue},
                    {"measure-lens", adviceIsTrue}},
        .claims = listClaims(),
        .given = {{13, {12, 15, 20, 40}}},
        .predictions = {{"closer", {1}},
                        {"half-covered", {2}},
                        {"without-the-lens", {0}},
                        {"without-the-screen", {1}}},
        .exercises = {{"focus-on-a-ruler", [](const Prompt& p) { return p.b - p.a; }},
                      {"find-image", [](const Prompt& p) { return p.a * p.b / (p.b - p.a); }},
                      {"find-focal-length",
                       [](const Prompt& p) { return p.a * p.b / (p.a + p.b); }},
                      {"projector", [](const Prompt& p) { return p.a * p.c / p.b; }},
                      {"inside-the-focus",
                       [](const Prompt& p) { return p.a * p.b / (p.b - p.a); }}},
        .choices = {{"which-lens",
                     [](const QString& prompt) {
                         return QString(prompt.contains("thicker") || prompt.contains("convex")
                                            ? "It brings them together"
                                        : prompt.contains("flat") ? "It leaves them parallel"
                                                                  : "It spreads them apart");
                     }},
                    {"change-the-bench",
                     [](const QString& prompt) {
                         return QString(prompt.contains("cover")
                                            ? "The whole candle, sharp but dimmer"
                                        : prompt.contains("move") ? "A blurred candle"
                                                                  : "An even glow");
                     }}},
        .lessons = {{{5, 2}, [](const scene::Scope&) { return 6.0; }},
                    {{5, 6}, [](const scene::Scope& g) { return g["h"] * g["m"]; }},
                    {{7, 2}, [](const scene::Scope& g) { return 1 / (1 / g["f"] - 1 / g["u"]); }},
                    {{7, 3}, [](const scene::Scope& g) { return 1 / (1 / 15.0 - 1 / g["u"]); }},
                    {{7, 5}, [](const scene::Scope& g) { return 16 / (g["u"] - 16); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::lenses_facts
