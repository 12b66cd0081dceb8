#include "chapters/eyes/two_views.h"
#include "model/figure/ray_diagram.h"
#include "model/scene/things/noise.h"

namespace fanlight::chapters::microscope_figure {

/// Lengths are centimetres, from the objective.
constexpr Box usualView{{-6, -7.5}, {39, 7.5}};

/// The cells of a leaf, laid like bricks, each with its nucleus and some chloroplasts.
std::optional<Rgb> leafAt(Vec2 point) {
    point = point * 6;
    point =
        point + Vec2{scene::mottleAt(point, 1), scene::mottleAt(point + Vec2{31, 17}, 1)} * 0.16;
    const double row = std::round(1.3 * point.y);
    const double column = std::round(point.x + row / 2);
    const Vec2 own = Vec2{point.x + row / 2 - column, 1.3 * point.y - row} * 2;
    if (length(point) > 5.6)
        return std::nullopt;
    if (std::pow(own.x, 8) + std::pow(own.y, 8) > 0.55)
        return Rgb{0.12, 0.2, 0.06};
    if (distance(own, {0.2, 0.25}) < 0.22)
        return Rgb{0.25, 0.1, 0.35};
    const Radians round = angleOf(own) + column + 2 * row;
    const bool isGreen = length(Vec2{length(own) - 0.62, 0.62 * std::remainder(round, 0.7)}) < 0.11;
    return isGreen ? Rgb{0.03, 0.3, 0.02} : Rgb{0.62, 0.76, 0.48};
}

solid::World leafOnSlide(double x) {
    static const auto leaf = solid::paintTexture(640, 640, 1, leafAt);
    solid::World world;
    world.addCard({x, 0, 0}, {0, 0, -0.1}, {0, 0.1, 0}, solid::luminous(leaf));
    return world;
}

FigureOutput outputOf(const Diagram& side, const Diagram& views, std::optional<double> first,
                      double eyepiece, const scene::Document& bench) {
    const double second = standardNearPoint / eyepiece;
    const double gain = first.value_or(0) * second;
    return {
        .panels = {{side, 2.8}, {views}},
        .readouts = {measured("first", tr("Objective"), first, 1, u"×"_s, Role::S),
                     measured("second", tr("Eyepiece"), second, 1, u"×"_s),
                     measured("gain", tr("Together"), first ? std::optional(gain) : std::nullopt, 1,
                              u"×"_s, Role::Accent)},
        .description =
            first ? tr("The objective's image is %1 times as tall as the specimen. Through the "
                       "eyepiece, the specimen looks %2 times as large.")
                        .arg(number(*first, 1), number(gain, 1))
                  : tr("The specimen must be outside the objective's focus, or there is no "
                       "real image for the eyepiece to magnify."),
        .bench = bench};
}

FigureOutput showWithoutImage(double u, double objective, double eyepiece) {
    const RayDiagram rays({.view = {Vec2{-3, -1} * objective, Vec2{3, 1} * objective},
                           .focalLength = objective,
                           .objectDistance = u,
                           .objectHeight = 0.2 * objective,
                           .halfAperture = 0.7 * objective,
                           .look = Sprite::Letter});
    return outputOf(rays.draw(2, false), {.view = usualView, .needsDark = true}, {}, eyepiece,
                    rays.bench());
}

FigureOutput show(const Values& values) {
    const double u = values["u"];
    const double objective = values["objective"];
    const double eyepiece = values["eyepiece"];
    if (u < 1.001 * objective)
        return showWithoutImage(u, objective, eyepiece);
    const double v = 1 / (1 / objective - 1 / u);
    // However far it is shifted, the eyepiece stays behind the image, with room for an eye.
    const double back =
        std::max({v + eyepiece + values["shift"], v + 0.1 * eyepiece, 0.3 * v + eyepiece});
    // Other lengths are drawn to another scale, with light that still gets through both lenses.
    const double scale = back > 30 || back < 10 || u > 5 ? std::max(back / 27, u / 4) : 1;
    const Box view{usualView.min * scale, usualView.max * scale};
    const double height = scale * std::min(0.3, 3.6 * u / back);
    const double edge = 0.9 * scale * std::min(1.0, v / (back - v));

    const Line specimen{{-u, 0}, {-u, height}};
    scene::Document bench =
        benchIn(Centimetre, view.grown(3 * scale),
                {scene::Object{Span::on(specimen), {}, Sprite::Letter},
                 thinLensAt(0, 1.2 * scale, objective), thinLensAt(back, 4.6 * scale, eyepiece)});
    Imager imager = rayFollower(bench);
    const Vec2 image = findIntersection(traceLegs(imager, specimen.to, {0, edge}).at(1),
                                        traceLegs(imager, specimen.to, {}).at(1))
                           .value_or(Vec2{});
    const Segment chief = traceLegs(imager, specimen.to, {}).back();
    const double slope = chief.direction.y / chief.direction.x;
    const Vec2 pupil{back - chief.from.y / slope, 0};
    const auto toEye = [&](double y) {
        std::vector<Segment> legs = traceLegs(imager, specimen.to, {0, y});
        legs.back().length = dot(pupil - legs.back().from, legs.back().direction);
        return legs;
    };

    Diagram side{.view = view};
    drawAxis(side);
    drawBeam(side, toEye(-edge), toEye(edge), Role::Accent, 0.12);
    for (const double y : {-edge, 0.0, edge})
        drawRay(side, toEye(y), {.ink = Role::Accent, .width = 1.4, .arrow = y == 0});
    drawSprite(side, usualPixelSize(side), Sprite::Letter, {{image.x, 0}, image}, {Role::S});
    side.givenLabel(specimen.from - Vec2{0, 0.6 * scale}, tr("specimen"), Role::Text, {0, -1});
    side.label(image, tr("real image"), Role::S, {-0.5, -1}, Fact::Traced);
    side.givenLabel({0, 1.2 * scale}, tr("objective"), Role::Glass, {0, 1});
    side.givenLabel({back, 4.6 * scale}, tr("eyepiece"), Role::Glass, {0, 1});
    bench.parts.emplace_back(
        scene::Eye{{.at = pupil, .angle = degrees(angleOf(-chief.direction))}, 3.2 * scale, scale});
    drawParts(side, bench.parts);
    side.handles.push_back(
        {{image.x, 1.4 * scale}, [objective](Vec2 place, Values& changed) {
             changed.snap("u", 1 / (1 / objective - 1 / std::max(place.x, 2 * objective)));
         }});

    const double leaving = 1 / eyepiece - 1 / (back - image.x);
    const Diagram views =
        twoViews(tr("in the microscope"), leafOnSlide(specimen.from.x), specimen.from.x,
                 standardNearPoint, {bench.parts[1], bench.parts[2]},
                 eyeOnAxis(pupil.x, leaving / (1 - leaving * (pupil.x - back)), 0.05));
    return outputOf(side, views, -image.y / height, eyepiece, bench);
}

const Listed listed([] {
    return Figure{u"microscope"_s,
                  14,
                  tr("A microscope"),
                  tr("Drag the real image"),
                  {slider("u", tr("Specimen to objective"), 2.2, 2.8, 0.01, 2.25, u"cm"_s)
                       .typedWithin(0.2, 10),
                   slider("shift", tr("Eyepiece out of place"), -2, 2, 0.1, 0, u"cm"_s),
                   slider("objective", tr("Objective's focal length"), 1.5, 2.1, 0.01, 2, u"cm"_s)
                       .typedWithin(0.2, 8),
                   slider("eyepiece", tr("Eyepiece's focal length"), 2, 6, 0.1, 5, u"cm"_s)
                       .typedWithin(0.5, 15)},
                  show};
});

} // namespace fanlight::chapters::microscope_figure
