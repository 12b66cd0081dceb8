#include "chapters/sources/laser_parts.h"

namespace fanlight::chapters::pumping_figure {

using namespace laser_parts;

/// Rates are compared with that of the slow fall from the laser's upper level.
constexpr double quickFall = 100;
constexpr int atoms = 40;

struct Level {
    double height = 0;
    double share = 0;
};

/// The levels, from the ground up, once as many atoms reach each one as leave it. A pump of light
/// drives atoms down from the top level just as it lifts them from the ground.
std::vector<Level> settle(int count, double pump) {
    const double top = pump / (pump + (count == 2 ? 1 : quickFall));
    const double flow = top * quickFall;
    std::vector<Level> levels{{0, 1}};
    if (count == 4)
        levels.push_back({1.5, flow / quickFall});
    if (count > 2)
        levels.push_back({4.4, flow});
    levels.push_back({count == 2 ? 4.4 : 6.4, top});
    double sum = 0;
    for (const Level& level : levels)
        sum += level.share;
    for (Level& level : levels)
        level.share /= sum;
    return levels;
}

FigureOutput show(const Values& values) {
    const int count = values.whole("levels") + 2;
    const double pump = values["pump"];
    const std::vector<Level> levels = settle(count, pump);
    const Level& lower = levels.at(count == 4 ? 1 : 0);
    const Level& upper = levels.at(count == 4 ? 2 : 1);

    Diagram diagram{.view = {{-3, -0.8}, {13.6, 7.4}}, .needsDark = true, .fact = Fact::Given};
    double counted = 0;
    for (const Level& level : levels) {
        diagram.fact = Fact::Given;
        diagram.line({0, level.height}, {11, level.height}, {.ink = Role::Text, .width = 2});
        diagram.fact = Fact::Traced;
        const int here = qRound(atoms * (counted + level.share)) - qRound(atoms * counted);
        counted += level.share;
        for (int atom = 0; atom < here; ++atom) {
            const int row = atom / 14;
            drawAtom(diagram, {{1.7 + 0.44 * (atom % 14), level.height + 0.27 + 0.42 * row}, 0.18},
                     level.height >= upper.height);
        }
        diagram.label({11, level.height}, percent(level.share),
                      &level == &upper ? Role::Accent : Role::Muted, {1, 0});
    }
    diagram.fact = Fact::Given;
    const double top = levels.back().height;
    const Style pumped{.ink = Role::Blue, .width = 1.5 + std::min(pump, 10.0) / 4, .arrow = true};
    diagram.line({0.4, 0}, {0.4, top}, pumped);
    if (count == 2)
        diagram.line({1, top}, {1, 0}, pumped);
    diagram.givenLabel({0.2, top / 2}, tr("pump"), Role::Blue, {-1, 0});
    const auto fallQuickly = [&](double from, double to) {
        diagram.line({8.4, from}, {8.4, to}, {.ink = Role::Muted, .width = 1.5, .arrow = true});
        diagram.givenLabel({8.5, (from + to) / 2}, tr("quick"), Role::Muted, {1, 0});
    };
    if (count > 2)
        fallQuickly(top, upper.height);
    if (count == 4)
        fallQuickly(lower.height, 0);
    diagram.line({8.4, upper.height}, {8.4, lower.height},
                 {.ink = Role::Red, .width = 3, .arrow = true});
    diagram.givenLabel({8.5, (upper.height + lower.height) / 2}, tr("laser light"), Role::Red,
                       {1, 0});

    return {{{diagram}},
            {fraction("upper", tr("In the upper level"), upper.share, Role::Accent),
             fraction("lower", tr("In the lower level"), lower.share)},
            (upper.share > lower.share ? tr("The upper level has %1 of the atoms, and the lower "
                                            "level has %2. That is a population inversion.")
                                       : tr("The upper level has %1 of the atoms, and the lower "
                                            "level has %2. There is no inversion."))
                .arg(percent(upper.share), percent(lower.share))};
}

const Listed listed([] {
    return Figure{u"pumping"_s,
                  24,
                  tr("Pumping the atoms"),
                  tr("Make the pump stronger"),
                  {slider("pump", tr("Strength of the pump"), 0, 10, 0.1, 0.5).typedWithin(0, 1000),
                   choice("levels", tr("Levels"), {tr("Two"), tr("Three"), tr("Four")}, 1)},
                  show};
});

} // namespace fanlight::chapters::pumping_figure
