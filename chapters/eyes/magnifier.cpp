#include "chapters/eyes/two_views.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::magnifier_figure {

constexpr Rgb black{0.015, 0.015, 0.015};
constexpr double ladybirdRadius = 0.4;

std::vector<Spot> ladybird() {
    std::vector<Spot> spots{
        {{}, 1, {0.1, 0.3, 0.05}}, {{0, 0.55}, 0.3, black}, {{0, -0.12}, 0.66, {0.8, 0.03, 0.01}}};
    for (const double side : {-1.0, 1.0}) {
        spots.push_back({{0.13 * side, 0.7}, 0.06, white});
        for (const Vec2 at : {Vec2{0.3, 0.18}, {0.44, -0.18}, {0.22, -0.48}})
            spots.push_back({{at.x * side, at.y}, 0.11, black});
    }
    return spots;
}

void drawLadybird(Diagram& diagram, Vec2 centre, double size) {
    drawSpots(diagram, ladybird(), centre, size);
    diagram.path({centre + Vec2{-0.02, 0.54} * size, centre + Vec2{0.02, 0.54} * size,
                  centre + Vec2{0.02, -0.78} * size, centre + Vec2{-0.02, -0.78} * size},
                 filled(black));
}

FigureOutput show(const Values& values) {
    const double u = values["u"];
    const RayDiagram rays({.view = {{-33, -7}, {5.6, 13}},
                           .focalLength = values["f"],
                           .objectDistance = u,
                           .objectHeight = 1.6,
                           .halfAperture = 3.5,
                           .look = Sprite::Arrow});
    Diagram side = rays.draw(2, false);
    scene::Document bench = rays.bench();
    drawParts(side, {bench.parts.emplace_back(scene::Eye{{.at = {1, 0}, .angle = 180}, 4.8, 1})});
    side.slideHandle({-u, -3}, {-1, 0}, "u", values);

    const std::optional<double> v = rays.imageDistance();
    // The eye is at the lens, where the ray through the middle gives the angle.
    const double gain = standardNearPoint / u;
    Diagram views = twoViews(tr("with the lens"), gain, drawLadybird);
    blurView(views, ladybird(), bareRadius * gain,
             blurAngleFor(1 / values["f"] - 1 / u) / (ladybirdRadius / u));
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
    return Figure{u"magnifier"_s,
                  14,
                  tr("A magnifying glass"),
                  tr("Drag the small arrow"),
                  {slider("u", tr("Object to lens"), 2, 12, 0.1, 6.2, u"cm"_s),
                   slider("f", tr("Focal length"), 2.5, 12, 0.1, 8, u"cm"_s)},
                  show};
});

} // namespace fanlight::chapters::magnifier_figure
