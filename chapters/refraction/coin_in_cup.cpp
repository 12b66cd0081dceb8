#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::coin_in_cup_figure {

/// Lengths are centimetres, from the middle of the bottom of the cup. The eye looks over `rim`.
constexpr Vec2 rim{5, 6};
constexpr Vec2 eye{11, 10.2};
constexpr double coinLeft = -3;
constexpr double coinRight = -1;
constexpr double wall = 0.2;
constexpr double waterIndex = 1.33;
constexpr Rgb gold{1, 0.6, 0.08};

/// The direction in the water of the light that leaves it along `inAir`.
Vec2 wayInWater(Vec2 inAir) {
    return directionAt(pi / 2 - refractedAngle(pi / 2 - angleOf(inAir), 1, waterIndex).value_or(0));
}

/// Where on the bottom the light starts that goes from `surface` to the eye.
double startOf(Vec2 surface) {
    const Vec2 way = wayInWater(eye - surface);
    return surface.x - surface.y * way.x / way.y;
}

/// Where the light from a place on the bottom must leave the water, to head for the eye.
Vec2 crossingFrom(double start, double depth) {
    double low = start;
    double high = eye.x;
    for (int halving = 0; halving < 30; ++halving) {
        const double middle = (low + high) / 2;
        (startOf({middle, depth}) < start ? low : high) = middle;
    }
    return {low, depth};
}

Diagram viewOfCup(double depth) {
    solid::World world;
    const auto glow = [](Rgb colour) { return solid::luminous({}, {}, colour); };
    const Vec3 up{0, 1, 0};
    // The inside darkens toward the bottom, and is bluer under the water.
    constexpr int bands = 12;
    for (int band = 0; band < bands; ++band) {
        const double low = rim.y * band / bands;
        const double high = rim.y * (band + 1) / bands;
        const double light = 0.4 + 0.03 * band;
        const double waterline = std::clamp(depth, low, high);
        if (waterline > low)
            world.addTube(up * low, up * waterline, rim.x, rim.x, glow(Rgb{0.35, 0.7, 1} * light));
        if (waterline < high)
            world.addTube(up * waterline, up * high, rim.x, rim.x, glow(white * light));
        world.addTube(up * low, up * high, rim.x + wall, rim.x + wall,
                      glow(Rgb{0.5, 0.1, 0.07} * light));
    }
    world.addDisc(up * rim.y, up, rim.x + wall, glow(white), rim.x);
    world.addDisc({}, up, rim.x, glow((depth > 0 ? Rgb{0.35, 0.7, 1} : white) * 0.25));
    const Vec3 coin{(coinLeft + coinRight) / 2, 0.005, 0};
    const double radius = (coinRight - coinLeft) / 2;
    world.addDisc(coin, up, 0.8 * radius, glow(gold));
    world.addDisc(coin, up, radius, glow(gold * 0.6), 0.8 * radius);
    const solid::Turning::End face{{}, rim.x + wall / 2};
    if (depth > 0)
        world.addLens({up * depth, up * -1, face, face, depth + wall},
                      Glass{Circle{}, {Cauchy{waterIndex}}, false});
    const solid::Viewpoint viewpoint{
        .at = lifted(eye), .forward = lifted(unit(Vec2{1.5, 4.2} - eye)), .halfHeight = 0.56};
    return sightPanel(tr("What the eye sees"), {world, viewpoint, {.white = 1}, 16}, 1);
}

FigureOutput show(const Values& values) {
    const double depth = values["water"];
    const double lastSeen = startOf(mix(rim, eye, (depth - rim.y) / (eye.y - rim.y)));
    const double seen = std::clamp((lastSeen - coinLeft) / (coinRight - coinLeft), 0.0, 1.0);
    const Vec2 start{mix(coinLeft, coinRight, seen > 0 ? seen / 2 : 0.5), 0};
    const Vec2 crossing = crossingFrom(start.x, depth);
    const Vec2 inAir = unit(eye - crossing);
    const Radians aim = angleOf(depth > 0 ? wayInWater(inAir) : inAir);

    constexpr Box view{{-6.5, -1.8}, {13.5, 12}};
    const Polygon cup{{{-rim.x - wall, -wall},
                       {rim.x + wall, -wall},
                       {rim.x + wall, rim.y},
                       rim,
                       {rim.x, -wall / 2},
                       {-rim.x, -wall / 2},
                       {-rim.x, rim.y},
                       {-rim.x - wall, rim.y}}};
    const Polygon water =
        outlineOf(Box{{-rim.x - wall / 2, -0.75 * wall}, {rim.x + wall / 2, depth}});
    scene::Document bench = benchIn(Centimetre, view, {});
    if (depth > 0)
        bench.parts.emplace_back(ray_marks::plainGlass(water, waterIndex));
    bench.parts.emplace_back(scene::Absorber{scene::Contour::of(cup)});
    bench.parts.emplace_back(laserAt(start, aim, sodiumD));

    Diagram diagram{.view = view, .fact = Fact::Given};
    if (depth > 0)
        diagram.outline(water, {.ink = Role::Glass, .width = 1.5, .fill = 0.2});
    diagram.outline(cup, {.ink = Role::Muted, .width = 1.5, .fill = 1});
    diagram.outline(outlineOf(Box{{coinLeft, -0.1}, {coinRight, 0.2}}), filled(gold));
    diagram.givenLabel({(coinLeft + coinRight) / 2, -wall}, tr("coin"), Role::Text, {0, -1});
    drawEye(diagram, eye, unit(rim - eye), 0.9);
    diagram.slideHandle({-4, depth}, {0, 1}, "water", values);

    diagram.fact = Fact::Traced;
    Imager imager = rayFollower(bench);
    for (const Segment& leg : imager.follow(start, aim, sodiumD).legs)
        drawRay(diagram, {leg.from, leg.to().x > eye.x ? eye : leg.to()},
                {.ink = Role::Refracted, .width = 2.2, .arrow = true});
    if (depth > 0)
        diagram.line(crossing - Vec2{0, std::min(depth, 2.0)}, crossing + Vec2{0, 2},
                     {.ink = Role::Muted, .width = 1.3, .dashed = true});
    if (seen > 0) {
        const Vec2 image = crossing + inAir * ((start.x - crossing.x) / inAir.x);
        drawVirtualRay(diagram, {crossing, image}, Role::Reflected);
        diagram.outline(outlineOf(Box{{coinLeft, image.y - 0.15}, {coinRight, image.y + 0.15}}),
                        {.ink = Role::Reflected, .width = 1.3, .fill = 0.3, .dashed = true});
        diagram.label({coinLeft + 1, image.y + 0.2}, tr("image"), Role::Reflected, {0, 1},
                      Fact::Traced);
    }
    return {
        .panels = {{diagram, 1.6}, {viewOfCup(depth)}},
        .readouts = {fraction("seen", tr("Width of the coin in sight"), seen)},
        .description =
            seen == 0 ? tr("The side of the cup stops the light, so the eye cannot see the coin.")
            : seen < 1
                ? tr("Light from the far part of the coin bends over the rim, and reaches the eye.")
                : tr("Light from the whole coin bends over the rim, and reaches the eye."),
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"coin-in-cup"_s,
                  21,
                  tr("A coin in a cup"),
                  tr("Drag the water up and down"),
                  {slider("water", tr("Depth of the water"), 0, 5.5, 0.1, 5, u"cm"_s)},
                  show};
});

} // namespace fanlight::chapters::coin_in_cup_figure
