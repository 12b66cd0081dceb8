#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::glass_block_figure {

constexpr double thinnest = 1;
constexpr double thickest = 6;
constexpr double usualThickness = 4;

enum class Labels : std::uint8_t { None, Names, Angles };

/// The ray enters at the origin, and the block lies below. Lengths are centimetres.
struct Passage {
    double thickness = 0;
    Radians incidence = 0;
    std::optional<Radians> refracted;

    /// It is 1 wherever the slider reaches, so that the block is seen to grow.
    [[nodiscard]] double scale() const {
        return thickness < thinnest || thickness > thickest ? thickness / usualThickness : 1;
    }
    [[nodiscard]] Vec2 arriving() const { return directionAt(incidence - pi / 2); }
    [[nodiscard]] Vec2 inside() const { return directionAt(refracted.value_or(0) - pi / 2); }
    [[nodiscard]] Vec2 exit() const { return inside() * (thickness / -inside().y); }
    [[nodiscard]] double shift() const { return std::abs(cross(arriving(), exit())); }
};

QString shownShift(const Passage& ray) {
    return number(ray.shift(), ray.thickness < thinnest ? 3 : 2);
}

void drawLabels(Diagram& diagram, const Passage& ray, Labels labels) {
    const double scale = ray.scale();
    const Vec2 up{0, 1};
    const Vec2 in = ray.arriving();
    const double reach = std::min(2.2 * scale, 0.9 * ray.thickness);
    ray_marks::drawNormal(diagram, {}, up * (2.8 * scale), Fact::Given);
    diagram.givenLabel(up * (2.8 * scale), tr("normal"), Role::Muted, {1, 1});
    if (labels == Labels::Names)
        diagram.label(in * (-2 * scale), tr("incident ray"), Role::Incident, {-1, -1},
                      Fact::Incident);
    else
        ray_marks::drawAngle(diagram, {}, up, -in, 1.7 * scale, Role::Incident, Fact::Incident);
    if (!ray.refracted)
        return;
    ray_marks::drawNormal(diagram, ray.exit(), up * (2.2 * scale), Fact::Traced);
    if (labels == Labels::Names) {
        diagram.label(ray.exit() * 0.35, tr("refracted ray"), Role::Refracted, {1, 0.5},
                      Fact::Traced);
        diagram.label(ray.exit() + in * (2.2 * scale), tr("emergent ray"), Role::Reflected, {1, 1},
                      Fact::Traced);
        return;
    }
    ray_marks::drawAngle(diagram, {}, -up, ray.inside(), reach, Role::Refracted, Fact::Traced);
    ray_marks::drawAngle(diagram, ray.exit(), -up, in, 1.7 * scale, Role::Reflected, Fact::Traced);
}

void drawShift(Diagram& diagram, const Passage& ray) {
    const Vec2 in = ray.arriving();
    const Vec2 onRay = ray.exit() + in * (2.8 * ray.scale());
    const Vec2 straightOn = in * dot(onRay, in);
    diagram.line({}, straightOn + in * ray.scale(),
                 {.ink = Role::Accent, .width = 1.3, .dashed = true});
    diagram.line(onRay, straightOn, {.ink = Role::Accent, .width = 3});
    diagram.label(straightOn, tr("shift %1 cm").arg(shownShift(ray)), Role::Accent, {1, 1});
}

QString describe(const Passage& ray, double index, double outside) {
    if (!ray.refracted)
        return tr("At %1 the ray is totally reflected, and does not enter the block.")
            .arg(inDegrees(ray.incidence));
    if (ray.incidence == 0 || index == outside)
        return tr("The ray goes straight through the block without bending.");
    return (index > outside ? tr("The ray enters at %1, and bends toward the normal, to %2. It "
                                 "leaves at %1 again, shifted by %3 cm.")
                            : tr("The ray enters at %1, and bends away from the normal, to %2. It "
                                 "leaves at %1 again, shifted by %3 cm."))
        .arg(inDegrees(ray.incidence), inDegrees(*ray.refracted), shownShift(ray));
}

FigureOutput show(const Values& values) {
    const double index = values["n"];
    const double outside = values["outside"];
    const Radians incidence = radians(values["angle"]);
    const Passage ray{values["thickness"], incidence, refractedAngle(incidence, outside, index)};
    const double scale = ray.scale();
    // The block grows longer for a ray that runs nearly along it.
    const double right = std::clamp(ray.exit().x + 2 * scale, 8 * scale, 400 * scale);
    const Box view{
        {-7 * scale, -ray.thickness - std::max(3.4 * scale, 7.4 * scale - ray.thickness)},
        {right + 2 * scale, 5.2 * scale}};
    const Box block{{-6 * scale, -ray.thickness}, {right, 0}};
    scene::Document bench =
        benchIn(Centimetre, view,
                {laserAt(ray.arriving() * (-3.6 * scale), incidence - pi / 2, ray_marks::redLaser),
                 ray_marks::plainGlass(outlineOf(block), index)});
    media::immerse(bench, outside);

    Diagram diagram = ray_marks::drawBeams(bench, view);
    diagram.givenLabel({right - 0.2 * scale, 0}, ray_marks::nameOfMedium(outside), Role::Text,
                       {-1, 1});
    diagram.givenLabel({right - 0.2 * scale, 0}, ray_marks::nameOfMedium(index), Role::Glass,
                       {-1, -1});
    if (const auto labels = static_cast<Labels>(values.whole("labels")); labels != Labels::None)
        drawLabels(diagram, ray, labels);
    diagram.aimHandle({}, pi / 2 + incidence, 4.5 * scale, "angle", pi / 2);
    if (values.isOn("straight")) {
        if (ray.refracted)
            drawShift(diagram, ray);
        diagram.slideHandle({-4 * scale, -ray.thickness}, {0, -1}, "thickness", values);
    }

    const auto ifItEnters = [&](double value) {
        return ray.refracted ? std::optional(value) : std::nullopt;
    };
    return {.panels = {{diagram}},
            .readouts = {measured("refractedAngle", tr("Angle of refraction"),
                                  degreesIfAny(ray.refracted), 1, u"°"_s, Role::Refracted),
                         measured("emergentAngle", tr("Angle of the emergent ray"),
                                  ifItEnters(values["angle"]), 1, u"°"_s, Role::Reflected),
                         measured("shift", tr("Sideways shift"), ifItEnters(ray.shift()),
                                  ray.thickness < thinnest ? 3 : 2, u"cm"_s, Role::Accent),
                         measured("speed", tr("Speed in the block"), 300'000 / index, 0, tr("km/s"),
                                  Role::Glass)},
            .description = describe(ray, index, outside),
            .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"glass-block"_s,
        21,
        tr("A ray through a glass block"),
        tr("Drag the laser"),
        {slider("angle", tr("Angle of incidence"), 0, 80, 0.5, 50, u"°"_s).typedWithin(0, 89.9),
         media::indexSlider("n", tr("Refractive index"), 1, 2.5, 0.01, 1.5),
         slider("thickness", tr("Thickness"), thinnest, thickest, 0.1, usualThickness, u"cm"_s)
             .typedWithin(0.01, 1000),
         media::outsideSlider(),
         choice("labels", tr("Labels"), {tr("None"), tr("Names"), tr("Angles")}, 2),
         toggle("straight", tr("Show the shift"), true)},
        show};
});

} // namespace fanlight::chapters::glass_block_figure
