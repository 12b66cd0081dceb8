#include "model/scene/guides.h"
#include "optics/phase/interference.h"

namespace fanlight::scene {
namespace {

using namespace optics;
using namespace model;

/// Lets through only places that are clear of those before them.
class Spacer {
public:
    explicit Spacer(double gap) : m_gap(gap) {}

    bool admits(Vec2 place) {
        constexpr std::size_t most = 160;
        if (m_taken.size() == most || std::ranges::any_of(m_taken, [&](Vec2 other) {
                return distance(place, other) < m_gap;
            }))
            return false;
        m_taken.push_back(place);
        return true;
    }

private:
    double m_gap;
    std::vector<Vec2> m_taken;
};

/// White light is guided by its middle wavelength.
void thinOut(Scene& scene) {
    scene.limits.minPower = std::max(scene.limits.minPower, 0.03);
    scene.limits.maxSegments = 12'000;
    for (optics::Laser& laser : scene.lasers) {
        laser.rays = 1;
        laser.waist = 0;
        laser.power = 1;
        laser.spectrum = {};
    }
    for (Lamp& lamp : scene.lamps) {
        lamp = thinned(lamp, 72);
        lamp.colours = 1;
        lamp.spectrum = {};
        lamp.power = lamp.places * lamp.directions;
    }
}

} // namespace

void drawGuides(Diagram& diagram, const Geometry& geometry, Scene scene, const Display& display,
                double pixel) {
    if (!display.arrows && !display.normals && !display.extended)
        return;
    thinOut(scene);
    Trace traced;
    trace(geometry, scene, traced);
    WaveEffort effort = drawingEffort;
    effort.diffractedRays = 0;
    Interference(geometry, scene, effort).correct(traced, scene.limits);
    Spacer arrows(14 * pixel);
    Spacer normals(12 * pixel);
    Spacer extensions(3 * pixel);
    for (const Segment ray : traced) {
        const std::optional<Line> seen = clipped({ray.from, ray.to()}, diagram.view);
        // Interference may have left a ray dark.
        if (!seen || ray.power < 1e-9 * traced.emitted())
            continue;
        const double shown = distance(seen->from, seen->to);
        const Vec2 middle = seen->from + ray.direction * std::min(shown / 2, 160 * pixel);
        if (display.arrows && shown > 40 * pixel && arrows.admits(middle)) {
            const Vec2 along = ray.direction * (6 * pixel);
            const Vec2 across = leftOf(along) * 0.75;
            diagram.path({middle - along + across, middle + along, middle - along - across},
                         {.width = 0, .fill = ray.power > 0.2 ? 0.95 : 0.5});
        }
        const bool turns = ray.ending == Ending::Split || ray.ending == Ending::Mirrored ||
                           ray.ending == Ending::TotallyReflected;
        if (display.normals && turns && ray.power > 0.2 && diagram.view.contains(ray.to()) &&
            normals.admits(ray.to())) {
            const Vec2 reach =
                geometry.faces()[ray.surface].curve.normalAt(ray.to()) * (42 * pixel);
            diagram.line(ray.to() - reach, ray.to() + reach,
                         {.width = 1, .opacity = 0.8, .dashed = true});
        }
        const bool leaves = ray.ending == Ending::Escaped || ray.ending == Ending::Absorbed;
        if (display.extended && leaves && ray.depth > 0 && ray.power > 0.2 &&
            extensions.admits(middle)) {
            const double far =
                distance(ray.from, diagram.view.centre()) + length(diagram.view.size());
            if (const auto back = clipped({ray.from, ray.from - ray.direction * far}, diagram.view))
                diagram.line(back->from, back->to,
                             {.ink = Role::S, .width = 1, .opacity = 0.8, .dashed = true});
        }
    }
}

} // namespace fanlight::scene
