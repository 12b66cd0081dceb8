#include "chapters/common/drawing_benches.h"

namespace fanlight::chapters::dispersion_drawings {

/// The ray meets the left face, `share` of the way up it.
scene::Document prismBench(double side, double apex, double index, double incidence, double share,
                           double tilt) {
    const scene::Prism prism{{}, side, apex, materialOf(index)};
    const std::vector<Vec2> corners = std::get<Polygon>(prism.shape()).points;
    return tiltedBench(
        {prism, rayOnto(mix(corners[0], corners[2], share), incidence - apex / 2, 4.5)}, tilt);
}

QString askToFollow(double apex, double index) {
    return tr("This prism has an angle of %1°, and a refractive index of %2. Follow the ray of one "
              "colour through it and out again.")
        .arg(number(apex, 0), number(index, 2));
}

QString withItsNormals(const QString& prompt) {
    return prompt + u' ' + tr("Draw the normal wherever the ray changes direction.");
}

QString entersStraight() {
    return tr("The ray enters along a normal, so it goes straight on to the next face. Compare its "
              "angle there with the critical angle.");
}

Problem poseThinPrism(Random& random) {
    const double apex = pickBetween(random, 26, 34, 1);
    const double index = pickBetween(random, 1.45, 1.55, 0.05);
    return askToDraw(withItsNormals(askToFollow(apex, index)),
                     prismBench(14, apex, index, 0, 0.4, apex / 2), withNormals,
                     {entersStraight(), workCriticalAngle(index), workRefraction(apex, index, 1)});
}

Problem poseSixtyPrism(Random& random) {
    const double index = pickBetween(random, 1.4, 1.55, 0.05);
    const double i = pickBetween(random, 46, 60, 1);
    const double inside = 60 - refractedDegrees(i, 1, index);
    return askToDraw(withItsNormals(askToFollow(60, index)), prismBench(13, 60, index, i, 0.5, 0),
                     withNormals,
                     {tr("Take one face at a time, with its own normal. The ray bends toward the "
                         "normal going in, and away from it coming out."),
                      workRefraction(i, 1, index), workRefraction(inside, index, 1)});
}

Problem poseQuarterTurn(Random& random) {
    const double index = pickBetween(random, 1.55, 1.7, 0.05);
    return askToDraw(askToFollow(90, index),
                     prismBench(11, 90, index, 0, pickBetween(random, 0.4, 0.6, 0.05), 45),
                     onlyRays,
                     {entersStraight(), workCriticalAngle(index),
                      tr("The ray meets the long face at 45°, which is larger. So it is totally "
                         "internally reflected, and leaves after a turn of 90°.")});
}

Problem poseHalfTurn(Random& random) {
    const double index = pickBetween(random, 1.55, 1.7, 0.05);
    const scene::Prism prism{{}, 12, 90, materialOf(index)};
    return askToDraw(
        askToFollow(90, index),
        tiltedBench(
            {prism, rayOnto({pickBetween(random, -5, -3, 0.5), -prism.slope().x / 3}, 90, 5)}, -90),
        onlyRays,
        {entersStraight(), workCriticalAngle(index),
         tr("The ray meets each short face at 45°, which is larger. It is totally internally "
            "reflected twice, and goes back the way that it came.")});
}

Problem poseIcePrism(Random& random) {
    const double index = pickBetween(random, 1.25, 1.31, 0.02);
    return askToDraw(withItsNormals(askToFollow(90, index)),
                     prismBench(11, 90, index, 0, pickBetween(random, 0.4, 0.6, 0.05), 45),
                     withNormals,
                     {entersStraight(), workCriticalAngle(index),
                      tr("The ray meets the long face at 45°, which is smaller, so it gets out."),
                      workRefraction(45, index, 1)});
}

Problem poseSixtyTrapped(Random& random) {
    const double index = pickBetween(random, 1.45, 1.65, 0.05);
    return askToDraw(withItsNormals(askToFollow(60, index)),
                     prismBench(15, 60, index, 0, pickBetween(random, 0.22, 0.3, 0.02), 30),
                     withNormals,
                     {entersStraight(), workCriticalAngle(index),
                      tr("The ray meets the second face at 60°, which is larger. It is totally "
                         "internally reflected, and leaves along the normal of the third face.")});
}

const ListedExercises listed{
    {"draw-prisms", 4, [] { return tr("Drawing rays through prisms"); }, true},
    {{"draw-thin-prism", poseThinPrism},
     {"draw-sixty-prism", poseSixtyPrism},
     {"draw-quarter-turn", poseQuarterTurn},
     {"draw-half-turn", poseHalfTurn},
     {"draw-ice-prism", poseIcePrism},
     {"draw-sixty-trapped", poseSixtyTrapped}}};

} // namespace fanlight::chapters::dispersion_drawings
