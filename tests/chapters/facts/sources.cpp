#include "model/figure/catalogue.h"
#include "tests/chapters/facts.h"

namespace fanlight::tests::sources_facts {

using namespace textbook;
using std::pow;
using std::numbers::pi;

// CODATA's constants of Wien and of Stefan, and its second radiation constant in nanometre kelvins.
constexpr double wien = 2.897771955e-3;
constexpr double stefan = 5.670374419e-8;
constexpr double secondConstant = 1.438776877e7;

/// The share of a black body's power below a wavelength, from the series for Planck's integral.
double shareBelow(double nanometres, double kelvin) {
    const double x = secondConstant / (nanometres * kelvin);
    double sum = 0;
    for (int term = 1; term <= 3000; ++term) {
        const double n = term;
        sum += std::exp(-n * x) / n * (pow(x, 3) + 3 * x * x / n + 6 * x / (n * n) + 6 / pow(n, 3));
    }
    return 15 / pow(pi, 4) * sum;
}

double visibleShare(double kelvin) {
    return shareBelow(700, kelvin) - shareBelow(400, kelvin);
}

bool hotThingsAreTrue(const Case& it) {
    const double kelvin = it["temperature"];
    const double perArea = stefan * pow(kelvin, 4);
    return it.reads("peak", 1e9 * wien / kelvin) && it.reads("celsius", kelvin - 273.15) &&
           it.reads("visible", visibleShare(kelvin), 1e-5) && it.reads("perArea", perArea) &&
           it.reads("power", 4 * pi * pow(it["radius"], 2) * perArea) &&
           it.says(kelvin < 800 ? "no light" : "glows", {kelvin, 1e9 * wien / kelvin});
}

bool atomIsTrue(const Case& it) {
    const double arrived = it["photon"] > 0 ? 1 : 0;
    const bool isExcited = it["excited"] == 1;
    if (it["photon"] != 1 && !isExcited)
        return it.reads("photons", arrived) && it.has(arrived > 0 ? "passes by" : "stays");
    if (it.has("waiting"))
        return it["time"] < 0.7 && it.reads("photons", arrived) && it.has("excited") == isExcited;
    return it["time"] >= 0.45 && it.reads("photons", arrived + (isExcited ? 1 : -1)) &&
           it.has(!isExcited          ? "absorbed"
                  : it["photon"] == 1 ? "a copy"
                                      : "by itself");
}

/// Beer and Lambert's law, with the sign that the populations give it.
double gainWith(double share) {
    return pow(4, 2 * share - 1);
}

/// The steady solutions of the rate equations, where the quick falls are 100 times the slow one.
bool pumpingIsTrue(const Case& it) {
    const double w = it["pump"];
    const double all = it["levels"] == 0 ? 1 + 2 * w : 100 + (101 + it["levels"]) * w;
    const double upper = (it["levels"] == 0 ? w : 100 * w) / all;
    const double lower = (it["levels"] == 0 ? 1 + w : it["levels"] == 1 ? 100 + w : w) / all;
    return it.reads("upper", upper) && it.reads("lower", lower) &&
           it.has(upper > lower ? "a population inversion" : "no inversion");
}

bool laserIsTrue(const Case& it) {
    constexpr double atoms = 240;
    constexpr double lifetime = 16;
    const double pump = it["pump"];
    // Every packet of energy that was pumped in is in an atom, in the tube, or has left.
    if (!it.reads("pumped", atoms * it.read("excited") + it.read("inside") + it.read("left")))
        return false;
    const double needed = 0.5 + std::log(100 / it["reflected"]) / std::log(256);
    const double unlit = pump / (1 + pump);
    const bool shines = it["mirrors"] == 1 && unlit > needed;
    if (!it.says(it["mirrors"] == 0 ? "no mirrors" : shines ? "above" : "below", {it["time"]}))
        return false;
    // Chance moves the share of 240 atoms by about 0.03, and these allow four times that.
    if (!shines)
        return it.reads("excited", unlit * (1 - std::exp(-(1 + pump) * it["time"] / lifetime)),
                        0.13) &&
               it.read("beam") < 6;
    if (it["time"] < 55 || unlit < needed + 0.12)
        return true;
    // Well above the threshold, a laser that has settled obeys the rate equations. One run holds
    // only some tens of photons, so this is the mean of runs with nearly the same pump.
    constexpr int runs = 4;
    double excited = 0;
    double sent = 0;
    for (int run = 0; run < runs; ++run) {
        model::Values values = it.values;
        values.set("pump", pump - 0.1 * run);
        const Case other{values, model::findFigure(u"laser")->show(values)};
        excited += other.read("excited") / runs;
        sent += other.read("beam") / runs;
    }
    const double meanPump = pump - 0.1 * (runs - 1) / 2;
    const double beam = atoms / lifetime * (meanPump * (1 - needed) - needed);
    return std::abs(excited - needed) < 0.1 && std::abs(sent - beam) < 2 + 0.25 * beam;
}

/// The ray starts halfway between mirrors that are 20 cm apart, and 5 cm below their tops.
double reflectionsAt(double tilt) {
    return std::floor(5 / std::tan(tilt * degree) / 20 + 0.5);
}

bool wavelengthIsTrue(const Case& it) {
    // The sum of equal waves with equal steps of phase, as for a grating.
    const double halves = 2 * it["gap"] / it["wavelength"];
    const double waves = it["trips"] + 1;
    const double below = waves * sine(180 * halves);
    const double kept = std::abs(below) < 1e-7 ? 1 : pow(sine(180 * halves * waves) / below, 2);
    return it.reads("halves", halves) && it.reads("kept", kept) && it.says("half", {halves});
}

Truths truths() {
    return {{"hot-things", hotThingsAreTrue},
            {"atom-and-photon", atomIsTrue},
            {"amplifier",
             [](const Case& it) {
                 const double percent = it["excited"];
                 return it.reads("gain", gainWith(percent / 100)) &&
                        it.says(percent > 50   ? "stronger"
                                : percent < 50 ? "weaker"
                                               : "stays",
                                {percent});
             }},
            {"pumping", pumpingIsTrue},
            {"laser", laserIsTrue},
            {"round-trip",
             [](const Case& it) {
                 const double factor = pow(it["gain"], 2) * it["reflected"] / 100;
                 return it.reads("factor", factor) &&
                        it.reads("leastGain", 10 / std::sqrt(it["reflected"])) &&
                        it.says(factor > 1.0005   ? "builds"
                                : factor < 0.9995 ? "dies"
                                                  : "steady",
                                {factor});
             }},
            {"narrow-beam",
             [](const Case& it) {
                 return it.reads("reflections", reflectionsAt(it["tilt"])) &&
                        it.says("misses", {it["tilt"], reflectionsAt(it["tilt"])});
             }},
            {"one-wavelength", wavelengthIsTrue},
            {"lamp-and-laser", [](const Case& it) {
                 // Amplitudes add when the waves are in phase, and intensities add when they are
                 // not.
                 return it["laser"] == 1 ? it.reads("intensity", 36) && it.has("in phase")
                                         : it.reads("intensity", 6, 0.08) && it.has("own phase");
             }}};
}

QList<Claim> claims() {
    const double sunArea = 4 * pi * pow(6.96e8, 2);
    return {{24, "add 273", 273.15},
            {24, "Only 6", 100 * visibleShare(2800)},
            {24, "T$ = 2.90", wien * 1e3},
            {24, "is at [5800", 2.90e-3 / 500e-9},
            {24, "is 5.67", stefan * 1e8},
            {24, "the power is 16", pow(2, 4)},
            {24, "= 6.09", sunArea / 1e18},
            {24, "gives out [3.9", stefan * sunArea * pow(5800, 4) / 1e26},
            {24, "in, and 16", 4 * gainWith(1)},
            {24, "and only 1", 4 * gainWith(0)},
            {24, "With [25", 50 * (1 + std::log(0.5) / std::log(4))},
            {24, "With [75", 50 * (1 + std::log(2) / std::log(4))},
            {24, "the gain is 1", gainWith(0.5)},
            {24, "reflected is 0.8", 80 / 100.0},
            {24, "= 1440", 1000 * 1.2 * 1.2},
            {24, "= 1152", 1000 * 1.2 * 1.2 * 0.8},
            {24, "other 288", 1000 * 1.2 * 1.2 * 0.2},
            {24, "just 968", 1000 * 1.1 * 1.1 * 0.8},
            {24, "reflected only 2", reflectionsAt(6)},
            {24, "is reflected 14", reflectionsAt(1)},
            {24, "is exactly 10", 2 * 3165 / 633.0},
            {24, "wavelength is 633", 2 * 3165 / 10.0},
            {24, "it is [703", 2 * 3165 / 9.0}};
}

Facts describe() {
    return {
        .figures = truths(),
        .claims = claims(),
        // The sun's radius is the IAU's nominal one, and sodium's line is NIST's. The years are
        // those of Planck's law and of Maiman's ruby laser.
        .given = {{24, {600, 1000, 2800, 500, 6.96, 589, 1900, 1960, 50, 1.2, 1.1, 80, 620, 3165}}},
        .predictions = {{"hotter-peak", {0}}, {"half-excited", {1}}, {"pump-harder", {1}}},
        .exercises = {{"count-lines",
                       [](const Prompt& p) {
                           double lines = 0;
                           for (int level = 1; level < p.a; ++level)
                               lines += level;
                           return lines;
                       }},
                      {"laser-efficiency", [](const Prompt& p) { return 100 * p.a / p.b; }},
                      {"round-trip", [](const Prompt& p) { return p.a * p.b * p.b * p.c / 100; }},
                      {"star-temperature", [](const Prompt& p) { return p.b * 1e6 / p.a; }},
                      {"hot-plate",
                       [](const Prompt& p) { return stefan * p.a * pow(p.b + 273, 4); }},
                      {"cavity-wavelength", [](const Prompt& p) { return 2 * p.a / p.b; }}},
        .choices = {{"hottest-star",
                     [](const QString& prompt) {
                         const QList<Printed> peaks = numbersIn(prompt);
                         return QString(peaks[0].value < peaks[1].value ? "Star A" : "Star B");
                     }}},
        .lessons = {{{21, 5}, [](const scene::Scope& g) {
                         return 1000 * pow(g["gain"], 2) * g["reflected"] / 100;
                     }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::sources_facts
