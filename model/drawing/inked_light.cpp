#include "model/drawing/inked_light.h"
#include "optics/phase/interference.h"

namespace fanlight::model {
namespace {

using namespace optics;

constexpr int colours = 9;
constexpr std::size_t mostLines = 900;

/// Colours that run closer together than a line is wide are drawn as their sum.
Strokes merged(const Strokes& strokes, const Box& view, double pixel) {
    Strokes fewer;
    std::optional<Line> last;
    for (const BeamLine& line : strokes.lines) {
        const std::optional<Line> seen = clipped(line.path, view);
        if (seen && last &&
            distance(seen->from, last->from) + distance(seen->to, last->to) < 2.5 * pixel) {
            fewer.lines.back().flux = fewer.lines.back().flux + line.flux;
        } else {
            fewer.lines.push_back(line);
            last = seen;
        }
    }
    return fewer;
}

/// Each source's own rays are at full strength, whatever its power.
void ink(const Strokes& strokes, const Box& view, double width, std::vector<Path>& paths) {
    double strongest = 0;
    for (const BeamLine& line : strokes.lines)
        strongest = std::max(strongest, line.flux.largest());
    for (const BeamLine& line : strokes.lines) {
        const std::optional<Line> seen = clipped(line.path, view);
        if (!seen || line.flux.largest() <= 0.002 * strongest)
            continue;
        const Rgb hue = line.flux * (1 / line.flux.largest());
        // Light that fades in glass is drawn in steps.
        const int steps = line.flight.surviving < 0.9 ? 6 : 1;
        for (int step = 0; step < steps; ++step) {
            const Vec2 from = mix(seen->from, seen->to, double(step) / steps);
            const Vec2 to = mix(seen->from, seen->to, double(step + 1) / steps);
            const double along = distance(line.path.from, mix(from, to, 0.5)) /
                                 distance(line.path.from, line.path.to);
            const double share =
                line.flux.largest() / strongest * std::pow(line.flight.surviving, along);
            paths.push_back(
                {{from, to},
                 {.ink = hue.smallest() > 0.8 ? Ink(Role::Incident) : Ink(mix(hue, white, 0.04)),
                  .width = share > 0.1 ? width : 1,
                  .opacity = std::min(1.0, 1.25 * std::pow(share, 0.38))}});
        }
    }
}

} // namespace

std::vector<Path> inkedRays(const Geometry& geometry, const Scene& scene, const Box& view,
                            double pixel) {
    const std::size_t sources = std::max<std::size_t>(1, scene.lasers.size() + scene.lamps.size());
    Limits limits = scene.limits;
    limits.minPower = std::max(limits.minPower, 0.002);
    limits.maxSegments = 30'000 / sources + 1;
    std::vector<Path> paths;
    WaveEffort effort = drawingEffort;
    effort.diffractedRays = 60;
    Interference waves(geometry, scene, effort);
    const auto add = [&](const auto& source, double width) {
        Strokes strokes;
        if (Trace traced; waves.traceIfChanged(source, limits, traced))
            addLines(traced, strokes);
        else
            addLines(geometry, source, limits, strokes, pixel);
        ink(source.wavelength ? strokes : merged(strokes, view, pixel), view.grown(4 * pixel),
            width, paths);
    };
    for (Laser laser : scene.lasers) {
        if (laser.waist < 3 * pixel)
            laser.waist = 0;
        laser.rays = std::min(laser.rays, !isContinuous(laser) && laser.waist == 0 ? 1 : colours);
        laser.jitter = false;
        add(laser, 2);
    }
    for (Lamp lamp : scene.lamps) {
        lamp.colours = colours - 2;
        const int room = lamp.width > 0 && lamp.directions == 1
                             ? static_cast<int>(lamp.width / (3 * pixel))
                             : 120;
        lamp = thinned(lamp, std::clamp(room, 9, std::max(24, 120 / static_cast<int>(sources))));
        add(lamp, lamp.places * lamp.directions > 20 ? 1 : 1.5);
    }
    std::ranges::stable_sort(paths, std::greater{},
                             [](const Path& path) { return path.style.opacity; });
    paths.resize(std::min(paths.size(), mostLines));
    std::ranges::reverse(paths);
    return paths;
}

Geometry buildGeometry(const Picture& picture) {
    Geometry geometry(picture.scene);
    std::vector<Disc> discs(geometry.discs().begin(), geometry.discs().end());
    discs.insert(discs.end(), picture.hulls.begin(), picture.hulls.end());
    geometry.setDiscs(std::move(discs));
    return geometry;
}

Diagram inked(Diagram diagram, const Box& view, double pixel) {
    if (!diagram.light)
        return diagram;
    const Scene& scene = diagram.light->scene;
    Diagram under;
    if (scene.bounds.edge == Edge::Mirror)
        under.outline(outlineOf(scene.bounds.box), {.ink = Role::Muted, .width = 3});
    for (const Body& body : scene.bodies) {
        const Role role = std::holds_alternative<Glass>(body)    ? Role::Glass
                          : std::holds_alternative<Mirror>(body) ? Role::Text
                                                                 : Role::Wall;
        if (isClosed(shapeOf(body)))
            under.outline(shapeOf(body),
                          {.ink = role, .width = 1.5, .fill = role == Role::Glass ? 0.12 : 0.5});
        else
            under.path(outlineOf(shapeOf(body)).points, {.ink = role, .width = 3});
    }
    for (Path& ray : inkedRays(buildGeometry(*diagram.light), scene, view, pixel))
        under.shapes.emplace_back(std::move(ray));
    diagram.shapes.insert(diagram.shapes.begin(), under.shapes.begin(), under.shapes.end());
    diagram.light.reset();
    return diagram;
}

} // namespace fanlight::model
