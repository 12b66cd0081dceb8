#include "chapters/interference/youngs_bench.h"

#include "chapters/common/far_pattern.h"
#include "model/drawing/rays.h"

namespace fanlight::chapters {

namespace {

constexpr Vec2 slitsAt{-20, 10};
constexpr double halfScreen = 7;
constexpr double drawnMetre = 10;

/// A screen that is typed to be very near or very far is still drawn in the picture.
double drawnDistance(double metres) {
    return drawnMetre * std::clamp(metres, 0.2, 5.0);
}

QString rulerTitle(double unit) {
    return unit == 1      ? chapters::tr("the screen, in mm")
           : unit == 10   ? chapters::tr("the screen, in cm")
           : unit == 1000 ? chapters::tr("the screen, in m")
                          : chapters::tr("the screen, in units of %1 mm")
                                .arg(number(unit, std::max(0, qRound(-std::log10(unit)))));
}

} // namespace

Diagram YoungsBench::draw() const {
    Diagram diagram{.view = {{-32, -16}, {32, 19}}, .needsDark = true};
    const auto sineAt = [&](double x) { return x / std::hypot(x, 1000 * distance / rulerUnit); };
    // Slits that are far closer than a wavelength all light the screen evenly.
    const double widening = std::max(1.0, 0.1 * wavelength.value_or(0) / (1e6 * spacing));
    const FarPattern pattern({slits, 1e6 * widening * slitWidth(), 1e6 * widening * spacing},
                             wavelength, 1.02 * sineAt(face.max.x));
    const double gain = slits * slits / 4.0;

    // From above, the widths across the beam are stretched.
    const double screen = slitsAt.x + drawnDistance(distance);
    constexpr int rows = 150;
    drawColours(diagram, {{slitsAt.x, slitsAt.y - halfScreen}, {screen, slitsAt.y + halfScreen}},
                {std::max(8, qRound(4 * drawnDistance(distance))), rows},
                [&](Vec2 point) {
                    const double scale =
                        face.max.x / halfScreen * (screen - slitsAt.x) / (point.x - slitsAt.x);
                    const double x = (point.y - slitsAt.y) * scale;
                    const double cell = scale * 1.5 * halfScreen / rows;
                    return pattern.between(sineAt(x - cell), sineAt(x + cell)) * (0.45 * gain);
                },
                {slitsAt, {screen, slitsAt.y - halfScreen}, {screen, slitsAt.y + halfScreen}});
    diagram.fact = Fact::Given;
    const Rgb colour = wavelength ? hueOf(*wavelength) : white;
    drawRay(diagram, {slitsAt - Vec2{6, 0}, slitsAt}, {.ink = colour, .width = 3}, Fact::Incident);
    drawLamp(diagram, slitsAt - Vec2{6, 0}, 0, 1.6);
    const Style plate{.ink = Role::Wall, .width = 3};
    for (const double side : {-1.0, 1.0})
        diagram.line(slitsAt + Vec2{0, 0.6 * side}, slitsAt + Vec2{0, 4 * side}, plate);
    diagram.line(slitsAt, slitsAt + Vec2{0, slits == 1 ? 0.6 : 0.01}, plate);
    diagram.line({screen, slitsAt.y - halfScreen}, {screen, slitsAt.y + halfScreen}, {.width = 3});
    diagram.givenLabel(slitsAt + Vec2{0, 4},
                       slits == 1 ? chapters::tr("one slit") : chapters::tr("two slits"),
                       Role::Muted, {0, 1});

    diagram.fact = Fact::Traced;
    constexpr int columns = 600;
    drawColours(diagram, face, {columns, 1}, [&](Vec2 point) {
        const double half = face.size().x / columns / 2;
        return pattern.between(sineAt(point.x - half), sineAt(point.x + half)) * gain;
    });
    drawRuler(diagram, face.min.y, -30, 30, 1, 10);
    diagram.givenLabel({face.min.x, face.max.y}, rulerTitle(rulerUnit), Role::Muted, {1, 1});
    return diagram;
}

void YoungsBench::addScreenHandle(Diagram& diagram, const Values& values) {
    diagram.slideHandle({slitsAt.x + drawnDistance(values["distance"]), slitsAt.y + halfScreen},
                        {1 / drawnMetre, 0}, "distance", values);
}

} // namespace fanlight::chapters
