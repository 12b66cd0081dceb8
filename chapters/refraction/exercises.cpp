#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::refraction_exercises {

double sineOf(double angle) {
    return directionAt(radians(angle)).y;
}

Problem poseWhichWay(Random& random) {
    const double fast = pickBetween(random, 220, 290, 10);
    const double slow = pickBetween(random, 130, 200, 10);
    const bool slows = random.whole(0, 1) == 0;
    const QString toward = tr("Toward the normal");
    const QString away = tr("Away from the normal");
    return askToChoose(
        random,
        tr("A ray goes from one medium into a second medium, at an angle of incidence of %1°. The "
           "speed of light is %2 000 km/s in the first medium, and %3 000 km/s in the second. "
           "Which way does the ray bend?")
            .arg(number(pickBetween(random, 15, 25, 5), 0), number(slows ? fast : slow, 0),
                 number(slows ? slow : fast, 0)),
        {{slows ? toward : away},
         {slows ? away : toward,
          slows ? tr("A ray does that when it speeds up. This ray slows down.")
                : tr("A ray does that when it slows down. This ray speeds up.")},
         {tr("It does not bend"),
          tr("The speed changes, and the ray is not along the normal. So the ray must bend.")}},
        {tr("Compare the two speeds. Does the light slow down, or speed up?"),
         slows ? tr("The light slows down, so the ray bends toward the normal.")
               : tr("The light speeds up, so the ray bends away from the normal.")});
}

Problem poseOutOfTheBlock(Random& random) {
    const double toSurface = pickBetween(random, 16, 38, 2);
    const double incidence = 90 - toSurface;
    const double inside =
        std::round(degrees(refractedAngle(radians(incidence), 1, 1.5).value_or(0)));
    return {tr("A ray in air meets a rectangular glass block at %1° to its surface. The angle of "
               "refraction is %2°. The ray leaves through the opposite face. What is the angle "
               "between the emergent ray and the normal?")
                .arg(number(toSurface, 0), number(inside, 0)),
            incidence,
            0,
            u"°"_s,
            {tr("The emergent ray is parallel to the incident ray. So find the angle of incidence, "
                "which is measured from the normal."),
             tr("The angle of incidence is 90° − %1° = %2°. The emergent ray makes the same angle "
                "with its normal.")
                 .arg(number(toSurface, 0), number(incidence, 0))},
            {},
            {{toSurface, Slip::FromSurface}}};
}

Problem poseIndexFromSpeed(Random& random) {
    const double speed = pickBetween(random, 125, 230, 5);
    const double index = 300 / speed;
    return {tr("Light travels at %1 000 km/s in a clear medium, and at 300 000 km/s in a vacuum. "
               "What is the refractive index of the medium?")
                .arg(number(speed, 0)),
            index,
            2,
            {},
            {tr("Use n = c ÷ v. The speed in a vacuum, c, goes first."),
             tr("n = 300 000 ÷ %1 000 = %2.").arg(number(speed, 0), number(index, 2))},
            {},
            {{1 / index, Slip::IndexUpsideDown}}};
}

Problem poseRealDepth(Random& random) {
    const double seen = pickBetween(random, 45, 180, 15);
    const double depth = 1.33 * seen;
    return {tr("From straight above, a pond looks %1 cm deep. The refractive index of water is %2. "
               "What is the real depth of the pond?")
                .arg(number(seen, 0), number(1.33, 2)),
            depth,
            0,
            u"cm"_s,
            {tr("n = real depth ÷ apparent depth, so real depth = n × apparent depth."),
             tr("The real depth is %1 × %2 = %3 cm.")
                 .arg(number(1.33, 2), number(seen, 0), number(depth, 0))},
            {},
            {{seen / 1.33, Slip::IndexUpsideDown}}};
}

Problem poseAngleInside(Random& random) {
    const double incidence = pickBetween(random, 25, 70, 1);
    const double index = pickBetween(random, 1.3, 1.7, 0.01);
    const double sine = sineOf(incidence) / index;
    const double refracted = degrees(angleWithSine(sine));
    return {tr("A ray goes from air into a clear block, at an angle of incidence of %1°. The "
               "refractive index of the block is %2. What is the angle of refraction?")
                .arg(number(incidence, 0), number(index, 2)),
            refracted,
            1,
            u"°"_s,
            {tr("n = sin i ÷ sin r, so sin r = sin i ÷ n."),
             tr("sin r = %1 ÷ %2 = %3.")
                 .arg(number(sineOf(incidence), 3), number(index, 2), number(sine, 3)),
             tr("The sin⁻¹ key gives r = %1°.").arg(number(refracted, 1))},
            {degrees(angleWithSine(roundedTo(sine, 2)))},
            {{degrees(std::asin(sineOf(incidence) * index)), Slip::IndexUpsideDown},
             {90 - refracted, Slip::FromSurface},
             {std::asin(std::sin(incidence) / index), Slip::InRadians}}};
}

Problem poseIndexFromAngles(Random& random) {
    const double incidence = pickBetween(random, 50, 70, 1);
    const double refracted = pickBetween(random, 27, 34, 1);
    const double index = sineOf(incidence) / sineOf(refracted);
    return {
        tr("A ray in air meets the surface of a liquid at %1° to the surface. The angle of "
           "refraction is %2°. What is the refractive index of the liquid?")
            .arg(number(90 - incidence, 0), number(refracted, 0)),
        index,
        2,
        {},
        {tr("First find the angle of incidence, from the normal. Then use n = sin i ÷ sin r."),
         tr("i = 90° − %1° = %2°.").arg(number(90 - incidence, 0), number(incidence, 0)),
         tr("n = %1 ÷ %2 = %3.")
             .arg(number(sineOf(incidence), 3), number(sineOf(refracted), 3), number(index, 2))},
        {},
        {{sineOf(90 - incidence) / sineOf(refracted), Slip::FromSurface},
         {1 / index, Slip::IndexUpsideDown},
         {std::sin(incidence) / std::sin(refracted), Slip::InRadians}}};
}

Problem poseIndexFromCritical(Random& random) {
    const double critical = pickBetween(random, 25, 50, 1);
    const double index = 1 / sineOf(critical);
    return {tr("The critical angle of a clear stone in air is %1°. What is the refractive index of "
               "the stone?")
                .arg(number(critical, 0)),
            index,
            2,
            {},
            {tr("sin C = 1 ÷ n, so n = 1 ÷ sin C."),
             tr("n = 1 ÷ %1 = %2.").arg(number(sineOf(critical), 3), number(index, 2))},
            {},
            {{1 / index, Slip::Reciprocal}, {1 / std::sin(critical), Slip::InRadians}}};
}

Problem poseDoesItEscape(Random& random) {
    const double index = pickBetween(random, 1.3, 2, 0.05);
    const double critical = degrees(criticalAngle(index, 1).value_or(0));
    const bool escapes = random.whole(0, 1) == 0;
    const double incidence =
        std::round(critical) + (escapes ? -1 : 1) * pickBetween(random, 3, 9, 1);
    const QString leaves = tr("Light leaves, bending away from the normal");
    const QString stays = tr("All of the light is reflected");
    return askToChoose(
        random,
        tr("A ray is inside a block whose refractive index is %1. The ray meets the surface at an "
           "angle of incidence of %2°. There is air outside. What happens?")
            .arg(number(index, 2), number(incidence, 0)),
        {{escapes ? leaves : stays},
         {escapes ? stays : leaves,
          escapes
              ? tr("That needs an angle of incidence that is larger than the critical angle.")
              : tr("That needs an angle of incidence that is smaller than the critical angle.")},
         {tr("Light leaves, bending toward the normal"),
          tr("Light bends toward the normal only when it slows down. Light is faster in air.")}},
        {tr("Find the critical angle from sin C = 1 ÷ n. Then compare the two angles."),
         (escapes
              ? tr("C = %1°. The angle of incidence is smaller, so light leaves.")
              : tr("C = %1°. The angle of incidence is larger, so all of the light is reflected."))
             .arg(number(critical, 1))});
}

Problem poseTwoMedia(Random& random) {
    const double glass = pickBetween(random, 1.5, 1.7, 0.02);
    const double incidence = pickBetween(random, 20, 46, 1);
    const double sine = glass * sineOf(incidence) / 1.33;
    const double refracted = degrees(angleWithSine(sine));
    return {
        tr("A ray goes from glass of refractive index %1 into water of refractive index %2. The "
           "angle of incidence is %3°. What is the angle of refraction?")
            .arg(number(glass, 2), number(1.33, 2), number(incidence, 0)),
        refracted,
        1,
        u"°"_s,
        {tr("Use n₁ sin θ₁ = n₂ sin θ₂. The first medium is the glass."),
         tr("sin θ₂ = %1 × %2 ÷ %3 = %4.")
             .arg(number(glass, 2), number(sineOf(incidence), 3), number(1.33, 2), number(sine, 3)),
         tr("The sin⁻¹ key gives θ₂ = %1°.").arg(number(refracted, 1))},
        {},
        {{degrees(angleWithSine(1.33 * sineOf(incidence) / glass)), Slip::IndexUpsideDown},
         {radians(refracted), Slip::InRadians}}};
}

const ListedExercises listed{{"bending-light", 21, [] { return tr("Refraction"); }},
                             {{"which-way-it-bends", poseWhichWay},
                              {"out-of-the-block", poseOutOfTheBlock},
                              {"index-from-speed", poseIndexFromSpeed},
                              {"real-depth", poseRealDepth},
                              {"angle-inside", poseAngleInside},
                              {"index-from-angles", poseIndexFromAngles},
                              {"index-from-critical", poseIndexFromCritical},
                              {"does-it-escape", poseDoesItEscape},
                              {"two-media", poseTwoMedia}}};

} // namespace fanlight::chapters::refraction_exercises
