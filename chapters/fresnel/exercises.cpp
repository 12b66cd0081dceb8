#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::fresnel_exercises {

Problem poseHeadOn(Random& random) {
    const double index = pickBetween(random, 1.3, 2.4, 0.05);
    const double share = reflectance(0, 1, index).unpolarised();
    return {
        tr("Light in air meets a surface head-on. The material's index is %1. What percentage of "
           "the light is reflected?")
            .arg(number(index, 2)),
        100 * share,
        1,
        u"%"_s,
        {tr("Head-on, R is the square of (n − 1) ÷ (n + 1)."),
         tr("%1 ÷ %2 = %3.")
             .arg(number(index - 1, 2), number(index + 1, 2), number(std::sqrt(share), 3)),
         tr("Its square is %1, or %2 per cent.").arg(number(share, 4), number(100 * share, 1))}};
}

Problem poseLenses(Random& random) {
    const double lenses = pickBetween(random, 2, 7, 1);
    const double left = std::pow(0.96, 2 * lenses);
    return {tr("A camera has %1 separate lenses, and each surface reflects 4 per cent of what "
               "reaches it. What percentage of the light goes straight through them all?")
                .arg(number(lenses, 0)),
            100 * left,
            1,
            u"%"_s,
            {tr("Each lens has two surfaces, which makes %1.").arg(number(2 * lenses, 0)),
             tr("Each passes %1 of the light, so multiply that many %1s together.")
                 .arg(number(0.96, 2)),
             tr("That gives %1, or %2 per cent.").arg(number(left, 3), number(100 * left, 1))},
            {},
            {{100 - 8 * lenses, Slip::LossesAdded}}};
}

Problem poseBrewster(Random& random) {
    const double index = pickBetween(random, 1.3, 2.4, 0.01);
    const double angle = degrees(brewsterAngle(1, index));
    return {tr("A material has an index of %1. At what angle of incidence, from the air, is no p "
               "light reflected?")
                .arg(number(index, 2)),
            angle,
            1,
            u"°"_s,
            {tr("That is Brewster's angle, whose tangent is the index."),
             tr("The angle whose tangent is %1 is %2°.").arg(number(index, 2), number(angle, 1))},
            {},
            {{90 - angle, Slip::IndexUpsideDown}}};
}

Problem poseCladding(Random& random) {
    const double core = pickBetween(random, 1.48, 1.6, 0.01);
    const double cladding = pickBetween(random, 1.38, 1.46, 0.01);
    const double critical = degrees(criticalAngle(core, cladding).value_or(0));
    return {tr("A fibre's core has an index of %1, and its cladding %2. What is the critical angle "
               "between them?")
                .arg(number(core, 2), number(cladding, 2)),
            critical,
            1,
            u"°"_s,
            {tr("Between two materials, sin C is the lower index divided by the higher."),
             tr("sin C = %1 ÷ %2 = %3.")
                 .arg(number(cladding, 2), number(core, 2), number(cladding / core, 4)),
             tr("The angle that has this sine is %1°.").arg(number(critical, 1))}};
}

const ListedExercises listed{{"fresnel", 3, [] { return tr("How much is reflected"); }},
                             {{"head-on", poseHeadOn},
                              {"lenses", poseLenses},
                              {"brewster", poseBrewster},
                              {"cladding", poseCladding}}};

} // namespace fanlight::chapters::fresnel_exercises
