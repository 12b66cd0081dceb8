#include "chapters/common/drawing_benches.h"

namespace fanlight::chapters::lenses_drawings {

scene::IdealLens lensOf(double focalLength) {
    return thinLensAt(0, 7.5, focalLength);
}

QString followParallel(double f) {
    return f > 0 ? tr("A ray that is parallel to the axis bends at the lens, and goes through F on "
                      "the far side.")
                 : tr("A ray that is parallel to the axis bends at the lens, and leaves as if it "
                      "came from F on the near side.");
}

Problem poseConverging(Random& random) {
    const double f = pickBetween(random, 5, 7, 0.5);
    return askToDraw(
        tr("Two rays run parallel to the axis of a converging lens. Draw what happens to them."),
        axialBench(-15, 15, {lensOf(f)}, parallelRays(-10, pickBetween(random, 3, 5, 0.5))),
        onlyRays,
        {tr("A converging lens brings these rays together, at one of the marked points."),
         followParallel(f)});
}

Problem poseDiverging(Random& random) {
    const double f = pickBetween(random, 5, 7, 0.5);
    return askToDraw(
        tr("Two rays run parallel to the axis of a diverging lens. Draw what happens to them."),
        axialBench(-15, 15, {lensOf(-f)}, parallelRays(-10, pickBetween(random, 2.5, 4, 0.5))),
        onlyRays,
        {tr("A diverging lens spreads these rays, as if they came from one of the marked points."),
         followParallel(-f)});
}

Problem poseThreeRays(Random& random) {
    const double f = pickBetween(random, 5, 6, 0.5);
    const double low = pickBetween(random, 3, 4, 0.5);
    return askToDraw(tr("Three rays meet a converging lens. Draw how each one leaves it."),
                     axialBench(-15, 15,
                                {lensOf(f), rayOnto({0, 5.5}, 0, 6),
                                 rayOnto({}, pickBetween(random, 15, 25, 5), 11),
                                 rayOnto({0, -low}, degrees(angleOf({f, -low})), 12)}),
                     onlyRays,
                     {tr("Each is a principal ray. One is parallel to the axis, one is aimed at "
                         "the centre, and one has come through F."),
                      followParallel(f),
                      tr("The ray through the centre goes straight on. The ray that came through F "
                         "leaves parallel to the axis.")});
}

Problem askForImage(const QString& where, double u, double height, double f, double left,
                    double right) {
    const double v = u * f / (u - f);
    return askToDraw(
        where + u' ' + tr("Draw two rays to find its image, and describe the image."),
        axialBench(left, right, {lensOf(f), arrowAt(-u, height)}), withImage,
        {tr("Start both rays at the top of the arrow.") + u' ' + followParallel(f),
         tr("A ray through the centre of the lens goes straight on."),
         v > 0 ? tr("The two rays cross %1 cm beyond the lens, where the top of a real image is.")
                     .arg(number(v, 1))
               : tr("Followed backwards with dashes, the rays cross %1 cm before the lens, where "
                    "the top of a virtual image is.")
                     .arg(number(-v, 1))});
}

Problem poseBeyondTwice(Random& random) {
    const double f = pickBetween(random, 4.5, 5.5, 0.5);
    const double u = pickBetween(random, 13.5, 15.5, 0.5);
    return askForImage(tr("An arrow stands beyond 2F, in front of a converging lens."), u,
                       pickBetween(random, 4, 5.5, 0.5), f, -17, 13);
}

Problem poseAtTwice(Random& random) {
    const double f = pickBetween(random, 4.5, 6, 0.5);
    return askForImage(tr("An arrow stands at 2F, in front of a converging lens."), 2 * f,
                       pickBetween(random, 3, 5, 0.5), f, -15, 15);
}

Problem poseProjector(Random& random) {
    const double f = pickBetween(random, 4.5, 5.5, 0.5);
    const double u = f + pickBetween(random, 3, 3.5, 0.5);
    return askForImage(tr("An arrow stands between F and 2F, in front of a converging lens."), u,
                       pickBetween(random, 2.5, 3.5, 0.5), f, -12, 19);
}

Problem poseMagnifier(Random& random) {
    const double f = pickBetween(random, 7, 8, 0.5);
    const double u = pickBetween(random, 3, 4.2, 0.3);
    return askForImage(tr("An arrow stands between F and a converging lens."), u,
                       pickBetween(random, 2.4, 3, 0.3), f, -14, 13);
}

Problem poseDivergingImage(Random& random) {
    const double f = pickBetween(random, 6, 8, 0.5);
    const double u = pickBetween(random, 9, 12, 1);
    return askForImage(tr("An arrow stands in front of a diverging lens."), u,
                       pickBetween(random, 4.5, 6, 0.5), -f, -15, 11);
}

Problem poseAtFocus(Random& random) {
    const double f = pickBetween(random, 5, 7, 0.5);
    return askToDraw(
        tr("An arrow stands exactly at F, in front of a converging lens. Draw two rays from its "
           "top, through the lens."),
        axialBench(-15, 15, {lensOf(f), arrowAt(-f, pickBetween(random, 3, 4, 0.5))}), onlyRays,
        {followParallel(f), tr("A ray through the centre goes straight on. The two rays leave "
                               "parallel, so they never meet, and the image is at infinity.")});
}

const ListedExercises listed{
    {"draw-lenses", 13, [] { return tr("Drawing rays through lenses"); }, true},
    {{"draw-converging", poseConverging},
     {"draw-diverging", poseDiverging},
     {"draw-three-rays", poseThreeRays},
     {"draw-beyond-twice", poseBeyondTwice},
     {"draw-at-twice", poseAtTwice},
     {"draw-projector", poseProjector},
     {"draw-magnifier", poseMagnifier},
     {"draw-diverging-image", poseDivergingImage, 14},
     {"draw-at-focus", poseAtFocus, 14}}};

} // namespace fanlight::chapters::lenses_drawings
