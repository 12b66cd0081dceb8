#include "chapters/eyes/two_views.h"

namespace fanlight::chapters::telescope_figure {

/// Lengths are centimetres, from the eyepiece. The light's slope is drawn far steeper than the
/// moon's.
constexpr Box usualView{{-66, -17}, {24, 17}};
constexpr double usualSlope = 0.06;

solid::World moon(double moonAway) {
    const double radius = moonAway * radians(0.26);
    solid::World world;
    addPattern(world, scene::Pattern::Moon, {{-moonAway, -radius}, {-moonAway, radius}},
               solid::luminous({}, {}, white * 1.3));
    return world;
}

FigureOutput show(const Values& values) {
    const double objective = values["objective"];
    const double eyepiece = values["eyepiece"];
    const double front = -objective - eyepiece;
    // Lengths from beyond the sliders are drawn to another scale, with light that still gets
    // through.
    const double scale = -front > 60 || -front < 24 ? -front / 56 : 1;
    const Box view{usualView.min * scale, usualView.max * scale};
    const double slope = usualSlope * std::min(1.0, 12.5 * eyepiece / objective);
    const double edge = 7 * scale * std::min(1.0, 0.5 * objective / eyepiece);
    const double moonAway = 1e6 * std::max(1.0, scale * scale);
    // The object is so far off that its light is all but parallel.
    scene::Document bench =
        benchIn(Centimetre, view.grown(6 * scale),
                {scene::Object{Span::between({-3000 * scale, 0}, Vec2{-3000, 3000 * slope} * scale),
                               {},
                               Sprite::Letter},
                 thinLensAt(front, 10 * scale, objective), thinLensAt(0, 7.4 * scale, eyepiece)});
    Imager imager = rayFollower(bench);
    const auto rayAt = [&](double y) {
        return traceLegs(imager, {front - 60 * scale, y + 60 * scale * slope}, {front, y});
    };
    const Segment chief = rayAt(0).back();
    const double gain = chief.direction.y / chief.direction.x / slope;
    const Vec2 pupil{-chief.from.y / (gain * slope), 0};

    Diagram side{.view = view};
    drawAxis(side);
    const auto toEye = [&](double y) {
        std::vector<Segment> legs = rayAt(y);
        legs.back().length = dot(pupil - legs.back().from, legs.back().direction);
        return legs;
    };
    drawBeam(side, toEye(-edge), toEye(edge), Role::Accent, 0.12);
    for (const double y : {-edge, 0.0, edge})
        drawRay(side, toEye(y), {.ink = Role::Accent, .width = 1.4, .arrow = y == 0});
    const Vec2 image = findIntersection(rayAt(edge)[1], rayAt(-edge)[1]).value_or(Vec2{});
    side.line({image.x, 0}, image, {.ink = Role::S, .width = 3});
    side.label(image - Vec2{0, scale}, tr("real image"), Role::S, {-0.5, -1}, Fact::Traced);
    side.givenLabel({front, 10 * scale}, tr("objective"), Role::Glass, {0, 1});
    side.givenLabel({0, 7.4 * scale}, tr("eyepiece"), Role::Glass, {0, 1});
    bench.parts.emplace_back(scene::Eye{
        {.at = pupil, .angle = degrees(angleOf(-chief.direction))}, 6.8 * scale, 1.8 * scale});
    drawParts(side, bench.parts);
    side.slideHandle({front, -13.5 * scale}, {-1, 0}, "objective", values);

    return {.panels = {{side, 3},
                       {twoViews(tr("telescope"), moon(moonAway), -moonAway, moonAway,
                                 {bench.parts[1], bench.parts[2]}, eyeOnAxis(pupil.x, 0, 0.06))}},
            .readouts = {measured("gain", tr("Angular magnification"), gain, 1, u"×"_s),
                         measured("length", tr("Between the lenses"), -front, 1, u"cm"_s)},
            .description =
                tr("The light leaves %1 times as steeply as it came, and the other way up.")
                    .arg(number(gain, std::abs(gain) < 1 ? 2 : 1)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"telescope"_s,
                  14,
                  tr("A telescope"),
                  tr("Drag the front lens"),
                  {slider("objective", tr("Objective's focal length"), 20, 50, 0.5, 40, u"cm"_s)
                       .typedWithin(5, 2000),
                   slider("eyepiece", tr("Eyepiece's focal length"), 4, 10, 0.5, 8, u"cm"_s)
                       .typedWithin(0.3, 50)},
                  show};
});

} // namespace fanlight::chapters::telescope_figure
