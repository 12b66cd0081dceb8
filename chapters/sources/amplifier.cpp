#include "chapters/sources/laser_parts.h"

namespace fanlight::chapters::amplifier_figure {

using namespace laser_parts;

constexpr Box tube{{-6, -3.6}, {6, 3.6}};
constexpr double reach = 9.6;
constexpr int entering = 4;
constexpr int mostLanes = 16;
constexpr int slices = 240;

/// The photons at each step along the tube. In every thin slice, each excited atom is as likely to
/// copy a photon as each of the others is to absorb one.
std::vector<double> countAlong(double excited) {
    const double chance = std::log(fullGain) / slices;
    std::vector<double> counts{entering};
    for (int slice = 0; slice < slices; ++slice)
        counts.push_back(counts.back() * std::exp(chance * excited - chance * (1 - excited)));
    return counts;
}

FigureOutput show(const Values& values) {
    const double excited = values["excited"] / 100;
    const std::vector<double> counts = countAlong(excited);
    const double gain = counts.back() / entering;

    Diagram diagram{.view = {{-reach, -4.8}, {reach, 4.8}}, .needsDark = true, .fact = Fact::Given};
    diagram.outline(outlineOf(tube), {.ink = Role::Glass, .width = 1.3, .fill = 0.05});
    Random random(5);
    for (int atom = 0; atom < 100; ++atom) {
        const int row = atom / 20;
        const Vec2 place{-5.6 + 11.2 * (atom % 20) / 19 + random.between(-0.1, 0.1),
                         1.3 * (row - 2) + random.between(-0.55, 0.55)};
        // Multiplying by 37 shuffles the hundred atoms, so that exactly the right number is lit.
        drawAtom(diagram, {place, 0.13}, atom * 37 % 100 + 0.5 < values["excited"]);
    }

    diagram.fact = Fact::Traced;
    const double phase = 2 * pi * values["time"];
    for (int lane = 0; lane < mostLanes; ++lane) {
        const auto isLit = [&](double count) { return count > lane + 0.5; };
        const bool atFirst = isLit(counts.front());
        const bool atLast = isLit(counts.back());
        if (!atFirst && !atLast)
            continue;
        const auto change = std::ranges::find(counts, !atFirst, isLit) - counts.begin();
        const double x = mix(tube.min.x, tube.max.x, static_cast<double>(change) / slices);
        const double y = (lane % 2 == 0 ? 1 : -1) * 0.43 * (std::floor(lane / 2.0) + 0.5);
        const double from = atFirst ? -reach : x;
        const double to = atLast ? reach : x;
        diagram.path(sampled(from, to, 4 + qRound(12 * (to - from)),
                             [&](double at) { return y + 0.15 * std::sin(6 * at - phase); }),
                     {.ink = hueOf(laserWavelength), .width = 1.7});
        if (atFirst != atLast)
            drawAtom(diagram, {{x, y}, 0.2}, atLast);
    }
    diagram.givenLabel({-7.8, -3.7}, tr("%L1 in").arg(entering), Role::Text, {0, -1});
    diagram.label({7.8, -3.7}, tr("%1 out").arg(number(counts.back(), 1)), Role::Text, {0, -1});

    return {{{diagram}},
            {measured("gain", tr("Gain"), gain, 2, u"×"_s, Role::Red)},
            (excited > 0.5   ? tr("With %1% of the atoms excited, the light grows stronger.")
             : excited < 0.5 ? tr("With %1% of the atoms excited, the light grows weaker.")
                             : tr("With %1% of the atoms excited, the light stays as it is."))
                .arg(number(values["excited"], 0))};
}

const Listed listed([] {
    Parameter time = periodsSlider();
    time.label = tr("Time");
    return Figure{u"amplifier"_s,
                  24,
                  tr("Light in a tube of atoms"),
                  tr("Excite more of the atoms"),
                  {slider("excited", tr("Excited atoms"), 0, 100, 1, 100, u"%"_s), time},
                  show};
});

} // namespace fanlight::chapters::amplifier_figure
