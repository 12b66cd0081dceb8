#include "chapters/content.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::mirror_image_figure {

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
    return rays.show(diagram);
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
