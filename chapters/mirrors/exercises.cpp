#include "chapters/content.h"

namespace fanlight::chapters::mirrors_exercises {

Problem poseFromTheSurface(Random& random) {
    const double glancing = pickBetween(random, 15, 70, 1);
    const double answer = 90 - glancing;
    return {
        tr("A ray meets a mirror at %1° to its surface. What is the angle of reflection?")
            .arg(number(glancing, 0)),
        answer,
        0,
        u"°"_s,
        {tr("Angles are measured from the normal, which is at 90° to the surface."),
         tr("The angle of incidence is 90° − %1° = %2°, and the angle of reflection is the same.")
             .arg(number(glancing, 0), number(answer, 0))},
        {},
        {{glancing, Slip::FromSurface}}};
}

Problem poseWalkUp(Random& random) {
    const double start = pickBetween(random, 3, 6, 0.5);
    const double walked = pickBetween(random, 0.5, 2, 0.5);
    const double answer = 2 * (start - walked);
    return {
        tr("You stand %1 m from a plane mirror, and then walk %2 m toward it. How far are you now "
           "from your image?")
            .arg(number(start, 1), number(walked, 1)),
        answer,
        1,
        u"m"_s,
        {tr("The image is as far behind the mirror as you are in front."),
         tr("2 × (%1 − %2) = %3 m.").arg(number(start, 1), number(walked, 1), number(answer, 1))},
        {},
        {{answer / 2, Slip::Halved}}};
}

Problem poseHinged(Random& random) {
    const double angle =
        360 / std::array{4.0, 5.0, 6.0, 8.0, 9.0, 10.0, 12.0}.at(random.whole(0, 6));
    const double answer = 360 / angle - 1;
    return {tr("Two mirrors meet at %1°, with a coin midway between them. How many images of it "
               "are there?")
                .arg(number(angle, 0)),
            answer,
            0,
            {},
            {tr("The mirrors cut a full circle into slices, with one coin in each. One of those is "
                "the real coin."),
             tr("360 ÷ %1 − 1 = %2.").arg(number(angle, 0), number(answer, 0))}};
}

Problem poseDish(Random& random) {
    const double radius = pickBetween(random, 30, 120, 2);
    const double answer = radius / 2;
    return {tr("A concave mirror is part of a sphere with a radius of %1 cm. How far in front of "
               "it does it focus sunlight?")
                .arg(number(radius, 0)),
            answer,
            0,
            u"cm"_s,
            {tr("Parallel rays meet at the focus, which is halfway to the centre of the sphere."),
             tr("%1 ÷ 2 = %2 cm.").arg(number(radius, 0), number(answer, 0))},
            {},
            {{radius, Slip::Doubled}}};
}

Problem poseShortestMirror(Random& random) {
    const double height = pickBetween(random, 132, 188, 2);
    const double away = pickBetween(random, 1, 4, 0.5);
    const double answer = height / 2;
    return {tr("You are %1 cm tall, and stand %2 m from a wall. How long is the shortest plane "
               "mirror on the wall that can show all of you?")
                .arg(number(height, 0), number(away, 1)),
            answer,
            0,
            u"cm"_s,
            {tr("Each ray meets the mirror halfway between the height where it starts and the "
                "height of your eye. Your distance makes no difference."),
             tr("%1 ÷ 2 = %2 cm.").arg(number(height, 0), number(answer, 0))},
            {},
            {{height, Slip::Doubled}}};
}

Problem poseHeights(Random& random) {
    const double object = pickBetween(random, 2, 8, 2);
    const double answer = pickBetween(random, 1.5, 4, 0.5);
    return {
        tr("A tooth is %1 mm tall. In a dentist's concave mirror, its upright image is %2 mm tall. "
           "What is the magnification?")
            .arg(number(object, 0), number(answer * object, 0)),
        answer,
        1,
        {},
        {tr("Magnification = height of the image ÷ height of the object. It has no unit."),
         tr("%1 ÷ %2 = %3.").arg(number(answer * object, 0), number(object, 0), number(answer, 1))},
        {},
        {{1 / answer, Slip::Reciprocal}}};
}

Problem poseMirrorNature(Random& random) {
    const double f = pickBetween(random, 8, 20, 2);
    const double u = f * std::array{0.5, 1.5, 2.0, 3.0}.at(random.whole(0, 3));
    if (random.whole(0, 3) == 0)
        return askToDescribe(
            tr("An object is %1 cm in front of a convex mirror. Describe its image.")
                .arg(number(u, 0)),
            u, -f,
            {tr("A convex mirror spreads the rays out, so they never meet in front of it."),
             tr("Wherever the object is, its image is virtual, upright and diminished.")});
    return askToDescribe(
        tr("An object is %1 cm from a concave mirror whose focal length is %2 cm. Describe its "
           "image.")
            .arg(number(u, 0), number(f, 0)),
        u, f,
        {tr("Find where the object is, compared with F at %1 cm and C at %2 cm.")
             .arg(number(f, 0), number(2 * f, 0)),
         tr("Inside F, the image is virtual, upright and magnified. Beyond F it is real and "
            "inverted: magnified as far as C, the same size at C, and diminished beyond it.")});
}

const ListedExercises listed{{"mirrors", 12, [] { return tr("Mirrors and their images"); }},
                             {{"from-the-surface", poseFromTheSurface},
                              {"walk-up", poseWalkUp},
                              {"shortest-mirror", poseShortestMirror},
                              {"hinged", poseHinged},
                              {"dish", poseDish},
                              {"tooth-in-a-mirror", poseHeights},
                              {"mirror-nature", poseMirrorNature}}};

} // namespace fanlight::chapters::mirrors_exercises
