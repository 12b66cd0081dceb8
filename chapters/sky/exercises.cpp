#include "chapters/content.h"

namespace fanlight::chapters::sky_exercises {

Problem poseTwoFilters(Random& random) {
    const double first = pickBetween(random, 60, 90, 5);
    const double second = pickBetween(random, 20, 60, 5);
    const double answer = first * second / 100;
    return {tr("One filter passes %1% of green light, and another passes %2%. What percentage gets "
               "through both?")
                .arg(number(first, 0), number(second, 0)),
            answer,
            1,
            u"%"_s,
            {tr("The second filter takes its share of what the first has left, so the shares "
                "multiply."),
             tr("%1% of %2% is %3%.").arg(number(first, 0), number(second, 0), number(answer, 1))}};
}

Problem poseRedShirt(Random& random) {
    const double red = pickBetween(random, 25, 45, 5);
    const double reflected = pickBetween(random, 60, 90, 5);
    const double answer = 100 - red * reflected / 100;
    return {tr("Red makes up %1% of a lamp's light. A shirt reflects %2% of the red, and none of "
               "the rest. What percentage of the lamp's light does it absorb?")
                .arg(number(red, 0), number(reflected, 0)),
            answer,
            1,
            u"%"_s,
            {tr("It reflects %1% of %2%, and absorbs all the rest.")
                 .arg(number(reflected, 0), number(red, 0)),
             tr("100 − %1 × %2 ÷ 100 = %3%.")
                 .arg(number(red, 0), number(reflected, 0), number(answer, 1))}};
}

Problem poseBluer(Random& random) {
    const double blue = pickBetween(random, 400, 480, 10);
    const double red = pickBetween(random, 620, 700, 10);
    const double ratio = red / blue;
    const double answer = std::pow(ratio, 4);
    return {tr("How many times as strongly does air scatter light of %1 nm as light of %2 nm?")
                .arg(number(blue, 0), number(red, 0)),
            answer,
            1,
            u"×"_s,
            {tr("The wavelength is %1 ÷ %2 = %3 times as short. Scattering goes as the fourth "
                "power of that.")
                 .arg(number(red, 0), number(blue, 0), number(ratio, 3)),
             tr("%1 × %1 × %1 × %1 = %2.").arg(number(ratio, 3), number(answer, 1))}};
}

Problem poseLowSun(Random& random) {
    const double kept = pickBetween(random, 75, 85, 1);
    const double times = pickBetween(random, 3, 6, 1);
    const double share = kept / 100;
    const double answer = 100 * std::pow(share, times);
    return {
        tr("With the sun overhead, %1% of its blue light gets through the air. In the evening the "
           "light crosses %2 times as much air. What percentage gets through then?")
            .arg(number(kept, 0), number(times, 0)),
        answer,
        1,
        u"%"_s,
        {tr("Each thickness of air leaves %1 of the light that enters it.").arg(number(share, 2)),
         tr("%1 to the power of %2 is %3%.")
             .arg(number(share, 2), number(times, 0), number(answer, 1))}};
}

const ListedExercises listed{{"two-filters", poseTwoFilters},
                             {"red-shirt", poseRedShirt},
                             {"bluer", poseBluer},
                             {"low-sun", poseLowSun}};

} // namespace fanlight::chapters::sky_exercises
