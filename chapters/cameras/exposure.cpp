#include "chapters/cameras/photographs.h"

namespace fanlight::chapters::camera_exposure_figure {

using namespace photographs;

/// The fruit is lit so that these give a good photograph. The time is in milliseconds.
constexpr double rightFNumber = 4;
constexpr double rightTime = 8;

constexpr double widestFNumber = 2;
constexpr double longestTime = 64;
constexpr double barLeft = -62;
constexpr double barRight = 104;

/// The lens from in front, with the blades that close over it.
void drawAperture(Diagram& diagram, double fNumber) {
    constexpr double barrel = 33;
    constexpr double widest = 30;
    const Vec2 centre = detail.centre();
    const double radius = widest * std::min(1.0, widestFNumber / fNumber);
    diagram.outline(Circle{centre, barrel}, {.ink = Role::Muted, .width = 2, .fill = 0.2});
    for (int blade = 0; blade < 9; ++blade) {
        const Vec2 out = directionAt(2 * pi * blade / 9);
        const Vec2 edge = centre + out * radius;
        diagram.line(edge, edge + leftOf(out) * std::sqrt(barrel * barrel - radius * radius),
                     {.ink = Role::Muted, .width = 1});
    }
    diagram.outline(Circle{centre, radius}, {.ink = Role::Accent, .width = 1.5, .fill = 0.75});
    diagram.handles.push_back({centre + Vec2{radius, 0}, [centre](Vec2 place, Values& values) {
                                   values.snap("fNumber", widest * widestFNumber /
                                                              std::max(1.0, place.x - centre.x));
                               }});
}

void drawTime(Diagram& diagram, const Values& values) {
    constexpr double y = 10;
    const double perUnit = std::max(longestTime, values["shutter"]) / (barRight - barLeft);
    const Vec2 end{barLeft + values["shutter"] / perUnit, y};
    diagram.line({barLeft, y}, {barRight, y}, {.ink = Role::Muted, .width = 1});
    diagram.outline(outlineOf(Box{{barLeft, y - 2}, end + Vec2{0, 2}}), filled(Role::S));
    diagram.givenLabel({barLeft, y + 4}, tr("time for which the shutter is open"), Role::S, {1, 1});
    diagram.slideHandle(end, {perUnit, 0}, "shutter", values);
}

/// Each mark has twice the light of the one before.
void drawMeter(Diagram& diagram, double light) {
    constexpr double y = -16;
    constexpr int marks = 4;
    const auto at = [](double doublings) {
        return Vec2{mix(barLeft, barRight, 0.5 + doublings / (2 * marks)), y};
    };
    diagram.line(at(-marks), at(marks), {.ink = Role::Muted, .width = 1});
    for (int mark = -marks; mark <= marks; ++mark)
        diagram.line(at(mark), at(mark) - Vec2{0, mark == 0 ? 5.0 : 3.0},
                     {.ink = mark == 0 ? Role::Green : Role::Muted, .width = 1.5});
    diagram.givenLabel(at(-3.3) - Vec2{0, 5}, tr("too dark"), Role::Muted, {0, -1});
    diagram.givenLabel(at(0) - Vec2{0, 5}, tr("just right"), Role::Green, {0, -1});
    diagram.givenLabel(at(3.3) - Vec2{0, 5}, tr("too bright"), Role::Muted, {0, -1});
    const auto traced = drawAs(Fact::Traced, diagram);
    const Vec2 tip = at(std::clamp(std::log2(light), -marks - 0.2, marks + 0.2));
    diagram.path({tip, tip + Vec2{3, 7}, tip + Vec2{-3, 7}}, filled(Role::Text));
}

FigureOutput show(const Values& values) {
    const double fNumber = values["fNumber"];
    const double light = values["shutter"] / rightTime * std::pow(rightFNumber / fNumber, 2);
    scene::Camera camera = cameraWith(values["f"], fNumber, 0);
    camera.exposure = std::clamp(light, 0.01, 100.0);
    const scene::Document bench = distantFruitAnd(camera);

    Diagram diagram = sheetFor(bench, *bench.parts[1].as<scene::Camera>(), tr("the aperture"));
    drawAperture(diagram, fNumber);
    drawTime(diagram, values);
    drawMeter(diagram, light);
    const int decimals = light < 0.1 ? 3 : 2;
    return {
        .panels = {{diagram}},
        .readouts = {measured("diameter", tr("Diameter of the aperture"), camera.gap(), 1, u"mm"_s,
                              Role::Accent),
                     measured("light", tr("Exposure"), light, decimals, u"×"_s)},
        .description =
            (light < 0.7    ? tr("The sensor gets %1 times the right amount of light, so the "
                                    "photograph is too dark.")
             : light > 1.45 ? tr("The sensor gets %1 times the right amount of light, so the "
                                 "photograph is too bright.")
                            : tr("The sensor gets %1 times the right amount of light, so the "
                                 "photograph looks good."))
                .arg(number(light, decimals)),
        .equation =
            {uR"(N = \frac{f}{\accent{D}} = \frac{%1 \text{ mm}}{\accent{%2 \text{ mm}}} = %3)"_s
                 .arg(number(values["f"], 0), number(camera.gap(), 2), number(fNumber, 1))},
        .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"camera-exposure"_s,
        22,
        tr("The right amount of light"),
        tr("Drag the end of the bar, or the edge of the aperture"),
        {byRatios(slider("shutter", tr("Exposure time"), 1, longestTime, 1, rightTime, u"ms"_s))
             .typedWithin(0.05, 60'000),
         fNumberSlider(widestFNumber, rightFNumber).typedWithin(0.7, 64), focalLengthSlider()},
        show};
});

} // namespace fanlight::chapters::camera_exposure_figure
