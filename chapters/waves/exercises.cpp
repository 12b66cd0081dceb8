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
         tr("%1 ÷ %2 = %3 nm.").arg(number(wavelength, 0), number(index, 2), number(answer, 0))},
        {},
        {{wavelength * index, Slip::IndexUpsideDown}}};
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

Problem poseWaveGraph(Random& random) {
    const double wavelength = pickBetween(random, 4, 12, 2);
    const double amplitude = pickBetween(random, 1, 3, 1);
    return {.prompt = tr("The graph shows the surface of some water at one moment. What is the "
                         "wavelength of the ripples?"),
            .answer = wavelength,
            .decimals = 1,
            .unit = u"cm"_s,
            .working = {tr("The wavelength is the distance from one crest to the next crest."),
                        tr("There is a crest at the start, and the next is at %1 cm.")
                            .arg(number(wavelength, 1))},
            .graph = Plot{.x = {tr("Distance (cm)"), 0, 20, {}, 2},
                          .y = {tr("Height (cm)"), -4, 4, {}, 2},
                          .series = {{{},
                                      sampled(0, 20, 200,
                                              [=](double x) {
                                                  return amplitude *
                                                         std::cos(2 * pi * x / wavelength);
                                              }),
                                      {Role::Accent}}}}};
}

Problem poseSpectrumOrder(Random& random) {
    std::vector<Offered> bands{
        {tr("Radio waves")},
        {tr("Microwaves"), tr("Microwaves are long, but one kind of wave here is longer still.")},
        {tr("Infrared"), tr("Infrared is only just beyond red light. Something that is left has a "
                            "longer wavelength.")},
        {tr("Visible light"),
         tr("Visible light is near the middle. Something beyond its red end comes first.")},
        {tr("Ultraviolet"),
         tr("Ultraviolet is beyond the violet end of visible light, so its waves are short.")},
        {tr("X-rays"), tr("X-rays are very short. Only gamma rays are shorter.")},
        {tr("Gamma rays"), tr("Gamma rays have the shortest wavelength of all.")}};
    while (bands.size() > 4)
        bands.erase(bands.begin() + random.whole(0, static_cast<int>(bands.size()) - 1));
    return askToOrder(random,
                      tr("Put these in order, from the longest wavelength to the shortest."), bands,
                      {tr("Start from visible light. What lies beyond its red end is longer, and "
                          "what lies beyond its violet end is shorter."),
                       tr("The whole order is radio waves, microwaves, infrared, visible light, "
                          "ultraviolet, X-rays and gamma rays.")});
}

Problem poseFurtherLamp(Random& random) {
    const double first = pickBetween(random, 2, 4, 1);
    const double times = pickBetween(random, 2, 5, 1);
    const double intensity = pickBetween(random, 60, 180, 20);
    const double answer = intensity / (times * times);
    return {
        tr("At %1 m from a small lamp, the intensity is %2 W/m². What is the intensity at %3 m?")
            .arg(number(first, 0), number(intensity, 0), number(first * times, 0)),
        answer,
        2,
        tr("W/m²"),
        {tr("Find how many times larger the distance is. The light spreads over an area that grows "
            "by the square of that number."),
         tr("The distance is %1 times as large, so the area is %2 times as large.")
             .arg(number(times, 0), number(times * times, 0)),
         tr("%1 ÷ %2 = %3 W/m².")
             .arg(number(intensity, 0), number(times * times, 0), number(answer, 2))}};
}

Problem posePhaseLag(Random& random) {
    const double wavelength = pickBetween(random, 480, 680, 40);
    const double apart = pickBetween(random, 60, 420, 30);
    const double answer = 2 * pi * apart / wavelength;
    return {tr("Light has a wavelength of %1 nm. Two points on one ray are %2 nm apart. What is "
               "the phase difference between the points, in radians?")
                .arg(number(wavelength, 0), number(apart, 0)),
            answer,
            2,
            tr("rad"),
            {tr("Find the distance as a fraction of a wavelength. One whole wavelength is one "
                "whole turn."),
             tr("2π × %1 ÷ %2 = %3 rad.")
                 .arg(number(apart, 0), number(wavelength, 0), number(answer, 2))},
            {},
            {{answer / 2, Slip::Halved}}};
}

Problem poseBetweenNodes(Random& random) {
    const double gaps = pickBetween(random, 4, 10, 1);
    const double moved = gaps * pickBetween(random, 1.2, 1.8, 0.1);
    const double answer = 2 * moved / gaps;
    return {
        tr("Microwaves make a standing wave. A detector starts at a node, and moves %1 cm toward "
           "the mirror. It stops at a node, %2 nodes further on. What is the wavelength?")
            .arg(number(moved, 1), number(gaps, 0)),
        answer,
        1,
        u"cm"_s,
        {tr("Find the distance from one node to the next. That distance is half of a wavelength."),
         tr("%1 ÷ %2 = %3 cm from node to node, so the wavelength is %4 cm.")
             .arg(number(moved, 1), number(gaps, 0), number(answer / 2, 1), number(answer, 1))},
        {},
        {{answer / 2, Slip::Halved}}};
}

const ListedExercises listed{{"waves", 16, [] { return tr("Waves"); }},
                             {{"ripples", poseRipples},
                              {"radio", poseRadio},
                              {"in-glass", poseInGlass},
                              {"taller-wave", poseTallerWave},
                              {"wave-graph", poseWaveGraph},
                              {"spectrum-order", poseSpectrumOrder},
                              {"further-lamp", poseFurtherLamp},
                              {"phase-lag", posePhaseLag},
                              {"between-nodes", poseBetweenNodes}}};

} // namespace fanlight::chapters::waves_exercises
