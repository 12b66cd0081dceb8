#include "chapters/content.h"
#include "model/figure/ray_diagram.h"
#include "model/scene/things/furniture.h"

namespace fanlight::chapters::mirror_image_figure {

/// From a little to one side, so that the candle does not hide its own image.
Diagram viewInMirror(const scene::Document& bench, double scale) {
    const Vec3 eye = Vec3{-150, 9, 20} * scale;
    solid::World world = buildWorld(bench);
    world.addDisc({}, {1, 0, 0}, 18 * scale, solid::luminous({}, {}, {0.3, 0.17, 0.07}),
                  17 * scale);
    scene::addTable(world, Vec3{-30, -18, 0} * scale, {260 * scale, 0, 0}, {0, 0, -260 * scale},
                    0.16);
    return sightPanel(tr("What you see"),
                      {world, solid::Viewpoint{eye, unit(eye * -1), 0.14}, {}, 48}, 1);
}

/// How large the picture is, and the candle in it, against their usual sizes.
struct Framing {
    double scale = 1;
    double candle = 1;
};

/// Within the sliders nothing changes size, so that the picture is steady under a drag. A typed
/// problem is framed to hold the candle, C and, unless it is very far away, the image.
Framing framingFor(double u, double f) {
    const double focal = std::abs(f);
    if (f == 0 || (u >= 3 && u <= 56 && focal >= 8 && focal <= 25))
        return {};
    const double least = std::max(u / 56, focal / (f > 0 ? 25 : 18));
    const double enlargement = focal / std::max(std::abs(u - f), focal / 10);
    const double forImage = u * enlargement / (f > 0 && u > f ? 54 : 34);
    const double scale = std::clamp(forImage, least, 4 * least);
    return {scale, scale / std::max(1.0, enlargement / 2.5)};
}

FigureOutput show(const Values& values) {
    const double u = values["u"];
    // A minus sign means convex too, as it does in the mirror equation.
    const double size = std::abs(values["f"]) < 0.01 ? 0 : std::abs(values["f"]);
    const double f = values.isOn("convex") || values["f"] < 0 ? -size : size;
    const Framing framing = framingFor(u, f);
    const double scale = framing.scale;
    const RayDiagram rays({.view = {Vec2{-60, -27} * scale, Vec2{40, 23} * scale},
                           .focalLength = f,
                           .objectDistance = u,
                           .objectHeight = std::clamp(values["height"], 3.0, 6.5) * framing.candle,
                           .halfAperture = 17 * scale,
                           .isMirror = true});
    Diagram diagram = rays.draw(2, false);
    rays.drawDistances(diagram);
    diagram.slideHandle({-u, -2.2 * scale}, {-1, 0}, "u", values);
    FigureOutput output = rays.show(diagram, values["height"]);
    output.panels = {{diagram, 2.6}, {viewInMirror(rays.bench(), scale)}};
    return output;
}

const Listed listed([] {
    return Figure{
        u"mirror-image"_s,
        12,
        tr("The image in a curved mirror"),
        tr("Drag the candle"),
        {slider("u", tr("Candle to mirror"), 3, 56, 0.5, 48, u"cm"_s).typedWithin(0.1, 10000),
         slider("f", tr("Mirror to focus"), 8, 25, 0.5, 16, u"cm"_s).typedWithin(-2000, 2000),
         toggle("convex", tr("Convex"), false),
         slider("height", tr("Height of the candle"), 3, 6.5, 0.5, 6.5, u"cm"_s)
             .typedWithin(0.001, 10'000)},
        show};
});

} // namespace fanlight::chapters::mirror_image_figure
