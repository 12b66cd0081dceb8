#include "chapters/content.h"

namespace fanlight::chapters::interference_exercises {

Problem posePathDifference(Random& random) {
    const double wavelength = pickBetween(random, 420, 680, 20);
    const double which = pickBetween(random, 2, 5, 1);
    const double waves = which - 0.5;
    const double answer = waves * wavelength;
    return {
        tr("Light of %1 nm comes from two coherent sources, which are in step. Counting out from "
           "the middle, what is the path difference at dark fringe number %2?")
            .arg(number(wavelength, 0), number(which, 0)),
        answer,
        0,
        u"nm"_s,
        {tr("The first dark fringe is at half a wavelength, and each of the next is one wavelength "
            "more."),
         tr("%1 × %2 = %3 nm.").arg(number(waves, 1), number(wavelength, 0), number(answer, 0))}};
}

Problem poseFringeSpacing(Random& random) {
    const double wavelength = pickBetween(random, 450, 650, 10);
    const double spacing = pickBetween(random, 0.2, 0.6, 0.05);
    const double toScreen = pickBetween(random, 1, 3, 0.5);
    const double millimetres = wavelength / 1e6;
    const double screen = 1000 * toScreen;
    const double answer = millimetres * screen / spacing;
    return {tr("Light of %1 nm passes through two slits %2 mm apart. The screen is %3 m away. How "
               "far apart are the bright fringes?")
                .arg(number(wavelength, 0), number(spacing, 2), number(toScreen, 1)),
            answer,
            2,
            u"mm"_s,
            {tr("w = λD ÷ s, with every length in the same unit."),
             tr("In millimetres, w = %1 × %2 ÷ %3 = %4 mm.")
                 .arg(number(millimetres, 5), number(screen, 0), number(spacing, 2),
                      number(answer, 2))}};
}

Problem poseFindWavelength(Random& random) {
    const double width = pickBetween(random, 3.6, 5.2, 0.1);
    const double spacing = 0.25;
    const double toScreen = 2;
    const double screen = 1000 * toScreen;
    const double answer = 1e6 * width * spacing / screen;
    return {tr("The bright fringes are %1 mm apart, from slits %2 mm apart and a screen %3 m away. "
               "What is the wavelength?")
                .arg(number(width, 1), number(spacing, 2), number(toScreen, 0)),
            answer,
            0,
            u"nm"_s,
            {tr("λ = ws ÷ D, and a millimetre is a million nanometres."),
             tr("%1 × %2 ÷ %3 mm is %4 nm.")
                 .arg(number(width, 1), number(spacing, 2), number(screen, 0), number(answer, 0))}};
}

Problem poseQuarterWave(Random& random) {
    const double index = pickBetween(random, 1.25, 1.4, 0.01);
    const double wavelength = pickBetween(random, 480, 620, 10);
    const double answer = wavelength / (4 * index);
    return {tr("A coating with a refractive index of %1 is laid on glass of a higher index. What "
               "is the least thickness at which it best cancels the reflection of light of %2 nm?")
                .arg(number(index, 2), number(wavelength, 0)),
            answer,
            0,
            u"nm"_s,
            {tr("There and back must be half a wavelength, so the coating is a quarter of the "
                "wavelength inside it."),
             tr("%1 ÷ %2 ÷ 4 = %3 nm.")
                 .arg(number(wavelength, 0), number(index, 2), number(answer, 0))}};
}

const ListedExercises listed{{"interference", 17, [] { return tr("Interference"); }},
                             {{"path-difference", posePathDifference},
                              {"fringe-spacing", poseFringeSpacing},
                              {"find-wavelength", poseFindWavelength},
                              {"quarter-wave", poseQuarterWave}}};

} // namespace fanlight::chapters::interference_exercises
