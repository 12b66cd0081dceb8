#include "chapters/content.h"

namespace fanlight::chapters::mirror_focus_figure {

/// Lengths are centimetres, from the middle of the mirror.
constexpr Box view{{-44, -14}, {22, 14}};
constexpr double half = 10;

FigureOutput show(const Values& values) {
    const double depth = values["depth"] / 10;
    const Line rim{{-depth, -half}, {-depth, half}};
    const scene::Beam lamp{{.at = {-40, 0}}, {600, 0.55}, 11, 9};
    const scene::Document bench =
        benchIn(Centimetre, view, {lamp, scene::Mirror{{Span::on(rim), depth / half}}});
    Imager imager = rayFollower(bench);
    const auto reflectedAt = [&](double y) { return traceLegs(imager, {-20, y}, {0, y}).back(); };
    const std::optional<Vec2> focus = findIntersection(reflectedAt(1e-3), reflectedAt(-1e-3));

    Diagram diagram = drawBench(bench, view);
    drawAxis(diagram);
    for (const double y : {-4.9, 4.9}) {
        const Segment out = reflectedAt(y);
        const double reach = depth > 0 && focus ? distance(out.from, *focus * 2) : 14;
        drawRay(diagram,
                {out.from, out.from + unit(out.direction - Vec2{1, 0}) * std::min(reach, 60.0)},
                {.ink = Role::Text, .width = 1.3, .dashed = true});
    }
    if (focus) {
        for (int ray = -2; depth < 0 && ray <= 2; ++ray)
            drawVirtualRay(diagram, {reflectedAt(2 * ray * lamp.width / lamp.rays).from, *focus},
                           Role::S);
        drawPoint(diagram, *focus, u"F"_s, Role::Accent, {0, -1});
        drawPoint(diagram, *focus * 2, u"C"_s, Role::Muted, {0, -1});
    }
    diagram.slideHandle(rim.to + Vec2{0, 1.5}, {-10, 0}, "depth", values);

    const std::optional focalLength = focus ? std::optional(-focus->x) : std::nullopt;
    const std::optional radius =
        focus ? std::optional((half * half + depth * depth) / (2 * std::abs(depth))) : std::nullopt;
    return {.panels = {{diagram}},
            .readouts = {measured("focalLength", tr("Focal length"), focalLength, 1, u"cm"_s,
                                  Role::Accent),
                         measured("radius", tr("Radius of the curve"), radius, 1, u"cm"_s,
                                  Role::Muted)},
            .description = !focus ? tr("The mirror is flat, so the rays come back parallel.")
                                  : (depth > 0 ? tr("The mirror is concave. It brings the rays "
                                                    "together, %1 cm in front of it.")
                                               : tr("The mirror is convex. It spreads the rays, as "
                                                    "if from %1 cm behind it."))
                                        .arg(number(std::abs(focus->x), 1)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"mirror-focus"_s,
                  12,
                  tr("Bending a mirror"),
                  tr("Drag the top of the mirror"),
                  {slider("depth", tr("Depth of the dish"), -26, 26, 1, 15, u"mm"_s)},
                  show};
});

} // namespace fanlight::chapters::mirror_focus_figure
