#include "chapters/content.h"

namespace fanlight::chapters::tall_mirror_figure {

/// Lengths are centimetres, from the foot of the wall.
constexpr Box usualView{{-228, -42}, {228, 205}};
/// The height of the eyes, as a share of the person's height.
constexpr double eyeLevel = 15.0 / 16;

/// A piece of a person who stands from y = 0 to 1. Later pieces cover earlier ones.
struct Piece {
    Polygon outline;
    Rgb colour;
};

constexpr Rgb skin{0.5, 0.25, 0.12};
constexpr Rgb hair{0.1, 0.045, 0.02};
constexpr Rgb shirt{0.04, 0.42, 0.36};
constexpr Rgb trousers{0.07, 0.13, 0.42};
constexpr Rgb shoes{0.8, 0.08, 0.05};

Polygon discAt(Vec2 centre, double radius) {
    return outlineOf(Circle{centre, radius}, 0.01 * radius);
}

/// The person faces toward +x.
std::vector<Piece> fromTheSide() {
    return {
        {{{{-0.04, 0.04},
           {0.02, 0.04},
           {0.04, 0.28},
           {0.055, 0.52},
           {-0.065, 0.52},
           {-0.035, 0.28}}},
         trousers},
        {{{{-0.045, 0}, {0.09, 0}, {0.085, 0.025}, {0.02, 0.05}, {-0.04, 0.05}}}, shoes},
        {outlineOf(Box{{-0.035, 0.82}, {0.01, 0.9}}), skin},
        {{{{-0.068, 0.5}, {0.058, 0.5}, {0.06, 0.76}, {0.02, 0.84}, {-0.045, 0.84}, {-0.07, 0.76}}},
         shirt},
        {{{{-0.015, 0.43}, {0.02, 0.43}, {0.015, 0.7}, {-0.035, 0.7}}}, skin},
        {discAt({-0.022, 0.935}, 0.065), hair},
        {discAt({-0.01, 0.92}, 0.055), skin},
        {{{{0.035, 0.94}, {0.06, 0.905}, {0.035, 0.895}}}, skin},
        {discAt({0.012, eyeLevel}, 0.016), white},
        {discAt({0.018, eyeLevel}, 0.008), {}}};
}

/// Only the right half, since the left is the same.
std::vector<Piece> fromTheFront() {
    return {{{{{0.02, 0.04}, {0.075, 0.04}, {0.095, 0.52}, {-0.01, 0.52}, {0, 0.44}}}, trousers},
            {{{{0.015, 0}, {0.1, 0}, {0.075, 0.05}, {0.02, 0.05}}}, shoes},
            {outlineOf(Box{{-0.01, 0.82}, {0.022, 0.9}}), skin},
            {{{{0.125, 0.43}, {0.155, 0.43}, {0.145, 0.72}, {0.1, 0.72}}}, skin},
            {{{{-0.01, 0.5}, {0.095, 0.5}, {0.09, 0.7}, {0.152, 0.7}, {0.12, 0.82}, {-0.01, 0.85}}},
             shirt},
            {discAt({0, 0.937}, 0.063), hair},
            {discAt({0, 0.918}, 0.055), skin}};
}

/// What is left of a shape above a level.
std::vector<Vec2> cutBelow(const Polygon& shape, double level) {
    std::vector<Vec2> kept;
    Vec2 last = shape.points.back();
    for (const Vec2 point : shape.points) {
        if ((last.y < level) != (point.y < level))
            kept.push_back(mix(last, point, (level - last.y) / (point.y - last.y)));
        if (point.y >= level)
            kept.push_back(point);
        last = point;
    }
    return kept;
}

struct Placing {
    Vec2 feet;
    double height = 1;
    double facing = 1;
    double lowest = 0; ///< The share of the height below which nothing is drawn.
    double opacity = 1;
};

void drawPerson(Diagram& diagram, const std::vector<Piece>& pieces, const Placing& placing) {
    for (const Piece& piece : pieces) {
        std::vector<Vec2> points = cutBelow(piece.outline, placing.lowest);
        for (Vec2& point : points)
            point = placing.feet + Vec2{placing.facing * point.x, point.y} * placing.height;
        if (points.size() > 2)
            diagram.path(std::move(points), filled(piece.colour, placing.opacity));
    }
}

/// The image is twice as far away as the glass, so on the glass it covers half of its true size.
Diagram viewInMirror(const Line& mirror, double height, double away, double lowestSeen) {
    const double length = mirror.to.y - mirror.from.y;
    const double shrink = std::clamp(80 / away, 0.2, 1.0);
    const Vec2 corner = Vec2{0.11 * height, length / 2} * shrink;
    const Vec2 room{0.14 * height, 0.56 * length};
    Diagram sight{.view = {room * -1, room}, .title = tr("What you see"), .needsDark = true};
    const Polygon glass = outlineOf(Box{corner * -1, corner});
    sight.outline(glass, filled(Rgb{0.3, 0.36, 0.42}));
    const double tall = height * shrink / 2;
    Placing placing{{0, corner.y - tall}, tall, 1, lowestSeen / height};
    for (const double side : {-1.0, 1.0}) {
        placing.facing = side;
        drawPerson(sight, fromTheFront(), placing);
    }
    for (const double side : {-1.0, 1.0})
        drawPerson(sight, {{discAt({side * 0.022, eyeLevel}, 0.008), {}}}, placing);
    sight.fact = Fact::Given;
    sight.outline(glass, {.ink = Role::Glass, .width = 2});
    return sight;
}

FigureOutput show(const Values& values) {
    const double away = values["away"];
    const double height = values["height"];
    const Vec2 eye{-away, eyeLevel * height};
    const Vec2 crown{-away, height};
    // The mirror hangs so that it just shows the top of the head, and it ends at the floor.
    const double top = (eye.y + height) / 2;
    const Line mirror{{0, std::max(0.0, top - values["length"])}, {0, top}};
    const double scale = std::max({1.0, away / 200, height / 200});
    const Box view{usualView.min * scale, usualView.max * scale};
    const scene::Document bench = benchIn(
        Centimetre, view,
        {scene::Mirror{{Span::on(mirror)}}, scene::Object{Span::between({-away, 0}, crown)}});

    // Light takes the same way in both directions, so each ray is found by starting at the eye.
    Imager imager = rayFollower(bench);
    const auto levelSeenAt = [&](double share) {
        const Segment leg = traceLegs(imager, eye, mix(mirror.from, mirror.to, share)).back();
        return leg.from.y - leg.direction.y * away / leg.direction.x;
    };
    // The very ends might be missed, so the levels that they show follow from two rays between.
    const double middle = levelSeenAt(0.5);
    const double reach = 2 * (levelSeenAt(0.75) - middle);
    const double lowest = std::max(0.0, middle - reach);
    const double seen = middle + reach - lowest;

    Diagram side{.view = view, .fact = Fact::Given};
    const Style wall{.ink = Role::Wall, .width = 2};
    side.line({view.min.x, 0}, {view.max.x, 0}, wall);
    side.line({}, {0, view.max.y}, wall);
    drawPerson(side, fromTheSide(), {{-away, 0}, height});
    drawDistance(side, {{-away, -20 * scale}, {0, -20 * scale}}, withUnit(number(away, 0), u"cm"_s),
                 Role::Text, {0, -1}, Fact::Given);
    side.fact = Fact::Traced;
    const bool showsRays = values.isOn("rays");
    if (showsRays) {
        drawPerson(side, fromTheSide(), {{away, 0}, height, -1, 0, 0.15});
        drawPerson(side, fromTheSide(), {{away, 0}, height, -1, lowest / height, 0.6});
        side.label({away, height}, tr("image"), Role::S, {0, 1}, Fact::Traced);
        for (const auto& [level, role] : {std::pair{height, Role::P}, {lowest, Role::Accent}}) {
            const Vec2 spot{0, (level + eye.y) / 2};
            const Style style{.ink = role, .width = 1.8, .arrow = true};
            drawRay(side, {{-away, level}, spot}, style, Fact::Incident);
            drawRay(side, {spot, eye}, style);
            drawVirtualRay(side, {spot, {away, level}}, role);
        }
    }
    drawParts(side, {bench.parts[0]});
    side.slideHandle({-away, -20 * scale}, {-1, 0}, "away", values);
    if (showsRays)
        side.slideHandle(mirror.from - Vec2{0, 9 * scale}, {0, -1}, "length", values);

    return {
        .panels = {{side, 3}, {viewInMirror(mirror, height, away, lowest)}},
        .readouts = {measured("seen", tr("Part of you in sight"), seen, 0, u"cm"_s, Role::Accent)},
        .description =
            (lowest < 1e-6 ? tr("From %1 cm away, you see all %2 cm of yourself.")
                           : tr("From %1 cm away, you see only the top %2 cm of yourself."))
                .arg(number(away, 0), number(seen, 0)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"tall-mirror"_s,
        12,
        tr("How much of you a mirror shows"),
        tr("Drag the person"),
        {slider("away", tr("You to the mirror"), 80, 200, 1, 80, u"cm"_s).typedWithin(20, 2000),
         slider("length", tr("Length of the mirror"), 20, 120, 1, 40, u"cm"_s).typedWithin(5, 300),
         slider("height", tr("Your height"), 120, 200, 1, 160, u"cm"_s).typedWithin(50, 300),
         toggle("rays", tr("Show the rays"), true)},
        show};
});

} // namespace fanlight::chapters::tall_mirror_figure
