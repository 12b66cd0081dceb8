#include "app/scene/drawing.h"

#include "app/scene/guides.h"
#include "app/scene/optical_form.h"

#include "chapters/figure/inked_light.h"

namespace fanlight::scene {

using namespace optics;
using namespace chapters;

Picture pictureOf(const Document& document, const Box& view, double pixel) {
    Picture picture{
        .scene = sceneOf(document, view),
        .view = view,
        .look = {.exposure = benchExposure * document.display.brightness, .streak = false},
        .zoomUnit = pixel / usualPixel};

    Limits& limits = picture.scene.limits;
    limits.minPower = std::max(limits.minPower, faintestShown);
    limits.maxSegments = drawingBudget;
    return picture;
}

Diagram diagramOf(const Document& document, const Box& view, double pixel) {
    const Display& display = document.display;
    Diagram diagram{.view = view, .needsDark = !display.diagram};
    const auto drawParts = [&](bool glass) {
        for (const Element& part : document.parts)
            if ((part.category() == Category::Glass) == glass)
                part.draw({diagram, pixel, display.diagram});
    };
    if (!display.diagram)
        diagram.light = pictureOf(document, view, pixel);
    else if (document.bounds)
        diagram.outline(
            outlineOf(document.bounds->box),
            {.ink = Role::Muted, .width = document.bounds->edge == Edge::Mirror ? 3.0 : 1.0});
    drawParts(true);
    if (display.diagram || display.arrows || display.normals || display.extended) {
        const Scene scene = sceneOf(document, view);
        const Geometry geometry(scene);
        if (display.diagram)
            for (Path& ray : inkedRays(geometry, scene, view, pixel))
                diagram.shapes.emplace_back(std::move(ray));
        drawGuides(diagram, geometry, scene, display, pixel);
    }
    drawParts(false);
    return diagram;
}

} // namespace fanlight::scene
