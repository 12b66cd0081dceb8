#include "chapters/content.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::thin_lens_figure {

/// The candle can be dragged this far. Beyond that, the view widens to hold it.
constexpr double reach = 58;
constexpr double farthestOnSlider = 200;
constexpr double longestOnSlider = 50;

/// The two pairs of similar triangles that give the lens equation, for a real image.
void drawTriangles(Diagram& diagram, Vec2 tip, double f, const RayDiagram& rays) {
    const Vec2 image{rays.imageDistance().value_or(0), rays.magnification().value_or(0) * tip.y};
    const auto traced = drawAs(Fact::Traced, diagram);
    diagram.path({tip, {tip.x, 0}, {}}, filled(Role::P, 0.2));
    diagram.path({image, {image.x, 0}, {}}, filled(Role::P, 0.2));
    diagram.path({{0, tip.y}, {}, {f, 0}}, filled(Role::Reflected, 0.3));
    diagram.path({image, {image.x, 0}, {f, 0}}, filled(Role::Reflected, 0.3));
    diagram.label({tip.x - 0.2 * tip.y, tip.y / 2}, u"h"_s, Role::Text, {-1, 0});
    diagram.label({image.x + 0.2 * tip.y, image.y / 2}, u"H"_s, Role::Text, {1, 0});
}

/// A candle that is very far off would leave the lens a speck, so only its light is in view.
FigureOutput showFromAfar(double u, double f, double height) {
    const double scale = std::abs(f) / 25;
    const RayDiagram rays({.view = {Vec2{-63, -32} * scale, Vec2{63, 27} * scale},
                           .focalLength = f,
                           .objectDistance = u,
                           .objectHeight = 0.3 * u,
                           .halfAperture = 16 * scale});
    Diagram diagram = rays.draw(0, true);
    diagram.givenLabel(Vec2{-62, -22} * scale, tr("the candle is %1 cm away").arg(lengthText(u)),
                       Role::Muted, {1, 0});
    return rays.show(diagram, height);
}

FigureOutput show(const Values& values) {
    const double u = values["u"];
    const double f = std::abs(values["f"]) < 0.01 ? 0 : values["f"];
    if (f != 0 && u > farthestOnSlider && u > 20 * std::abs(f))
        return showFromAfar(u, f, values["height"]);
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

    if (values.isOn("triangles") && f > 0 && u > f)
        drawTriangles(diagram, {-u, height * scale}, f, rays);
    return rays.show(diagram, values["height"]);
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
         toggle("fit", tr("Keep the image in view"), false),
         toggle("triangles", tr("Similar triangles"), false)},
        show};
});

} // namespace fanlight::chapters::thin_lens_figure
