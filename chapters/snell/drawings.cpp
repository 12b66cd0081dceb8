#include "chapters/common/drawing_benches.h"

namespace fanlight::chapters::snell_drawings {

QString measureFromNormal() {
    return tr("Read the angle of incidence from the normal. Then use Snell's law: the sine of the "
              "angle in air is n times the sine of the angle inside.");
}

scene::Document surfaceBench(double index, const scene::Laser& ray, double tilt,
                             const QString& name) {
    scene::Document bench = tiltedBench({scene::HalfPlane{{}, materialOf(index)}, ray}, tilt);
    const Vec2 turn = directionAt(radians(tilt));
    bench.parts.emplace_back(captionAt(rotated({-8.5, 1.5}, turn), tr("air")));
    bench.parts.emplace_back(captionAt(rotated({-8.5, -2}, turn), name));
    return bench;
}

Problem poseIntoGlass(Random& random) {
    const double index = pickBetween(random, 1.5, 1.7, 0.05);
    const double i = pickBetween(random, 32, 50, 1);
    return askToDraw(tr("A ray goes from air into glass whose refractive index is %1. Draw the "
                        "normal and the refracted ray.")
                         .arg(number(index, 2)),
                     surfaceBench(index, rayOnto({}, i - 90), 0, tr("glass")), withNormals,
                     {measureFromNormal(), workRefraction(i, 1, index)});
}

Problem poseIntoDiamond(Random& random) {
    const double i = pickIncidence(random);
    return askToDraw(tr("A ray in air makes an angle of %1° with the face of a diamond, whose "
                        "refractive index is %2. Draw the normal and the refracted ray.")
                         .arg(number(90 - i, 0), number(2.42, 2)),
                     surfaceBench(2.42, rayOnto({}, -90 - i, 6.5), pickBetween(random, -35, 35, 10),
                                  tr("diamond")),
                     withNormals, {measureFromNormal(), workRefraction(i, 1, 2.42)});
}

Problem poseOutOfWater(Random& random) {
    const double i = pickBetween(random, 29, 42, 1);
    return askToDraw(tr("A lamp shines up from under water, whose refractive index is %1. Draw the "
                        "normal, and the ray that goes out into the air.")
                         .arg(number(1.33, 2)),
                     surfaceBench(1.33, rayOnto({}, 90 - i, 6.5), 0, tr("water")), withNormals,
                     {measureFromNormal(), workRefraction(i, 1.33, 1)});
}

Problem askForBlock(Random& random, double tilt) {
    const double index = pickBetween(random, 1.5, 1.7, 0.05);
    const double i = pickBetween(random, 35, 52, 1);
    return askToDraw(
        tr("The refractive index of this block is %1. Follow the ray through the block and out "
           "again, and draw the normals.")
            .arg(number(index, 2)),
        tiltedBench({scene::Slab{{}, 14, 6, materialOf(index)}, rayOnto({-1.5, 3}, i - 90, 4.5)},
                    tilt),
        withNormals,
        {measureFromNormal(), workRefraction(i, 1, index),
         tr("The second face is parallel to the first, so the ray leaves at %1° again. It is "
            "parallel to the ray that came in.")
             .arg(number(i, 0))});
}

Problem poseBlock(Random& random) {
    return askForBlock(random, 0);
}

Problem poseTiltedBlock(Random& random) {
    return askForBlock(random, pickBetween(random, 30, 120, 10));
}

Problem askForHalfDisc(Random& random, bool isTrapped) {
    const double index = pickBetween(random, 1.45, 1.6, 0.05);
    const double i = isTrapped ? pickBetween(random, 52, 65, 1) : pickBetween(random, 22, 32, 1);
    return askToDraw(
        tr("A ray is aimed at the middle of the flat face of a semicircular block, whose "
           "refractive index is %1. Follow it through the block, and draw the normal at the flat "
           "face.")
            .arg(number(index, 2)),
        tiltedBench({scene::HalfDisc{{.at = {0, 2}, .angle = -90}, 5.5, materialOf(index)},
                     rayOnto({0, 2}, 90 - i, 9)}),
        withNormals,
        {tr("The ray meets the curved face along a normal, so it goes straight on to the flat "
            "face. Compare its angle there with the critical angle."),
         workCriticalAngle(index),
         isTrapped ? tr("The angle of incidence, %1°, is larger. So the ray is totally internally "
                        "reflected, at %1°, and leaves along a normal of the curved face.")
                         .arg(number(i, 0))
                   : workRefraction(i, index, 1)});
}

Problem poseHalfDiscOut(Random& random) {
    return askForHalfDisc(random, false);
}

Problem poseHalfDiscTrapped(Random& random) {
    return askForHalfDisc(random, true);
}

Problem poseFibre(Random& random) {
    const double i = pickBetween(random, 55, 62, 1);
    return askToDraw(
        tr("A ray is inside a glass fibre whose refractive index is %1. Follow it to the edge of "
           "the picture.")
            .arg(number(1.5, 2)),
        tiltedBench({scene::Slab{{}, 200, 6, materialOf(1.5)}, rayOnto({-4, 3}, 90 - i, 5)}),
        onlyRays,
        {tr("Find the angle of incidence at the wall, and compare it with the critical angle."),
         workCriticalAngle(1.5),
         tr("The ray meets each wall at %1°, which is larger. So it is totally internally "
            "reflected each time.")
             .arg(number(i, 0))});
}

const ListedExercises listed{
    {"draw-blocks", 2, [] { return tr("Drawing rays through blocks"); }, true},
    {{"draw-into-glass", poseIntoGlass},
     {"draw-into-diamond", poseIntoDiamond},
     {"draw-out-of-water", poseOutOfWater},
     {"draw-block", poseBlock},
     {"draw-tilted-block", poseTiltedBlock},
     {"draw-half-disc-out", poseHalfDiscOut},
     {"draw-half-disc-trapped", poseHalfDiscTrapped},
     {"draw-fibre", poseFibre}}};

} // namespace fanlight::chapters::snell_drawings
