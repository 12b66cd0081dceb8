#include "chapters/common/primaries.h"
#include "chapters/content.h"

namespace fanlight::chapters::spotlights_figure {

constexpr std::array lampIds{"red", "green", "blue"};

/// Each lamp lights a disc of radius 1 on the wall.
Vec2 centreOf(int lamp) {
    return directionAt(pi / 2 + 2 * pi * lamp / 3) * 0.62;
}

/// The part of the wall that all of these lamps reach. It always holds the origin.
std::vector<Vec2> patchOf(int lamps) {
    std::vector<Vec2> edge;
    for (int step = 0; step < 360; ++step) {
        const Vec2 way = directionAt(radians(step));
        double reach = 2;
        for (int lamp = 0; lamp < 3; ++lamp)
            if (const Vec2 centre = centreOf(lamp); (lamps & primaryColours.at(lamp)) != 0)
                reach = std::min(reach,
                                 dot(centre, way) + std::sqrt(1 - std::pow(cross(centre, way), 2)));
        edge.push_back(way * reach);
    }
    return edge;
}

FigureOutput show(const Values& values) {
    const auto lightFrom = [&](int lamps) {
        const auto level = [&](int lamp) {
            return (lamps & primaryColours.at(lamp)) != 0 ? values[lampIds.at(lamp)] / 100 : 0;
        };
        return Rgb{level(0), level(1), level(2)};
    };
    Diagram wall{.view = {{-1.9, -1.45}, {1.9, 1.75}}, .needsDark = true, .fact = Fact::Given};
    for (const int lamp : primaryColours)
        wall.path(patchOf(lamp), filled(lightFrom(lamp)));
    // An overlap is left blank while its colour is an answer.
    for (const Fact fact : {Fact::Given, Fact::Traced}) {
        wall.fact = fact;
        for (const int lamps : {3, 5, 6, allPrimaries})
            wall.path(patchOf(lamps),
                      fact == Fact::Given ? filled(Role::Wall) : filled(lightFrom(lamps)));
    }
    wall.fact = Fact::Given;
    int lit = 0;
    bool isPlain = true;
    for (int lamp = 0; lamp < 3; ++lamp) {
        const double level = values[lampIds.at(lamp)];
        lit += level > 0 ? primaryColours.at(lamp) : 0;
        isPlain = isPlain && (level == 0 || level == 100);
        wall.outline(Circle{centreOf(lamp)}, {.ink = Role::Muted, .width = 1, .opacity = 0.5});
    }
    const QString name = isPlain ? nameColour(lit) : tr("a mixture");
    return {{{wall}},
            {{"middle", tr("In the middle"), name, name}},
            isPlain ? tr("In the middle, where all three lamps point, the wall looks %1.").arg(name)
                    : tr("The middle of the wall gets %1% of the red lamp's full light, %2% of the "
                         "green and %3% of the blue.")
                          .arg(number(values["red"], 0), number(values["green"], 0),
                               number(values["blue"], 0))};
}

const Listed listed([] {
    const auto lamp = [](const char* id, const QString& label) {
        return slider(id, label, 0, 100, 1, 100, u"%"_s);
    };
    return Figure{u"spotlights"_s,
                  15,
                  tr("Three lamps on a white wall"),
                  tr("Make each lamp brighter or dimmer"),
                  {lamp("red", tr("Red lamp")), lamp("green", tr("Green lamp")),
                   lamp("blue", tr("Blue lamp"))},
                  show};
});

} // namespace fanlight::chapters::spotlights_figure
