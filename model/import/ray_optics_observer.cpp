#include "model/import/ray_optics_observer.h"

#include "model/scene/measurement.h"

namespace fanlight::scene {

Eye eyeForObserver(const Circle& ring, const Document& document) {
    optics::Scene scene = buildScene(document, boxAround(ring));
    scene.limits.minPower = std::max(scene.limits.minPower, faintestShown);
    scene.limits.maxSegments = measuringBudget;
    std::vector<optics::Segment> seen;
    const TracedLight light(scene, true);
    for (const optics::Segment ray : light.traced)
        if (distanceTo(Line{ray.from, ray.to()}, ring.centre) < ring.radius && seen.size() < 2000)
            seen.push_back(ray);
    // Light that has been turned shows an image, which is what an observer is put there for.
    Vec2 gaze = boundingBox(document).centre() - ring.centre;
    for (double most = 0; const optics::Segment& ray : seen) {
        Vec2 sum;
        for (const optics::Segment& other : seen)
            if (dot(other.direction, ray.direction) > 0.92)
                sum = sum - other.direction * (other.power * (other.depth > 0 ? 10 : 1));
        if (length(sum) > most) {
            most = length(sum);
            gaze = sum;
        }
    }
    const Vec2 way = gaze == Vec2{} ? Vec2{-1, 0} : unit(gaze);
    return {{.at = ring.centre + way * ring.radius, .angle = degrees(angleOf(way))},
            3 * ring.radius,
            ring.radius,
            0,
            4,
            false};
}

} // namespace fanlight::scene
