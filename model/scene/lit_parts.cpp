#include "model/scene/lit_parts.h"

#include "model/scene/probe.h"
#include "optics/tracer/strata.h"

namespace fanlight::scene {
namespace {

void drawEllipse(const Canvas& canvas, Vec2 centre, double radius, const optics::Stokes& light) {
    model::Diagram& diagram = canvas.diagram;
    // The unpolarised share is a haze in all directions.
    diagram.outline(Circle{centre, radius * std::sqrt(std::max(0.0, 1 - light.degree()))},
                    {.ink = Role::P, .width = 0, .fill = 0.3});
    if (light.degree() < 0.005)
        return;
    const Vec2 major =
        directionAt(optics::pi / 2 - light.axis()) * (radius * std::sqrt(light.degree()));
    const Vec2 axes = directionAt(light.ellipticity());
    const auto pointAt = [&](optics::Radians phase) {
        const Vec2 round = directionAt(phase);
        return centre + major * (axes.x * round.x) - leftOf(major) * (axes.y * round.y);
    };
    std::vector<Vec2> points;
    constexpr int steps = 48;
    for (int i = 0; i <= steps; ++i)
        points.push_back(pointAt(2 * optics::pi * i / steps));
    diagram.path(points, {.ink = Role::P, .width = 2.5});
    if (std::abs(axes.y) < 0.12)
        return;
    const Vec2 at = pointAt(optics::pi / 2);
    const Vec2 ahead = unit(pointAt(optics::pi / 2 + 0.01) - at) * (6 * canvas.pixel);
    diagram.path({at - ahead + leftOf(ahead) * 0.8, at + ahead, at - ahead - leftOf(ahead) * 0.8},
                 {.ink = Role::P, .width = 0, .fill = 1});
}

void drawPolarisation(const Canvas& canvas, Vec2 at, const TracedLight& light) {
    model::Diagram& diagram = canvas.diagram;
    const double pixel = canvas.pixel;
    const double radius = 36 * pixel;
    const Vec2 centre = at - Vec2{0, 112 * pixel};
    diagram.line(at - Vec2{0, Polarimeter::reach * pixel}, centre + Vec2{0, radius},
                 {.ink = Role::P, .width = 1, .opacity = 0.6});
    diagram.outline(Circle{centre, radius}, {.ink = Role::Paper, .width = 0, .fill = 1});
    diagram.outline(Circle{centre, radius}, {.ink = Role::Muted, .width = 1});
    for (const Vec2 arm : {Vec2{radius, 0}, Vec2{0, radius}})
        diagram.line(centre - arm, centre + arm, {.ink = Role::Muted, .width = 1, .opacity = 0.4});
    const std::optional<Probe> beam = probe(light, at, Polarimeter::reach * pixel);
    QStringList lines{tr("No light")};
    if (beam) {
        const optics::Stokes state = beam->polarisation.value_or(optics::Stokes{});
        drawEllipse(canvas, centre, 0.88 * radius, state);
        lines = QStringList{describe(state), tr("Power %1").arg(tidyNumber(beam->power, 3))};
    }
    for (double down = radius; const QString& line : lines) {
        diagram.label(centre - Vec2{0, down}, line, Role::P, {0, -1});
        down += 21 * pixel;
    }
}

} // namespace

optics::Rgb colourScatteredBy(const TracedLight& light, int body) {
    const optics::Spectrum& reflectance =
        std::get<optics::Matt>(light.geometry.finishOf(body)->finish).reflectance;
    const optics::Strata strata(light.traced);
    optics::Rgb arriving;
    optics::Rgb leaving;
    for (const optics::Segment ray : light.traced) {
        if (light.geometry.bodyOf(ray.surface) != body)
            continue;
        const optics::Rgb colour = strata.colourOf(ray) * ray.arriving;
        arriving = arriving + colour;
        leaving = leaving + colour * reflectance.at(ray.wavelength);
    }
    // A stray glimmer is not raised to full strength.
    return leaving * (1 / std::max({arriving.largest(), 0.01 * light.traced.emitted(), 1e-300}));
}

void drawLitParts(const Canvas& canvas, const Document& document, const TracedLight& light) {
    const std::vector<int> firstBodies = buildOpticalForm(document).firstBodies;
    // Each one reads the whole trace.
    int room = 24;
    for (int index = -1; const Element& part : document.parts) {
        ++index;
        if (!boxAround(part.shape()).overlaps(canvas.diagram.view))
            continue;
        if (const auto* matt = part.as<Matt>(); matt != nullptr && --room >= 0)
            matt->drawLit(canvas, colourScatteredBy(light, firstBodies[index]));
        else if (part.as<Polarimeter>() != nullptr && --room >= 0)
            drawPolarisation(canvas, part.pivot(), light);
    }
}

} // namespace fanlight::scene
