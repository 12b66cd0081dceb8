#include "chapters/interferometers/two_arms.h"

#include "optics/tracer/tracer.h"

namespace fanlight::chapters::two_arms {

Span slantedAt(Vec2 at) {
    return Span::between(at - Vec2{16, 16}, at + Vec2{16, 16});
}

scene::Absorber cardOn(const Line& line) {
    return {scene::Contour::through({line.from, line.to})};
}

scene::Document michelsonBench(const scene::Element& source, double shift, double tilt) {
    // The mirror is slid by whole millimetres, and its screw does the rest.
    const double slid = std::trunc(shift / 1e6);
    const double x = arm + slid;
    return benchIn(
        Millimetre, {{-160, -100}, {x + 90, 100}},
        {source, scene::Splitter{slantedAt({})},
         scene::Mirror{{Span::between({x, 16}, {x, -16})}, 1, {shift - 1e6 * slid, tilt}},
         scene::Mirror{{Span::between({-16, arm}, {16, arm})}},
         scene::Screen{Span::between({-16, -arm}, {16, -arm})}});
}

scene::Document machZehnderBench(const scene::Element& source, const scene::FineScrews& screws) {
    return benchIn(Millimetre, {{-120, -40}, {290, 165}},
                   {source, scene::Splitter{slantedAt({})},
                    scene::Mirror{{slantedAt({meeting.x, 0})}, 1, screws},
                    scene::Mirror{{slantedAt({0, meeting.y})}}});
}

std::vector<WaveDetection> readLight(const scene::Document& bench, const std::vector<Line>& lines,
                                     int bins) {
    const Scene scene = buildScene(bench);
    const Geometry geometry(scene);
    Trace traced;
    trace(geometry, scene, traced);
    Interference waves(geometry, scene, {.colours = 24, .rays = 4, .sums = 3e6});
    std::vector<WaveDetection> found;
    found.reserve(lines.size());
    // The rays need no correcting, since a detector reads them only where phases change nothing.
    for (const Line& line : lines)
        found.push_back(
            waves.detect({line, distance(line.from, line.to) / bins, Counting::Forward}, traced));
    return found;
}

void drawGlowingBeam(Diagram& diagram, const std::vector<Vec2>& points, Rgb colour, double share) {
    for (const Vec2 layer : {Vec2{18, 0.08}, {10, 0.2}, {4, 1}})
        diagram.path(
            points,
            {.ink = colour, .width = layer.x, .opacity = layer.y * std::clamp(share, 0.0, 1.0)});
}

void drawSplitter(Diagram& diagram, Vec2 at) {
    const auto given = drawAs(Fact::Given, diagram);
    const Vec2 half{12, 12};
    diagram.line(at - half, at + half, {.ink = Role::Glass, .width = 7, .opacity = 0.3});
    diagram.line(at - half, at + half, {.ink = Role::Glass, .width = 1.5, .dashed = true});
}

void drawMachZehnder(Diagram& diagram, Rgb colour) {
    const auto given = drawAs(Fact::Given, diagram);
    const Vec2 lower{meeting.x, 0};
    const Vec2 upper{0, meeting.y};
    const Vec2 half{11, 11};
    drawRay(diagram, {{-32, 0}, {}}, {.ink = colour, .width = 2.5}, Fact::Incident);
    drawLamp(diagram, {-32, 0}, 0, 7);
    drawRay(diagram, {{}, lower}, {.ink = Role::Refracted, .arrow = true}, Fact::Given);
    drawRay(diagram, {lower, meeting}, {.ink = Role::Refracted}, Fact::Given);
    drawRay(diagram, {{}, upper}, {.ink = Role::Reflected, .arrow = true}, Fact::Given);
    drawSplitter(diagram, {});
    drawMirror(diagram, {lower - half, lower + half});
    drawMirror(diagram, {upper + half, upper - half});
}

Parameter photonsSlider(double most, double initial) {
    Parameter photons = slider("photons", chapters::tr("Photons sent"), 1, most, 1, initial);
    photons.logarithmic = true;
    photons.playSeconds = 14;
    return photons;
}

} // namespace fanlight::chapters::two_arms
