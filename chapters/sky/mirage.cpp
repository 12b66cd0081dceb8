#include "chapters/content.h"
#include "optics/atmosphere.h"

namespace fanlight::chapters::mirage_figure {

/// Lengths are metres. The road is y = 0, and a cactus stands at x = 0.
constexpr Vec2 eye{500, 1.2};
constexpr double airCelsius = 30;
constexpr double hotDepth = 0.1;
constexpr double stretch = 60;
/// The cactus is these strokes, each this thick.
constexpr std::array cactus{Line{{0, 0}, {0, 2.1}}, Line{{0, 0.9}, {-0.55, 1}},
                            Line{{-0.55, 1}, {-0.55, 1.6}}, Line{{0, 1.2}, {0.55, 1.3}},
                            Line{{0.55, 1.3}, {0.55, 1.8}}};
constexpr double limb = 0.15;
constexpr Rgb cactusGreen{0.02, 0.16, 0.03};

/// Light's path can be reversed, so each ray is followed out from the eye.
class Road {
public:
    explicit Road(double warmer) : m_geometry(buildScene(warmer)) {}

    [[nodiscard]] std::vector<Vec2> pathAt(Radians raised) {
        m_traced.clear();
        trace(m_geometry, Bundle{{{eye, directionAt(pi - raised), sodiumD}}}, {.maxTurn = 5e-4},
              m_traced);
        std::vector<Vec2> points{eye};
        for (const Segment leg : m_traced)
            points.push_back(leg.to());
        return points;
    }
    [[nodiscard]] static bool endsOnRoad(const std::vector<Vec2>& path) {
        return path.back().y < 1e-6;
    }

    static Glass hotAir(double warmer) {
        const Grading layer{.index =
                                [warmer](Vec2 point, double) {
                                    return airIndex(airCelsius +
                                                    warmer * std::exp(-point.y / hotDepth)) /
                                           airIndex(airCelsius);
                                },
                            .disperses = false,
                            .source = std::to_string(warmer)};
        return {outlineOf(Box{{-3990, -0.02}, {590, 1}}), {}, false, {}, layer};
    }

private:
    static Scene buildScene(double warmer) {
        return {.bounds = {{{-4000, -1}, {600, 60}}},
                .bodies = {hotAir(warmer), Absorber{Line{{-3995, 0}, {595, 0}}}}};
    }

    Geometry m_geometry;
    Trace m_traced;
};

std::optional<double> heightAtCactus(const std::vector<Vec2>& path) {
    for (std::size_t i = 1; i < path.size(); ++i)
        if (path[i].x <= 0)
            return mix(path[i - 1].y, path[i].y, path[i - 1].x / (path[i - 1].x - path[i].x));
    return std::nullopt;
}

/// The view is 15 thousandths of a radian high. Only the road is hot, so the sand beside it is seen
/// as it is.
Diagram viewFromEye(double warmer) {
    static const auto sky = solid::paintTexture(1, 128, 1, [](Vec2 at) {
        return mix(Rgb{0.6, 0.72, 0.85}, Rgb{0.2, 0.42, 0.85}, std::min(1.0, 1.6 * (at.y + 1)));
    });
    constexpr double halfRoad = 0.75;
    solid::World world;
    world.addExtruded(Road::hotAir(warmer), halfRoad);
    world.addCard({-4000, 49, 0}, {0, 0, -50}, {0, 50, 0}, solid::luminous(sky));
    for (const double side : {0.0, -1.0, 1.0})
        world.addCard(
            {-1700, 0, side * (25 + halfRoad)}, {0, 0, side == 0 ? -halfRoad : -25}, {-2300, 0, 0},
            solid::luminous({}, {}, side == 0 ? Rgb{0.05, 0.05, 0.055} : Rgb{0.55, 0.36, 0.16}));
    const solid::Paint green = solid::luminous({}, {}, cactusGreen);
    for (const Line& stroke : cactus) {
        const Vec3 end{0, stroke.to.y, -stroke.to.x};
        world.addTube({0, stroke.from.y, -stroke.from.x}, end, limb, limb, green);
        world.addBall(end, limb, green);
    }
    return sightPanel(
        tr("What you see"),
        {world, solid::Viewpoint{lifted(eye), unit(Vec3{-1, -0.0035, 0}), 0.0075}, {}, 16, 30'000},
        2.0 / 3);
}

FigureOutput show(const Values& values) {
    const double warmer = values["warmer"];
    Road road(warmer);
    const auto drawn = [](Vec2 point) { return Vec2{point.x, point.y * stretch}; };
    Diagram side{.view = {{-55, -50}, {560, 190}},
                 .title = tr("From the side, with heights stretched"),
                 .fact = Fact::Given};
    drawField(side, {{-60, 0}, {560, 40}}, 310, Role::Loss, [&](Vec2 point) {
        return warmer / 45 * std::exp(-point.y / stretch / hotDepth / 1.5);
    });
    side.line({-60, 0}, {560, 0}, {.ink = Role::Wall, .width = 4});
    for (const Line& stroke : cactus)
        side.line(stroke.from * stretch, stroke.to * stretch, {.ink = Role::Green, .width = 11});
    for (const double milliradians : {1.6, -0.4, -3.5, -5.0, -6.5, -9.0}) {
        const std::vector<Vec2> path = road.pathAt(milliradians / 1000);
        const std::optional<double> height = heightAtCactus(path);
        std::vector<Vec2> points;
        for (const Vec2 point : path)
            if (point.x > 0)
                points.push_back(drawn(point));
        if (height)
            points.push_back(drawn({0, *height}));
        std::ranges::reverse(points);
        const auto light = drawAs(Fact::Traced, side);
        side.path(points, {.ink = !height             ? Role::Muted
                                  : milliradians > -1 ? Role::Accent
                                                      : Role::Refracted,
                           .width = 1.5,
                           .arrow = true});
    }
    drawEye(side, drawn(eye), {-1, 0}, 16);
    side.line({150, -30}, {350, -30}, {.ink = Role::Muted, .width = 1, .dashed = true});
    side.givenLabel({360, -30}, tr("hotter"), Role::Loss, {1, 0});
    side.slideHandle({150 + 5 * warmer, -30}, {0.2, 0}, "warmer", values);

    // The steepest line of sight that curves up again before it reaches the road.
    Radians turns = 0;
    Radians lands = 0.012;
    for (int halving = 0; halving < 11; ++halving)
        (Road::endsOnRoad(road.pathAt(-(turns + lands) / 2)) ? lands : turns) = (turns + lands) / 2;
    const std::optional steepest = warmer > 0 ? std::optional(degrees(turns)) : std::nullopt;
    return {
        {{side, 2.2}, {viewFromEye(warmer)}},
        {measured("steepest", tr("Steepest ray that turns"), steepest, 2, u"°"_s, Role::Refracted)},
        steepest ? tr("Light that comes down at less than %1 curves back up, so the road looks wet "
                      "beyond about %2 m.")
                       .arg(inDegrees(turns, 2), number(10 * std::round(eye.y / turns / 10), 0))
                 : tr("The air is evenly warm, so light goes straight, and the road looks dry.")};
}

const Listed listed([] {
    return Figure{
        u"mirage"_s,
        15,
        tr("A mirage"),
        tr("Drag to heat the road"),
        {slider("warmer", tr("Road, above the air"), 0, 40, 1, 30, u"°C"_s).typedWithin(0, 60)},
        show};
});

} // namespace fanlight::chapters::mirage_figure
