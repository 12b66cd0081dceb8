#include "optics/crystal.h"

namespace fanlight::optics {

Polygon randomCrystalOutline(Random& random, Vec2 centre, double size) {
    const int faces = random.whole(5, 8);
    const Radians first = random.between(0, 2 * pi);
    Polygon outline;
    for (int i = 0; i < faces; ++i) {
        // Vertices stay in order round the centre, so the outline cannot cross itself.
        const Radians angle = first + 2 * pi * (i + random.between(-0.22, 0.22)) / faces;
        const double reach = size * random.between(0.6, 1);
        outline.points.push_back(centre + directionAt(angle) * reach);
    }
    return outline;
}

Material randomCrystalMaterial(Random& random) {
    const double a = random.between(weakestCrystal.a, strongestCrystal.a);
    const double b = random.between(weakestCrystal.b, strongestCrystal.b);
    return {Cauchy{a, b}, crystalAbsorption};
}

} // namespace fanlight::optics
