#include "chapters/eyes/two_views.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::magnifier_figure {

std::optional<Rgb> ladybirdAt(Vec2 point) {
    constexpr Rgb black{0.012, 0.012, 0.012};
    const Vec2 folded{std::abs(point.x), point.y};
    const Vec2 body = (point - Vec2{0, -0.2}) / 0.78;
    if (length(body) < 1) {
        const bool isSpot =
            std::ranges::any_of(std::array<Vec2, 3>{{{0.34, 0.14}, {0.52, -0.28}, {0.25, -0.62}}},
                                [&](Vec2 spot) { return distance(folded, spot) < 0.13; });
        const double glint = std::exp(-40 * dot(body - Vec2{-0.3, 0.5}, body - Vec2{-0.3, 0.5}));
        return (isSpot || folded.x < 0.015 ? black
                                           : Rgb{0.85, 0.03, 0.01} * (1 - 0.7 * dot(body, body))) +
               white * (0.5 * glint);
    }
    if (distance(point, {0, 0.6}) < 0.34)
        return distance(folded, {0.15, 0.76}) < 0.07 ? white * 0.8 : black;
    for (const double height : {0.45, -0.15, -0.75})
        if (distanceTo(Line{{0, -0.2}, {0.95, height}}, folded) < 0.025)
            return black;
    return std::nullopt;
}

/// A ladybird on a page of print, both facing the lens from `x`.
solid::World ladybirdOnPage(double x) {
    static const auto ladybird = solid::paintTexture(256, 256, 1, ladybirdAt);
    solid::World world;
    addPattern(world, scene::Pattern::Print, {{x, -2.7}, {x, 3.9}}, solid::luminous({}));
    world.addCard({x + 1e-3, 0, 0}, {0, 0, -0.36}, {0, 0.36, 0}, solid::luminous(ladybird));
    return world;
}

FigureOutput show(const Values& values) {
    const double u = values["u"];
    // Lengths from beyond the sliders are drawn to another scale.
    const double longest = std::max(u, values["f"]);
    const double scale = longest > 12 || longest < 2.5 ? longest / 8 : 1;
    const RayDiagram rays({.view = {Vec2{-33, -7} * scale, Vec2{5.6, 13} * scale},
                           .focalLength = values["f"],
                           .objectDistance = u,
                           .objectHeight = 1.6 * scale,
                           .halfAperture = 3.5 * scale,
                           .look = Sprite::Arrow});
    Diagram side = rays.draw(2, false);
    scene::Document bench = rays.bench();
    drawParts(side, {bench.parts.emplace_back(
                        scene::Eye{{.at = {scale, 0}, .angle = 180}, 4.8 * scale, scale})});
    side.slideHandle({-u, -3 * scale}, {-1, 0}, "u", values);

    const std::optional<double> v = rays.imageDistance();
    // The eye is at the lens, where the ray through the middle gives the angle.
    const double gain = standardNearPoint / u;
    const Diagram views =
        twoViews(tr("with the lens"), ladybirdOnPage(-u), -u, standardNearPoint,
                 {thinLensAt(0, 3.5, values["f"])}, eyeOnAxis(0.01, 1 / values["f"] - 1 / u, 0.2));
    return {
        .panels = {{side, 2.8}, {views}},
        .readouts = {measured("v", tr("Image distance, v"), v, 1, u"cm"_s, Role::S),
                     measured("gain", tr("Looks larger by"), gain, 1, u"×"_s)},
        .description =
            v > 0 ? tr("The object is beyond the focus, so the light is already coming together, "
                       "and the eye cannot focus it.")
            : v > -standardNearPoint + 1e-9
                ? tr("The image is only %1 cm away, which is nearer than the standard near point.")
                      .arg(number(-v.value_or(0), 1))
                : tr("The image is far enough away to focus on, and looks %1 times as large as the "
                     "object would at 25 cm.")
                      .arg(number(gain, 1)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"magnifier"_s,
        14,
        tr("A magnifying glass"),
        tr("Drag the small arrow"),
        {slider("u", tr("Object to lens"), 2, 12, 0.1, 6.2, u"cm"_s).typedWithin(0.2, 200),
         slider("f", tr("Focal length"), 2.5, 12, 0.1, 8, u"cm"_s).typedWithin(0.5, 200)},
        show};
});

} // namespace fanlight::chapters::magnifier_figure
