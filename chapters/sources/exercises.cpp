#include "chapters/content.h"

namespace fanlight::chapters::sources_exercises {

Problem poseHottestStar(Random& random) {
    const double first = pickBetween(random, 300, 500, 20);
    const double second = first + pickBetween(random, 200, 500, 50);
    const bool isSwapped = random.whole(0, 1) == 1;
    const QString hotter = isSwapped ? tr("Star B") : tr("Star A");
    const QString cooler = isSwapped ? tr("Star A") : tr("Star B");
    return askToChoose(
        random,
        tr("The spectrum of star A has its peak at %1 nm. The spectrum of star B has its peak at "
           "%2 nm. Which star has the hotter surface?")
            .arg(number(isSwapped ? second : first, 0), number(isSwapped ? first : second, 0)),
        {{hotter},
         {cooler, tr("A peak at a longer wavelength belongs to a cooler thing.")},
         {tr("You cannot tell"),
          tr("The size of a star changes its brightness. Only its temperature moves its peak.")}},
        {tr("Think of how the peak moves when a thing is heated."),
         tr("The peak moves to shorter wavelengths, so the star with its peak at %1 nm is hotter.")
             .arg(number(first, 0))});
}

Problem poseCountLines(Random& random) {
    const double levels = pickBetween(random, 3, 7, 1);
    const double answer = levels * (levels - 1) / 2;
    return {tr("An atom has %1 energy levels. Its electron can fall from any level to any lower "
               "level, and every gap is different. How many lines can its spectrum have?")
                .arg(number(levels, 0)),
            answer,
            0,
            {},
            {tr("Draw the levels. Count the falls from the top level, then from the next level, "
                "and so on."),
             tr("There are %1 falls from the top level, and one fewer from each level below. They "
                "add up to %2.")
                 .arg(number(levels - 1, 0), number(answer, 0))}};
}

Problem poseLaserSteps(Random& random) {
    return askToOrder(
        random, tr("A laser is switched on. Put these events in order."),
        {{tr("The pump starts to lift atoms out of the ground state"), {}},
         {tr("More than half of the atoms are excited"),
          tr("Something must give the atoms their energy first.")},
         {tr("Photons between the mirrors are copied more often than they are absorbed"),
          tr("Absorption wins until there is a population inversion.")},
         {tr("A strong beam leaves through the front mirror"),
          tr("The light must build up before the beam is strong.")}},
        {tr("Start with where the energy comes from."),
         tr("The pump makes a population inversion. Then stimulated emission wins, the light "
            "builds up, and some of the light leaves as the beam.")});
}

Problem poseRoundTrip(Random& random) {
    const double photons = pickBetween(random, 1000, 5000, 1000);
    const double gain = pickBetween(random, 1.2, 1.6, 0.1);
    const double reflected = pickBetween(random, 60, 80, 5);
    const double answer = photons * gain * gain * reflected / 100;
    return {tr("In a laser, %1 photons start from the front mirror. The gain in each crossing is "
               "%2. The back mirror reflects all the light, and the front mirror reflects %3%. How "
               "many photons start the next round trip?")
                .arg(number(photons, 0), number(gain, 1), number(reflected, 0)),
            answer,
            0,
            tr("photons"),
            {tr("The light crosses the tube twice, and then meets the front mirror."),
             tr("%1 × %2 × %2 × %3 = %4 photons.")
                 .arg(number(photons, 0), number(gain, 1), number(reflected / 100, 2),
                      number(answer, 0))}};
}

Problem poseLaserEfficiency(Random& random) {
    const double beam = pickBetween(random, 20, 90, 10);
    const double pump = pickBetween(random, 200, 600, 50);
    const double answer = 100 * beam / pump;
    return {tr("A laser that cuts wood gives a beam of %1 W. Its pump uses %2 W. What percentage "
               "of the pump's energy ends up in the beam?")
                .arg(number(beam, 0), number(pump, 0)),
            answer,
            1,
            u"%"_s,
            {tr("Divide the useful power by the power that goes in."),
             tr("%1 ÷ %2 × 100 = %3%. The rest warms the laser.")
                 .arg(number(beam, 0), number(pump, 0), number(answer, 1))}};
}

Problem poseStarTemperature(Random& random) {
    const double peak = pickBetween(random, 200, 950, 50);
    const double answer = 2.9e6 / peak;
    return {tr("The spectrum of a star has its peak at %1 nm. What is the temperature of its "
               "surface? The constant in Wien's law is 2.90 × 10⁻³ m K.")
                .arg(number(peak, 0)),
            answer,
            0,
            u"K"_s,
            {tr("Divide the constant by the peak wavelength, in metres."),
             tr("2.90 × 10⁻³ ÷ (%1 × 10⁻⁹) = %2 K.").arg(number(peak, 0), number(answer, 0))}};
}

Problem poseHotPlate(Random& random) {
    const double area = pickBetween(random, 0.02, 0.08, 0.01);
    const double celsius = pickBetween(random, 400, 800, 50);
    const double kelvin = celsius + 273;
    const double answer = 5.67e-8 * area * std::pow(kelvin, 4);
    return {tr("A black plate has a surface area of %1 m², and its temperature is %2 °C. What "
               "power does it give out? The constant in Stefan's law is 5.67 × 10⁻⁸ W/(m² K⁴).")
                .arg(number(area, 2), number(celsius, 0)),
            answer,
            0,
            u"W"_s,
            {tr("Use P = σAT⁴. The temperature must be in kelvins."),
             tr("T = %1 + 273 = %2 K.").arg(number(celsius, 0), number(kelvin, 0)),
             tr("5.67 × 10⁻⁸ × %1 × %2⁴ = %3 W.")
                 .arg(number(area, 2), number(kelvin, 0), number(answer, 0))}};
}

Problem poseCavityWavelength(Random& random) {
    const double gap = pickBetween(random, 3000, 4000, 100);
    const double halves = pickBetween(random, 10, 14, 1);
    const double answer = 2 * gap / halves;
    return {
        tr("The mirrors of a tiny laser are %1 nm apart. Its standing wave has %2 half wavelengths "
           "between them. What is the wavelength?")
            .arg(number(gap, 0), number(halves, 0)),
        answer,
        0,
        u"nm"_s,
        {tr("Use L = nλ ÷ 2, and make λ the subject."),
         tr("λ = 2 × %1 ÷ %2 = %3 nm.").arg(number(gap, 0), number(halves, 0), number(answer, 0))},
        {},
        {{answer / 2, Slip::Halved}}};
}

const ListedExercises listed{{"light-sources", 24, [] { return tr("Hot things and lasers"); }},
                             {{"hottest-star", poseHottestStar},
                              {"count-lines", poseCountLines},
                              {"laser-steps", poseLaserSteps},
                              {"laser-efficiency", poseLaserEfficiency},
                              {"round-trip", poseRoundTrip},
                              {"star-temperature", poseStarTemperature},
                              {"hot-plate", poseHotPlate},
                              {"cavity-wavelength", poseCavityWavelength}}};

} // namespace fanlight::chapters::sources_exercises
