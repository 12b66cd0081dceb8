#include "tests/chapters/facts.h"

namespace fanlight::tests::laser_book_facts {

using namespace textbook;
using model::Readout;
using std::isnan;
using std::pow;

/// The index beyond a face, divided by the index before it.
double indexRatio(const Case& it) {
    return it["leaving"] == 1 ? it["outside"] / it["n"] : it["n"] / it["outside"];
}

bool straw(const Case& it) {
    const double ratio = it["n"] / it["outside"];
    const double below = refracted(it["eye"], ratio);
    if (isnan(below))
        return it.says("no light from below") && it.reads("apparentDepth", none);
    const double seen = it["depth"] / ratio * pow(cosine(it["eye"]) / cosine(below), 3);
    return it.reads("realDepth", it["depth"]) && it.reads("apparentDepth", seen) &&
           (ratio == 1 ? it.says("looks straight") : it.says("looks", {it["depth"], seen}));
}

bool sines(const Case& it) {
    const double below = sine(it["angle"]) * it["outside"] / it["n"];
    return below > 1 ? it.says("past the critical angle") && it.reads("ratio", none)
                     : it.says("crest", {sine(it["angle"]), below}) &&
                           it.reads("ratio", it["n"] / it["outside"]);
}

bool snell(const Case& it) {
    const double r = refracted(it["angle"], indexRatio(it));
    if (!it.reads("criticalAngle", indexRatio(it) < 1 ? arcsine(indexRatio(it)) : none))
        return false;
    if (it["angle"] == 90)
        return it.says("skims");
    if (isnan(r))
        return it.says(it["leaving"] == 1 ? "Nothing gets out" : "Nothing gets in", {it["angle"]});
    if (std::abs(r - it["angle"]) < 1e-9)
        return it.says("straight on");
    return it.says(r < it["angle"] ? "toward" : "away", {it["angle"], r});
}

bool fresnel(const Case& it) {
    const double ratio = indexRatio(it);
    // With no change of index, a ray along the surface has no defined fate.
    if (ratio == 1 && it["angle"] == 90)
        return it.says("At 90");
    const double share =
        100 * reflected(it["angle"], ratio, std::array{0.5, 0.0, 1.0}[int(it["polarisation"])]);
    return it.says("reflects", {it["angle"], share, 100 - share});
}

bool fibre(const Case& it) {
    if (it["core"] <= it["cladding"])
        return it.says("no ray is totally reflected");
    const double aperture = std::sqrt(pow(it["core"], 2) - pow(it["cladding"], 2));
    if (!it.reads("acceptanceAngle", arcsine(std::min(1.0, aperture / it["outside"]))))
        return false;
    const double atWall = 90 - refracted(std::abs(it["angle"]), it["core"] / it["outside"]);
    if (isnan(atWall))
        return it.says("does not enter");
    if (atWall == 90)
        return it.says("straight along");
    if (atWall < arcsine(it["cladding"] / it["core"]))
        return it.says("leaks", {atWall});
    return it.says("is guided",
                   {atWall, it["length"],
                    it["length"] * it["core"] / 299792.458e-9 * (it["core"] / it["cladding"] - 1)});
}

bool prism(const Case& it) {
    const auto ratio = [&](double w) {
        return cauchy(it["n"], it["dispersion"], w) / it["outside"];
    };
    const auto turned = [&](double w) { return deviation(it["angle"], it["apex"], ratio(w)); };
    if (it["apex"] == 90 && it["angle"] == 0)
        return it.says("never meets it");
    if (!it.reads("deviation", turned(589.3), 1e-4))
        return false;
    if (sine(it["angle"]) > ratio(706))
        return it.says("at the first face") &&
               it.has(sine(it["angle"]) > ratio(398) ? "Every colour" : "The red end");
    return isnan(turned(706))      ? it.says("Every colour is totally reflected at the second")
           : isnan(turned(398))    ? it.says("The violet end")
           : it["dispersion"] == 0 ? it.says("stays white")
                                   : it.says("The fan is", {turned(398) - turned(706)});
}

bool whiteLight(const Case& it) {
    const auto turned = [](double w) { return deviation(48, 60, cauchy(1.39, 0.06, w)); };
    // The apex of a prism with sides of 100 mm, tilted by 18°.
    if (it["height"] + 50 * cosine(30) * cosine(18) < 0)
        return it.says("passes above");
    return it["single"] == 1 ? it.says("one beam", {it["wavelength"], turned(it["wavelength"])})
                             : it.says("fan out", {turned(706), turned(398)});
}

bool trapped(const Case& it) {
    if (std::min(it["angle"], 90 - it["angle"]) > arcsine(1 / it["n"]))
        return it.says("none escapes", {it.read("bounces"),
                                        100 - 100 * std::exp(-it["k"] * it.read("distance"))}) &&
               it.read("escaped") == 0;
    return it.read("escaped") > 0 ? it.says("escapes", {100 * it.read("escaped")})
                                  : it.says("too dim to follow");
}

bool beamProfile(const Case& it) {
    // Poisson's sum for a bell curve that is sampled at every whole number.
    const auto shown = [&](double sigma) {
        double sum = 1;
        for (int k = 1; k < 20; ++k)
            sum += 2 * std::exp(-2 * std::pow(std::numbers::pi * sigma * k, 2)) *
                   cosine(360 * k * it["position"]);
        return 100 * sum;
    };
    return it.says("sampling shows", {shown(it["sigma"]), shown(std::hypot(it["sigma"], 0.42))});
}

Truths truths() {
    return {
        {"white-light", whiteLight},
        {"wave",
         [](const Case& it) {
             return it.says("crests", {it["wavelength"], 299792.458 / it["wavelength"]});
         }},
        {"spectrum",
         [](const Case& it) {
             const double least = std::min({it.read("R"), it.read("G"), it.read("B")});
             const char* channel = least == it.read("R")   ? "of red"
                                   : least == it.read("G") ? "of green"
                                                           : "of blue";
             return it.says("as bright", {it["wavelength"], 100 * it.read("Y")}) && least < 0 &&
                    it.has(channel) == (it["curves"] == 1);
         }},
        {"mixing",
         [](const Case& it) {
             return it.says("looks", {it.read("luminance")}) &&
                    (it.read("luminance") > 0 || it.has("black")) &&
                    (it.read("luminance") < 0.05 || !it.has("black"));
         }},
        {"gamut",
         [](const Case& it) {
             return it.read("whiteAddedLuminance") > 1 &&
                    it.says("outside", {it["wavelength"], it.read("whiteAddedLuminance")});
         }},
        {"straw", straw},
        {"snell", snell},
        {"sines", sines},
        {"measure-index",
         [](const Case& it) {
             // Every block's index is from 1.30 to 1.95.
             return it.says("arm", {it["arm"]}) &&
                    (it["arm"] < refracted(it["angle"], 1.3) + 0.31 || it.has("past")) &&
                    (it["arm"] > refracted(it["angle"], 1.95) - 0.31 || it.has("short"));
         }},
        {"window",
         [](const Case& it) {
             const double share = 0.08 / (0.08 + 0.96 * it["outside"]);
             return it.says(share > 0.5 ? "mirror" : "window", {100 * share});
         }},
        {"fresnel", fresnel},
        {"fibre", fibre},
        {"cauchy",
         [](const Case& it) {
             return it.says("violet",
                            {cauchy(it["A"], it["B"], 398), cauchy(it["A"], it["B"], 706)});
         }},
        {"prism", prism},
        {"raindrop",
         [](const Case& it) {
             return it["height"] == 1
                        ? it.says("grazes")
                        : it.says("leaves", {std::abs(fromShadow(it["height"], it["n"],
                                                                 1 + int(it["bow"])))});
         }},
        {"absorption",
         [](const Case& it) {
             const double left = std::exp(-it["k"] * it["thickness"]);
             return it.says("absorb", {it["thickness"], 100 - 100 * left, 100 * left}) &&
                    it.has("100%") == (it["k"] == 0 || left < 1e-9);
         }},
        {"trapped", trapped},
        {"tracer",
         [](const Case& it) {
             return it.says("gave up",
                            {it["rays"], it.read("segments"), 100 * it.read("cutoff")}) &&
                    std::abs(it.read("total") - 1) < 1e-9;
         }},
        {"ray-stack",
         [](const Case& it) {
             if (it["step"] == 0)
                 return it.says("one ray") && it.read("waiting") == 1;
             const Printed power = numbersIn(it.output.description).first();
             return it.has("is empty") == (it.read("waiting") == 0) &&
                    (it.has("too dim") ? power.value <= it["minPower"]
                                       : power.value >= it["minPower"]);
         }},
        {"sampling",
         [](const Case& it) {
             return it.says("apart", {it["rays"], 308 / (it["rays"] - 1)});
         }},
        {"waist",
         [](const Case& it) {
             const double gap = std::abs(it["offset"]) - 0.046;
             return it.says("stops", {it.read("hits"), 16, it.read("hits") / 0.16}) &&
                    (gap < 0.0101 || it.read("hits") == 0) &&
                    (gap > -0.0101 || it.read("hits") == 16);
         }},
        {"dwell",
         [](const Case& it) {
             return it.says("rested", {it["substep"], 96, it.read("dwell"), it.read("damage")}) &&
                    it.read("dwell") < it["substep"] * 41.7 + 1e-9 &&
                    it.read("damage") <
                        1.5525 * 0.026 * it.read("dwell") * std::pow(0.86, it["route"]) + 1e-9;
         }},
        {"beam-profile", beamProfile},
        {"laser-sight",
         [](const Case& it) {
             return it.says(it.read("length") < it["range"] - 1e-9 ? "stops" : "its full",
                            {it.read("length")});
         }},
        {"post-processing",
         [](const Case& it) {
             return it.says(std::array{"Clipping", "ACES", "AgX"}[int(it["toneMap"])],
                            {8 * 1.5525 * 1.55 * std::exp2(it["exposure"])});
         }},
        {"volumetric",
         [](const Case& it) {
             const double along = cosine(it["azimuth"]) * cosine(it["elevation"]);
             return std::abs(along) > cosine(12) ? it.says("end-on")
                                                 : it.says("off the axis", {90 - arcsine(along)});
         }},
        {"shots", [](const Case& it) {
             double others = 0;
             for (const Readout& readout : it.output.readouts)
                 others += readout.id == std::string_view("ownShip")
                               ? 0
                               : std::get<double>(readout.value);
             return it.says("to you", {others, it.read("ownShip")}) &&
                    others + it.read("ownShip") < 161.47;
         }}};
}

double bow(double index, int reflections) {
    return fromShadow(std::sqrt(1 - (index * index - 1) / (reflections * (reflections + 2))), index,
                      reflections);
}

double abbe(double (*index)(double)) {
    return (index(587.6) - 1) / (index(486.1) - index(656.3));
}

double jitteredGap(bool widest) {
    const auto shift = [](unsigned k) {
        double mirrored = 0;
        for (int bit = 1; k > 0; k >>= 1U, ++bit)
            mirrored += (k & 1U) * pow(0.5, bit);
        return 0.9 * (mirrored - 0.5);
    };
    QList<double> gaps;
    for (unsigned k = 1; k < 96; ++k)
        gaps.append(std::min(95.0, k + shift(k + 1)) - (k - 1 + shift(k)));
    return widest ? std::ranges::max(gaps) : std::ranges::min(gaps);
}

double ripple(double sigma) {
    return 200 * std::exp(-2 * pow(std::numbers::pi * sigma, 2));
}

QList<Claim> claims() {
    const double brewster = std::atan(1.5) / degree;
    const double violet = cauchy(1.39, 0.06, 398);
    // The CIE's table at 450 nm, and the sRGB matrix's row for green.
    const double green = -0.9689 * 0.3362 + 1.8758 * 0.038 + 0.0415 * 1.77211;
    return {{1, "it is 5.8", (0.038 - green) / 0.038},
            {2, "1.33 | 225", 299.792 / 1.33},
            {2, "1.5 | 200", 299.792 / 1.5},
            {2, "2.42 | 124", 299.792 / 2.42},
            {2, "becomes 489", 650 / 1.33},
            {2, "refracted to 19.5", refracted(30, 1.5)},
            {2, "you get 35.3", refracted(60, 1.5)},
            {2, "of 1.5, it is 41.8", arcsine(1 / 1.5)},
            {3, "it is 4", 100 * reflected(0, 1.5)},
            {3, "The other 96", 100 - 100 * reflected(0, 1.5)},
            {3, "glass reflects 5", 100 * reflected(45, 1.5)},
            {3, "only 9", 100 * reflected(60, 1.5)},
            {3, "special angle](set:angle=56.3", brewster},
            {3, "reflects 17", 100 * reflected(0, 2.42)},
            {3, "averaging passes 86.2",
             100 * (1 - reflected(brewster, 1.5)) / (1 + reflected(brewster, 1.5))},
            {3, "tracking passes 87.1",
             50 + 50 * (1 - reflected(brewster, 1.5, 0)) / (1 + reflected(brewster, 1.5, 0))},
            {4, "only from 1.51", crown(700)},
            {4, "1.51 to 1.53", crown(400)},
            {4, "scores 64", abbe(crown)},
            {4, "scores about 3.4", abbe([](double w) { return cauchy(1.39, 0.06, w); })},
            {4, "gets free](set:angle=36", 1 + refracted(60 - arcsine(1 / violet), 1 / violet)},
            {4, "symmetrically](set:angle=44", arcsine(1.39 * sine(30))},
            {4, "stops at 42", bow(1.333, 1)},
            {4, "little over 42", bow(1.331, 1)},
            {4, "at about 41", bow(1.342, 1)},
            {4, "bow at 51", bow(1.333, 2)},
            {5, "about 0.09", 2 * 0.046},
            {5, "[Another 1.26", std::log(2) / 0.55},
            {5, "about 2.718", std::exp(1)},
            {5, "is 0.693", std::log(2)},
            {6, "still has 22", 100 * pow(0.86, 10)},
            {6, "would take 34", std::ceil(std::log(0.006) / std::log(0.86))},
            {7, "run from 0.12", jitteredGap(false)},
            {7, "0.12 to 1.45", jitteredGap(true)},
            {8, "of about 42", 4000.0 / 96},
            {8, "line to 161.46", 1.5525 * 4000 * 0.026},
            {9, "within 4", ripple(std::hypot(0.15, 0.42))},
            {9, "by about 6", ripple(0.42)},
            {9, "is 1.41", 1 / cosine(45)},
            {10, "side at about 39", 45 - refracted(8, 1.42)},
            {10, "is about 45", arcsine(1 / 1.42)},
            {10, "side at about 49", 45 + refracted(5, 1.42)},
            {10, "the 161", 1.5525 * 4000 * 0.026},
            {10, "with 74", 100 * 0.86 * 0.86}};
}

/// Where on the screen, 12 µm from sources 2.4 µm apart, the paths differ by so many waves of 600
/// nm.
double placeOfDifference(double waves) {
    const double half = 0.3 * waves;
    return half * std::sqrt(1 + 144 / (1.44 - half * half));
}

Facts describe() {
    return {.figures = truths(),
            .claims = claims(),
            .predictions = {{"brightest", {555, 3}},
                            {"paint", {0}},
                            {"underwater", {0}},
                            {"bend", {2}},
                            {"below-critical", {0}},
                            {"half", {83, 1}},
                            {"adds", {1}},
                            {"which-bends", {2}},
                            {"bow", {5.7, 0.5}},
                            {"twice", {75, 0.1}},
                            {"runs-out", {1}},
                            {"ten-walls", {100 * std::pow(0.86, 10), 0.01}},
                            {"work", {2}},
                            {"doubling", {0}},
                            {"jitter", {1}},
                            {"graze", {2}},
                            {"bank", {73.96, 1e-6}},
                            {"sideways", {2}},
                            {"between-pixels", {0, 5}},
                            {"home", {1}},
                            {"three", {0}}},
            .exercises =
                {{"frequency", [](const Prompt& p) { return 3e5 / p.a; }},
                 {"wavelength", [](const Prompt& p) { return 3e5 / p.a; }},
                 {"travel-time", [](const Prompt& p) { return p.a / 300; }},
                 {"equal-brightness", [](const Prompt& p) { return 1 / p.b; }},
                 {"speed", [](const Prompt& p) { return p.b / p.a; }},
                 {"refraction", [](const Prompt& p) { return refracted(p.a, p.b); }},
                 {"index", [](const Prompt& p) { return sine(p.a) / sine(p.b); }},
                 {"critical", [](const Prompt& p) { return arcsine(1 / p.a); }},
                 {"pool", [](const Prompt& p) { return p.a / p.b; }},
                 {"head-on", [](const Prompt& p) { return 100 * reflected(0, p.a); }},
                 {"lenses", [](const Prompt& p) { return 100 * pow(1 - p.b / 100, 2 * p.a); }},
                 {"brewster", [](const Prompt& p) { return std::atan(p.a) / degree; }},
                 {"cladding", [](const Prompt& p) { return arcsine(p.b / p.a); }},
                 {"two-colours",
                  [](const Prompt& p) { return refracted(p.a, p.b) - refracted(p.a, p.c); }},
                 {"cauchy", [](const Prompt& p) { return cauchy(p.a, p.b, 1000 * p.c); }},
                 {"least-deviation",
                  [](const Prompt& p) { return 2 * arcsine(p.a * sine(p.b / 2)) - p.b; }},
                 {"bow-height", [](const Prompt& p) { return 42 - p.a; }},
                 {"sheets", [](const Prompt& p) { return 100 * pow(p.a / 100, p.b); }},
                 {"halvings", [](const Prompt& p) { return 100 * pow(0.5, p.b / p.a); }},
                 {"crystal", [](const Prompt& p) { return 100 - 100 * std::exp(-p.a * p.b); }},
                 {"heating", [](const Prompt& p) { return p.a * (1 - p.b / 100) * p.c; }},
                 {"walls", [](const Prompt& p) { return 100 * pow(p.b / 100, p.a); }},
                 {"accounts", [](const Prompt& p) { return 100 - p.a - p.b - p.c; }},
                 {"branches", [](const Prompt& p) { return p.a * pow(2, p.b); }},
                 {"one-path", [](const Prompt& p) { return pow(1 - p.a / 100, 2) * (100 - p.b); }},
                 {"spacing", [](const Prompt& p) { return (p.c - p.b) / (p.a - 1); }},
                 {"rays-needed", [](const Prompt& p) { return p.a / p.b + 1; }},
                 {"widening", [](const Prompt& p) { return p.a * p.c / p.b; }},
                 {"wedge", [](const Prompt& p) { return 100 * p.a / p.b; }},
                 {"energy", [](const Prompt& p) { return p.a * p.b * 60; }},
                 {"damage", [](const Prompt& p) { return p.a * p.b * 0.026; }},
                 {"graze", [](const Prompt& p) { return p.a / p.b * p.c; }},
                 {"sweep", [](const Prompt& p) { return p.c / p.a * p.b * 1000; }},
                 {"pixels", [](const Prompt& p) { return p.a / (1000 * p.c / p.b); }},
                 {"blur", [](const Prompt& p) { return std::hypot(p.a, p.b); }},
                 {"peak", [](const Prompt& p) { return 100 * p.a / p.b; }},
                 {"stops", [](const Prompt& p) { return p.a / pow(2, p.b); }},
                 {"bank-shot", [](const Prompt& p) { return pow(0.86, p.a) * p.b / p.c * p.d; }},
                 {"mirror-face", [](const Prompt& p) { return arcsine(1 / p.a); }},
                 {"cover", [](const Prompt& p) { return p.c * std::exp(-p.a * p.b); }},
                 {"fan-share", [](const Prompt& p) { return 100 * p.b / p.a; }}},
            .lessons = {{{12, 1}, [](const scene::Scope& g) { return std::atan(g["n"]) / degree; }},
                        {{12, 3},
                         [](const scene::Scope& g) {
                             return 2 * arcsine(1.5 * std::sin(g["apex"] / 2 * degree)) - g["apex"];
                         }},
                        {{12, 4}, [](const scene::Scope&) { return 42.08; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::laser_book_facts
