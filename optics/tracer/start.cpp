#include "optics/tracer/start.h"

namespace fanlight::optics {
namespace {

/// How far a ray from outside must go to be within a box's range on one axis.
double runToRange(double from, double step, double low, double high) {
    return step == 0 ? 0 : std::max(0.0, ((step > 0 ? low : high) - from) / step);
}

} // namespace

Start startOf(const Geometry& geometry, const Ray& ray, double margin) {
    const Box& box = geometry.bounds().box;
    const Vec2 ahead = ray.direction * margin;
    Vec2 point = ray.origin;
    if (!box.contains(point)) {
        const Vec2 entry =
            point +
            ray.direction * std::max(runToRange(point.x, ray.direction.x, box.min.x, box.max.x),
                                     runToRange(point.y, ray.direction.y, box.min.y, box.max.y));
        if (!box.grown(margin).contains(entry))
            return {point, outside};
        point = entry;
    }
    // Clear of the edge, so that a ray pointing at it meets it.
    const Vec2 size = box.size();
    point = box.grown(-std::min({2 * margin, size.x / 2, size.y / 2})).clamp(point);

    const Vec2 aside = leftOf(ahead) / 1024;
    const int left = geometry.mediumAt(point + ahead + aside);
    const int right = geometry.mediumAt(point + ahead - aside);
    if (left == right)
        return {point, left};
    // Along a face. Air has a lower number than any glass.
    return left < right ? Start{point + leftOf(ahead) / 2, left}
                        : Start{point - leftOf(ahead) / 2, right};
}

} // namespace fanlight::optics
