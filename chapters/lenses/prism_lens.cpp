#include "chapters/content.h"
#include "optics/imaging/pencil.h"

namespace fanlight::chapters::prism_lens_figure {

/// Lengths are centimetres, from the middle of the glass.
constexpr Box view{{-25, -13}, {43, 13}};
constexpr double half = 8;
constexpr double thinnest = 0.6;

/// Half the thickness of the smooth lens at a height.
double halfThicknessAt(double y, double sag) {
    if (sag == 0)
        return thinnest / 2;
    const double radius = (half * half + sag * sag) / (2 * sag);
    return thinnest / 2 + std::max(0.0, sag) -
           radius * (1 - std::sqrt(1 - y * y / (radius * radius)));
}

FigureOutput show(const Values& values) {
    const double sag = values["bulge"] / 10;
    const int pieces = values.whole("pieces");
    const bool isSmooth = values.isOn("smooth");
    const double middle = halfThicknessAt(0, sag);
    const auto glassOf = [](const Shape& shape) {
        return scene::Glass{scene::Contour::of(shape), {nullptr, 1.5, 0, 0, false}};
    };
    const scene::Glass lens = glassOf(lensOutline(-middle, 2 * middle, half, sag, sag));
    Polygon stack;
    for (const double side : {1.0, -1.0})
        for (int joint = 0; joint <= pieces; ++joint) {
            const double y = side * half * (2.0 * joint / pieces - 1);
            stack.points.push_back({side * halfThicknessAt(y, sag), y});
        }
    const scene::Document bench = benchIn(
        Centimetre, view,
        {isSmooth ? lens : glassOf(stack), scene::Beam{{.at = {-16, 0}}, {600, 0.7}, 14.4, 15}});

    Diagram diagram = drawBench(bench, view);
    diagram.fact = Fact::Given;
    const Style edge{.ink = Role::Glass, .width = 2};
    diagram.outline(bench.parts[0].shape(), edge);
    for (int joint = 1; !isSmooth && joint < pieces; ++joint)
        diagram.line(stack.points[joint] + Vec2{0.9, 0},
                     {-stack.points[joint].x - 0.9, stack.points[joint].y},
                     {.ink = Role::Text, .width = 2.5});
    const auto points =
        sag == 0 ? std::nullopt
                 : findCardinalPoints(buildScene(benchIn(Centimetre, view, {lens}), view), {},
                                      {1, 0}, 600);
    const std::optional f = points ? std::optional(points->focalLength) : std::nullopt;
    if (points && isSmooth) {
        drawAxis(diagram);
        const auto found = drawAs(Fact::Traced, diagram);
        drawPoint(diagram, points->back + Vec2{points->focalLength, 0}, u"F"_s, Role::Accent);
        Imager imager = rayFollower(bench);
        // Rays near the rim are bent too much to point back at F, so only inner ones are followed.
        for (const double y : {-2.88, -0.96, 0.96, 2.88})
            if (const Segment out = traceLegs(imager, {-16, y}, {0, y}).back(); sag < 0)
                drawVirtualRay(
                    diagram, {out.from, out.from - out.direction * (out.from.y / out.direction.y)},
                    Role::Accent);
    }
    const Vec2 grip{4 * sag, -half - 2.6};
    diagram.line({-6, grip.y}, {6, grip.y}, {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.slideHandle(grip, {2.5, 0}, "bulge", values);

    return {
        .panels = {{diagram}},
        .readouts = {measured("focalLength", tr("Focal length"), isSmooth ? f : std::nullopt, 1,
                              u"cm"_s, Role::Accent)},
        .description =
            !f ? tr("The faces are parallel, so the rays go straight through.")
            : !isSmooth
                ? (sag > 0
                       ? tr("The %L1 pieces bend the light toward the middle, so their beams "
                            "cross.")
                       : tr("The %L1 pieces bend the light outward, so their beams spread apart."))
                      .arg(pieces)
                : (sag > 0
                       ? tr("This convex lens brings the rays together. Its focal length is %1 cm.")
                       : tr("This concave lens spreads the rays, as if from a point %1 cm in front "
                            "of it."))
                      .arg(number(std::abs(*f), 1)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"prism-lens"_s,
                  13,
                  tr("From prisms to a lens"),
                  tr("Drag to fatten or hollow the glass"),
                  {slider("bulge", tr("Bulge of each face"), -15, 15, 1, 11, u"mm"_s),
                   slider("pieces", tr("Pieces"), 2, 17, 1, 5),
                   toggle("smooth", tr("Polish it smooth"), false)},
                  show};
});

} // namespace fanlight::chapters::prism_lens_figure
