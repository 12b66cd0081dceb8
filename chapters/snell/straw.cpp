#include "chapters/snell/face.h"
#include "model/scene/things/furniture.h"

namespace fanlight::chapters::straw_figure {

/// The water's surface is y = 0. The picture is the same at any depth, and only its scale changes.
constexpr Vec2 entry{-7, 0};
constexpr Vec2 tip{0, -10};
constexpr double eyeDistance = 8;

/// A ray from a point under the water, which is `inAir` from the normal once it is out.
struct Sightline {
    Vec2 source;
    Radians inAir = 0;
    double index = 1; ///< The water's, divided by that of what is above it.

    /// Light that comes out of the faster medium cannot take every direction.
    [[nodiscard]] bool exists() const { return refractedAngle(inAir, 1, index).has_value(); }
    [[nodiscard]] Vec2 inWater() const {
        return directionAt(refractedAngle(inAir, 1, index).value_or(0));
    }
    [[nodiscard]] Vec2 exit() const { return {source.x - source.y * inWater().y / inWater().x, 0}; }
    [[nodiscard]] Vec2 onward() const { return directionAt(pi / 2 - inAir); }
    /// Where it and its close neighbours in the page seem to have come from.
    [[nodiscard]] Vec2 image() const {
        if (!exists())
            return source;
        const double narrowing = onward().y / inWater().x;
        return exit() - onward() * (distance(source, exit()) * narrowing * narrowing / index);
    }
};

Sightline sightlineTo(Vec2 eye, Vec2 source, double index) {
    Radians low = 0;
    Radians high = std::min(radians(89), angleWithSine(std::min(1.0, index)));
    for (int halving = 0; halving < 30; ++halving) {
        const Sightline middle{source, (low + high) / 2, index};
        (cross(middle.onward(), eye - middle.exit()) < 0 ? low : high) = middle.inAir;
    }
    return {source, low, index};
}

/// The straw also leans out of the page, or an eye in the page would see no bend in it.
Diagram viewOfStraw(const Sightline& chief) {
    const Vec3 top = lifted(mix(entry, tip, -0.7), 15.3);
    solid::World world{.sky = scene::dimRoom()};
    world.sky->colour = white * 0.35;
    addSprite(world, Sprite::Straw, {{}, {0, length(top - lifted(tip))}},
              solid::luminous({}, {}, white * 1.2));
    world.faces[0].origin = lifted(tip);
    world.faces[0].axis = unit(top - lifted(tip));
    world.addExtruded(Glass{outlineOf(Box{{-200, -10.6}, {200, 0}}), {Cauchy{chief.index}}}, 200);
    scene::addTable(world, {0, -10.5, 0}, {64, 0, 0}, {0, 0, -64}, 0.35);
    std::get<solid::Paint>(world.faces.back().covering).colour = Rgb{0.04, 0.2, 0.36};
    const Vec3 waterline = lifted(entry, top.z / 1.7);
    for (const double radius : {1.2, 2.0})
        world.addDisc(waterline + Vec3{0, 0.02, 0}, {0, 1, 0}, radius,
                      solid::luminous({}, {}, Rgb{0.6, 0.8, 1} * (1 / radius)), radius - 0.1);
    constexpr double away = 100;
    const Vec3 middle = (top + lifted(chief.image())) * 0.5;
    const solid::Viewpoint eye{.at = middle + lifted(chief.onward() * away),
                               .forward = lifted(-chief.onward()),
                               .halfHeight = 12 / away,
                               .upward = lifted(leftOf(chief.onward()))};
    const auto seenAt = [&](Vec3 point) {
        const Vec3 way = point - eye.at;
        return Vec2{dot(way, eye.right()), dot(way, eye.up())} /
               (dot(way, eye.forward) * eye.halfHeight);
    };
    Diagram sight = sightPanel(tr("What you see"), {world, eye, {}, 64}, 0.85);
    sight.line(seenAt(waterline), seenAt(lifted(tip)),
               {.ink = Role::Text, .width = 1.5, .dashed = true});
    sight.label(seenAt(lifted(tip)), tr("straight on"), Role::Text, {-1, -0.5}, Fact::Traced);
    return sight;
}

QString nameOfLiquid(const Values& values) {
    const double index = values["n"];
    return index > 1.6 || values["outside"] != 1 ? RayAtFace::materialName(index)
           : std::abs(index - 1.333) < 0.005     ? tr("water")
                                                 : tr("liquid");
}

FigureOutput show(const Values& values) {
    const double index = values["n"] / values["outside"];
    const Sightline chief{tip, radians(values["eye"]), index};
    const Vec2 eye = chief.exit() + chief.onward() * eyeDistance;

    Diagram diagram{.view = {{-13, -11.5}, {std::max(20.0, eye.x + 3), 11.5}}, .fact = Fact::Given};
    if (index < 1)
        diagram.view = diagram.view.including(Box{}.grown(100).clamp(chief.image() * 1.15));
    diagram.outline(outlineOf(Box{{-300, -300}, {300, 0}}),
                    {.ink = Role::Glass, .width = 0, .fill = 0.15});
    diagram.line({-300, 0}, {300, 0}, {.ink = Role::Glass, .width = 1.5});
    if (values["outside"] != 1)
        diagram.outline(outlineOf(Box{{-300, 0}, {300, 300}}),
                        filled(Role::Glass, index < 1 ? 0.28 : 0.06));
    diagram.givenLabel({-12.5, 0.1}, RayAtFace::materialName(values["outside"]), Role::Muted,
                       {1, 1});
    diagram.givenLabel({-12.5, -0.1}, nameOfLiquid(values), Role::Glass, {1, -1});
    diagram.line(mix(entry, tip, -0.7), entry, {.ink = Role::Enemy, .width = 9});
    diagram.line(entry, tip, {.ink = Role::Enemy, .width = 9, .opacity = 0.3});
    diagram.fact = Fact::Traced;
    // As in a textbook, the eye counts as far enough away to see the whole straw from one
    // direction.
    if (chief.exists())
        diagram.line(entry, chief.image(), {.ink = Role::Reflected, .width = 9});
    diagram.givenLabel(tip + Vec2{-0.8, 0}, tr("where it is"), Role::Enemy, {-1, 0});
    if (chief.exists())
        diagram.label(chief.image() + Vec2{0.8, -0.3}, tr("where it seems to be"), Role::Reflected,
                      {1, -0.5}, Fact::Traced);

    for (const double side : {-1.0, 1.0}) {
        const Sightline ray{tip, chief.inAir + side * radians(1.5), index};
        if (!chief.exists() || !ray.exists())
            continue;
        const Vec2 arrival = ray.exit() + ray.onward() * distance(ray.exit(), eye);
        diagram.fact = Fact::Incident;
        diagram.line(tip, ray.exit(), {.ink = Role::Incident, .width = 1.6, .arrow = side > 0});
        diagram.fact = Fact::Traced;
        diagram.line(ray.exit(), arrival,
                     {.ink = Role::Refracted, .width = 1.6, .arrow = side > 0});
        if (values.isOn("back"))
            diagram.line(ray.exit(), chief.image(),
                         {.ink = Role::Accent, .width = 1.3, .dashed = true});
    }
    drawEye(diagram, eye, -chief.onward(), 1.3);
    diagram.givenLabel(eye + chief.onward() * 1.4 + Vec2{1.7, 0}, tr("eye"), Role::Text, {1, 0});
    diagram.handles.push_back({eye + chief.onward() * 2.4, [index](Vec2 place, Values& changed) {
                                   place.y = std::max(place.y, 0.5);
                                   changed.snap("eye",
                                                degrees(sightlineTo(place, tip, index).inAir));
                               }});

    const double depth = values["depth"];
    const double seen = depth * chief.image().y / tip.y;
    const int decimals = depth < 2 ? 3 : 1;
    return {
        {{diagram, 2}, {viewOfStraw(chief)}},
        {measured("realDepth", tr("Real depth"), depth, decimals, u"cm"_s, Role::Enemy),
         measured("apparentDepth", tr("Apparent depth"),
                  chief.exists() ? std::optional(seen) : std::nullopt, decimals, u"cm"_s,
                  Role::Reflected)},
        !chief.exists() ? tr("This view is past the critical angle, so no light from below the "
                             "surface reaches the eye.")
        : index == 1
            ? (values["n"] == 1
                   ? tr("With an index of 1 the light does not bend, so the straw looks straight.")
                   : tr("With equal indices the light does not bend, so the straw looks straight."))
            : tr("The tip of the straw is %1 cm deep. From here, it looks %2 cm deep.")
                  .arg(number(depth, decimals), number(seen, decimals))};
}

const Listed listed([] {
    return Figure{
        u"straw"_s,
        2,
        tr("A straw in water"),
        tr("Drag the eye"),
        {slider("eye", tr("Angle of view"), 0, 65, 0.5, 32, u"°"_s).typedWithin(0, 85),
         media::indexSlider("n", tr("Refractive index"), 1, 1.6, 0.01, 1.33),
         toggle("back", tr("Trace the rays back"), true),
         slider("depth", tr("Depth of the tip"), 2, 30, 0.5, 10, u"cm"_s).typedWithin(0.1, 10'000),
         media::outsideSlider()},
        show};
});

} // namespace fanlight::chapters::straw_figure
