#include "chapters/content.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::thin_lens_figure {

/// The candle can be dragged this far. Beyond that, the view widens to hold it.
constexpr double reach = 58;
constexpr double farthestOnSlider = 200;
constexpr double longestOnSlider = 50;

FigureOutput show(const Values& values) {
    const double u = values["u"];
    const double f = std::abs(values["f"]) < 0.01 ? 0 : values["f"];
    const double lensScale = f == 0 ? 1 : std::min(1.0, std::abs(f) / 6);
    // A view that followed the image would slide under the pointer, so it then has no handle.
    const bool holdsImage =
        values.isOn("fit") || u < 1 || u > farthestOnSlider || std::abs(f) > longestOnSlider;
    double scale = std::max(lensScale, u / reach);
    double tallest = 12;
    if (holdsImage) {
        scale = std::max(u, std::abs(f)) / reach;
        // An image that is all but at infinity is left out of view.
        if (const double size = u == f ? 0 : std::abs(f / (u - f)); size > 0 && size < 200) {
            scale = std::max(scale, size * u / (reach - 4));
            tallest = std::min(tallest, 20 / size);
        }
    }
    // As on paper, heights have a scale of their own, which changes no distance along the axis.
    const double height = std::min(std::max(values["height"], 3.0), tallest);
    const RayDiagram rays({.view = {Vec2{-63, -32} * scale, Vec2{63, 27} * scale},
                           .focalLength = f,
                           .objectDistance = u,
                           .objectHeight = height * scale,
                           .halfAperture = 26 * scale});
    Diagram diagram = rays.draw(values.whole("rays"), values.isOn("cone"));
    if (values.whole("rays") >= 2)
        rays.drawDistances(diagram);
    if (!holdsImage)
        diagram.handles.push_back({{-u, -2.6 * scale}, [lensScale](Vec2 place, Values& changed) {
                                       changed.snap("u", std::min(-place.x, reach * lensScale));
                                   }});

    FigureOutput output = rays.show(diagram);
    std::optional<double> imageHeight = rays.magnification();
    if (imageHeight)
        imageHeight = std::abs(*imageHeight) * values["height"];
    output.readouts.push_back(measured("imageHeight", tr("Height of the image"), imageHeight,
                                       decimalsOfLength(imageHeight), u"cm"_s, Role::S));
    return output;
}

const Listed listed([] {
    Parameter distance =
        slider("u", tr("Object distance, u"), 1, farthestOnSlider, 0.5, 40, u"cm"_s)
            .typedWithin(0.05, 100'000);
    distance.logarithmic = true;
    return Figure{
        u"thin-lens"_s,
        13,
        tr("A candle and a lens"),
        tr("Drag the candle"),
        {distance,
         slider("f", tr("Focal length, f"), -longestOnSlider, longestOnSlider, 0.5, 15, u"cm"_s)
             .typedWithin(-2000, 2000),
         stepper("rays", tr("Principal rays"), 0, 3, 3), toggle("cone", tr("All the light"), false),
         slider("height", tr("Height of the candle"), 3, 12, 0.5, 6.5, u"cm"_s)
             .typedWithin(0.001, 10'000),
         toggle("fit", tr("Keep the image in view"), false)},
        show};
});

} // namespace fanlight::chapters::thin_lens_figure
