#include "chapters/content.h"

namespace fanlight::chapters::sampling_exercises {

Problem poseSpacing(Random& random) {
    const double rays = pickBetween(random, 5, 31, 1);
    return {tr("%1 rays are spaced evenly from 400 nm to 700 nm, with one at each end. How far "
               "apart are their wavelengths?")
                .arg(number(rays, 0)),
            300 / (rays - 1),
            1,
            u"nm"_s,
            {tr("%1 rays have %2 gaps between them, as fence posts do.")
                 .arg(number(rays, 0), number(rays - 1, 0)),
             tr("300 ÷ %1 = %2 nm.").arg(number(rays - 1, 0), number(300 / (rays - 1), 1))}};
}

Problem poseRaysNeeded(Random& random) {
    const double width = pickBetween(random, 120, 900, 60);
    const double gap = pickBetween(random, 2, 6, 1);
    return {tr("A fan is %1 pixels wide. How many evenly spread rays does it need, counting one at "
               "each edge, for them to be %2 pixels apart?")
                .arg(number(width, 0), number(gap, 0)),
            width / gap + 1,
            0,
            {},
            {tr("It needs %1 ÷ %2 = %3 gaps.")
                 .arg(number(width, 0), number(gap, 0), number(width / gap, 0)),
             tr("There is always one more ray than there are gaps, which makes %1.")
                 .arg(number(width / gap + 1, 0))}};
}

Problem poseWidening(Random& random) {
    const double gap = pickBetween(random, 2, 6, 1);
    const double first = pickBetween(random, 20, 50, 10);
    const double second = pickBetween(random, 120, 300, 20);
    return {tr("Two rays spread out from one point. They are %1 mm apart after %2 cm. How far "
               "apart are they after %3 cm?")
                .arg(number(gap, 0), number(first, 0), number(second, 0)),
            gap * second / first,
            1,
            tr("mm"),
            {tr("Rays are straight, so the gap grows in proportion to the distance."),
             tr("%1 × %2 ÷ %3 = %4 mm.")
                 .arg(number(gap, 0), number(second, 0), number(first, 0),
                      number(gap * second / first, 1))}};
}

Problem poseWedge(Random& random) {
    const double narrow = pickBetween(random, 2, 6, 1);
    const double wide = pickBetween(random, 8, 30, 1);
    return {tr("A wedge of light widens from %1 pixels to %2, and loses no power. Its brightness "
               "falls to what percentage of what it was?")
                .arg(number(narrow, 0), number(wide, 0)),
            100 * narrow / wide,
            1,
            u"%"_s,
            {tr("The same power is shared across a greater width."),
             tr("%1 ÷ %2 = %3, or %4 per cent.")
                 .arg(number(narrow, 0), number(wide, 0), number(narrow / wide, 3),
                      number(100 * narrow / wide, 1))}};
}

const ListedExercises listed{{"sampling", 7, [] { return tr("Sampling with rays"); }},
                             {{"spacing", poseSpacing},
                              {"rays-needed", poseRaysNeeded},
                              {"widening", poseWidening},
                              {"wedge", poseWedge}}};

} // namespace fanlight::chapters::sampling_exercises
