#include "tests/chapters/facts.h"

#include <complex>
#include <numeric>

namespace fanlight::tests::diffraction_facts {

using namespace textbook;
using std::pow;

double oneSlit(double widthTimesSine) {
    const double x = std::numbers::pi * widthTimesSine;
    return x == 0 ? 1 : pow(std::sin(x) / x, 2);
}

bool singleSlitIsTrue(const Case& it) {
    const double dark = arcsine(1 / it["width"]);
    return it.reads("firstDark", dark) &&
           (it["width"] < 1 ? it.has("every forward") : it.says("spreads", {dark}));
}

bool pathsAreTrue(const Case& it) {
    // The slit is two wavelengths wide. The three slits are two apart, and a fifth of one wide.
    const double s = sine(it["angle"]);
    const bool isGrating = it["grating"] == 1;
    const double difference = isGrating ? 2 * s : s;
    return it.reads("difference", difference) &&
           it.reads("intensity", isGrating ? pow((1 + 2 * cosine(720 * s)) / 3, 2) * oneSlit(s / 5)
                                           : oneSlit(2 * s)) &&
           it.says("further", {it["angle"], difference});
}

bool realSlitsAreTrue(const Case& it) {
    const double s = it["spacing"];
    const bool isOne = it["slits"] == 1 || s <= it["width"];
    const double a = it["width"] + (isOne ? (it["slits"] - 1) * s : 0);
    const double wavelength = it["wavelength"] / 1000;
    const double dark = arcsine(wavelength / a);
    const double central = 2000 * it["distance"] * std::tan(dark * degree);
    if (!it.reads("firstDark", dark) || !it.reads("central", central))
        return false;
    if (wavelength > a && !it.has("every forward"))
        return false;
    if (isOne)
        return it.reads("missing", none) && it.reads("fringes", none) &&
               it.reads("fringeSpacing", none) &&
               (wavelength > a || it.says("one opening", {central}));

    // In its lowest terms, s ÷ a is the missing order over the number of the minimum.
    const auto common = static_cast<double>(std::gcd(std::llround(10 * s), std::llround(10 * a)));
    const double missing = std::round(10 * s) / common;
    const double outermost = std::ceil(std::min(s / a, s / wavelength) - 1e-7) - 1;
    return it.reads("missing", missing * wavelength < s ? missing : none) &&
           it.reads("fringes", 2 * outermost + 1) &&
           it.reads("fringeSpacing",
                    wavelength < s ? 1000 * wavelength * it["distance"] / s : none) &&
           (wavelength > a || it.says("fringes", {central, 2 * outermost + 1}));
}

bool drawnHoleIsTrue(const Case& it) {
    // The cells are 0.025 mm wide, and the screen is 2 m away.
    const double scale = it["wavelength"] * 1e-6 * 2000 / 0.025;
    const auto measures = [&](double across, double upward, double tolerance) {
        return it.reads("across", across * scale, tolerance) &&
               it.reads("upward", upward * scale, tolerance);
    };
    // A slit is half as bright over 0.8859 λ/a, a round hole over 1.029 λ/b, and a pair of fine
    // slits over λ/2s. The circle is made of cells, and the pair has a width, so those are near.
    const int shape = qRound(it["shape"]);
    if ((shape == 0 && !measures(0.8859 / 8, 0.8859 / 8, 1e-3)) ||
        (shape == 1 && !measures(0.8859 / 4, 0.8859 / 18, 1e-3)) ||
        (shape == 2 && !measures(0.5 / 8, 0.8859 / 18, 0.03)) ||
        (shape == 3 && !measures(1.029 / 12, 1.029 / 12, 0.02)))
        return false;
    if (shape == 7) {
        std::vector<std::array<int, 2>> open;
        for (int row = 0; row < 20; ++row)
            for (int column = 0; column < 20; ++column)
                if (std::fmod(it.values[QString("row%1").arg(row + 1)], pow(2, column + 1)) >=
                    pow(2, column))
                    open.push_back({column, row});
        if (open.empty())
            return it.reads("across", none) && it.has("dark");
        for (const int axis : {0, 1}) {
            const double shift = it.read(axis == 0 ? "across" : "upward") / 2 / scale;
            std::complex<double> sum;
            for (const auto& cell : open)
                sum += std::polar(1.0, 360 * degree * shift * cell[axis]);
            if (std::abs(std::norm(sum) * oneSlit(shift) / pow(open.size(), 2) - 0.5) > 2e-3)
                return false;
        }
    }
    return it.says("half as bright", {it.read("across"), it.read("upward")});
}

bool manySlitsAreTrue(const Case& it) {
    const auto angleOf = [&](double path) { return arcsine(path / (it["spacing"] * 1000)); };
    const double first = angleOf(it["wavelength"]);
    return it.reads("firstOrder", first) && it.reads("lines", 1000 / it["spacing"]) &&
           it.reads("angle", angleOf(it["order"] * it["wavelength"])) &&
           it.reads("highest", std::floor(1000 * it["spacing"] / it["wavelength"])) &&
           (std::isnan(it["white"] == 1 ? angleOf(700) : first) ? it.has("no first order")
            : it["white"] == 1 ? it.says("violet", {angleOf(400), angleOf(700)})
                               : it.says("in phase", {it["slits"], first}));
}

/// The advice must not send a pupil the wrong way, whichever wavelength they have.
bool practicalIsTrue(const Case& it) {
    return it.says("At", {it["arm"]}) &&
           (it["arm"] > arcsine(it["order"] * 430 / 5000) - 0.7 || it.has("short")) &&
           (it["arm"] < arcsine(it["order"] * 680 / 5000) + 0.7 || it.has("past"));
}

bool resolutionIsTrue(const Case& it) {
    const double wavelength = it["wavelength"] * 1e-6;
    const auto star = [&](double seconds) {
        const double x = std::numbers::pi * it["diameter"] / wavelength * seconds / 3600 * degree;
        // Far out, the rings are less than 8/πx³ of the middle.
        return x == 0 ? 1 : x > 500 ? 0 : pow(2 * std::cyl_bessel_j(1, x) / x, 2);
    };
    const double angle = 3.831706 / std::numbers::pi * wavelength / it["diameter"];
    if (angle > 1)
        return it.reads("limit", none) && it.has("no detail");
    const double limit = angle / degree * 3600;
    const double middle = 2 * star(it["separation"] / 2);
    return it.reads("limit", limit, 1e-5) && it.reads("angle", 1e6 * angle, 1e-5) &&
           it.reads("between", middle / std::max(middle, 1 + star(it["separation"])), 1e-4) &&
           it.says(it["separation"] >= limit ? "are resolved" : "run together", {it.read("limit")});
}

QList<Claim> listClaims() {
    const double limit = 1.22 * 550e-9 / 0.04;
    return {{18, "500 nm is $5", 500e-9 / 1e-7},
            {18, "= 1.6", 0.8 / 500e-9 / 1e6},
            {18, "[half a wavelength](set:angle=30", arcsine(1 / 2.0)},
            {18, "[one whole wavelength](set:angle=30", arcsine(1 / 2.0)},
            {18, "$λ/a = 0.015", 600e-9 / 40e-6},
            {18, "$θ = 0.86", arcsine(600e-9 / 40e-6)},
            {18, "maximum is [60", 4000 * std::tan(std::asin(600e-9 / 40e-6))},
            {18, "That is 1500", 2 * 600e-9 * 2 / 40e-6 / 40e-6},
            {18, "With $s/a = 4", 200 / 50.0},
            {18, "[Order 5", 250 / 50.0},
            {18, "holds 9", 2 * 250 / 50.0 - 1},
            {18, "400 = 0.0025", 1 / 400.0},
            {18, "spacing is 2500", 1e6 / 400},
            {18, "or 2.5", 1000 / 400.0},
            {18, "$d = 2000", 1e6 / 500},
            {18, "2000 = 0.6", 2 * 600e-6 * 500},
            {18, "[at 36.9", arcsine(2 * 600e-6 * 500)},
            {18, "$d/λ = 3.33", 1e6 / 500 / 600},
            {18, "highest order is 3", std::floor(1e6 / 500 / 600)},
            {18, "$d$ is 5000", 1e6 / 200},
            {18, "degree has 3600", 60 * 60},
            // The first zero of the Bessel function J₁, over π.
            {18, "$θ = 1.22", 3.831706 / std::numbers::pi},
            {18, "$λ = 5.5", 550e-9 / 1e-7},
            {18, "$b = 0.04", 40e-3},
            {18, "0.04 = 1.68", limit / 1e-5},
            {18, "radian is 57.3", 1 / degree},
            {18, "that order is at 90", arcsine(1)},
            {18, "is 0.00096", limit / degree},
            {18, "limit is [3.5", limit / degree * 3600},
            {18, "at least 17", limit * 1e6}};
}

Facts describe() {
    return {
        .figures = {{"single-slit", singleSlitIsTrue},
                    {"longer-path", pathsAreTrue},
                    {"real-slits", realSlitsAreTrue},
                    {"drawn-hole", drawnHoleIsTrue},
                    {"many-slits", manySlitsAreTrue},
                    {"measure-grating", practicalIsTrue},
                    {"resolution", resolutionIsTrue}},
        .claims = listClaims(),
        // The 1.6 µm between the tracks of a CD is that of its standard, IEC 60908.
        .given = {{18, {0.8, 1.6, 40, 50, 200, 250, 400, 500, 550, 600}}},
        .predictions = {{"narrower", {1}},
                        {"tall-slit", {2}},
                        {"thinner-pair", {0}},
                        {"blurred-stars", {0}}},
        .exercises =
            {{"gap-in-wavelengths", [](const Prompt& p) { return p.a * 1e-3 / (p.b * 1e-9); }},
             {"line-spacing", [](const Prompt& p) { return 1e6 / p.a; }},
             {"first-dark", [](const Prompt& p) { return arcsine(p.a / p.b); }},
             {"central-width",
              [](const Prompt& p) { return 2000 * p.c * std::tan(std::asin(p.a * 1e-6 / p.b)); }},
             {"missing-order", [](const Prompt& p) { return std::round(1000 * p.b / p.a); }},
             {"grating-angle", [](const Prompt& p) { return arcsine(p.a * p.b * p.c / 1e6); }},
             {"highest-order", [](const Prompt& p) { return std::floor(1e6 / p.a / p.b); }},
             {"headlamps", [](const Prompt& p) { return 1000 * p.a * p.b / (1.22 * p.c); }}},
        .choices = {{"spreads-most",
                     [](const QString& prompt) {
                         return QString("%1 cm").arg(numbersIn(prompt).first().value);
                     }}},
        .lessons = {
            {{20, 2}, [](const scene::Scope& g) { return 2 * g["wavelength"] * 2 / g["width"]; }},
            {{20, 4}, [](const scene::Scope& g) { return arcsine(2 * g["wavelength"] / 2000); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::diffraction_facts
