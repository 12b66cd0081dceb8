#include "chapters/snell/media.h"
#include "optics/crystal.h"
#include "optics/refraction.h"

namespace fanlight::chapters::trapped_figure {

constexpr Vec2 start{-0.62, -0.2};
constexpr int mostBounces = 120;

QString describe(const Values& values, const Ledger& ledger, int bounces) {
    // In a rectangle, a ray meets every face at one of just two angles.
    const double steepest = std::min(values["angle"], 90 - values["angle"]);
    if (!refractedAngle(radians(steepest), values["n"], 1))
        return tr("Every face reflects the ray totally. In %Ln bounces the glass absorbs %1 of it, "
                  "and none escapes.",
                  nullptr, bounces)
            .arg(percent(ledger.glass));
    if (ledger.escaped == 0)
        return tr(
            "The ray has a way out, but is too dim to follow by the time that it gets there.");
    return tr("The ray meets some faces at less than the critical angle, so %1 of it escapes.")
        .arg(percent(ledger.escaped));
}

FigureOutput show(const Values& values) {
    const Radians angle = radians(values["angle"]);
    constexpr Box view{{-1.25, -0.8}, {1.25, 0.8}};
    scene::Document bench =
        limitedBench(view, {.maxDepth = mostBounces},
                     {laserAt(start, angle, 545),
                      glassIn(outlineOf(Box{{-1, -0.56}, {1, 0.56}}), {values["n"]}, values["k"])});
    bench.display.brightness = 0.3;
    Diagram diagram = drawBench(bench, view);
    const Trace traced = trace(diagram.light->scene);
    diagram.aimHandle(start, angle, 0.4, "angle");

    std::vector<Vec2> power;
    int bounces = 0;
    for (const Segment segment : traced) {
        if (segment.medium < 0)
            continue;
        for (const Vec2 point :
             sampled(0, segment.length, 4, [&](double d) { return transmittance(values["k"], d); }))
            power.push_back({segment.travelled + point.x, 100 * segment.power * point.y});
        bounces = segment.depth;
    }
    const double travelled = power.back().x;
    const Plot plot{.x = {tr("Distance travelled (units)"), 0, std::max(10.0, travelled)},
                    .y = {{}, 0, 100, u"%"_s, 25},
                    .series = {{tr("Power still inside"),
                                power,
                                {.ink = Role::Green, .width = 2.5, .fill = 0.1}}},
                    .markers = {{travelled, tr("dropped"), Role::Loss}}};
    const Ledger& ledger = traced.ledger();
    return {{{diagram, 1.4}, {plot}},
            {measured("bounces", tr("Bounces"), bounces, 0),
             measured("distance", tr("Distance"), travelled, 1, tr("units")),
             fraction("absorbed", tr("Absorbed"), ledger.glass, Role::Loss),
             fraction("escaped", tr("Escaped"), ledger.escaped, Role::Refracted)},
            describe(values, ledger, bounces),
            {},
            bench};
}

const Listed listed([] {
    return Figure{u"trapped"_s,
                  5,
                  tr("Light with no way out"),
                  tr("Drag to aim"),
                  {slider("angle", tr("Aim"), 0, 90, 0.1, 46, u"°"_s),
                   media::indexSlider("n", tr("Index"), 1.3, 2.4, 0.01, 1.6),
                   slider("k", tr("Absorption k"), 0, 3, 0.01, crystalAbsorption, tr("/unit"))},
                  show};
});

} // namespace fanlight::chapters::trapped_figure
