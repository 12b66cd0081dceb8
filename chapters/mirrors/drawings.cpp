#include "chapters/common/drawing_benches.h"

namespace fanlight::chapters::mirrors_drawings {

QString measureFromNormal() {
    return tr(
        "The angle of incidence is between the ray and the normal, which is at 90° to the mirror.");
}

QString workReflection(double incidence) {
    return tr("The angle of incidence is %1°. The ray leaves at %1°, on the other side of the "
              "normal.")
        .arg(number(incidence, 0));
}

Problem poseReflection(Random& random) {
    const double i = pickIncidence(random);
    return askToDraw(tr("A ray meets a plane mirror. Draw the normal and the reflected ray."),
                     tiltedBench({mirrorBetween({-9, -3}, {9, -3}), rayOnto({0, -3}, i - 90)}),
                     withNormals, {measureFromNormal(), workReflection(i)});
}

Problem poseTiltedMirror(Random& random) {
    const double i = pickIncidence(random);
    return askToDraw(tr("A ray makes an angle of %1° with the surface of a mirror. Draw the normal "
                        "and the reflected ray.")
                         .arg(number(90 - i, 0)),
                     tiltedBench({mirrorBetween({-8, 0}, {8, 0}), rayOnto({}, -90 - i, 6.5)},
                                 pickBetween(random, 20, 160, 10)),
                     withNormals, {measureFromNormal(), workReflection(i)});
}

Problem poseCorner(Random& random) {
    const double i = pickBetween(random, 32, 40, 1);
    return askToDraw(tr("Two mirrors meet at a right angle. Follow the ray until it has left them "
                        "both, and draw the normals."),
                     tiltedBench({mirrorBetween({-9, -7}, {7, -7}), mirrorBetween({7, -7}, {7, 8}),
                                  rayOnto({pickBetween(random, 1, 2.5, 0.5), -7}, i - 90, 11)}),
                     withNormals,
                     {tr("Take one mirror at a time. The reflected ray from the first is the "
                         "incident ray for the second."),
                      tr("The angles are %1° at the first mirror, and %2° at the second. The ray "
                         "leaves parallel to the way that it came.")
                          .arg(number(i, 0), number(90 - i, 0))});
}

Problem posePeriscope(Random& random) {
    const double rise = pickBetween(random, 4, 6, 0.5);
    const double shift = pickBetween(random, -1, 1, 0.5);
    return askToDraw(
        tr("A periscope has two mirrors at 45°. Follow the ray through it."),
        tiltedBench({mirrorBetween({-2.5, rise + 2.5}, {2.5, rise - 2.5}),
                     mirrorBetween({-2.5, 2.5 - rise}, {2.5, -2.5 - rise}),
                     rayOnto({shift, rise - shift}, 0)}),
        onlyRays,
        {tr("The ray meets each mirror at 45° to its normal, and leaves at 45° on the other side."),
         tr("So each mirror turns the ray through 90°. It goes straight down, and then leaves in "
            "the direction that it came in.")});
}

QString traceBack() {
    return tr("The reflected rays spread out. Follow each one backwards with dashes, behind the "
              "mirror, until they cross.");
}

QString workPlaneImage(double away) {
    return tr("The image is %1 cm behind the mirror, straight across from the object.")
        .arg(number(away, 1));
}

Problem poseLampImage(Random& random) {
    const double away = pickBetween(random, 4, 8, 0.5);
    return askToDraw(
        tr("A small lamp is in front of a plane mirror. Draw two rays from it that are reflected, "
           "and use them to find its image."),
        tiltedBench({mirrorBetween({0, -8}, {0, 8}),
                     scene::Point{{.at = {-away, pickBetween(random, -2, 2, 1)}}, {sodiumD}}}),
        withImage, {traceBack(), workPlaneImage(away)});
}

Problem posePlaneImage(Random& random) {
    const double away = pickBetween(random, 5, 8, 0.5);
    return askToDraw(
        tr("Draw two rays from the top of the arrow that are reflected by the plane mirror. Then "
           "draw the arrow's image, and describe it."),
        tiltedBench({mirrorBetween({0, -8}, {0, 8}), arrowAt(-away, pickBetween(random, 3, 5, 1))}),
        withImage,
        {traceBack(), workPlaneImage(away), tr("It is virtual, upright and the same size.")});
}

scene::IdealMirror curvedMirror(double focalLength) {
    return {{Span::upright(15), focalLength}};
}

Problem poseConcaveFocus(Random& random) {
    const double f = pickBetween(random, 5, 7, 0.5);
    return askToDraw(
        tr("Two rays run parallel to the axis of a concave mirror. Draw the reflected rays."),
        axialBench(-20, 6, {curvedMirror(f)}, parallelRays(-15, pickBetween(random, 3, 5, 0.5))),
        onlyRays,
        {tr("A concave mirror brings rays that are parallel to its axis together, at one of the "
            "marked points."),
         tr("Each ray is reflected through the principal focus, F, which is halfway to the centre "
            "of curvature, C.")});
}

Problem askForImage(const QString& prompt, double u, double height, double f, double left,
                    double right) {
    const double v = u * f / (u - f);
    return askToDraw(prompt, axialBench(left, right, {curvedMirror(f), arrowAt(-u, height)}),
                     withImage,
                     {f > 0 ? tr("From the top of the arrow, draw a ray parallel to the axis. It "
                                 "is reflected through F.")
                            : tr("From the top of the arrow, draw a ray parallel to the axis. It "
                                 "is reflected as if it came from F."),
                      tr("Draw a second ray to the middle of the mirror. It leaves at an equal "
                         "angle, on the other side of the axis."),
                      v > 0 ? tr("The reflected rays cross %1 cm in front of the mirror, where the "
                                 "top of a real image is.")
                                  .arg(number(v, 1))
                            : tr("Followed backwards with dashes, they cross %1 cm behind the "
                                 "mirror, where the top of a virtual image is.")
                                  .arg(number(-v, 1))});
}

Problem poseConcaveFar(Random& random) {
    const double f = pickBetween(random, 5, 6, 0.5);
    const double u = pickBetween(random, 15, 18, 1);
    return askForImage(tr("An arrow stands beyond C, in front of a concave mirror. Draw two rays "
                          "to find its image, and describe the image."),
                       u, pickBetween(random, 4, 5.5, 0.5), f, -21, 4);
}

Problem poseConcaveNear(Random& random) {
    const double f = pickBetween(random, 7, 8, 0.5);
    const double u = pickBetween(random, 3, 4, 0.5);
    return askForImage(tr("An arrow stands between F and a concave mirror. Draw two rays to find "
                          "its image, and describe the image."),
                       u, pickBetween(random, 2.5, 3, 0.5), f, -13, 13);
}

Problem poseConvex(Random& random) {
    const double f = pickBetween(random, 7, 9, 0.5);
    const double u = pickBetween(random, 7, 11, 1);
    return askForImage(tr("An arrow stands in front of a convex mirror. Draw two rays to find its "
                          "image, and describe the image."),
                       u, pickBetween(random, 4, 5.5, 0.5), -f, -14, 12);
}

const ListedExercises listed{
    {"draw-mirrors", 12, [] { return tr("Drawing rays at mirrors"); }, true},
    {{"draw-reflection", poseReflection},
     {"draw-tilted-mirror", poseTiltedMirror},
     {"draw-corner", poseCorner},
     {"draw-periscope", posePeriscope},
     {"draw-lamp-image", poseLampImage},
     {"draw-plane-image", posePlaneImage},
     {"draw-concave-focus", poseConcaveFocus, 14},
     {"draw-concave-far", poseConcaveFar, 14},
     {"draw-concave-near", poseConcaveNear, 14},
     {"draw-convex", poseConvex, 14}}};

} // namespace fanlight::chapters::mirrors_drawings
