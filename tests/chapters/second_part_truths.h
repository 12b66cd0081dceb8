#pragma once

#include "tests/chapters/figure_case.h"

#include <complex>

// The closed forms that each figure of chapters 11 to 20 must read out and say.
namespace fanlight::tests::textbook {

inline constexpr double none = std::numeric_limits<double>::quiet_NaN();

inline bool seeingIsTrue(const Case& it) {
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

inline bool shadowIsTrue(const Case& it) {
    const auto widthFrom = [&](double lampEdge) {
        const double sineOfEdge = (3 - lampEdge) / it["ball"];
        return 2 * (3 + sineOfEdge * (60 - it["ball"])) / cosine(arcsine(sineOfEdge));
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

inline bool eclipseIsTrue(const Case& it) {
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

inline bool imageIsTrue(const Case& it, double f) {
    const double u = it["u"];
    if (f == 0 || u == f)
        return it.reads("v", none) && it.reads("magnification", none) &&
               it.has(f == 0 ? "zero" : "parallel");
    const double v = u * f / (u - f);
    return it.reads("v", v, 1e-9) && it.reads("magnification", -v / u, 1e-9) &&
           it.says(v > 0 ? "real and inverted" : "virtual and upright",
                   {std::abs(v), std::abs(v / u)});
}

inline bool prismLensIsTrue(const Case& it) {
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
inline double crossingOfRay(double height, double wavelength, bool isDoublet) {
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

inline bool aberrationIsTrue(const Case& it) {
    const auto at = [&](double height, double wavelength) {
        return crossingOfRay(height, wavelength, it["doublet"] == 1);
    };
    const double edge = std::abs(at(0.01, 587.6) - at(it["width"] / 2, 587.6));
    const double colour = std::abs(at(0.01, 656.3) - at(0.01, 486.1));
    return it.reads("edgeGap", edge, 1e-4) && it.reads("colourGap", colour, 1e-4) &&
           it.says("mm", {it["white"] == 1 ? colour : edge});
}

/// `farthest` and `nearest` are the vergences at the cornea that the eye can focus.
inline bool sightIsTrue(const Case& it, double vergence, double farthest, double nearest) {
    return it.says(vergence > farthest + 0.251                               ? "in front"
                   : vergence < nearest - 0.3                                ? "before it has met"
                   : vergence < farthest + 0.249 && vergence > nearest - 0.2 ? "sharp"
                                                                             : "chart",
                   {it["distance"]});
}

inline bool accommodationIsTrue(const Case& it) {
    if (it["water"] == 1)
        return it.reads("cornea", 3 / 7.8) && it.reads("nearPoint", none) &&
               it.has("before it has met");
    const double amplitude = 18.5 - 0.3 * it["age"];
    return it.reads("cornea", 336 / 7.8) && it.reads("nearPoint", 100 / amplitude) &&
           it.read("lens") > 20 && sightIsTrue(it, -100 / it["distance"], 0, -amplitude);
}

inline bool spectaclesAreTrue(const Case& it) {
    const double needed = prescriptionFor(it["length"]);
    const double excess = it["power"] - needed;
    return it.reads("needed", needed) &&
           it.reads("farPoint", excess > 1e-6 ? 100 / excess : none) &&
           sightIsTrue(it, it["power"] - 100 / it["distance"], needed, needed - 4);
}

inline bool magnifierIsTrue(const Case& it) {
    const double v = it["u"] == it["f"] ? none : it["u"] * it["f"] / (it["u"] - it["f"]);
    return it.reads("v", v) && it.reads("gain", 25 / it["u"]) &&
           (v > 0          ? it.has("cannot focus")
            : v > -24.9999 ? it.says("nearer", {-v})
                           : it.says("far enough", {25 / it["u"]}));
}

inline bool conesAreTrue(const Case& it) {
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
inline double keptBy(double colour, double wavelength) {
    const double green = std::clamp((wavelength - 480) / 25, 0.0, 1.0);
    const double red = std::clamp((wavelength - 570) / 30, 0.0, 1.0);
    return 0.02 +
           0.88 * std::array{
                      red, green, green - red, 1 - red, 1 - green, 1 - green + red}[int(colour)];
}

inline bool filtersAreTrue(const Case& it) {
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

inline bool skyIsTrue(const Case& it) {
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

inline bool mirageIsTrue(const Case& it) {
    if (it["warmer"] == 0)
        return it.reads("steepest", none) && it.has("dry");
    // The index times the cosine of the slope is the same all along a ray.
    const auto index = [](double kelvin) { return 1 + 0.000293 * 273.15 / kelvin; };
    const double steepest = std::acos(index(303.15 + it["warmer"]) / index(303.15)) / degree;
    return it.reads("steepest", steepest, 2e-3) && it.says("wet", {steepest});
}

inline bool twoSourcesAreTrue(const Case& it) {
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

inline bool doubleSlitIsTrue(const Case& it) {
    const double fringe = it["wavelength"] * 1e-9 * it["distance"] / it["spacing"] * 1e6;
    const double half = std::numbers::pi * 0.03 / (2 * it["spacing"]);
    return it.reads("fringeSpacing", fringe) &&
           it.reads("inGap", it["covered"] * std::pow(std::sin(half) / half, 2) / 4) &&
           (it["covered"] == 1 ? it.has("gone")
            : it["white"] == 1 ? it.has("middle fringe")
                               : it.says("apart", {fringe}));
}

inline bool resolutionIsTrue(const Case& it) {
    const auto star = [&](double seconds) {
        const double x = std::numbers::pi * it["diameter"] / 550e-6 * seconds / 3600 * degree;
        return x == 0 ? 1 : std::pow(2 * std::cyl_bessel_j(1, x) / x, 2);
    };
    const double limit = 3.831706 / std::numbers::pi * 550e-6 / it["diameter"] / degree * 3600;
    const double middle = 2 * star(it["separation"] / 2);
    return it.reads("limit", limit, 1e-5) &&
           it.reads("between", middle / std::max(middle, 1 + star(it["separation"])), 5e-3) &&
           it.says(it["separation"] >= limit ? "are resolved" : "run together", {limit});
}

inline bool glareIsTrue(const Case& it) {
    const double s = reflected(it["angle"], 1.33, 0);
    const double p = reflected(it["angle"], 1.33, 1);
    const double passed =
        (s * std::pow(sine(it["tilt"]), 2) + p * std::pow(cosine(it["tilt"]), 2)) / (s + p);
    return it.reads("horizontal", s / (s + p)) && it.reads("passed", passed) &&
           it.says("glare", {100 * passed});
}

inline bool photoelectricIsTrue(const Case& it) {
    const double spare = photon(it["wavelength"]) - it["workFunction"];
    const double current =
        spare > it["voltage"] ? it["power"] / photon(it["wavelength"]) * (1 - it["voltage"] / spare)
                              : 0;
    return it.reads("stoppingVoltage", spare >= 0 ? spare : none) &&
           it.reads("threshold", photon(it["workFunction"])) && it.reads("current", current) &&
           it.says(spare < 0     ? "no electrons"
                   : current > 0 ? "a current"
                                 : "all back",
                   {it["wavelength"]});
}

inline bool hydrogenIsTrue(const Case& it) {
    if (it["from"] == it["to"])
        return it.reads("wavelength", none) && it.has("stays");
    // Rydberg's formula, with his constant for hydrogen.
    const double wavelength =
        1e9 / (10'967'758.3 * std::abs(std::pow(it["to"], -2) - std::pow(it["from"], -2)));
    return it.reads("wavelength", wavelength) &&
           it.says(it["from"] > it["to"] ? "falls" : "absorb", {photon(wavelength), wavelength}) &&
           it.has(wavelength < 380   ? "ultraviolet"
                  : wavelength > 780 ? "infrared"
                                     : "visible");
}

/// A practical's advice must not send a pupil the wrong way, whichever unknown they have.
inline bool adviceIsTrue(const Case& it, double measured, double least, double most,
                         const char* under, const char* over) {
    return it.says("At", {measured}) && (measured > least || it.has(under)) &&
           (measured < most || it.has(over));
}

inline const Truths secondPartTruths{
    {"seeing", seeingIsTrue},
    {"shadow", shadowIsTrue},
    {"eclipse", eclipseIsTrue},
    {"pinhole",
     [](const Case& it) {
         const double ratio = it["depth"] / it["candle"];
         return it.reads("height", 12 * ratio) &&
                it.says("upside down", {12 * ratio, it["hole"] * (1 + ratio)});
     }},
    {"reflection",
     [](const Case& it) {
         if (it["beam"] == 1 && it["roughness"] > 0)
             return it.read("spread") > 0 && it.says("spread", {it.read("spread")});
         return it.reads("reflected", it["angle"]) && it.reads("spread", 0) &&
                it.says("leaves", {it["angle"], it["angle"]});
     }},
    {"plane-mirror",
     [](const Case& it) {
         return it.reads("behind", it["candle"]) && it.says("in front", {it["candle"]});
     }},
    {"two-mirrors",
     [](const Case& it) {
         const double slices = 360 / it["angle"];
         const double images =
             slices == std::round(slices) ? slices - 1 : 2 * std::floor(slices / 2 + 0.5);
         return it.reads("images", images) &&
                (images == 1 ? it.has("one image") : it.says("images", {it["angle"], images}));
     }},
    {"mirror-focus",
     [](const Case& it) {
         const double radius = (1e4 + std::pow(it["depth"], 2)) / (20 * it["depth"]);
         return it.reads("focalLength", radius / 2, 1e-5) && it.reads("radius", std::abs(radius)) &&
                (it["depth"] == 0
                     ? it.has("flat")
                     : it.says(radius > 0 ? "concave" : "convex", {std::abs(radius) / 2}));
     }},
    {"mirror-image",
     [](const Case& it) { return imageIsTrue(it, it["convex"] == 1 ? -it["f"] : it["f"]); }},
    {"prism-lens", prismLensIsTrue},
    {"thin-lens", [](const Case& it) { return imageIsTrue(it, it["f"]); }},
    {"half-lens",
     [](const Case& it) {
         return it.reads("light", 1 - it["cover"] / 100) &&
                it.reads("shown", it["cover"] < 100 ? 1 : 0) &&
                (it["cover"] == 100 ? it.has("dark")
                                    : it.says(it["screen"] == 30.0 * 12 / 18 ? "sharp" : "blurred",
                                              {100 - it["cover"]}));
     }},
    {"aberration", aberrationIsTrue},
    {"measure-lens",
     [](const Case& it) {
         return adviceIsTrue(it, it["v"], 1 / (1 / 8.0 - 1 / it["u"]) - 0.9,
                             1 / (1 / 16.0 - 1 / it["u"]) + 0.9, "too near", "too far");
     }},
    {"accommodation", accommodationIsTrue},
    {"spectacles", spectaclesAreTrue},
    {"magnifier", magnifierIsTrue},
    {"telescope",
     [](const Case& it) {
         return it.reads("gain", it["objective"] / it["eyepiece"]) &&
                it.reads("length", it["objective"] + it["eyepiece"]) &&
                it.says("steeply", {it["objective"] / it["eyepiece"]});
     }},
    {"microscope",
     [](const Case& it) {
         return it.reads("second", 5) &&
                it.says("specimen", {2 / (it["u"] - 2), 10 / (it["u"] - 2)});
     }},
    {"cones", conesAreTrue},
    {"coloured-light",
     [](const Case& it) {
         if (it["white"] == 1)
             return it.reads("apple", 0.02 + 0.88 * 115 / 300) && it.has("every wavelength");
         const double apple = keptBy(0, it["wavelength"]);
         return it.reads("lemon", keptBy(1, it["wavelength"])) &&
                it.reads("lime", keptBy(2, it["wavelength"])) &&
                it.says(apple < 0.1 ? "black" : "of the lamp", {100 * apple, it["wavelength"]});
     }},
    {"filters", filtersAreTrue},
    {"sky", skyIsTrue},
    {"mirage", mirageIsTrue},
    {"wave-speed",
     [](const Case& it) {
         const double speed = 299'792.458 / it["n"];
         return it.reads("intensity", std::pow(it["amplitude"] / 25, 2)) &&
                it.says("travels", {it["frequency"], speed / it["frequency"], speed});
     }},
    {"em-spectrum",
     [](const Case& it) {
         const double power = it["power"];
         return std::abs(it.read("wavelength") * it.read("frequency") - 299'792'458) < 1e-3 &&
                it.reads("frequency", 299'792'458 / std::pow(10, power)) &&
                it.has(power >= 0       ? "radio"
                       : power >= -3    ? "microwaves"
                       : power > -6.155 ? "infrared"
                       : power > -6.398 ? "visible"
                       : power >= -8    ? "ultraviolet"
                       : power >= -11   ? "X-rays"
                                        : "gamma");
     }},
    {"huygens",
     [](const Case& it) {
         const double r = refracted(it["angle"], it["n"]);
         return it.reads("refractedAngle", r) &&
                (it["angle"] == 0 || it["n"] == 1 ? it.has("straight on")
                                                  : it.says("swings", {it["n"], it["angle"], r}));
     }},
    {"gap",
     [](const Case& it) {
         return it.reads("crossing", crossesGap(it["angle"], it["gap"])) &&
                it.has(it["gap"] == 0                              ? "touch"
                       : crossesGap(it["angle"], it["gap"]) < 1e-3 ? "totally"
                       : it["angle"] > arcsine(1 / 1.5)            ? "none can"
                                                                   : "can cross too");
     }},
    {"adding-waves",
     [](const Case& it) {
         const double intensity =
             std::norm(1.0 + std::polar(it["second"] / 100, 360 * degree * it["shift"]));
         return it.reads("intensity", intensity) &&
                (intensity < 1e-9 ? it.has("cancel") : it.says("times", {intensity}));
     }},
    {"two-sources", twoSourcesAreTrue},
    {"double-slit", doubleSlitIsTrue},
    {"measure-fringes",
     [](const Case& it) {
         return adviceIsTrue(it, it["marker"], 5 * 0.45 * (it["distance"] - 0.06) / 0.4 - 0.2,
                             5 * 0.68 * (it["distance"] + 0.06) / 0.4 + 0.2, "short", "past");
     }},
    {"soap-film",
     [](const Case& it) {
         return it.reads("reflected", layerReflects(1.33, it["thickness"], it["wavelength"])) &&
                it.says("reflects",
                        {it["thickness"], 100 * it.read("reflected"), it["wavelength"]});
     }},
    {"coating",
     [](const Case& it) {
         return it.says("reflects",
                        {it["thickness"], 100 * layerReflects(1.38, it["thickness"], 550, 1.52),
                         100 * reflected(0, 1.52)});
     }},
    {"single-slit",
     [](const Case& it) {
         const double dark = arcsine(1 / it["width"]);
         return it.reads("firstDark", dark) &&
                (it["width"] < 1 ? it.has("every forward") : it.says("spreads", {dark}));
     }},
    {"many-slits",
     [](const Case& it) {
         const auto firstOrder = [&](double wavelength) {
             return arcsine(wavelength / it["spacing"] / 1000);
         };
         return it.reads("firstOrder", firstOrder(it["wavelength"])) &&
                (it["white"] == 1
                     ? it.says("violet", {firstOrder(400), firstOrder(700)})
                     : it.says("in step", {it["slits"], firstOrder(it["wavelength"])}));
     }},
    {"measure-grating",
     [](const Case& it) {
         return adviceIsTrue(it, it["arm"], arcsine(it["order"] * 430 / 5000) - 0.7,
                             arcsine(it["order"] * 680 / 5000) + 0.7, "short", "past");
     }},
    {"resolution", resolutionIsTrue},
    {"polarised-wave",
     [](const Case& it) {
         const double angle = std::abs(it["angle"]);
         return it.reads("vertical", cosine(angle)) && it.reads("horizontal", sine(angle)) &&
                (angle == 0    ? it.has("vertically")
                 : angle == 90 ? it.has("horizontally")
                               : it.says("across", {angle}));
     }},
    {"malus",
     [](const Case& it) {
         const double share = std::pow(cosine(it["angle"]), 2);
         return it.reads("transmitted", share, 1e-12) &&
                (share < 1e-12 ? it.has("crossed") : it.says("passes", {it["angle"], 100 * share}));
     }},
    {"three-filters",
     [](const Case& it) {
         const double share = it["third"] * std::pow(sine(2 * it["angle"]), 2) / 8;
         return it.reads("transmitted", share, 1e-12) &&
                (share < 1e-12 ? it.has("no light")
                               : it.says("gets through", {it["angle"], 100 * share}));
     }},
    {"glare", glareIsTrue},
    {"wave-plate",
     [](const Case& it) {
         const int delay = qRound(it["delay"]);
         return it.says(delay % 560 == 0   ? "as it came"
                        : delay % 280 == 0 ? "right angle"
                        : delay % 140 == 0 ? "circle"
                                           : "ellipse",
                        {100 * std::pow(sine(180.0 * delay / 560), 2)});
     }},
    {"photoelectric", photoelectricIsTrue},
    {"measure-planck",
     [](const Case& it) {
         return adviceIsTrue(it, it["voltage"], photon(it["wavelength"]) - 2.91,
                             photon(it["wavelength"]) - 1.86, "still", "more voltage");
     }},
    {"photon-slits",
     [](const Case& it) {
         // The darker half of a cos² fringe has ½ − 1/π of its light. Chance allows four
         // deviations.
         return it.reads("inDark", it["covered"] == 1 ? 0.5 : 0.5 - std::numbers::inv_pi,
                         2 / std::sqrt(it["photons"])) &&
                (it["photons"] == 1
                     ? it.has("One photon")
                     : it.says(it["covered"] == 1 ? "one slit" : "two slits", {it["photons"]}));
     }},
    {"hydrogen", hydrogenIsTrue},
    {"line-spectra", [](const Case& it) {
         // Balmer's formula, in air.
         bool isBalmer = false;
         for (const double n : {3.0, 4.0, 5.0, 6.0})
             isBalmer = isBalmer || std::abs(364.6 * n * n / (n * n - 4) - it["wavelength"]) <= 1;
         return it.says("photon", {it["wavelength"], photon(it["wavelength"])}) &&
                it.has("Hydrogen") == isBalmer;
     }}};

} // namespace fanlight::tests::textbook
