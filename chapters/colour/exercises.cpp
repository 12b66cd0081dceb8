#include "chapters/common/primaries.h"
#include "chapters/content.h"
#include "optics/fibre.h"
#include "optics/observer_table.h"

namespace fanlight::chapters::colour_exercises {

Problem poseFrequency(Random& random) {
    const double wavelength = pickBetween(random, 400, 700, 5);
    const double terahertz = speedOfLight / wavelength / 1000;
    return {tr("A laser has a wavelength of %1 nm. What is its frequency, in terahertz (10¹² Hz)?")
                .arg(number(wavelength, 0)),
            terahertz,
            0,
            u"THz"_s,
            {tr("Speed = frequency × wavelength, so f = c ÷ λ."),
             tr("In metres, λ = %1 × 10⁻⁹.").arg(number(wavelength, 0)),
             tr("f = (3 × 10⁸) ÷ (%1 × 10⁻⁹) = %2 × 10¹² Hz.")
                 .arg(number(wavelength, 0), number(terahertz, 0))}};
}

Problem poseWavelength(Random& random) {
    const double terahertz = pickBetween(random, 430, 750, 5);
    const double wavelength = speedOfLight / terahertz / 1000;
    return {tr("Some light has a frequency of %1 THz. What is its wavelength in a vacuum?")
                .arg(number(terahertz, 0)),
            wavelength,
            0,
            u"nm"_s,
            {tr("Speed = frequency × wavelength, so λ = c ÷ f."),
             tr("λ = (3 × 10⁸) ÷ (%1 × 10¹²) = %2 × 10⁻⁹ m.")
                 .arg(number(terahertz, 0), number(wavelength, 0))}};
}

Problem poseTravelTime(Random& random) {
    const double kilometres = pickBetween(random, 3000, 36000, 1500);
    const double milliseconds = 1e6 * kilometres / speedOfLight;
    return {tr("A satellite is %1 km overhead. How many milliseconds does a flash of laser light "
               "take to reach it?")
                .arg(number(kilometres, 0)),
            milliseconds,
            0,
            u"ms"_s,
            {tr("Time = distance ÷ speed, and light covers 300 km in each millisecond."),
             tr("%1 ÷ 300 = %2 ms.").arg(number(kilometres, 0), number(milliseconds, 0))}};
}

Problem poseEqualBrightness(Random& random) {
    const double wavelength = pickBetween(random, 600, 650, 5);
    const double brightness = std::round(1000 * observeByTable(wavelength).y) / 1000;
    return {tr("Light of %1 nm looks %2 times as bright as the same power at 555 nm. What power of "
               "it looks as bright as 1 milliwatt (mW) at 555 nm?")
                .arg(number(wavelength, 0), number(brightness, 3)),
            1 / brightness,
            2,
            tr("mW"),
            {tr("Each milliwatt counts for only %1, so you need more of them.")
                 .arg(number(brightness, 3)),
             tr("1 ÷ %1 = %2 mW.").arg(number(brightness, 3), number(1 / brightness, 2))}};
}

Problem poseMixLights(Random& random) {
    const int mixed = secondaryColours.at(random.whole(0, 2));
    const int unlit = allPrimaries - mixed;
    return askToChoose(
        random,
        tr("In a dark room, two bright lamps shine on the same patch of a white wall. They are %1. "
           "What colour is the patch?")
            .arg(namePrimaries(mixed)),
        {offerColour(mixed),
         offerColour(allPrimaries,
                     tr("White needs all three primary colours, and there is no %1 lamp.")
                         .arg(nameColour(unlit))),
         offerColour(0, tr("Paints take light away, but each lamp adds light. The patch is "
                           "brighter with both.")),
         offerColour(unlit | (mixed & -mixed),
                     tr("That colour has %1 light in it, and neither lamp gives any.")
                         .arg(nameColour(unlit)))},
        {tr("A white wall reflects all the light, so the two lights add."),
         tr("Together, %1 light look %2.").arg(namePrimaries(mixed), nameColour(mixed))});
}

const ListedExercises listed{{"colour", 1, [] { return tr("Wavelength and colour"); }},
                             {{"frequency", poseFrequency},
                              {"wavelength", poseWavelength},
                              {"travel-time", poseTravelTime},
                              {"equal-brightness", poseEqualBrightness},
                              {"mix-lights", poseMixLights}}};

} // namespace fanlight::chapters::colour_exercises
