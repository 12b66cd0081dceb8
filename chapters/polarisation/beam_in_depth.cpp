#include "chapters/polarisation/beam_in_depth.h"

#include "optics/stokes.h"

namespace fanlight::chapters {

namespace {

/// Where one unit across the beam, horizontally, is drawn.
constexpr Vec2 inDepth{0.46, 0.26};
constexpr Rgb bulbLight{1, 0.9, 0.7};
constexpr double sheetRadius = 1.25;
constexpr double drawnWavelength = 2.1;

Vec2 drawnAt(double along, Vec2 across) {
    return Vec2{along, across.y} + inDepth * across.x;
}

Polygon discAcross(double along, double radius) {
    Polygon disc = outlineOf(Circle{{}, radius}, 0.003);
    for (Vec2& point : disc.points)
        point = drawnAt(along, point);
    return disc;
}

} // namespace

BeamInDepth::BeamInDepth(double time) : m_time(time) {
    diagram.line({-4.7, 0}, {4.7, 0}, {.ink = Role::Muted, .width = 1});
}

void BeamInDepth::addWave(double from, double to, Role role, Vec2 crest, Vec2 later) {
    if (length(crest) + length(later) < 1e-6)
        return;
    const auto light = drawAs(Fact::Traced, diagram);
    const int steps = qRound(28 * (to - from));
    std::vector<Vec2> tips;
    for (int step = 0; step <= steps; ++step) {
        const double along = mix(from, to, 1.0 * step / steps);
        const Vec2 phase = directionAt(2 * pi * (m_time - along / drawnWavelength));
        tips.push_back(drawnAt(along, crest * phase.x + later * phase.y));
        if (step % 2 == 0)
            diagram.line({along, 0}, tips.back(), {.ink = role, .width = 1, .opacity = 0.45});
    }
    diagram.path(tips, {.ink = role, .width = 2.5});
}

void BeamInDepth::addLamp(double at) {
    drawBulb(diagram, {{at, 0}, 0.22}, {-1, 0}, bulbLight);
}

void BeamInDepth::addUnpolarised(double from, double to) {
    const auto light = drawAs(Fact::Incident, diagram);
    for (const double share : {0.25, 0.6})
        for (int way = 0; way < 8; ++way)
            diagram.line({mix(from, to, share), 0},
                         drawnAt(mix(from, to, share), fieldAt(way * pi / 4) * 0.8),
                         {.ink = Role::Incident, .width = 1.1, .opacity = 0.7});
}

void BeamInDepth::addSheet(double at, Radians axis, Role role, const QString& name) {
    diagram.outline(discAcross(at, sheetRadius), filled(Role::Paper, 0.45));
    diagram.outline(discAcross(at, sheetRadius), {.ink = role, .width = 1.5, .fill = 0.14});
    for (int line = -3; line <= 3; ++line) {
        const Vec2 aside = leftOf(fieldAt(axis)) * (sheetRadius * line / 4);
        const Vec2 half = fieldAt(axis) * std::sqrt(sheetRadius * sheetRadius - dot(aside, aside));
        diagram.line(drawnAt(at, aside - half), drawnAt(at, aside + half),
                     {.ink = role, .width = line == 0 ? 2.0 : 1.0, .opacity = line == 0 ? 1 : 0.4});
    }
    diagram.givenLabel({at, -1.35}, name, role, {0, -1});
}

void BeamInDepth::addSpot(double at, double brightness, Rgb colour) {
    const auto light = drawAs(Fact::Traced, diagram);
    drawGlow(diagram, {{at, 0}, 1.1}, colour, brightness);
    diagram.outline(discAcross(at, 0.6), filled(colour * brightness));
    diagram.fact = Fact::Given;
    diagram.outline(discAcross(at, 0.6), {.ink = Role::Wall, .width = 1});
}

void BeamInDepth::addHandle(double at, const char* parameter, const Values& values, double middle) {
    diagram.handles.push_back(
        {drawnAt(at, fieldAt(radians(values[parameter])) * sheetRadius),
         [=](Vec2 place, Values& changed) {
             const double across = (place.x - at) / inDepth.x;
             const Radians angle = angleOf({place.y - inDepth.y * across, across});
             changed.snap(parameter, middle + degrees(wrapped(angle - radians(middle))));
         }});
}

double passedBy(std::span<const Sheet> sheets) {
    double share = 1;
    for (Stokes light; const Sheet& sheet : sheets)
        share *= passedByPolariser(std::exchange(light, linearlyPolarised(sheet.axis)), sheet.axis);
    return share;
}

BeamInDepth beamThrough(std::span<const Sheet> sheets, double time) {
    constexpr double end = 4.7;
    BeamInDepth beam(time);
    beam.addLamp(-4.9);
    beam.addUnpolarised(-4.6, sheets.front().at);
    Vec2 field = BeamInDepth::fieldAt(sheets.front().axis);
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        const Vec2 axis = BeamInDepth::fieldAt(sheets[i].axis);
        field = axis * dot(field, axis);
        beam.addSheet(sheets[i].at, sheets[i].axis, sheets[i].role, sheets[i].name);
        beam.addWave(sheets[i].at, i + 1 < sheets.size() ? sheets[i + 1].at : end, Role::Reflected,
                     field);
    }
    beam.addSpot(end, 2 * passedBy(sheets), bulbLight);
    return beam;
}

scene::Document benchWith(std::span<const Sheet> sheets) {
    scene::Document bench = benchIn(Centimetre, {{-27, -10}, {27, 8}}, {laserAt({-22, 0}, 0, 560)});
    for (const Sheet& sheet : sheets)
        bench.parts.emplace_back(
            scene::Polariser{Span::between({4 * sheet.at, -2.5}, {4 * sheet.at, 2.5}),
                             std::fmod(degrees(sheet.axis), 180)});
    bench.parts.emplace_back(scene::Detector{Span::between({22, 2}, {22, -2}), 0.1});
    return bench;
}

} // namespace fanlight::chapters
