#include "chapters/content.h"
#include "optics/dwell.h"

namespace fanlight::chapters::dwell_exercises {

Problem poseEnergy(Random& random) {
    const double power = pickBetween(random, 15, 95, 5);
    const double minutes = pickBetween(random, 2, 9, 1);
    return {
        tr("Sunlight delivers %1 W to a small solar panel for %2 minutes. How much energy arrives?")
            .arg(number(power, 0), number(minutes, 0)),
        60 * power * minutes,
        0,
        u"J"_s,
        {tr("Energy = power × time, with the time in seconds: %1 × 60 = %2 s.")
             .arg(number(minutes, 0), number(60 * minutes, 0)),
         tr("%1 × %2 = %3 J.")
             .arg(number(power, 0), number(60 * minutes, 0), number(60 * power * minutes, 0))}};
}

Problem poseDamage(Random& random) {
    const double power = pickBetween(random, 0.4, 1.5, 0.1);
    const double milliseconds = pickBetween(random, 500, 3500, 250);
    const double damage = damageFrom(power, milliseconds);
    return {tr("A power of %1 rests on a hull for %2 ms. How much damage does it do?")
                .arg(number(power, 1), number(milliseconds, 0)),
            damage,
            1,
            {},
            {tr("Damage = power × milliseconds × %1.").arg(number(damageFrom(1, 1), 3)),
             tr("%1 × %2 × %3 = %4.")
                 .arg(number(power, 1), number(milliseconds, 0), number(damageFrom(1, 1), 3),
                      number(damage, 1))}};
}

Problem poseGraze(Random& random) {
    const double hits = pickBetween(random, 3, 13, 1);
    const double full = damageFrom(beamPower, turnMilliseconds);
    return {tr("A hull stops %1 of a beam's 16 rays for a whole turn. A full hit does %2 damage. "
               "How much does this graze do?")
                .arg(number(hits, 0), number(full, 1)),
            full * hits / damageRays,
            1,
            {},
            {tr("Each ray carries one sixteenth of the power."),
             tr("%1 × %2 ÷ 16 = %3.")
                 .arg(number(full, 1), number(hits, 0), number(full * hits / damageRays, 1))}};
}

Problem poseSweep(Random& random) {
    const double sweep = pickBetween(random, 8, 40, 2);
    const double width = pickBetween(random, 2, 6, 1);
    return {
        tr("A beam sweeps steadily through %1° in a turn of 4 s. It crosses a hull that looks %2° "
           "wide. For how many milliseconds is it on the hull?")
            .arg(number(sweep, 0), number(width, 0)),
        turnMilliseconds * width / sweep,
        0,
        u"ms"_s,
        {tr("The hull fills %1 ÷ %2 = %3 of the sweep.")
             .arg(number(width, 0), number(sweep, 0), number(width / sweep, 3)),
         tr("That share of 4000 ms is %1 ms.").arg(number(turnMilliseconds * width / sweep, 0))}};
}

const ListedExercises listed{
    {"dwell", 8, [] { return tr("Power, time and energy"); }},
    {{"energy", poseEnergy}, {"damage", poseDamage}, {"graze", poseGraze}, {"sweep", poseSweep}}};

} // namespace fanlight::chapters::dwell_exercises
