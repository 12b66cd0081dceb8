#include "chapters/content.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::thin_lens_figure {

/// The candle can be dragged this far. Beyond that, the view widens to hold it.
constexpr double reach = 58;

FigureOutput show(const Values& values) {
    const double u = values["u"];
    const double scale = std::max(1.0, u / reach);
    const RayDiagram rays({.view = {Vec2{-63, -32} * scale, Vec2{63, 27} * scale},
                           .focalLength = values["f"],
                           .objectDistance = u,
                           .objectHeight = 6.5 * scale,
                           .halfAperture = 26 * scale});
    Diagram diagram = rays.draw(values.whole("rays"), values.isOn("cone"));
    if (values.whole("rays") >= 2)
        rays.drawDistances(diagram);
    diagram.handles.push_back({{-u, -2.6 * scale}, [](Vec2 place, Values& changed) {
                                   changed.snap("u", std::min(-place.x, reach));
                               }});
    return rays.show(diagram);
}

const Listed listed([] {
    Parameter distance = slider("u", tr("Object distance, u"), 1, 200, 0.5, 40, u"cm"_s);
    distance.logarithmic = true;
    return Figure{u"thin-lens"_s,
                  13,
                  tr("A candle and a lens"),
                  tr("Drag the candle"),
                  {distance, slider("f", tr("Focal length, f"), -50, 50, 0.5, 15, u"cm"_s),
                   stepper("rays", tr("Principal rays"), 0, 3, 3),
                   toggle("cone", tr("All the light"), false)},
                  show};
});

} // namespace fanlight::chapters::thin_lens_figure
