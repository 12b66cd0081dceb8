#include "chapters/common/drawing_benches.h"

// These give the angle of refraction, so that a pupil needs a protractor and no sines.
namespace fanlight::chapters::refraction_drawings {

QString startWithTheNormal() {
    return tr("First draw the normal, at 90° to the surface, where the ray meets the surface.");
}

QString measureOnward(double angle) {
    return tr("The refracted ray crosses the normal. Measure %1° from the normal, and draw the "
              "ray.")
        .arg(number(angle, 0));
}

scene::Document surfaceOf(double index, const QString& name, const scene::Laser& ray) {
    return tiltedBench({scene::HalfPlane{{}, materialOf(index)}, ray,
                        captionAt({9, 1.2}, tr("air")), captionAt({9, -1.8}, name)});
}

Problem poseIntoWater(Random& random) {
    const double i = pickBetween(random, 50, 66, 2);
    const double r = refractedDegrees(i, 1, 1.33);
    return askToDraw(tr("A ray goes from air into water. The angle of refraction is %1°. Draw the "
                        "normal and the refracted ray.")
                         .arg(number(r, 0)),
                     surfaceOf(1.33, tr("water"), rayOnto({}, i - 90)), withNormals,
                     {startWithTheNormal(), measureOnward(r)});
}

Problem poseOutOfGlass(Random& random) {
    const double i = pickBetween(random, 22, 36, 2);
    const double r = refractedDegrees(i, 1.5, 1);
    return askToDraw(tr("A ray goes from glass into air. The angle of refraction is %1°. Draw the "
                        "normal and the refracted ray.")
                         .arg(number(r, 0)),
                     surfaceOf(1.5, tr("glass"), rayOnto({}, 90 - i, 6.5)), withNormals,
                     {startWithTheNormal(), measureOnward(r)});
}

Problem poseThroughBlock(Random& random) {
    const double i = pickBetween(random, 36, 56, 2);
    const double r = refractedDegrees(i, 1, 1.5);
    return askToDraw(
        tr("A ray goes into a glass block. The angle of refraction is %1°. Draw the refracted ray, "
           "the emergent ray and both normals.")
            .arg(number(r, 0)),
        tiltedBench({scene::Slab{{}, 14, 6, materialOf(1.5)}, rayOnto({-1.5, 3}, i - 90, 4.5)}),
        withNormals,
        {startWithTheNormal(), measureOnward(r),
         tr("Draw a second normal where the ray leaves. The emergent ray is parallel to the "
            "incident ray, at %1° to that normal.")
             .arg(number(i, 0))});
}

const ListedExercises listed{
    {"draw-refracted-rays", 21, [] { return tr("Drawing refracted rays"); }, true},
    {{"draw-given-into-water", poseIntoWater},
     {"draw-given-out-of-glass", poseOutOfGlass},
     {"draw-given-block", poseThroughBlock}}};

} // namespace fanlight::chapters::refraction_drawings
