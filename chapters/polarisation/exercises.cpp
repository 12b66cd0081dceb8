#include "chapters/content.h"

namespace fanlight::chapters::polarisation_exercises {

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
                 .arg(number(intensity, 0), number(share, 3), number(answer, 1))}};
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
             tr("The angle that has this cosine is %1°.").arg(number(answer, 1))}};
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
         tr("50% × %1 × %2 = %3%.").arg(number(second, 3), number(third, 3), number(answer, 2))}};
}

const ListedExercises listed{{"polarisation", 19, [] { return tr("Polarisation"); }},
                             {{"malus-share", poseMalusShare},
                              {"from-a-lamp", poseFromALamp},
                              {"turn-to-dim", poseTurnToDim},
                              {"in-the-middle", poseInTheMiddle}}};

} // namespace fanlight::chapters::polarisation_exercises
