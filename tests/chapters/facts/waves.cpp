#include "tests/chapters/facts.h"

namespace fanlight::tests::waves_facts {

using namespace textbook;
using std::pow;

constexpr double lightSpeed = 299'792'458;
constexpr double turn = 2 * std::numbers::pi;

/// Whether a readout is right to a millionth of itself, however small it is.
bool readsClosely(const Case& it, const char* id, double value) {
    return std::abs(it.read(id) / value - 1) < 1e-6;
}

/// The numbers that are printed for these values, some of which need standard form.
QList<double> printedFor(const QList<double>& values) {
    QList<double> printed;
    for (const double value : values)
        if (value >= 1e-3 && value < 1e6)
            printed.append(value);
        else
            printed += {value / pow(10, std::floor(std::log10(value * 1.0005))), 10};
    return printed;
}

bool ropeIsTrue(const Case& it) {
    const double wavelength = it["speed"] / it["frequency"];
    return readsClosely(it, "wavelength", wavelength) &&
           readsClosely(it, "period", 1 / it["frequency"]) &&
           (it["kind"] == 0 ? it.reads("carried", 0)
                            : std::abs(it.read("carried")) < wavelength / turn) &&
           it.says(it["time"] == 0   ? "to the right."
                   : it["kind"] == 0 ? "up and down"
                                     : "forward and back",
                   printedFor({wavelength}));
}

bool waveSpeedIsTrue(const Case& it) {
    const double speed = lightSpeed / 1000 / it["n"];
    return it.reads("intensity", pow(it["amplitude"] / 25, 2)) && it.reads("speed", speed) &&
           readsClosely(it, "wavelength", speed / it["frequency"]) &&
           it.says("travels", printedFor({it["frequency"], speed / it["frequency"], speed}));
}

bool inverseSquareIsTrue(const Case& it) {
    const double r = it["distance"];
    const double times = r >= 1 && r <= 4 ? r : 2;
    return readsClosely(it, "intensity", it["power"] / (2 * turn * r * r)) &&
           it.reads("share", pow(times, -2)) && it.says("area", {times, times * times});
}

bool phaseIsTrue(const Case& it) {
    const double waves = it["shift"] / it["wavelength"];
    const double off = std::abs(std::remainder(waves, 1));
    return it.reads("waves", waves) && it.reads("degrees", 360 * waves) &&
           it.reads("radians", turn * waves) &&
           it.says(off < 1e-4     ? "are in phase"
                   : off > 0.4999 ? "antiphase"
                                  : "partly",
                   {waves});
}

bool standingWaveIsTrue(const Case& it) {
    return readsClosely(it, "spacing", it["wavelength"] / 2) &&
           readsClosely(it, "frequency", lightSpeed / (it["wavelength"] / 100)) &&
           it.says("nodes", printedFor({it["wavelength"] / 2}));
}

bool harmonicsAreTrue(const Case& it) {
    const double frequency = it["loops"] * it["speed"] / (2 * it["length"]);
    return readsClosely(it, "frequency", frequency) &&
           readsClosely(it, "wavelength", it["speed"] / frequency) &&
           it.says("loop", printedFor({it["speed"] / frequency}));
}

bool huygensIsTrue(const Case& it) {
    const double ratio = it["n"] / it["above"];
    const double r = refracted(it["angle"], ratio);
    return it.reads("refractedAngle", r) &&
           (std::isnan(r)                    ? it.has("reflected")
            : it["angle"] == 0 || ratio == 1 ? it.has("straight on")
            : ratio > 1                      ? it.says("more slowly", {ratio, it["angle"], r})
                                             : it.says("faster", {1 / ratio, it["angle"], r}));
}

QList<Claim> claims() {
    return {{16, "× 1.5 = 3", 2 * 1.5},
            {16, "almost 300 000", std::round(lightSpeed / 1e7) * 1e4},
            {16, "$c = 3.00", lightSpeed / 1e8},
            {16, "= 6.0", lightSpeed / 5e14 * 1e7},
            {16, "which is 600", lightSpeed / 5e14 * 1e9},
            {16, "= 2.0", 1e15 / 5e14},
            {16, "÷ 1.5 = 400", lightSpeed / 5e14 * 1e9 / 1.5},
            {16, "intensity becomes 4", pow(50 / 25.0, 2)},
            {16, "covers 9", pow(3, 2)},
            {16, "= 50.3", 2 * turn * 2 * 2},
            {16, "÷ 50.3 = 1.19", 60 / (2 * turn * 2 * 2)},
            {16, "shift of [300", 600 / 2.0},
            {16, "whole turn is 360", turn / degree},
            {16, "radian is 57.3", 1 / degree},
            {16, "difference of 180", turn / 2 / degree},
            {16, "= 2.09", turn * 200 / 600},
            {16, "This is 120", 360.0 * 200 / 600},
            {16, "× 1.4 = 2.8", 2 * 1.4},
            {16, "or 0.028", 2 * 1.4 / 100},
            {16, "= 1.1", lightSpeed / 0.028 / 1e10},
            {16, "÷ 1 = 1.3", 2 * 0.65},
            {16, "÷ 1.3 = 220", 286 / (2 * 0.65)},
            {16, "two loops give 440", 286 / 0.65},
            {16, "becomes 28.1", refracted(45, 1.5)},
            {16, "** of 42", arcsine(1 / 1.5)},
            {16, "(set:gap=100), 72", 100 * crossesGap(45, 100)},
            {16, "only 4", 100 * crossesGap(45, 500)}};
}

Facts describe() {
    return {.figures = {{"rope-wave", ropeIsTrue},
                        {"wave-speed", waveSpeedIsTrue},
                        {"inverse-square", inverseSquareIsTrue},
                        {"wave-phase", phaseIsTrue},
                        {"standing-wave", standingWaveIsTrue},
                        {"harmonics", harmonicsAreTrue},
                        {"huygens", huygensIsTrue},
                        {"em-spectrum",
                         [](const Case& it) {
                             const double power = it["power"];
                             return std::abs(it.read("wavelength") * it.read("frequency") -
                                             299'792'458) < 1e-3 &&
                                    it.reads("frequency", 299'792'458 / std::pow(10, power)) &&
                                    it.has(power >= 0       ? "radio"
                                           : power >= -3    ? "microwaves"
                                           : power > -6.155 ? "infrared"
                                           : power > -6.398 ? "visible"
                                           : power >= -8    ? "ultraviolet"
                                           : power >= -11   ? "X-rays"
                                                            : "gamma");
                         }},
                        {"gap",
                         [](const Case& it) {
                             return it.reads("crossing", crossesGap(it["angle"], it["gap"])) &&
                                    it.has(it["gap"] == 0                              ? "touch"
                                           : crossesGap(it["angle"], it["gap"]) < 1e-3 ? "totally"
                                           : it["angle"] > arcsine(1 / 1.5)            ? "none can"
                                                                            : "can cross too");
                         }}},
            .claims = claims(),
            // The values that the examples and the links pick.
            .given = {{16, {1.5, 5, 25, 50, 60, 200, 1.4, 0.65, 286, 45, 100, 500}}},
            .predictions = {{"race", {1}}, {"tiny-gap", {1}}, {"bead", {2}}, {"twice-as-far", {0}}},
            .exercises = {{"ripples", [](const Prompt& p) { return p.a * p.b; }},
                          {"radio", [](const Prompt& p) { return p.b / p.a; }},
                          {"in-glass", [](const Prompt& p) { return p.a / p.b; }},
                          {"taller-wave", [](const Prompt& p) { return p.a * p.a; }},
                          {"further-lamp", [](const Prompt& p) { return p.b * pow(p.a / p.c, 2); }},
                          {"phase-lag", [](const Prompt& p) { return turn * p.b / p.a; }},
                          {"between-nodes", [](const Prompt& p) { return 2 * p.a / p.b; }}},
            .lessons = {{{19, 3}, [](const scene::Scope& g) { return g["speed"] / 2.5; }},
                        {{19, 5}, [](const scene::Scope& g) { return 300 / g["f"]; }},
                        {{19, 6}, [](const scene::Scope& g) { return g["first"] / 9; }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::waves_facts
