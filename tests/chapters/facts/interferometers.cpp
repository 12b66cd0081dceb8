#include "tests/chapters/facts.h"

namespace fanlight::tests::interferometers_facts {

using namespace textbook;
using std::pow;

/// The share that leaves by the exit which is bright when the paths are equal.
double brightExit(double difference, double wavelength) {
    return pow(cosine(180 * difference / wavelength), 2);
}

bool michelson(const Case& it) {
    if (it["blocked"] == 1)
        return it.reads("output", 0.25) && it.reads("returned", 0.25) && it.says("blocked", {25});
    const double output = brightExit(2 * it["shift"], it["wavelength"]);
    const double waves = 2 * std::abs(it["shift"]) / it["wavelength"];
    return it.reads("output", output, 1e-4) && it.reads("returned", 1 - output, 1e-4) &&
           it.reads("waves", waves) && it.says("differ", {waves, 100 * output});
}

bool coherence(const Case& it) {
    if (it["white"] == 1)
        return it.reads("length", 0.55 * 0.55 / 0.3, 0.03) && it.reads("contrast", none) &&
               it.says("White", {1});
    const double length = pow(it["wavelength"], 2) / it["spread"] / 1000;
    const double contrast = std::exp(-pow(it["difference"] / length, 2));
    // The tracer leaves out fringes whose contrast is under 1%.
    return it.reads("length", length) && it.reads("contrast", contrast, 0.0101) &&
           it.says("contrast", {length, it["difference"], 100 * it.read("contrast")});
}

bool onePhoton(const Case& it) {
    const double toA = it["second"] == 0    ? (it["blocked"] == 1 ? 0 : 0.5)
                       : it["blocked"] == 1 ? 0.25
                                            : brightExit(it["difference"], 540);
    const double toB = (it["blocked"] == 1 ? 0.5 : 1) - toA;
    const QList<Printed> said = numbersIn(it.output.description);
    const double sent = it["photons"];
    // A count is within five standard deviations of its mean.
    const auto isLikely = [&](double count, double chance) {
        return std::abs(count - sent * chance) <=
               1e-6 + 5 * std::sqrt(sent * chance * (1 - chance));
    };
    return it.reads("toA", toA, 1e-4) && it.reads("toB", toB, 1e-4) && it.says("sent", {sent}) &&
           isLikely(said[1].value, toA) && isLikely(said[2].value, toB) &&
           (it["blocked"] == 1 || said[1].value + said[2].value == sent);
}

bool eraser(const Case& it) {
    double arriving = 0.5;
    double contrast = cosine(it["mark"]);
    if (it["polariser"] == 1) {
        // By Malus's law, for the amplitude from each path.
        const double lower = cosine(it["axis"]);
        const double upper = cosine(it["axis"] - it["mark"]);
        arriving = (lower * lower + upper * upper) / 4;
        if (arriving < 1e-9)
            return it.says("stops") && it.reads("contrast", none);
        contrast = std::abs(lower * upper) / (2 * arriving);
    }
    return it.reads("arriving", arriving, 0.002) && it.reads("contrast", contrast, 0.011) &&
           it.says("contrast", {100 * arriving, 100 * it.read("contrast")});
}

Facts describe() {
    return {
        .figures = {{"michelson", michelson},
                    {"coherence", coherence},
                    {"one-photon", onePhoton},
                    {"eraser", eraser}},
        .claims = {{25, "back by [150", 600 / 4.0},
                   {25, "Move it by [300", 600 / 2.0},
                   {25, "add up to 100", 100 * (brightExit(100, 600) + brightExit(400, 600))},
                   {25, "screen gets 25", 100 * 0.5 * 0.5},
                   {25, "$d$ = 80 000", 0.080 * 1e6},
                   {25, "wavelength is [640", 2 * 0.080e6 / 250},
                   {25, "÷ 45 = 8820", 630.0 * 630 / 45},
                   {25, "is [about 9", 0.630 * 0.630 / 0.045},
                   {25, "by only about 4", 0.630 * 0.630 / 0.045 / 2},
                   {25, "is only about 1", 0.55 * 0.55 / 0.3},
                   {25, "which is 50", 100 / 2.0},
                   {25, "longer](set:difference=270", 540 / 2.0},
                   {25, "÷ 540 = 120", 360 * 180 / 540.0},
                   {25, "$φ$ is 60", 180 * 180 / 540.0},
                   {25, "cosine is 0.5", cosine(60)},
                   {25, "× 0.5 = 0.25", brightExit(180, 540)},
                   {25, "[About 250", 1000 * brightExit(180, 540)}},
        // The years are those of Michelson's first instrument, of his paper with Morley, and of
        // LIGO's first detection. The other numbers are chosen.
        .given = {{25, {1881, 1887, 2015, 600, 0.08, 250, 630, 45, 540, 180, 1000, 360, 90}}},
        .predictions = {{"half-a-wavelength-back", {2}},
                        {"second-splitter", {1}},
                        {"block-a-path", {25, 1e-6}},
                        {"rub-out-the-mark", {0}}},
        .exercises = {{"mirror-moved", [](const Prompt& p) { return p.b * p.a / 2 / 1000; }},
                      {"counted-wavelength", [](const Prompt& p) { return 2 * p.a * 1e6 / p.b; }},
                      {"coherence-length", [](const Prompt& p) { return p.a * p.a / p.b / 1000; }},
                      {"chance-of-a-click",
                       [](const Prompt& p) { return 100 * brightExit(p.b, p.a); }}},
        .choices = {{"fringes-or-not",
                     [](const QString& prompt) {
                         return QString(numbersIn(prompt).last().value == 45 ? "Fringes"
                                                                             : "Even light");
                     }}},
        .lessons = {
            {{22, 2}, [](const scene::Scope& g) { return 2 * g["moved"] * 1000 / g["fringes"]; }},
            {{22, 4},
             [](const scene::Scope& g) { return pow(g["wavelength"], 2) / g["spread"] / 1000; }},
            {{22, 5},
             [](const scene::Scope& g) { return 100 * brightExit(g["difference"], 540); }}}};
}

const ListedFacts listed(describe);

} // namespace fanlight::tests::interferometers_facts
