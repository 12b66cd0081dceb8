#include "chapters/content.h"

namespace fanlight::chapters::absorption_exercises {

Problem poseSheets(Random& random) {
    const double each = pickBetween(random, 60, 90, 5);
    const double sheets = pickBetween(random, 2, 5, 1);
    const double left = std::pow(each / 100, sheets);
    return {tr("One sheet of grey plastic lets %1 per cent of the light through. What percentage "
               "gets through %2 sheets?")
                .arg(number(each, 0), number(sheets, 0)),
            100 * left,
            1,
            u"%"_s,
            {tr("Each sheet passes the same share of what reaches it, so the shares multiply."),
             tr("%1 to the power of %2 is %3, or %4 per cent.")
                 .arg(number(each / 100, 2), number(sheets, 0), number(left, 3),
                      number(100 * left, 1))},
            {},
            {{100 - sheets * (100 - each), Slip::LossesAdded}}};
}

Problem poseHalvings(Random& random) {
    const double half = pickBetween(random, 2, 9, 1);
    const double halvings = pickBetween(random, 2, 5, 1);
    const double left = std::exp2(-halvings);
    return {tr("In a murky lake, sunlight halves with every %1 m of depth. What percentage is left "
               "at a depth of %2 m?")
                .arg(number(half, 0), number(half * halvings, 0)),
            100 * left,
            1,
            u"%"_s,
            {tr("%1 ÷ %2 = %3, so the light is halved that many times.")
                 .arg(number(half * halvings, 0), number(half, 0), number(halvings, 0)),
             tr("That leaves 1 part in %1, or %2 per cent.")
                 .arg(number(1 / left, 0), number(100 * left, 1))}};
}

Problem poseCrystal(Random& random) {
    const double depth = pickBetween(random, 0.2, 1.5, 0.1);
    const double left = transmittance(0.55, depth);
    return {tr("A beam crosses %1 units of a crystal that has k = %2. What percentage of it is "
               "absorbed?")
                .arg(number(depth, 1), number(0.55, 2)),
            100 * (1 - left),
            1,
            u"%"_s,
            {tr("k × d = %1 × %2 = %3.")
                 .arg(number(0.55, 2), number(depth, 1), number(0.55 * depth, 3)),
             tr("The share that is left is e to the power of −%1, which is %2.")
                 .arg(number(0.55 * depth, 3), number(left, 3)),
             tr("The rest, %1 per cent, is absorbed.").arg(number(100 * (1 - left), 1))}};
}

Problem poseHeating(Random& random) {
    const double power = pickBetween(random, 20, 90, 5);
    const double through = pickBetween(random, 20, 80, 10);
    const double seconds = pickBetween(random, 10, 60, 10);
    const double joules = power * (1 - through / 100) * seconds;
    return {tr("A %1 W beam shines on a filter, which lets %2 per cent through and absorbs the "
               "rest. How much energy does the filter take in over %3 s? One watt, W, is one "
               "joule, J, each second.")
                .arg(number(power, 0), number(through, 0), number(seconds, 0)),
            joules,
            0,
            u"J"_s,
            {tr("It absorbs %1 per cent of %2 W, which is %3 W.")
                 .arg(number(100 - through, 0), number(power, 0), number(joules / seconds, 1)),
             tr("Energy = power × time = %1 × %2 = %3 J.")
                 .arg(number(joules / seconds, 1), number(seconds, 0), number(joules, 0))}};
}

Problem poseHalfDepth(Random& random) {
    const double half = pickBetween(random, 2, 7, 1);
    return {.prompt = tr("The graph shows how much sunlight is left at each depth in a lake. At "
                         "what depth is a quarter of the light left?"),
            .answer = 2 * half,
            .decimals = 1,
            .unit = u"m"_s,
            .working = {tr("A quarter is 25 per cent. Go across from there to the curve, and then "
                           "straight down."),
                        tr("The light halves in %1 m, and has halved again by %2 m.")
                            .arg(number(half, 0), number(2 * half, 1))},
            .graph = Plot{.x = {tr("Depth (m)"), 0, 16, {}, 2},
                          .y = {tr("Light left (%)"), 0, 100, {}, 25},
                          .series = {{{},
                                      sampled(0, 16, 80,
                                              [=](double x) { return 100 * std::exp2(-x / half); }),
                                      {Role::Accent}}}}};
}

const ListedExercises listed{{"absorption", 5, [] { return tr("Absorption"); }},
                             {{"sheets", poseSheets},
                              {"halvings", poseHalvings},
                              {"crystal", poseCrystal},
                              {"heating", poseHeating},
                              {"half-depth", poseHalfDepth}}};

} // namespace fanlight::chapters::absorption_exercises
