#include "chapters/common/primaries.h"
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
             tr("%1% of %2% is %3%.").arg(number(first, 0), number(second, 0), number(answer, 1))},
            {},
            {{first + second - 100, Slip::LossesAdded}}};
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
             .arg(number(share, 2), number(times, 0), number(answer, 1))},
        {},
        {{100 - times * (100 - kept), Slip::LossesAdded}}};
}

/// Two secondary colours, which have one primary in common.
std::pair<int, int> pickSecondaries(Random& random) {
    const int first = random.whole(0, 2);
    return {secondaryColours.at(first), secondaryColours.at((first + random.whole(1, 2)) % 3)};
}

Problem poseObjectColour(Random& random) {
    const auto [shirt, lamp] = pickSecondaries(random);
    return askToChoose(
        random,
        tr("A shirt looks %1 in white light, because it reflects %2. How does it look in %3 light, "
           "which is a mixture of %4?")
            .arg(nameColour(shirt), namePrimaries(shirt), nameColour(lamp), namePrimaries(lamp)),
        {offerColour(shirt & lamp),
         offerColour(
             shirt,
             tr("The shirt can reflect only the light that reaches it, and the lamp gives no %1.")
                 .arg(nameColour(shirt & ~lamp))),
         offerColour(
             lamp, tr("Only a white shirt would reflect all of this light. This shirt absorbs %1.")
                       .arg(nameColour(lamp & ~shirt))),
         offerColour(0, tr("It would look black only if it absorbed all of the lamp's light. Look "
                           "for a colour that is in both lists."))},
        {tr("You see only the colours that the lamp gives and the shirt also reflects."),
         tr("The shirt absorbs the %1 light, and reflects the %2. So it looks %2.")
             .arg(nameColour(lamp & ~shirt), nameColour(shirt & lamp))});
}

Problem poseFilterColour(Random& random) {
    const int first = secondaryColours.at(random.whole(0, 2));
    const int second = primaryColours.at(random.whole(0, 2));
    const int passed = first & second;
    return askToChoose(
        random,
        tr("White light goes through a %1 filter, which passes %2. Then it goes through a %3 "
           "filter, and on to a white screen. How does the screen look?")
            .arg(nameColour(first), namePrimaries(first), nameColour(second)),
        {offerColour(passed),
         passed == 0
             ? offerColour(
                   second,
                   tr("A filter does not dye the light. It can pass only %1 light that reaches it.")
                       .arg(nameColour(second)))
             : offerColour(
                   0, tr("Some light gets through. Look for a colour that both filters pass.")),
         offerColour(
             first,
             tr("That is the light between the filters. The second filter absorbs all but %1.")
                 .arg(nameColour(second))),
         offerColour(allPrimaries,
                     tr("Filters never add light. Each one takes some colours away."))},
        {tr("Follow the red, the green and the blue in white light, one at a time."),
         passed == 0 ? tr("The first filter has already absorbed the %1, so nothing gets through. "
                          "The screen is black.")
                           .arg(nameColour(second))
                     : tr("Only %1 gets through both filters.").arg(nameColour(second))});
}

Problem poseRainbowTop(Random& random) {
    const double sun = pickBetween(random, 6, 32, 2);
    const double answer = 42 - sun;
    return {
        tr("The sun is %1° above the horizon. A rainbow is 42° from the shadow of your head. "
           "How far above the horizon is the top of the rainbow?")
            .arg(number(sun, 0)),
        answer,
        0,
        u"°"_s,
        {tr("The shadow of your head is as far below the horizon as the sun is above the horizon."),
         tr("Start at the shadow and go up: 42° − %1° = %2°.")
             .arg(number(sun, 0), number(answer, 0))},
        {},
        {{42 + sun, Slip::WrongOperation}}};
}

Problem poseBendsMost(Random& random) {
    QStringList colours{tr("Red"),   tr("Orange"), tr("Yellow"),
                        tr("Green"), tr("Blue"),   tr("Violet")};
    while (colours.size() > 3)
        colours.removeAt(random.whole(0, static_cast<int>(colours.size()) - 1));
    const int first = random.whole(0, 2);
    const auto named = [&](int place) { return colours.at((first + place) % 3).toLower(); };
    return askToChoose(
        random,
        tr("A beam is a mixture of %1, %2 and %3 light. The beam goes through a glass prism. Which "
           "colour bends most?")
            .arg(named(0), named(1), named(2)),
        {{colours.at(2)},
         {colours.at(1),
          tr("One of the other colours is nearer to the violet end of the spectrum.")},
         {colours.at(0),
          tr("This colour is nearest to the red end of the spectrum, so it bends least.")},
         {tr("All bend equally"),
          tr("Then a prism could not spread white light into a spectrum.")}},
        {tr("The spectrum goes red, orange, yellow, green, blue, violet. Red bends least."),
         tr("%1 is nearest to the violet end, so it bends most.").arg(colours.at(2))});
}

const ListedExercises listed{{"sky", 15, [] { return tr("Colours and filters"); }},
                             {{"two-filters", poseTwoFilters},
                              {"red-shirt", poseRedShirt},
                              {"bluer", poseBluer},
                              {"low-sun", poseLowSun},
                              {"object-colour", poseObjectColour},
                              {"filter-colour", poseFilterColour},
                              {"rainbow-top", poseRainbowTop},
                              {"bends-most", poseBendsMost}}};

} // namespace fanlight::chapters::sky_exercises
