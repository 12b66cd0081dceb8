#include "chapters/eyes/two_views.h"
#include "model/scene/things/noise.h"

namespace fanlight::chapters::microscope_figure {

/// Lengths are centimetres, from the objective.
constexpr Box view{{-6, -7.5}, {39, 7.5}};
constexpr double objective = 2;
constexpr double eyepiece = 5;
constexpr double height = 0.3;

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

FigureOutput show(const Values& values) {
    const Line specimen{{-values["u"], 0}, {-values["u"], height}};
    scene::Document bench = benchIn(
        Centimetre, view.grown(3),
        {scene::Object{Span::on(specimen), {}, Sprite::Letter}, thinLensAt(0, 1.2, objective)});
    Imager alone = rayFollower(bench);
    const Vec2 image = findIntersection(traceLegs(alone, specimen.to, {0, 0.9}).back(),
                                        traceLegs(alone, specimen.to, {}).back())
                           .value_or(Vec2{});
    const double back = image.x + eyepiece + values["shift"];
    bench.parts.emplace_back(thinLensAt(back, 4.6, eyepiece));
    Imager imager = rayFollower(bench);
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
    drawBeam(side, toEye(-0.9), toEye(0.9), Role::Accent, 0.12);
    for (const double y : {-0.9, 0.0, 0.9})
        drawRay(side, toEye(y), {.ink = Role::Accent, .width = 1.4, .arrow = y == 0});
    drawSprite(side, usualPixelSize(side), Sprite::Letter, {{image.x, 0}, image}, {Role::S});
    side.givenLabel(specimen.from - Vec2{0, 0.6}, tr("specimen"), Role::Text, {0, -1});
    side.label(image, tr("real image"), Role::S, {-0.5, -1}, Fact::Traced);
    side.givenLabel({0, 1.2}, tr("objective"), Role::Glass, {0, 1});
    side.givenLabel({back, 4.6}, tr("eyepiece"), Role::Glass, {0, 1});
    bench.parts.emplace_back(
        scene::Eye{{.at = pupil, .angle = degrees(angleOf(-chief.direction))}, 3.2, 1});
    drawParts(side, bench.parts);
    side.handles.push_back({{image.x, 1.4}, [](Vec2 place, Values& changed) {
                                changed.snap("u", 1 / (1 / objective - 1 / std::max(place.x, 4.0)));
                            }});

    const double first = -image.y / height;
    const double gain = first * standardNearPoint / eyepiece;
    const double leaving = 1 / eyepiece - 1 / (back - image.x);
    const Diagram views =
        twoViews(tr("in the microscope"), leafOnSlide(specimen.from.x), specimen.from.x,
                 standardNearPoint, {bench.parts[1], bench.parts[2]},
                 eyeOnAxis(pupil.x, leaving / (1 - leaving * (pupil.x - back)), 0.05));
    return {.panels = {{side, 2.8}, {views}},
            .readouts = {measured("first", tr("Objective"), first, 1, u"×"_s, Role::S),
                         measured("second", tr("Eyepiece"), gain / first, 1, u"×"_s),
                         measured("gain", tr("Together"), gain, 1, u"×"_s, Role::Accent)},
            .description =
                tr("The objective's image is %1 times as tall as the specimen. Through the "
                   "eyepiece, the specimen looks %2 times as large.")
                    .arg(number(first, 1), number(gain, 1)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"microscope"_s,
                  14,
                  tr("A microscope"),
                  tr("Drag the real image"),
                  {slider("u", tr("Specimen to objective"), 2.2, 2.8, 0.01, 2.25, u"cm"_s),
                   slider("shift", tr("Eyepiece out of place"), -2, 2, 0.1, 0, u"cm"_s)},
                  show};
});

} // namespace fanlight::chapters::microscope_figure
