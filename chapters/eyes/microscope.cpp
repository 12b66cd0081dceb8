#include "chapters/catalogue.h"
#include "chapters/eyes/two_views.h"
#include "chapters/figure/lab_scene.h"
#include "chapters/figure/rays.h"

namespace fanlight::chapters::microscope_figure {

using namespace optics;

/// Lengths are centimetres, from the objective.
constexpr Box view{{-6, -7.5}, {39, 7.5}};
constexpr double objective = 2;
constexpr double eyepiece = 5;
constexpr double height = 0.3;

/// A cell, with its nucleus and some chloroplasts.
std::vector<Spot> cell() {
    std::vector<Spot> spots{{{}, 1, {0.5, 0.55, 0.45}},
                            {{}, 0.85, {0.6, 0.75, 0.4}},
                            {{0.2, 0.25}, 0.24, {0.25, 0.1, 0.35}}};
    for (int i = 0; i < 9; ++i)
        spots.push_back(
            {directionAt(1.6 + 0.6 * i) * (i % 2 == 0 ? 0.66 : 0.45), 0.08, {0.02, 0.25, 0.02}});
    return spots;
}

void drawCell(Diagram& diagram, Vec2 centre, double size) {
    drawSpots(diagram, cell(), centre, size);
}

Showing show(const Values& values) {
    const Line specimen{{-values["u"], 0}, {-values["u"], height}};
    Imager alone(sceneAround(view, {thinLensAt(0, 1.2, objective)}), 0.01);
    const Vec2 image = meetingOf(legsOf(alone, specimen.to, {0, 0.9}).back(),
                                 legsOf(alone, specimen.to, {}).back())
                           .value_or(Vec2{});
    const double back = image.x + eyepiece + values["shift"];
    Imager imager(sceneAround(view, {thinLensAt(0, 1.2, objective), thinLensAt(back, 5, eyepiece)}),
                  0.01);
    const Segment chief = legsOf(imager, specimen.to, {}).back();
    const double slope = chief.direction.y / chief.direction.x;
    const Vec2 pupil{back - chief.from.y / slope, 0};
    const auto toEye = [&](double y) {
        std::vector<Segment> legs = legsOf(imager, specimen.to, {0, y});
        legs.back().length = dot(pupil - legs.back().from, legs.back().direction);
        return legs;
    };

    Diagram side{.view = view};
    drawAxis(side);
    drawThinLens(side, 0, 1.2, 0.3);
    drawThinLens(side, back, 4.6, 0.5);
    drawBeam(side, toEye(-0.9), toEye(0.9), Role::Accent, 0.12);
    for (const double y : {-0.9, 0.0, 0.9})
        drawRay(side, toEye(y), {.ink = Role::Accent, .width = 1.4, .arrow = y == 0});
    drawSprite(side, usualPixelOf(side), Sprite::Letter, specimen, {});
    drawSprite(side, usualPixelOf(side), Sprite::Letter, {{image.x, 0}, image}, {Role::S});
    side.label(specimen.from - Vec2{0, 0.6}, tr("specimen"), Role::Text, {0, -1});
    side.label(image, tr("real image"), Role::S, {-0.5, -1});
    side.label({0, 1.2}, tr("objective"), Role::Glass, {0, 1});
    side.label({back, 4.6}, tr("eyepiece"), Role::Glass, {0, 1});
    drawEye(side, pupil, -chief.direction, 1.6);
    side.handles.push_back({{image.x, 1.4}, [](Vec2 place, Values& changed) {
                                changed.snap("u", 1 / (1 / objective - 1 / std::max(place.x, 4.0)));
                            }});

    const double first = -image.y / height;
    const double gain = first * standardNearPoint / eyepiece;
    constexpr double cellRadius = 0.01;
    constexpr double bare = 1.0 / 60;
    Diagram views = twoViews(tr("in the microscope"), -gain, drawCell, bare);
    blurView(views, cell(), -bare * gain,
             blurAngleFor(1 / eyepiece - 1 / (back - image.x)) /
                 (gain * cellRadius / standardNearPoint));
    return {.panels = {{side, 2.8}, {views}},
            .readouts = {measured("first", tr("Objective"), first, 1, u"×"_s, Role::S),
                         measured("second", tr("Eyepiece"), gain / first, 1, u"×"_s),
                         measured("gain", tr("Together"), gain, 1, u"×"_s, Role::Accent)},
            .description =
                tr("The objective's image is %1 times as tall as the specimen. Through the "
                   "eyepiece, the specimen looks %2 times as large.")
                    .arg(number(first, 1), number(gain, 1)),
            .sceneFile =
                LabScene("cm", view.grown(3))
                    .add("object", specimen, {{"look", "letter"}})
                    .add("ideal-lens", {{0, -1.2}, {0, 1.2}}, {{"focalLength", objective}})
                    .add("ideal-lens", {{back, -4.6}, {back, 4.6}}, {{"focalLength", eyepiece}})
                    .add("eye", pupil, 180, {{"size", 3.2}, {"pupil", 1}})
                    .file()};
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
