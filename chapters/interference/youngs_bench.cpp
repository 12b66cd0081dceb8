#include "chapters/interference/youngs_bench.h"

#include "chapters/common/far_pattern.h"
#include "model/drawing/rays.h"

namespace fanlight::chapters {

namespace {

constexpr Vec2 slitsAt{-20, 10};
constexpr double halfScreen = 7;
constexpr double drawnMetre = 10;

} // namespace

Diagram YoungsBench::draw() const {
    Diagram diagram{.view = {{-32, -16}, {32, 19}}, .needsDark = true};
    const double sinePerMillimetre = 1 / (1000 * distance);
    const FarPattern pattern({slits, 1e6 * slitWidth, 1e6 * spacing}, wavelength,
                             1.02 * face.max.x * sinePerMillimetre);
    const double gain = slits * slits / 4.0;

    // From above, the widths across the beam are stretched.
    const double screen = slitsAt.x + drawnMetre * distance;
    constexpr int rows = 150;
    drawColours(diagram, {{slitsAt.x, slitsAt.y - halfScreen}, {screen, slitsAt.y + halfScreen}},
                {std::max(8, qRound(40 * distance)), rows},
                [&](Vec2 point) {
                    const double scale = face.max.x * sinePerMillimetre / halfScreen *
                                         (screen - slitsAt.x) / (point.x - slitsAt.x);
                    const double sine = (point.y - slitsAt.y) * scale;
                    const double cell = scale * 1.5 * halfScreen / rows;
                    return pattern.between(sine - cell, sine + cell) * (0.45 * gain);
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
        return pattern.between((point.x - half) * sinePerMillimetre,
                               (point.x + half) * sinePerMillimetre) *
               gain;
    });
    drawRuler(diagram, face.min.y, -30, 30, 1, 10);
    diagram.givenLabel({face.min.x, face.max.y}, chapters::tr("the screen, in mm"), Role::Muted,
                       {1, 1});
    return diagram;
}

void YoungsBench::addScreenHandle(Diagram& diagram, const Values& values) {
    diagram.slideHandle({slitsAt.x + drawnMetre * values["distance"], slitsAt.y + halfScreen},
                        {1 / drawnMetre, 0}, "distance", values);
}

} // namespace fanlight::chapters
