#include "chapters/content.h"
#include "optics/shadows.h"

namespace fanlight::chapters::shadow_figure {

/// Lengths are centimetres, from the middle of the lamp.
constexpr Box usualView{{-9, -20}, {68, 20}};
constexpr Rgb lamplight{1, 0.66, 0.26};

double heightAt(double x, const Line& ray) {
    return mix(ray.from.y, ray.to.y, (x - ray.from.x) / (ray.to.x - ray.from.x));
}

std::vector<Readout> readoutsOf(std::optional<double> umbra, std::optional<double> whole,
                                std::optional<double> visible) {
    return {measured("umbra", tr("Umbra"), umbra, 1, u"cm"_s, Role::S),
            measured("whole", tr("Whole shadow"), whole, 1, u"cm"_s, Role::Refracted),
            fraction("visible", tr("Lamp in sight"), visible, Role::Accent)};
}

/// Typed lengths can put the ball inside the lamp, or through the wall.
FigureOutput showMisfit() {
    const QString advice = tr("The ball must fit between the lamp and the wall.");
    Diagram empty{.view = usualView, .needsDark = true};
    empty.givenLabel(usualView.centre(), advice, Role::Text);
    return {.panels = {{empty, 2.8}, {Diagram{.view = usualView, .needsDark = true}}},
            .readouts = readoutsOf({}, {}, {}),
            .description = advice};
}

Diagram lookingBack(Vec2 place, const Circle& lamp, const Circle& ball) {
    const double zoom = std::max(1.0, 8 * lamp.radius / place.x);
    Diagram sight{.view = Box{}.grown(0.24 * zoom), .title = tr("Looking back"), .needsDark = true};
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
    const Circle ball{{values["ball"], 0}, values["width"] / 2};
    const double wall = values["wall"];
    if (ball.centre.x <= lamp.radius + ball.radius || ball.centre.x + ball.radius >= wall)
        return showMisfit();
    const auto heightOnWall = [wall](const Line& ray) { return heightAt(wall, ray); };
    // The view holds the wall, the lamp and the shadow that a point would cast.
    const double scale =
        std::max({wall / 60, lamp.radius / 8, ball.radius * wall / ball.centre.x / 17});
    const Box view{usualView.min * scale, usualView.max * scale};
    const double top = 32 * scale;
    const Vec2 place{wall, values["place"]};
    Diagram room{.view = view, .needsDark = true};
    // A penumbra that is finer than the picture's cells would be drawn in steps.
    const bool isSharp = lamp.radius < 0.4 * scale;
    drawField(room, {{-24 * scale, -top}, {wall, top}},
              std::max(8, qRound(2.5 * (24 + wall / scale))), lamplight, [&](Vec2 point) {
                  const double lit = isSharp || point.x < ball.centre.x - ball.radius
                                         ? 1
                                         : visibleShare(point, lamp, ball);
                  return lit * (0.27 + 4.5 / (7 + length(point) / scale)) *
                         std::min(1.0, (point.x / scale + 24) / 20);
              });
    if (const Line edge = grazingRay(lamp, 0, ball, 1); isSharp)
        room.path({edge.to,
                   {wall, heightOnWall(edge)},
                   {wall, -heightOnWall(edge)},
                   {edge.to.x, -edge.to.y}},
                  filled(Role::Paper));
    drawColours(room, {{wall, -top}, {wall + 3 * scale, top}}, {1, 320}, [&](Vec2 point) {
        return lamplight * (0.8 * visibleShare({wall, point.y}, lamp, ball));
    });
    for (const double side : {-1.0, 1.0})
        for (const auto& [lampSide, role] : {std::pair{side, Role::S}, {-side, Role::Refracted}})
            if (const Line ray = grazingRay(lamp, lampSide, ball, side); values.isOn("edges"))
                drawRay(room, {ray.from, {wall, heightOnWall(ray)}}, {.ink = role, .width = 1.3});
    room.fact = Fact::Given;
    room.line({wall, -top}, {wall, top}, {.ink = Role::Muted, .width = 1});
    room.outline(Circle{{}, std::max(lamp.radius, 0.4 * scale)},
                 filled(mix(lamplight, white, 0.6)));
    drawFruit(room, Fruit::Orange, {ball.centre, ball.radius / 0.93}, {0.7, 0.65, 0.55},
              {{-0.97, 0, 0.24}, 0.02});
    room.slideHandle(ball.centre, {1, 0}, "ball", values);
    if (values.isOn("edges"))
        room.slideHandle({wall + 5.5 * scale, place.y}, {0, 1}, "place", values);

    const double umbra = std::max(0.0, 2 * heightOnWall(grazingRay(lamp, 1, ball, 1)));
    const double whole = 2 * heightOnWall(grazingRay(lamp, -1, ball, 1));
    return {.panels = {{room, 2.8}, {lookingBack(place, lamp, ball)}},
            .readouts = readoutsOf(umbra, whole, visibleShare(place, lamp, ball)),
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
                         scene::Screen{Span::between({wall, -19 * scale}, {wall, 19 * scale})}})};
}

const Listed listed([] {
    Parameter place = slider("place", tr("Your place on the wall"), -18, 18, 0.1, 6, u"cm"_s)
                          .typedWithin(-500, 500);
    place.needs = u"edges"_s;
    return Figure{
        u"shadow"_s,
        11,
        tr("A ball and its shadow"),
        tr("Drag the ball"),
        {slider("ball", tr("Lamp to ball"), 18, 48, 0.5, 30, u"cm"_s).typedWithin(1, 2000),
         slider("size", tr("Width of the lamp"), 0, 14, 0.1, 5, u"cm"_s).typedWithin(0, 200), place,
         toggle("edges", tr("Show the edges"), true),
         slider("wall", tr("Lamp to wall"), 55, 120, 1, 60, u"cm"_s).typedWithin(5, 5000),
         slider("width", tr("Width of the ball"), 2, 10, 0.5, 6, u"cm"_s).typedWithin(0.5, 300)},
        show};
});

} // namespace fanlight::chapters::shadow_figure
