#include "chapters/refraction/ray_marks.h"

namespace fanlight::chapters::reflecting_prisms_figure {

struct Arrangement {
    std::vector<Polygon> prisms;
    double height = 0; ///< Midway between the two rays that arrive.
};

Arrangement arrangement(int use) {
    switch (use) {
    case 0: return {{Polygon{{{-3, 4}, {-3, -2}, {3, -2}}}}, 1};
    case 1: return {{Polygon{{{-1, 5}, {-1, -5}, {4, 0}}}}, 2.5};
    default:
        return {{Polygon{{{-2, 5.5}, {-2, 1.5}, {2, 1.5}}},
                 Polygon{{{-2, -1.5}, {2, -5.5}, {2, -1.5}}}},
                3.5};
    }
}

FigureOutput show(const Values& values) {
    const double index = values["n"];
    const double outside = values["outside"];
    const Arrangement chosen = arrangement(values.whole("use"));
    constexpr Box view{{-9, -6}, {8, 6}};
    scene::Document bench = benchIn(Centimetre, view,
                                    {laserAt({-6.8, chosen.height + 0.6}, 0, ray_marks::redLaser),
                                     laserAt({-6.8, chosen.height - 0.6}, 0, 532)});
    for (const Polygon& prism : chosen.prisms)
        bench.parts.emplace_back(ray_marks::plainGlass(prism, index));
    media::immerse(bench, outside);

    Diagram diagram = ray_marks::drawBeams(bench, view);
    diagram.givenLabel({7.5, 5.5}, ray_marks::nameOfMedium(outside), Role::Text, {-1, -1});
    // The red ray's second leg ends on the sloping face.
    for (const Segment& leg : ray_marks::legsOf(diagram)) {
        if (leg.depth != 1 || leg.wavelength != ray_marks::redLaser)
            continue;
        const Vec2 inward = directionAt(radians(225));
        ray_marks::drawNormal(diagram, leg.to(), inward * 1.6, Fact::Given);
        const auto given = drawAs(Fact::Given, diagram);
        diagram.arc(leg.to(), 0.9, pi, radians(225),
                    {.ink = Role::Incident, .width = 1.2, .fill = 0.25});
        diagram.givenLabel(leg.to() - inward * 1.6, tr("i = %1").arg(inDegrees(pi / 4, 0)),
                           Role::Incident, {1, 0});
    }

    const std::optional<Radians> critical = criticalAngle(index, outside);
    const QString description =
        !critical
            ? tr("The prism is not optically denser than the medium round it, so the rays escape.")
            : (*critical < pi / 4 ? tr("The angle of incidence, 45°, is larger than the critical "
                                       "angle, %1. So the rays are totally reflected.")
                                  : tr("The angle of incidence, 45°, is smaller than the critical "
                                       "angle, %1. So the rays escape."))
                  .arg(inDegrees(*critical));
    return {.panels = {{diagram}},
            .readouts = {measured("criticalAngle", tr("Critical angle"), degreesIfAny(critical), 1,
                                  u"°"_s, Role::Loss)},
            .description = description,
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"reflecting-prisms"_s,
                  21,
                  tr("Prisms as mirrors"),
                  tr("Choose a use for the prism"),
                  {choice("use", tr("Use"), {tr("Turn"), tr("Send back"), tr("Periscope")}),
                   media::indexSlider("n", tr("Refractive index"), 1.2, 2.5, 0.01, 1.5),
                   media::outsideSlider()},
                  show};
});

} // namespace fanlight::chapters::reflecting_prisms_figure
