#include "tests/chapters/facts.h"

namespace fanlight::tests::photons_facts {

using namespace textbook;
using std::pow;

// The SI's defining constants, and CODATA's mass of the electron.
constexpr double h = 6.62607015e-34;
constexpr double c = 299'792'458;
constexpr double e = 1.602176634e-19;
constexpr double electronMass = 9.1093837e-31;

bool photoelectricIsTrue(const Case& it) {
    const double spare = photon(it["wavelength"]) - it["workFunction"];
    const double current =
        spare > it["voltage"] ? it["power"] / photon(it["wavelength"]) * (1 - it["voltage"] / spare)
                              : 0;
    return it.reads("stoppingVoltage", spare >= 0 ? spare : none) &&
           it.reads("threshold", photon(it["workFunction"])) && it.reads("current", current) &&
           it.reads("frequency", c * 1e9 / it["wavelength"]) &&
           it.reads("thresholdFrequency", it["workFunction"] * e / h) &&
           it.says(spare < 0     ? "no electrons"
                   : current > 0 ? "a current"
                                 : "all back",
                   {it["wavelength"]});
}

bool hydrogenIsTrue(const Case& it) {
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

bool pushIsTrue(const Case& it) {
    // Maxwell's radiation pressure, which knows nothing of photons.
    const double force = (1 + it["mirror"]) * it["power"] / c;
    const double metres = it["wavelength"] * 1e-9;
    return std::abs(it.read("force") / force - 1) < 1e-9 &&
           std::abs(it.read("momentum") * metres / h - 1) < 1e-9 &&
           it.reads("rate", it["power"] * metres / (h * c)) &&
           it.has(it["mirror"] == 1 ? "back" : "absorbs");
}

bool ringsAreTrue(const Case& it) {
    // The usual short form of de Broglie's equation for an electron, and Bragg's law for graphite.
    const double wavelength = 1.226426 / std::sqrt(it["voltage"]);
    const double turn = 2 * arcsine(wavelength / (2 * 0.213));
    return it.reads("wavelength", wavelength) &&
           it.reads("speed", std::sqrt(2 * e * it["voltage"] / electronMass)) &&
           it.reads("ring", turn < 80 ? 135 * std::tan(turn * degree) : none, 1e-5) &&
           it.says("wavelength", {it["voltage"], wavelength});
}

Truths truths() {
    return {{"photon-push", pushIsTrue},
            {"electron-rings", ringsAreTrue},
            {"photoelectric", photoelectricIsTrue},
            {"measure-planck",
             [](const Case& it) {
                 // The advice must not send a pupil the wrong way, whichever metal they have.
                 const double spare = photon(it["wavelength"]) - it["voltage"];
                 return it.says("At", {it["voltage"]}) && (spare < 2.91 || it.has("still")) &&
                        (spare > 1.86 || it.has("more voltage"));
             }},
            {"photon-slits",
             [](const Case& it) {
                 // The darker half of a cos² fringe has ½ − 1/π of its light. Chance allows four
                 // deviations.
                 return it.reads("inDark", it["covered"] == 1 ? 0.5 : 0.5 - std::numbers::inv_pi,
                                 2 / std::sqrt(it["photons"])) &&
                        (it["photons"] == 1 ? it.has("One photon")
                                            : it.says(it["covered"] == 1 ? "one slit" : "two slits",
                                                      {it["photons"]}));
             }},
            {"hydrogen", hydrogenIsTrue},
            {"line-spectra", [](const Case& it) {
                 // Balmer's formula, in air.
                 bool isBalmer = false;
                 for (const double n : {3.0, 4.0, 5.0, 6.0})
                     isBalmer =
                         isBalmer || std::abs(364.6 * n * n / (n * n - 4) - it["wavelength"]) <= 1;
                 return it.says("photon", {it["wavelength"], photon(it["wavelength"])}) &&
                        it.has("Hydrogen") == isBalmer;
             }}};
}

QList<Claim> claims() {
    const double balmer = 13.598 * (1 / 4.0 - 1 / 9.0);
    const double momentum = std::sqrt(2 * 9.11e-31 * 6.40e-16);
    return {{20, "constant**, 6.63", h * 1e34},
            {20, "one volt: 1.60", e * 1e19},
            {20, "$c$ = 3.00", c / 1e8},
            {20, "= 3.06", h * c / 650e-9 * 1e19},
            {20, "has [1.91", photon(650)},
            {20, "electronvolts is 1240", photon(1)},
            {20, "brings 4.1", photon(300)},
            {20, "eV | 579", photon(2.14)},
            {20, "eV | 539", photon(2.3)},
            {20, "eV | 267", photon(4.65)},
            {20, "eV | 219", photon(5.65)},
            {20, "= 3.68", 2.3 * 1.6},
            {20, "frequency is 5.6", 2.3 * e / h / 1e14},
            {20, "400 = 3.10", photon(400)},
            {20, "2.30 = 0.80", photon(400) - 2.3},
            {20, "gradient by 16.02", e / 1e14 / 1e-34},
            {20, "at −1.51", 13.598 / 9},
            {20, "at −3.40", 13.598 / 4},
            {20, "= 1.89", balmer},
            {20, "1.89 = 656", photon(balmer) / 1.0003},
            {20, "line at 486", photon(13.598 * 3 / 16) / 1.0003},
            {20, "sends 1.51", 6 * 500e-9 / (h * c) / 1e19},
            {20, "= 1.33", h / 500e-9 * 1e27},
            {20, "force is [2.0", 1.51e19 * h / 500e-9 * 1e8},
            {20, "electron is 9.11", electronMass * 1e31},
            {20, "4000 = 6.40", 1.60 * 4},
            {20, "= 3.41", momentum * 1e23},
            {20, "= 1.94", h / momentum * 1e11},
            {20, "is [0.0194", h / momentum * 1e9},
            {20, "is only 6.63", h / (0.1 * 10) * 1e34}};
}

Facts describe() {
    return {
        .figures = truths(),
        .claims = claims(),
        // The work functions are the CRC Handbook's, and the years are those of the two papers.
        .given = {{20, {1905, 1924, 2.14, 2.3, 4.65, 5.65, 650, 300, 400, 0.4, 500, 4000, 0.1}}},
        .predictions = {{"bright-red", {1}}, {"one-at-a-time", {1}}, {"faster-electrons", {1}}},
        .exercises = {{"photon-energy", [](const Prompt& p) { return 1240 / p.a; }},
                      {"threshold", [](const Prompt& p) { return 1240 / p.a; }},
                      {"stopping", [](const Prompt& p) { return 1240 / p.a - p.b; }},
                      {"counting-photons",
                       [](const Prompt& p) { return p.a * p.b * 1e-12 / (h * c) / 1e15; }},
                      {"photon-momentum", [](const Prompt& p) { return 100 * p.b / p.a; }},
                      {"electron-wavelength",
                       [](const Prompt& p) { return 1.226426 / std::sqrt(p.a); }},
                      {"falling-electron",
                       [](const Prompt& p) {
                           return 1240 / (p.c / (p.b * p.b) - p.c / (p.a * p.a));
                       }}},
        .lessons = {
            {{11, 2}, [](const scene::Scope& g) { return 1239.84 / g["wavelength"]; }},
            {{11, 3}, [](const scene::Scope& g) { return 1239.84 / g["wavelength"] - 2.3; }},
            {{11, 5}, [](const scene::Scope& g) {
                 return 1239.84 / (13.6 * (0.25 - 1 / (g["from"] * g["from"])));
             }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::photons_facts
