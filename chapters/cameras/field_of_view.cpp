#include "chapters/cameras/photographs.h"

namespace fanlight::chapters::field_of_view_figure {

using namespace photographs;

/// The part of the world that is in the photograph, as a fan in front of a small camera.
void drawFan(Diagram& diagram, Radians angle) {
    const Vec2 lens{detail.centre().x, detail.min.y + 14};
    diagram.outline(outlineOf(Box{lens - Vec2{7, 11}, lens + Vec2{7, -3}}), filled(Role::Wall));
    diagram.outline(outlineOf(Box{lens - Vec2{3, 3}, lens + Vec2{3, 0}}), filled(Role::Wall));
    const auto traced = drawAs(Fact::Traced, diagram);
    const double reach = std::min(52.0, 35 / std::sin(angle / 2));
    std::vector<Vec2> fan{lens};
    for (int i = -12; i <= 12; ++i)
        fan.push_back(lens + directionAt(pi / 2 + angle * i / 24) * reach);
    diagram.path(fan, {.ink = Role::Accent, .width = 1.5, .fill = 0.15});
    diagram.label(lens + Vec2{9, -6}, inDegrees(angle, 0), Role::Accent, {1, 0});
}

FigureOutput show(const Values& values) {
    const double f = values["f"];
    const double width = values["sensor"];
    scene::Camera camera = cameraWith(f, 8, 0);
    camera.sensor = width / scene::Camera::aspect;
    const scene::Document bench = distantFruitAnd(camera);
    // A ray through the optical centre goes straight on, and far things are sharp at the focus.
    const Radians angle = 2 * std::atan(width / 2 / f);
    const double seen = values["distance"] * width / f;

    Diagram diagram = sheetFor(bench, *bench.parts[1].as<scene::Camera>(), tr("the field of view"));
    drawFan(diagram, angle);
    const double scale = std::min(36 / width, 140 / f);
    const Vec2 sensor{104, 0};
    const Vec2 lens = sensor - Vec2{scale * f, 0};
    const Vec2 half{0, scale * width / 2};
    diagram.line(sensor - half, sensor + half, {.ink = Role::S, .width = 3});
    diagram.givenLabel(sensor - Vec2{0, 22}, tr("sensor"), Role::S, {0, -1});
    drawThinLens(diagram, {lens - Vec2{0, 13}, lens + Vec2{0, 13}}, 1.6 * std::min(2.0, 50 / f));
    drawDistance(diagram, {lens - Vec2{0, 22}, sensor - Vec2{0, 22}},
                 withUnit(number(f, f < 10 ? 1 : 0), u"mm"_s), Role::Text, {0, -1}, Fact::Given);
    diagram.slideHandle(lens + Vec2{0, 17}, {-1 / scale, 0}, "f", values);

    diagram.fact = Fact::Traced;
    const double back = std::min(lens.x - strip.min.x, strip.max.y * 2 * f / width);
    const Vec2 spread{0, back * width / 2 / f};
    const Vec2 front = lens - Vec2{back, 0};
    diagram.path({front + spread, sensor - half, sensor + half, front - spread},
                 filled(Role::Accent, 0.13));
    for (const double side : {-1.0, 1.0}) {
        const Style style{.ink = Role::Accent, .width = 1.5, .arrow = true};
        drawRay(diagram, {front + spread * side, lens}, style);
        drawRay(diagram, {lens, sensor - half * side}, style);
    }
    return {.panels = {{diagram}},
            .readouts = {measured("angle", tr("Field of view"), degrees(angle), 1, u"°"_s,
                                  Role::Accent),
                         measured("width", tr("Width that fits in"), seen, 2, u"m"_s)},
            .description =
                tr("The field of view is %1. A wall %2 m away fits in the photograph "
                   "if the wall is no more than %3 m wide.")
                    .arg(inDegrees(angle), number(values["distance"], 1), number(seen, 2)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"field-of-view"_s,
        22,
        tr("How much fits in a photograph"),
        tr("Drag the lens"),
        {focalLengthSlider(),
         slider("sensor", tr("Width of the sensor"), 5, 36, 0.5, 36, u"mm"_s).typedWithin(1, 250),
         slider("distance", tr("Distance to a wall"), 5, 100, 1, 20, u"m"_s).typedWithin(1, 1e6)},
        show};
});

} // namespace fanlight::chapters::field_of_view_figure
