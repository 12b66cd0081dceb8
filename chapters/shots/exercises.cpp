#include "chapters/content.h"
#include "optics/crystal.h"
#include "optics/dwell.h"
#include "optics/refraction.h"

namespace fanlight::chapters::shots_exercises {

Problem poseBankShot(Random& random) {
    const double walls = pickBetween(random, 2, 5, 1);
    const double seconds = pickBetween(random, 1, 3.5, 0.5);
    const double full = damageFrom(beamPower, turnMilliseconds);
    const double left = std::pow(0.86, walls);
    return {tr("Your beam banks off %1 walls, and stays on a hull for %2 s of the 4 s turn. A "
               "perfect direct hit does %3. How much damage do you do?")
                .arg(number(walls, 0), number(seconds, 1), number(full, 1)),
            full * left * seconds / 4,
            1,
            {},
            {tr("The walls leave %1 to the power of %2, which is %3.")
                 .arg(number(0.86, 2), number(walls, 0), number(left, 3)),
             tr("You are on target for %1 of the turn.").arg(number(seconds / 4, 3)),
             tr("%1 × %2 × %3 = %4.")
                 .arg(number(full, 1), number(left, 3), number(seconds / 4, 3),
                      number(full * left * seconds / 4, 1))}};
}

Problem poseMirrorFace(Random& random) {
    const double index = pickBetween(random, 1.34, 1.44, 0.01);
    const double critical = degrees(criticalAngle(index, 1).value_or(0));
    return {tr("Your beam is inside a crystal of index %1. Beyond what angle of incidence does the "
               "far face become a perfect mirror?")
                .arg(number(index, 2)),
            critical,
            1,
            u"°"_s,
            {tr("That is the critical angle, whose sine is 1 ÷ n."),
             tr("1 ÷ %1 = %2, which is the sine of %3°.")
                 .arg(number(index, 2), number(1 / index, 3), number(critical, 1))}};
}

Problem poseCover(Random& random) {
    const double depth = pickBetween(random, 0.3, 1.2, 0.1);
    const double full = damageFrom(beamPower, turnMilliseconds);
    const double left = transmittance(crystalAbsorption, depth);
    return {tr("You hide behind %1 units of crystal, which has k = %2. Counting only absorption, "
               "how much of a perfect hit of %3 reaches you?")
                .arg(number(depth, 1), number(crystalAbsorption, 2), number(full, 1)),
            full * left,
            1,
            {},
            {tr("The share that is left is e to the power of −%1 × %2, which is %3.")
                 .arg(number(crystalAbsorption, 2), number(depth, 1), number(left, 3)),
             tr("%1 × %2 = %3.").arg(number(full, 1), number(left, 3), number(full * left, 1))}};
}

Problem poseFanShare(Random& random) {
    const double fan = pickBetween(random, 12, 30, 2);
    const double hull = pickBetween(random, 2, 5, 1);
    return {tr("Your fan spreads its power evenly over %1°. A hull that looks %2° wide from the "
               "crystal lies inside it. What percentage of the fan's power does the hull take?")
                .arg(number(fan, 0), number(hull, 0)),
            100 * hull / fan,
            1,
            u"%"_s,
            {tr("The hull takes only the light that falls on it."),
             tr("%1 ÷ %2 = %3, or %4 per cent.")
                 .arg(number(hull, 0), number(fan, 0), number(hull / fan, 3),
                      number(100 * hull / fan, 1))}};
}

const ListedExercises listed{{"shots", 10, [] { return tr("Working out a shot"); }},
                             {{"bank-shot", poseBankShot},
                              {"mirror-face", poseMirrorFace},
                              {"cover", poseCover},
                              {"fan-share", poseFanShare}}};

} // namespace fanlight::chapters::shots_exercises
