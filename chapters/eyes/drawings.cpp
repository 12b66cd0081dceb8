#include "chapters/common/drawing_benches.h"

namespace fanlight::chapters::eyes_drawings {

constexpr double retina = 12;

/// A textbook's eye, in which one lens at the origin does all of the bending. It is not to scale,
/// so it has no unit.
scene::Document reducedEye(double left, double right, double focalLength, const Parts& before) {
    std::vector<Vec2> globe;
    for (int angle = 27; angle <= 333; angle += 6)
        globe.push_back(Vec2{5.2, 0} + directionAt(radians(angle)) * 7.63);
    scene::Document bench =
        axialBench(left, right, before,
                   {scene::Sketch{scene::Contour::through(globe)}, thinLensAt(0, 5.4, focalLength),
                    scene::Screen{Span::between({retina, -3.5}, {retina, 3.5})},
                    captionAt({retina + 1, 5}, tr("retina"))});
    bench.unit.reset();
    return bench;
}

scene::Eye eyeAt(Vec2 at, Vec2 toward) {
    return {{.at = at, .angle = degrees(angleOf(toward - at))}, 3, 1};
}

Problem poseSeeInMirror(Random& random) {
    const Vec2 lamp{-pickBetween(random, 5, 7, 0.5), pickBetween(random, 3, 5, 1)};
    const Vec2 eye{-7, -pickBetween(random, 3, 5, 1)};
    return askToDraw(
        tr("An eye sees a small lamp in a mirror. Mark the lamp's image, and draw the ray by which "
           "the eye sees it."),
        tiltedBench({mirrorBetween({0, -8}, {0, 8}), scene::Point{{.at = lamp}, {sodiumD}},
                     eyeAt(eye, {-lamp.x, lamp.y})}),
        withImage,
        {tr("Mark the image first. It is as far behind the mirror as the lamp is in front, and "
            "straight across from it."),
         tr("Join the image to the eye. The part behind the mirror is dashed, and shows where the "
            "ray meets the mirror."),
         tr("The real ray goes from the lamp to that point, and then into the eye.")});
}

Problem poseSeeOverWall(Random& random) {
    const double rise = pickBetween(random, 4, 6, 0.5);
    return askToDraw(
        tr("An eye sees a small lamp through a periscope. Draw one ray that shows how."),
        tiltedBench({mirrorBetween({-2.5, rise + 2.5}, {2.5, rise - 2.5}),
                     mirrorBetween({-2.5, 2.5 - rise}, {2.5, -2.5 - rise}),
                     scene::Point{{.at = {-pickBetween(random, 8, 10, 0.5), rise}}, {sodiumD}},
                     scene::Absorber{scene::Contour::through({{-5, rise - 3}, {-5, -9}})},
                     eyeAt({7, -rise}, {0, -rise})}),
        onlyRays,
        {tr("The light starts at the lamp, and not at the eye. Send it to the middle of the top "
            "mirror."),
         tr("Each mirror turns it through 90°. So it goes straight down, and then across into the "
            "eye.")});
}

Problem askForDistantLight(Random& random, const QString& prompt, double focalLength,
                           const QString& outcome) {
    return askToDraw(
        prompt + u' ' +
            tr("All of its bending is shown at one lens. Follow the two rays from a distant point "
               "to the retina."),
        reducedEye(-10, 18, focalLength, parallelRays(-6, pickBetween(random, 2.5, 3.3, 0.2))),
        onlyRays,
        {tr("The rays arrive parallel to the axis, so the lens sends each of them toward F."),
         outcome});
}

Problem poseRelaxedEye(Random& random) {
    return askForDistantLight(
        random, tr("This eye has normal sight."), retina,
        tr("F is on the retina. So the rays meet there, and the point looks sharp."));
}

Problem poseShortSight(Random& random) {
    return askForDistantLight(random, tr("This eye is short-sighted."),
                              pickBetween(random, 7, 8.5, 0.5),
                              tr("The rays cross at F, in front of the retina. They have spread "
                                 "again when they reach it, so the point looks blurred."));
}

Problem poseLongSight(Random& random) {
    return askForDistantLight(random, tr("This eye is long-sighted, and is relaxed."),
                              pickBetween(random, 15.5, 17, 0.5),
                              tr("F is behind the retina, which stops the rays before they can "
                                 "meet. So the point looks blurred."));
}

Problem poseRetinaImage(Random& random) {
    const double u = pickBetween(random, 15, 18, 1);
    return askToDraw(tr("This eye is focused on an arrow. All of its bending is shown at one lens. "
                        "Draw two rays to find the image, and describe the image."),
                     reducedEye(-19.5, 15, u * retina / (u + retina),
                                {arrowAt(-u, pickBetween(random, 3, 4, 0.5))}),
                     withImage,
                     {tr("From the top of the arrow, draw one ray through the centre of the lens, "
                         "and one parallel to the axis."),
                      tr("The first goes straight on, and the second is bent through F. They meet "
                         "on the retina, below the axis."),
                      tr("The image is real, inverted and diminished.")});
}

Problem poseSpectacles(Random& random) {
    const double f = pickBetween(random, 9, 11, 0.5);
    const double away = 6;
    Parts spectacles = parallelRays(-12, pickBetween(random, 2.2, 2.8, 0.2));
    spectacles.emplace_back(thinLensAt(-away, 5.4, -f));
    return askToDraw(
        tr("A diverging lens lets this short-sighted eye see a distant point sharply. Follow the "
           "two rays through both lenses, to the retina."),
        reducedEye(-18.5, 15, (f + away) * retina / (f + away + retina), spectacles), onlyRays,
        {tr("The diverging lens spreads the rays, as if they came from the F₁ on its left."),
         tr("The point is seen sharply, so the eye's lens then brings both rays to the middle of "
            "the retina.")});
}

const ListedExercises listed{{"draw-eyes", 14, [] { return tr("Drawing rays into eyes"); }, true},
                             {{"draw-see-in-mirror", poseSeeInMirror},
                              {"draw-see-over-wall", poseSeeOverWall},
                              {"draw-relaxed-eye", poseRelaxedEye},
                              {"draw-short-sight", poseShortSight},
                              {"draw-long-sight", poseLongSight},
                              {"draw-retina-image", poseRetinaImage},
                              {"draw-spectacles", poseSpectacles}}};

} // namespace fanlight::chapters::eyes_drawings
