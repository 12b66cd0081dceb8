#include "chapters/content.h"
#include "model/scene/things/furniture.h"

namespace fanlight::chapters::plane_mirror_figure {

/// Lengths are centimetres, from the mirror.
constexpr Box usualView{{-36, -17}, {28, 19}};

Diagram viewFrom(Vec2 pupil, Vec2 gaze, const scene::Document& bench, double scale) {
    solid::World world = buildWorld(bench);
    scene::addTable(world, {0, -10 * scale, 0}, {130 * scale, 0, 0}, {0, 0, -130 * scale}, 0.16);
    const Line mirror = std::get<Line>(bench.parts[1].shape());
    const double half = distance(mirror.from, mirror.to) / 2;
    const std::array<Vec3, 4> corners{Vec3{0, -10 * scale, half}, lifted(mirror.to, half),
                                      lifted(mirror.to, -half), Vec3{0, -10 * scale, -half}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        world.addTube(corners.at(i), corners.at((i + 1) % 4), 0.5 * scale, 0.5 * scale,
                      solid::luminous({}, {}, {0.3, 0.17, 0.07}));
    return sightPanel(
        tr("What you see"),
        {world,
         solid::Viewpoint{lifted(pupil), lifted(rotated(gaze, directionAt(-0.12))), 0.75},
         {},
         48},
        0.8);
}

FigureOutput show(const Values& values) {
    const double u = values["candle"];
    // For a candle beyond the slider's end, the whole bench is enlarged.
    const double scale = std::max(1.0, u / 22);
    const Box view{usualView.min * scale, usualView.max * scale};
    const Line mirror{{0, -11 * scale}, {0, 17 * scale}};
    const double ruler = -13.5 * scale;
    const Line candle{{-u, -10 * scale}, {-u, 0}};
    const Vec2 flame = mix(candle.from, candle.to, 0.78);
    const Vec2 pupil = Vec2{-27, values["eye"]} * scale;
    scene::Document bench = benchIn(Centimetre, view.grown(6 * scale),
                                    {candleOn(candle), scene::Mirror{{Span::on(mirror)}}});
    Imager imager = rayFollower(bench);
    const auto renderImage = [&](Vec2 point) {
        return findIntersection(traceLegs(imager, point, {0, 0}).back(),
                                traceLegs(imager, point, {0, 5 * scale}).back())
            .value_or(point);
    };
    const Line image{renderImage(candle.from), renderImage(candle.to)};
    const Vec2 seen = renderImage(flame);
    const Vec2 gaze = unit(seen - pupil);
    const auto spotToward = [&](Vec2 target) {
        return mix(seen, target, seen.x / (seen.x - target.x));
    };

    Diagram diagram{.view = view};

    for (const double side : {-1.0, 1.0}) {
        const Vec2 edge = pupil + leftOf(gaze) * (0.7 * scale * side);
        std::vector<Segment> legs = traceLegs(imager, flame, spotToward(edge));
        legs.back().length = distance(legs.back().from, edge);
        drawRay(diagram, legs, {.ink = Role::Reflected, .width = 1.6, .arrow = side > 0});
        if (values.isOn("back"))
            drawVirtualRay(diagram, {legs.back().from, seen}, Role::S);
    }
    if (values.isOn("back")) {
        drawCandle(diagram, image, {.strength = 0.5});
        diagram.label(image.to, tr("image"), Role::S, {0, 1}, Fact::Traced);
        drawDistance(diagram, {{0, ruler}, {image.from.x, ruler}},
                     withUnit(number(image.from.x, 1), u"cm"_s), Role::S);
    }
    diagram.fact = Fact::Given;
    drawDistance(diagram, {{-u, ruler}, {0, ruler}}, withUnit(number(u, 1), u"cm"_s), Role::Text,
                 {0, -1}, Fact::Given);
    const Diagram sight = viewFrom(pupil, gaze, bench, scale);
    bench.parts.emplace_back(
        scene::Eye{{.at = pupil, .angle = degrees(angleOf(gaze))}, 4.4 * scale, 1.2 * scale});
    drawParts(diagram, bench.parts);
    diagram.slideHandle(pupil - gaze * (5.6 * scale), {0, 0.8 / scale}, "eye", values);
    diagram.slideHandle(candle.from - Vec2{0, scale}, {-1, 0}, "candle", values);

    return {.panels = {{diagram, 2.4}, {sight}},
            .readouts = {measured("behind", tr("Image, behind the mirror"), image.from.x, 1,
                                  u"cm"_s, Role::S)},
            .description =
                values.isOn("back")
                    ? tr("The candle is %1 cm in front of the mirror, and its image is %2 cm "
                         "behind it.")
                          .arg(number(u, 1), number(image.from.x, 1))
                    : tr("The candle is %1 cm in front of the mirror. Its light reaches the eye by "
                         "way of one small part of the mirror.")
                          .arg(number(u, 1)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"plane-mirror"_s,
        12,
        tr("A candle in a mirror"),
        tr("Drag the eye, or the candle"),
        {slider("eye", tr("Height of the eye"), 2, 14, 0.1, 8, u"cm"_s),
         slider("candle", tr("Candle to mirror"), 4, 22, 0.5, 15, u"cm"_s).typedWithin(2, 2000),
         toggle("back", tr("Trace the rays back"), true)},
        show};
});

} // namespace fanlight::chapters::plane_mirror_figure
