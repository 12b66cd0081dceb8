#include "chapters/sources/laser_parts.h"

namespace fanlight::chapters::narrow_beam_figure {

using namespace laser_parts;

/// In centimetres.
constexpr double gap = 20;
constexpr double halfHeight = 3;
constexpr double gain = 1.1;
constexpr Box view{{-2.5, -5.5}, {gap + 2.5, 6}};

FigureOutput show(const Values& values) {
    const Radians tilt = radians(values["tilt"]);
    const Vec2 start{gap / 2, -2};
    scene::Document bench =
        benchIn(Centimetre, view,
                {scene::Mirror{{Span::between({0, halfHeight}, {0, -halfHeight})}},
                 scene::Mirror{{Span::between({gap, -halfHeight}, {gap, halfHeight})}}});
    Imager imager = rayFollower(bench);
    const std::vector<Segment> legs =
        traceLegs(imager, start, start + directionAt(tilt), laserWavelength);
    const int reflections = static_cast<int>(legs.size()) - 1;

    Diagram diagram{.view = view, .needsDark = true, .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{0, -halfHeight}, {gap, halfHeight}}),
                    filled(Role::Accent, 0.07));
    drawParts(diagram, bench.parts);
    diagram.fact = Fact::Traced;
    for (const Segment& leg : legs) {
        // The last leg never ends, so it is cut off beyond the view.
        const Line line{leg.from, leg.from + leg.direction * std::min(leg.length, 2 * gap)};
        const double strength = std::pow(gain, leg.travelled / gap);
        drawRay(diagram, line,
                {.ink = hueOf(laserWavelength),
                 .width = 1.2 * std::sqrt(strength),
                 .arrow = reflections < 12});
    }
    diagram.fact = Fact::Given;
    drawAtom(diagram, {start, 0.25}, true);
    diagram.aimHandle(start, tilt, 7, "tilt");
    bench.parts.emplace_back(laserAt(start, tilt, laserWavelength));

    return {.panels = {{diagram}},
            .readouts = {measured("reflections", tr("Reflections"), reflections, 0, {}, Role::Red)},
            .description =
                tr("At a tilt of %1°, the light is reflected %2 times, and then misses a mirror.")
                    .arg(number(values["tilt"], 1), number(reflections, 0)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"narrow-beam"_s,
        24,
        tr("The mirrors choose the direction"),
        tr("Drag to tilt the ray"),
        {slider("tilt", tr("Tilt of the ray"), 0.5, 30, 0.1, 6, u"°"_s).typedWithin(0.4, 80)},
        show};
});

} // namespace fanlight::chapters::narrow_beam_figure
