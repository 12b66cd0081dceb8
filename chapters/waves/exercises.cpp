#include "chapters/content.h"
#include "optics/fibre.h"

namespace fanlight::chapters::waves_exercises {

Problem poseRipples(Random& random) {
    const double frequency = pickBetween(random, 4, 15, 1);
    const double wavelength = pickBetween(random, 1.5, 4, 0.5);
    const double answer = frequency * wavelength;
    return {tr("A paddle makes %1 ripples each second, and their crests are %2 cm apart. How fast "
               "do they travel?")
                .arg(number(frequency, 0), number(wavelength, 1)),
            answer,
            1,
            tr("cm/s"),
            {tr("Speed is frequency times wavelength."),
             tr("%1 × %2 = %3 cm/s.")
                 .arg(number(frequency, 0), number(wavelength, 1), number(answer, 1))}};
}

Problem poseRadio(Random& random) {
    const double megahertz = pickBetween(random, 88, 108, 1);
    const double answer = speedOfLight / 1e6 / megahertz;
    return {tr("A radio station broadcasts at %1 MHz. What is the wavelength? Radio waves travel "
               "300 million metres each second.")
                .arg(number(megahertz, 0)),
            answer,
            2,
            u"m"_s,
            {tr("The wavelength is the speed divided by the frequency, and 1 MHz is a million "
                "waves a second."),
             tr("300 ÷ %1 is about %2 m.").arg(number(megahertz, 0), number(answer, 2))}};
}

Problem poseInGlass(Random& random) {
    const double wavelength = pickBetween(random, 450, 650, 10);
    const double index = pickBetween(random, 1.3, 1.9, 0.05);
    const double answer = wavelength / index;
    return {
        tr("Light has a wavelength of %1 nm in a vacuum. What is its wavelength in a material "
           "whose refractive index is %2?")
            .arg(number(wavelength, 0), number(index, 2)),
        answer,
        0,
        u"nm"_s,
        {tr("The frequency stays the same, and the speed is divided by the index. So the "
            "wavelength is too."),
         tr("%1 ÷ %2 = %3 nm.").arg(number(wavelength, 0), number(index, 2), number(answer, 0))}};
}

Problem poseTallerWave(Random& random) {
    const double times = pickBetween(random, 1.5, 5, 0.5);
    const double answer = times * times;
    return {tr("A wave's amplitude is made %1 times as large. How many times as large is its "
               "intensity?")
                .arg(number(times, 1)),
            answer,
            2,
            u"×"_s,
            {tr("Intensity goes as the square of the amplitude."),
             tr("%1 × %1 = %2.").arg(number(times, 1), number(answer, 2))}};
}

const ListedExercises listed{{"ripples", poseRipples},
                             {"radio", poseRadio},
                             {"in-glass", poseInGlass},
                             {"taller-wave", poseTallerWave}};

} // namespace fanlight::chapters::waves_exercises
