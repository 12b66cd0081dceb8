#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::dispersion_exercises {

Problem poseTwoColours(Random& random) {
    const double angle = pickBetween(random, 45, 80, 1);
    const double red = pickBetween(random, 1.7, 1.78, 0.01);
    const double violet = red + pickBetween(random, 0.06, 0.09, 0.01);
    const double redAngle = degrees(refractedAngle(radians(angle), 1, red).value_or(0));
    const double violetAngle = degrees(refractedAngle(radians(angle), 1, violet).value_or(0));
    return {tr("White light enters flint glass at %1°. The index is %2 for red and %3 for violet. "
               "What is the angle between the two colours inside the glass?")
                .arg(number(angle, 0), number(red, 2), number(violet, 2)),
            redAngle - violetAngle,
            1,
            u"°"_s,
            {tr("Use Snell's law, sin r = sin i ÷ n, once for each colour."),
             tr("Red is refracted to %1°, and violet to %2°.")
                 .arg(number(redAngle, 2), number(violetAngle, 2)),
             tr("The difference is %1°.").arg(number(redAngle - violetAngle, 1))},
            {roundedTo(redAngle, 1) - roundedTo(violetAngle, 1)}};
}

Problem poseCauchy(Random& random) {
    const double a = pickBetween(random, 1.34, 1.44, 0.01);
    const double b = pickBetween(random, 0.045, 0.075, 0.005);
    const double micrometres = pickBetween(random, 0.4, 0.48, 0.01);
    const double index = Material{Cauchy{a, b}}.indexAt(1000 * micrometres);
    return {tr("An arena crystal has A = %1 and B = %2 µm². By Cauchy's rule, what is its index at "
               "a wavelength of %3 µm?")
                .arg(number(a, 2), number(b, 3), number(micrometres, 2)),
            index,
            2,
            {},
            {tr("1 ÷ %1² = %2, and 1 ÷ %3² = %4.")
                 .arg(number(micrometres, 2), number(1 / (micrometres * micrometres), 2),
                      number(0.5893, 4), number(2.88, 2)),
             tr("n = %1 + %2 × (%3 − %4) = %5.")
                 .arg(number(a, 2), number(b, 3), number(1 / (micrometres * micrometres), 2),
                      number(2.88, 2), number(index, 2))}};
}

Problem poseLeastDeviation(Random& random) {
    const double index = pickBetween(random, 1.3, 1.7, 0.01);
    const double least = degrees(minimumDeviation(pi / 3, index).value_or(0));
    return {
        tr("A prism has an index of %1 and an apex angle of 60°. What is its least deviation? The "
           "ray then crosses at 30° to each normal inside the glass.")
            .arg(number(index, 2)),
        least,
        1,
        u"°"_s,
        {tr("When the ray crosses symmetrically, it is 30° from each normal inside the glass."),
         tr("So sin i = %1 × sin 30° = %2, and i = %3°.")
             .arg(number(index, 2), number(index / 2, 3), number(least / 2 + 30, 1)),
         tr("Each face turns it by i − 30°, and the two together by %1°.").arg(number(least, 1))}};
}

Problem poseBowHeight(Random& random) {
    const double sun = pickBetween(random, 5, 35, 1);
    return {
        tr("The sun is %1° above the horizon behind you. How high above the horizon is the top of "
           "the main rainbow?")
            .arg(number(sun, 0)),
        42 - sun,
        0,
        u"°"_s,
        {tr("The shadow of your head is exactly opposite the sun, so it is %1° below the horizon.")
             .arg(number(sun, 0)),
         tr("The bow is 42° from that point, so its top is 42° − %1° = %2° up.")
             .arg(number(sun, 0), number(42 - sun, 0))}};
}

Problem poseMostBent(Random& random) {
    std::vector<std::pair<QString, double>> colours{{tr("Violet"), 420},
                                                    {tr("Blue"), 465},
                                                    {tr("Green"), 530},
                                                    {tr("Yellow"), 578},
                                                    {tr("Red"), 640}};
    colours.erase(colours.begin() + random.whole(0, 4));
    const bool most = random.whole(0, 1) == 0;
    if (!most)
        std::ranges::reverse(colours);
    const QStringList replies{
        {},
        most ? tr("Close, but another of these colours has a shorter wavelength still.")
             : tr("Close, but another of these colours has a longer wavelength still."),
        tr("That colour comes out in the middle of the fan. Look for one that is at its edge."),
        most ? tr("That colour is at the other edge of the fan. It has the longest wavelength "
                  "here, so glass slows it the least.")
             : tr("That colour is at the other edge of the fan. It has the shortest wavelength "
                  "here, so glass slows it the most.")};
    std::vector<Offered> options;
    options.reserve(colours.size());
    for (const auto& [name, wavelength] : colours)
        options.push_back({name, replies.at(std::ssize(options)), hueOf(wavelength)});
    return askToChoose(
        random,
        most ? tr("These four colours go through a glass prism. Which is bent the most?")
             : tr("These four colours go through a glass prism. Which is bent the least?"),
        options,
        {tr("The shorter the wavelength, the higher the refractive index of the glass."),
         tr("From the longest wavelength to the shortest, the order is red, yellow, green, blue "
            "and violet. Each is bent more than the one before.")});
}

Problem poseRainbowSteps(Random& random) {
    return askToOrder(
        random, tr("How does sunlight make a rainbow? Put these steps in order."),
        {{tr("White light from the sun reaches a raindrop")},
         {tr("The light is refracted as it enters, and its colours part"),
          tr("The light has to reach the drop before it can enter.")},
         {tr("Some of the light is reflected at the back of the drop"),
          tr("To reach the back of the drop, the light must get inside first.")},
         {tr("The light is refracted again as it leaves"),
          tr("The bow is opposite the sun, so the light must be turned round before it leaves.")},
         {tr("Each colour reaches you from a different part of the sky"),
          tr("You see the light only after it has left the drop.")}},
        {tr("Follow one ray, starting from the sun."),
         tr("It is refracted going in, reflected at the back, and refracted coming out. Then it "
            "travels to you.")});
}

const ListedExercises listed{{"dispersion", 4, [] { return tr("Dispersion and rainbows"); }},
                             {{"two-colours", poseTwoColours},
                              {"cauchy", poseCauchy},
                              {"least-deviation", poseLeastDeviation},
                              {"bow-height", poseBowHeight},
                              {"most-bent", poseMostBent},
                              {"rainbow-steps", poseRainbowSteps}}};

} // namespace fanlight::chapters::dispersion_exercises
