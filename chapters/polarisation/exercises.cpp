#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::polarisation_exercises {

Problem poseCannotBePolarised(Random& random) {
    QStringList transverse{tr("Radio waves"), tr("Microwaves"), tr("Red light"), tr("X-rays")};
    const QString other = transverse.takeAt(random.whole(0, 3));
    const QString another = transverse.takeAt(random.whole(0, 2));
    return askToChoose(
        random, tr("Which of these waves cannot be polarised?"),
        {{tr("Sound in air")},
         {other, tr("Every electromagnetic wave is transverse, and so can be polarised.")},
         {another, tr("This wave has an electric field that vibrates across its path.")},
         {tr("Waves on a rope"), tr("You can shake a rope up and down, or from side to side.")}},
        {tr("Only a transverse wave can be polarised."),
         tr("Sound in air is a longitudinal wave, so sound cannot be polarised.")});
}

Problem poseQuarterTurns(Random& random) {
    const int quarters = random.whole(1, 4);
    const bool isCrossed = quarters % 2 == 1;
    const QString all = tr("All of it");
    const QString nothing = tr("None of it");
    return askToChoose(
        random,
        tr("Two polarisers have parallel axes. You turn the second polariser through %1°. How much "
           "of the light from the first polariser now passes the second?")
            .arg(number(90.0 * quarters, 0)),
        {{isCrossed ? nothing : all},
         {isCrossed ? all : nothing, tr("Count the quarter turns, and draw the axis after each.")},
         {tr("Half of it"),
          tr("A polariser passes half of unpolarised light. This light is already polarised.")}},
        {tr("Each quarter turn changes parallel axes to crossed axes, or crossed to parallel."),
         isCrossed ? tr("The axes are now crossed, so none of the light passes.")
                   : tr("The axes are parallel again, so all of the light passes.")});
}

Problem poseParallelPair(Random& random) {
    const double intensity = pickBetween(random, 30, 190, 20);
    const double answer = intensity * passedByPolariser({}, 0);
    return {tr("Unpolarised light has an intensity of %1 W/m². The light passes through two "
               "polarisers that have parallel axes. What intensity comes out?")
                .arg(number(intensity, 0)),
            answer,
            0,
            tr("W/m²"),
            {tr("The first polariser passes half of the light. The second polariser passes all of "
                "the light from the first."),
             tr("%1 ÷ 2 = %2 W/m².").arg(number(intensity, 0), number(answer, 0))},
            {},
            {{2 * answer, Slip::Doubled}, {answer / 2, Slip::Halved}}};
}

Problem poseBrewster(Random& random) {
    double from = random.whole(0, 1) == 0 ? 1 : 1.33;
    double to = pickBetween(random, 1.5, 1.8, 0.05);
    if (random.whole(0, 2) == 0)
        std::swap(from, to);
    const double answer = degrees(brewsterAngle(from, to));
    return {tr("Light travels in a medium of refractive index %1. The light meets a medium of "
               "refractive index %2. At what angle of incidence is the reflected light plane "
               "polarised?")
                .arg(number(from, 2), number(to, 2)),
            answer,
            1,
            u"°"_s,
            {tr("This is Brewster's angle. tan θ = n₂ ÷ n₁ = %1 ÷ %2 = %3.")
                 .arg(number(to, 2), number(from, 2), number(to / from, 3)),
             tr("The angle that has this tangent is %1°.").arg(number(answer, 1))},
            {},
            {{90 - answer, Slip::IndexUpsideDown}, {radians(answer), Slip::InRadians}}};
}

Problem poseIndexFromGlare(Random& random) {
    const double angle = pickBetween(random, 53, 67, 1);
    const Vec2 way = directionAt(radians(angle));
    const double answer = way.y / way.x;
    return {tr("Light in air reflects from a polished stone. A polariser can stop all of the "
               "reflected light when the angle of incidence is %1°. What is the refractive index "
               "of the stone?")
                .arg(number(angle, 0)),
            answer,
            2,
            {},
            {tr("The reflected light is plane polarised, so this is Brewster's angle. From air, "
                "tan θ = n."),
             tr("n = tan %1° = %2.").arg(number(angle, 0), number(answer, 2))},
            {},
            {{1 / answer, Slip::IndexUpsideDown}}};
}

Problem poseMalusShare(Random& random) {
    const double angle = pickBetween(random, 10, 75, 5);
    const double cosine = directionAt(radians(angle)).x;
    const double answer = 100 * passedByPolariser(linearlyPolarised(0), radians(angle));
    return {tr("Polarised light meets a polariser whose axis is at %1° to its field. What "
               "percentage gets through?")
                .arg(number(angle, 0)),
            answer,
            1,
            u"%"_s,
            {tr("By Malus's law the share is cos² θ, and cos %1° = %2.")
                 .arg(number(angle, 0), number(cosine, 3)),
             tr("%1 × %1 is %2%.").arg(number(cosine, 3), number(answer, 1))},
            {},
            {{100 * std::pow(std::cos(angle), 2), Slip::InRadians}}};
}

Problem poseFromALamp(Random& random) {
    const double intensity = pickBetween(random, 40, 200, 20);
    const double angle = pickBetween(random, 20, 70, 10);
    const double share = passedByPolariser(linearlyPolarised(0), radians(angle));
    const double answer = intensity / 2 * share;
    return {tr("Unpolarised light of %1 W/m² passes through two polarisers, whose axes are %2° "
               "apart. What intensity comes out?")
                .arg(number(intensity, 0), number(angle, 0)),
            answer,
            1,
            tr("W/m²"),
            {tr("The first passes half, and the second passes cos² %1° = %2 of that.")
                 .arg(number(angle, 0), number(share, 3)),
             tr("%1 ÷ 2 × %2 = %3 W/m².")
                 .arg(number(intensity, 0), number(share, 3), number(answer, 1))},
            {},
            {{2 * answer, Slip::Doubled}}};
}

Problem poseTurnToDim(Random& random) {
    const double share = pickBetween(random, 10, 90, 5);
    const double cosine = std::sqrt(share / 100);
    const double answer = 90 - degrees(angleWithSine(cosine));
    return {tr("A polariser passes %1% of some polarised light. What is the angle between its axis "
               "and the field?")
                .arg(number(share, 0)),
            answer,
            1,
            u"°"_s,
            {tr("cos² θ is %1%, so cos θ is the square root of that, which is %2.")
                 .arg(number(share, 0), number(cosine, 3)),
             tr("The angle that has this cosine is %1°.").arg(number(answer, 1))},
            {},
            {{radians(answer), Slip::InRadians}}};
}

Problem poseInTheMiddle(Random& random) {
    const double angle = pickBetween(random, 15, 75, 5);
    const double rest = 90 - angle;
    const double second = passedByPolariser(linearlyPolarised(0), radians(angle));
    const double third = 1 - second;
    const double answer = 50 * second * third;
    return {
        tr("A polariser is put between two crossed ones, at %1° to the first. What percentage of "
           "the light from a lamp gets through all three?")
            .arg(number(angle, 0)),
        answer,
        2,
        u"%"_s,
        {tr("The first passes half. The middle one passes cos² %1° = %2, and the last passes cos² "
            "%3° = %4.")
             .arg(number(angle, 0), number(second, 3), number(rest, 0), number(third, 3)),
         tr("50% × %1 × %2 = %3%.").arg(number(second, 3), number(third, 3), number(answer, 2))},
        {},
        {{2 * answer, Slip::Doubled}}};
}

const ListedExercises listed{{"polarisation", 19, [] { return tr("Polarisation"); }},
                             {{"cannot-be-polarised", poseCannotBePolarised},
                              {"quarter-turns", poseQuarterTurns},
                              {"parallel-pair", poseParallelPair},
                              {"malus-share", poseMalusShare},
                              {"from-a-lamp", poseFromALamp},
                              {"turn-to-dim", poseTurnToDim},
                              {"in-the-middle", poseInTheMiddle},
                              {"polarising-angle", poseBrewster},
                              {"index-from-glare", poseIndexFromGlare}}};

} // namespace fanlight::chapters::polarisation_exercises
