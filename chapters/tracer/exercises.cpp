#include "chapters/content.h"

namespace fanlight::chapters::tracer_exercises {

Problem poseWalls(Random& random) {
    const double walls = pickBetween(random, 2, 9, 1);
    const double left = std::pow(0.86, walls);
    return {tr("A ray bounces off %1 walls, and each reflects 86 per cent of what reaches it. What "
               "percentage of its power is left?")
                .arg(number(walls, 0)),
            100 * left,
            1,
            u"%"_s,
            {tr("The shares multiply."),
             tr("%1 to the power of %2 is %3, or %4 per cent.")
                 .arg(number(0.86, 2), number(walls, 0), number(left, 3), number(100 * left, 1))},
            {},
            {{100 - 14 * walls, Slip::LossesAdded}}};
}

Problem poseAccounts(Random& random) {
    const double hulls = pickBetween(random, 2, 20, 1);
    const double glass = pickBetween(random, 10, 25, 1);
    const double walls = pickBetween(random, 25, 45, 1);
    return {tr("In one trace, hulls take %1 per cent of the power, glass %2 and the walls %3. "
               "Nothing escapes. What percentage was cut off?")
                .arg(number(hulls, 0), number(glass, 0), number(walls, 0)),
            100 - hulls - glass - walls,
            0,
            u"%"_s,
            {tr("Energy is conserved, so the five lines add up to 100."),
             tr("100 − %1 − %2 − %3 = %4.")
                 .arg(number(hulls, 0), number(glass, 0), number(walls, 0),
                      number(100 - hulls - glass - walls, 0))}};
}

Problem poseBranches(Random& random) {
    const double rays = pickBetween(random, 2, 8, 1);
    const double splits = pickBetween(random, 3, 7, 1);
    return {tr("A laser gives out %1 rays. Every ray splits in two at each surface, and none is "
               "dropped. How many rays are there after every ray has met %2 surfaces?")
                .arg(number(rays, 0), number(splits, 0)),
            rays * std::exp2(splits),
            0,
            {},
            {tr("Each split doubles the number, so %1 of them multiply it by %2.")
                 .arg(number(splits, 0), number(std::exp2(splits), 0)),
             tr("%1 × %2 = %3.")
                 .arg(number(rays, 0), number(std::exp2(splits), 0),
                      number(rays * std::exp2(splits), 0))}};
}

Problem poseOnePath(Random& random) {
    const double reflected = pickBetween(random, 3, 9, 1);
    const double absorbed = pickBetween(random, 10, 40, 5);
    const double face = 1 - reflected / 100;
    const double left = face * face * (1 - absorbed / 100);
    return {
        tr("A ray crosses a crystal. Each of the two surfaces reflects %1 per cent of what reaches "
           "it, and the inside absorbs %2 per cent. What percentage comes straight through?")
            .arg(number(reflected, 0), number(absorbed, 0)),
        100 * left,
        1,
        u"%"_s,
        {tr("Multiply the shares that carry on: in, across, and out."),
         tr("%1 × %2 × %1 = %3, or %4 per cent.")
             .arg(number(face, 2), number(1 - absorbed / 100, 2), number(left, 3),
                  number(100 * left, 1))},
        {},
        {{100 - 2 * reflected - absorbed, Slip::LossesAdded}}};
}

const ListedExercises listed{{"tracer", 6, [] { return tr("Following the power"); }},
                             {{"walls", poseWalls},
                              {"accounts", poseAccounts},
                              {"branches", poseBranches},
                              {"one-path", poseOnePath}}};

} // namespace fanlight::chapters::tracer_exercises
