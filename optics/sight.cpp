#include "optics/sight.h"

#include "optics/colour.h"

namespace fanlight::optics {

std::vector<SightLeg> traceSight(const Geometry& geometry, Vec2 from, Radians angle, double range,
                                 int housing) {
    Trace traced;
    trace(geometry, Bundle{.rays = {{from, directionAt(angle), sodiumD}}, .housing = housing},
          {.maxDepth = 64, .minPower = 0.02, .maxDistance = range}, traced);

    std::vector<int> brightestChild(traced.size(), noParent);
    for (int index = 0; const Segment segment : traced) {
        if (segment.parent != noParent) {
            int& child = brightestChild[segment.parent];
            if (child == noParent || segment.power > traced[child].power)
                child = index;
        }
        ++index;
    }
    std::vector<SightLeg> legs;
    for (int index = 0; index != noParent; index = brightestChild[index]) {
        const Segment segment = traced[index];
        legs.push_back({{segment.from, segment.to()},
                        segment.length,
                        segment.power,
                        geometry.bodyOf(segment.surface),
                        segment.ending});
    }
    return legs;
}

} // namespace fanlight::optics
