#include "chapters/content.h"

namespace fanlight::chapters::images_exercises {

double imageDistance(double u, double f) {
    return 1 / (1 / f - 1 / u);
}

/// The image distance, with the reciprocals kept to three places or the result to two figures.
std::vector<double> roundedImageDistances(double u, double f) {
    const double v = imageDistance(u, f);
    return {1 / (roundedTo(1 / f, 3) - roundedTo(1 / u, 3)), 1 / roundedTo(1 / v, 3),
            roundedTo(v, std::abs(v) < 10 ? 1 : 0)};
}

/// A negative number is put in brackets, as it should be in a pupil's working.
QString term(double value) {
    return value < 0 ? u"(%1)"_s.arg(number(value, 0)) : number(value, 0);
}

QString workImageDistance(double u, double f) {
    const double v = imageDistance(u, f);
    return tr("1/v = 1/%1 − 1/%2 = %3, so v = %4 cm.")
        .arg(term(f), term(u), number(1 / v, 4), number(v, 1));
}

Problem poseDiverging(Random& random) {
    const double f = pickBetween(random, 10, 20, 2);
    const double u = pickBetween(random, 25, 45, 5);
    const double v = imageDistance(u, -f);
    return {tr("The principal focus of a diverging lens is %1 cm from the lens. An object is %2 cm "
               "from the lens. Find the image distance, v, with its sign. Real is positive.")
                .arg(number(f, 0), number(u, 0)),
            v,
            1,
            u"cm"_s,
            {tr("The focal length of a diverging lens is negative. Use 1/v = 1/f − 1/u."),
             workImageDistance(u, -f)},
            roundedImageDistances(u, -f),
            {{-v, Slip::Sign}, {imageDistance(u, f), Slip::Sign}}};
}

Problem poseConcaveMirror(Random& random) {
    const double f = pickBetween(random, 8, 15, 1);
    const double u = pickBetween(random, 35, 60, 5);
    return {tr("A concave mirror is part of a sphere of radius %1 cm. A candle is %2 cm in front "
               "of the mirror. How far from the mirror is the image?")
                .arg(number(2 * f, 0), number(u, 0)),
            imageDistance(u, f),
            1,
            u"cm"_s,
            {tr("The focal length is half of the radius. Then use 1/v = 1/f − 1/u."),
             workImageDistance(u, f)},
            roundedImageDistances(u, f),
            {{imageDistance(-u, f), Slip::WrongOperation}}};
}

Problem poseConvexMirror(Random& random) {
    const double f = pickBetween(random, 40, 80, 10);
    const double height = pickBetween(random, 150, 180, 10);
    const double u = pickBetween(random, 200, 400, 50);
    const double v = imageDistance(u, -f);
    const double answer = -height * v / u;
    return {tr("The principal focus of a convex mirror in a shop is %1 cm behind the mirror. A "
               "person %2 cm tall stands %3 cm from the mirror. How tall is the image?")
                .arg(number(f, 0), number(height, 0), number(u, 0)),
            answer,
            1,
            u"cm"_s,
            {tr("The focal length of a convex mirror is negative. Find v, and then use m = −v/u."),
             workImageDistance(u, -f),
             tr("m = %1 ÷ %2 = %3. The image is %4 × %3 = %5 cm tall.")
                 .arg(number(-v, 1), number(u, 0), number(-v / u, 4), number(height, 0),
                      number(answer, 1))},
            {height * roundedTo(-v / u, 2), roundedTo(answer, 0)},
            {{height * f / (u - f), Slip::Sign}}};
}

Problem poseLensmaker(Random& random) {
    const double index = pickBetween(random, 1.5, 1.7, 0.05);
    const double convex = pickBetween(random, 8, 14, 2);
    const double other = pickBetween(random, 25, 40, 5);
    const bool isConcave = random.whole(0, 1) == 1;
    const double second = isConcave ? -other : other;
    const double power = (index - 1) * (1 / convex + 1 / second);
    return {(isConcave ? tr("A thin lens in air has a refractive index of %1. One face is convex, "
                            "with a radius of %2 cm. The other face is concave, with a radius of "
                            "%3 cm. Find the focal length.")
                       : tr("A thin lens in air has a refractive index of %1. Both faces are "
                            "convex, with radii of %2 cm and %3 cm. Find the focal length."))
                .arg(number(index, 2), number(convex, 0), number(other, 0)),
            1 / power,
            1,
            u"cm"_s,
            {tr("Use 1/f = (n − 1)(1/R₁ + 1/R₂). The radius of a concave face is negative."),
             tr("1/f = %1 × (1/%2 + 1/%3) = %4, so f = %5 cm.")
                 .arg(number(index - 1, 2), term(convex), term(second), number(power, 4),
                      number(1 / power, 1))},
            {1 / roundedTo(power, 3), roundedTo(1 / power, 0)},
            {{1 / ((index - 1) * (1 / convex - 1 / second)), Slip::Sign}}};
}

Problem poseUnderWater(Random& random) {
    constexpr double water = 1.33;
    const double index = pickBetween(random, 1.5, 1.7, 0.05);
    const double f = pickBetween(random, 8, 20, 2);
    const double factor = index / water - 1;
    const double answer = f * (index - 1) / factor;
    return {tr("A thin lens has a refractive index of %1, and a focal length of %2 cm in air. Find "
               "its focal length in water, whose refractive index is %3.")
                .arg(number(index, 2), number(f, 0), number(water, 2)),
            answer,
            1,
            u"cm"_s,
            {tr("The radii do not change. In water, n − 1 becomes n ÷ 1.33 − 1."),
             tr("That factor falls from %1 to %2.").arg(number(index - 1, 2), number(factor, 4)),
             tr("So f = %1 × %2 ÷ %3 = %4 cm.")
                 .arg(number(f, 0), number(index - 1, 2), number(factor, 4), number(answer, 1))},
            {f * (index - 1) / roundedTo(factor, 2), roundedTo(answer, 0)},
            {{f * (index - 1) / (water / index - 1), Slip::IndexUpsideDown}}};
}

/// The first image is a whole number of centimetres from its lens, so no rounding is carried on.
Problem askAboutPair(Random& random, double u2, double f2) {
    const double f1 = pickBetween(random, 8, 14, 2);
    const double u1 = 1.5 * f1;
    const double v1 = 3 * f1;
    const double v2 = imageDistance(u2, f2);
    return {tr("An object is %1 cm from a converging lens of focal length %2 cm. A second "
               "converging lens is %3 cm beyond the first lens, and has a focal length of %4 cm. "
               "How far beyond the second lens is the last image?")
                .arg(number(u1, 0), number(f1, 0), number(v1 + u2, 0), number(f2, 0)),
            v2,
            1,
            u"cm"_s,
            {tr("Find the image that the first lens would make alone. That image is the object for "
                "the second lens."),
             workImageDistance(u1, f1),
             tr("For the second lens, u = %1 − %2 = %3 cm.")
                 .arg(number(v1 + u2, 0), number(v1, 0), number(u2, 0)),
             workImageDistance(u2, f2)},
            roundedImageDistances(u2, f2),
            {{imageDistance(-u2, f2), Slip::Sign}}};
}

Problem posePair(Random& random) {
    const double u2 = pickBetween(random, 20, 32, 4);
    return askAboutPair(random, u2, pickBetween(random, 6, 12, 1));
}

Problem poseVirtualObject(Random& random) {
    const double u2 = -pickBetween(random, 8, 14, 2);
    return askAboutPair(random, u2, pickBetween(random, 15, 25, 5));
}

Problem poseTouching(Random& random) {
    const double converging = pickBetween(random, 8, 14, 2);
    const double diverging = pickBetween(random, 25, 50, 5);
    const double f = imageDistance(diverging, converging);
    return {tr("A converging lens of focal length %1 cm touches a diverging lens of focal length "
               "%2 cm. Find the focal length of the pair.")
                .arg(number(converging, 0), number(-diverging, 0)),
            f,
            1,
            u"cm"_s,
            {tr("Use 1/f = 1/f₁ + 1/f₂, and keep the signs."),
             tr("1/f = 1/%1 + 1/%2 = %3, so f = %4 cm.")
                 .arg(term(converging), term(-diverging), number(1 / f, 4), number(f, 1))},
            roundedImageDistances(diverging, converging),
            {{imageDistance(-diverging, converging), Slip::Sign}}};
}

const ListedExercises listed{{"working-out-images", 23, [] { return tr("Working out images"); }},
                             {{"diverging-with-signs", poseDiverging},
                              {"mirror-from-its-radius", poseConcaveMirror},
                              {"image-in-a-shop-mirror", poseConvexMirror},
                              {"lens-from-its-radii", poseLensmaker},
                              {"lens-in-water", poseUnderWater},
                              {"lens-pair", posePair},
                              {"virtual-object", poseVirtualObject},
                              {"lenses-touching", poseTouching}}};

} // namespace fanlight::chapters::images_exercises
