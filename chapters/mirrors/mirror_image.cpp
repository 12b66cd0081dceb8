#include "chapters/content.h"
#include "model/figure/ray_diagram.h"
#include "model/scene/things/furniture.h"

namespace fanlight::chapters::mirror_image_figure {

/// From a little to one side, so that the candle does not hide its own image.
Diagram viewInMirror(const scene::Document& bench) {
    constexpr Vec3 eye{-150, 9, 20};
    solid::World world = buildWorld(bench);
    world.addDisc({}, {1, 0, 0}, 18, solid::luminous({}, {}, {0.3, 0.17, 0.07}), 17);
    scene::addTable(world, {-30, -18, 0}, {260, 0, 0}, {0, 0, -260}, 0.16);
    return sightPanel(tr("What you see"),
                      {world, solid::Viewpoint{eye, unit(eye * -1), 0.14}, {}, 48}, 1);
}

FigureOutput show(const Values& values) {
    const RayDiagram rays({.view = {{-60, -27}, {40, 23}},
                           .focalLength = values.isOn("convex") ? -values["f"] : values["f"],
                           .objectDistance = values["u"],
                           .objectHeight = 6.5,
                           .halfAperture = 17,
                           .isMirror = true});
    Diagram diagram = rays.draw(2, false);
    rays.drawDistances(diagram);
    diagram.slideHandle({-values["u"], -2.2}, {-1, 0}, "u", values);
    FigureOutput output = rays.show(diagram);
    output.panels = {{diagram, 2.6}, {viewInMirror(rays.bench())}};
    return output;
}

const Listed listed([] {
    return Figure{u"mirror-image"_s,
                  12,
                  tr("The image in a curved mirror"),
                  tr("Drag the candle"),
                  {slider("u", tr("Candle to mirror"), 3, 56, 0.5, 48, u"cm"_s),
                   slider("f", tr("Mirror to focus"), 8, 25, 0.5, 16, u"cm"_s),
                   toggle("convex", tr("Convex"), false)},
                  show};
});

} // namespace fanlight::chapters::mirror_image_figure
