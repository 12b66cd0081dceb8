#include "chapters/content.h"
#include "optics/shadows.h"

namespace fanlight::chapters::shadow_figure {

/// Lengths are centimetres, from the middle of the lamp.
constexpr double wall = 60;
constexpr Box view{{-9, -20}, {68, 20}};
constexpr Rgb lamplight{1, 0.66, 0.26};

double heightOnWall(const Line& ray) {
    return mix(ray.from.y, ray.to.y, (wall - ray.from.x) / (ray.to.x - ray.from.x));
}

Diagram lookingBack(Vec2 place, const Circle& lamp, const Circle& ball) {
    Diagram sight{.view = Box{}.grown(0.24), .title = tr("Looking back"), .needsDark = true};
    const auto discOf = [&](const Circle& it) {
        return Circle{{0, angleOf(place - lamp.centre) - angleOf(place - it.centre)},
                      std::asin(it.radius / distance(place, it.centre))};
    };
    Circle bright = discOf(lamp);
    bright.radius = std::max(bright.radius, 0.004);
    drawGlow(sight, {{}, 2 * bright.radius + 0.05}, lamplight, visibleShare(place, lamp, ball));
    sight.outline(bright, filled(mix(lamplight, white, 0.5)));
    sight.outline(discOf(ball), filled(Rgb{0.004, 0.004, 0.005}));
    sight.outline(discOf(ball), {.ink = Role::Wall, .width = 1});
    return sight;
}

FigureOutput show(const Values& values) {
    const Circle lamp{{}, values["size"] / 2};
    const Circle ball{{values["ball"], 0}, 3};
    const Vec2 place{wall, values["place"]};
    Diagram room{.view = view, .needsDark = true};
    // A penumbra that is finer than the picture's cells would be drawn in steps.
    const bool isSharp = lamp.radius < 0.4;
    drawField(room, {{-24, -32}, {wall, 32}}, 210, lamplight, [&](Vec2 point) {
        const double lit =
            isSharp || point.x < ball.centre.x - ball.radius ? 1 : visibleShare(point, lamp, ball);
        return lit * (0.27 + 4.5 / (7 + length(point))) * std::min(1.0, (point.x + 24) / 20);
    });
    if (const Line edge = grazingRay(lamp, 0, ball, 1); isSharp)
        room.path({edge.to,
                   {wall, heightOnWall(edge)},
                   {wall, -heightOnWall(edge)},
                   {edge.to.x, -edge.to.y}},
                  filled(Role::Paper));
    drawColours(room, {{wall, -32}, {wall + 3, 32}}, {1, 320}, [&](Vec2 point) {
        return lamplight * (0.8 * visibleShare({wall, point.y}, lamp, ball));
    });
    for (const double side : {-1.0, 1.0})
        for (const auto& [lampSide, role] : {std::pair{side, Role::S}, {-side, Role::Refracted}})
            if (const Line ray = grazingRay(lamp, lampSide, ball, side); values.isOn("edges"))
                drawRay(room, {ray.from, {wall, heightOnWall(ray)}}, {.ink = role, .width = 1.3});
    room.fact = Fact::Given;
    room.line({wall, -32}, {wall, 32}, {.ink = Role::Muted, .width = 1});
    room.outline(Circle{{}, std::max(lamp.radius, 0.4)}, filled(mix(lamplight, white, 0.6)));
    drawFruit(room, Fruit::Orange, {ball.centre, ball.radius / 0.93}, {0.7, 0.65, 0.55},
              {{-0.97, 0, 0.24}, 0.02});
    room.slideHandle(ball.centre, {1, 0}, "ball", values);
    if (values.isOn("edges"))
        room.slideHandle({wall + 5.5, place.y}, {0, 1}, "place", values);

    const double umbra = std::max(0.0, 2 * heightOnWall(grazingRay(lamp, 1, ball, 1)));
    const double whole = 2 * heightOnWall(grazingRay(lamp, -1, ball, 1));
    return {.panels = {{room, 2.8}, {lookingBack(place, lamp, ball)}},
            .readouts = {measured("umbra", tr("Umbra"), umbra, 1, u"cm"_s, Role::S),
                         measured("whole", tr("Whole shadow"), whole, 1, u"cm"_s, Role::Refracted),
                         fraction("visible", tr("Lamp in sight"), visibleShare(place, lamp, ball),
                                  Role::Accent)},
            .description =
                (lamp.radius == 0
                     ? tr("The lamp is a point, so the shadow has a sharp edge. It is %1 cm wide.")
                 : umbra == 0 ? tr("The shadow is %1 cm wide, and all of it is penumbra. The umbra "
                                   "ends before the wall.")
                              : tr("The shadow is %1 cm wide. The middle %2 cm is umbra, and the "
                                   "rest is penumbra.")
                                    .arg(u"%1"_s, number(umbra, 1)))
                    .arg(number(whole, 1)),
            .bench =
                benchIn(Centimetre, view,
                        {scene::Beam{{}, {589, 3}, std::max(0.01, 2 * lamp.radius), 9, 50, 120},
                         scene::Absorber{{.disc = ball}},
                         scene::Screen{Span::between({wall, -19}, {wall, 19})}})};
}

const Listed listed([] {
    Parameter place = slider("place", tr("Your place on the wall"), -18, 18, 0.1, 6, u"cm"_s);
    place.needs = u"edges"_s;
    return Figure{u"shadow"_s,
                  11,
                  tr("A ball and its shadow"),
                  tr("Drag the ball"),
                  {slider("ball", tr("Lamp to ball"), 18, 48, 0.5, 30, u"cm"_s),
                   slider("size", tr("Width of the lamp"), 0, 14, 0.1, 5, u"cm"_s), place,
                   toggle("edges", tr("Show the edges"), true)},
                  show};
});

} // namespace fanlight::chapters::shadow_figure
