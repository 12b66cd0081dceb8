#include "chapters/content.h"

namespace fanlight::chapters::interference_exercises {

Problem posePathDifference(Random& random) {
    const double wavelength = pickBetween(random, 420, 680, 20);
    const double which = pickBetween(random, 2, 5, 1);
    const double waves = which - 0.5;
    const double answer = waves * wavelength;
    return {
        tr("Light of %1 nm comes from two coherent sources, which are in phase. Counting out from "
           "the middle, what is the path difference at dark fringe number %2?")
            .arg(number(wavelength, 0), number(which, 0)),
        answer,
        0,
        u"nm"_s,
        {tr("The first dark fringe is at half a wavelength, and each of the next is one wavelength "
            "more."),
         tr("%1 × %2 = %3 nm.").arg(number(waves, 1), number(wavelength, 0), number(answer, 0))}};
}

Problem poseBrightOrDark(Random& random) {
    const double wavelength = pickBetween(random, 400, 680, 40);
    const double waves = pickBetween(random, 1, 4.5, 0.5);
    const bool isWhole = waves == std::round(waves);
    std::vector<Offered> options{
        {tr("A bright fringe"), tr("A bright fringe needs a whole number of wavelengths.")},
        {tr("A dark fringe"), tr("A dark fringe needs a whole number of wavelengths and a half.")},
        {tr("Halfway between bright and dark"),
         tr("Half a wavelength is enough to go all the way from bright to dark.")}};
    if (!isWhole)
        std::swap(options[0], options[1]);
    options[0].reply.clear();
    return askToChoose(
        random,
        tr("Two equal coherent sources are in phase, and give light of %1 nm. At one point on a "
           "screen, the path difference is %2 nm. What is at that point?")
            .arg(number(wavelength, 0), number(waves * wavelength, 0)),
        options,
        {tr("Divide the path difference by the wavelength."),
         (isWhole ? tr("The path difference is %1 × λ, so the waves arrive in phase.")
                  : tr("The path difference is %1 × λ, so the waves arrive in antiphase."))
             .arg(number(waves, isWhole ? 0 : 1))});
}

Problem poseCountFringes(Random& random) {
    const double fringes = pickBetween(random, 5, 8, 1);
    const double answer = pickBetween(random, 2.5, 6, 0.5);
    const double across = answer * (fringes - 1);
    return {
        tr("A pupil numbers a row of bright fringes from 1 to %1. The middles of the first "
           "and the last are %2 mm apart. What is the fringe spacing?")
            .arg(number(fringes, 0), number(across, 1)),
        answer,
        1,
        u"mm"_s,
        {tr("Count the spaces between the fringes. There is one space fewer than there are "
            "fringes."),
         tr("%1 ÷ %2 = %3 mm.").arg(number(across, 1), number(fringes - 1, 0), number(answer, 1))}};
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
                      number(answer, 2))},
            {},
            {{answer / 1000, Slip::PowerOfTen}, {answer * 1000, Slip::PowerOfTen}}};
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
                 .arg(number(wavelength, 0), number(index, 2), number(answer, 0))},
            {},
            {{2 * answer, Slip::Doubled}, {wavelength * index / 4, Slip::IndexUpsideDown}}};
}

Problem poseFilmOnMedium(Random& random) {
    const double index = pickBetween(random, 1.4, 1.5, 0.02);
    const double below = random.whole(0, 1) == 0 ? 1.33 : 1.62;
    const double wavelength = pickBetween(random, 450, 650, 10);
    const bool turnsBoth = below > index;
    const double parts = turnsBoth ? 2 : 4;
    const double answer = wavelength / (parts * index);
    return {
        tr("A film of oil, of refractive index %1, lies on a medium of refractive index %2. "
           "Light of %3 nm arrives from the air, along the normal. What is the least "
           "thickness, above zero, at which the reflection is a maximum?")
            .arg(number(index, 2), number(below, 2), number(wavelength, 0)),
        answer,
        0,
        u"nm"_s,
        {turnsBoth ? tr("Both reflections are turned over, so a maximum needs 2nt = λ.")
                   : tr("Only the front reflection is turned over, so a maximum needs "
                        "2nt = λ ÷ 2."),
         tr("t = %1 ÷ (%2 × %3) = %4 nm.")
             .arg(number(wavelength, 0), number(parts, 0), number(index, 2), number(answer, 0))},
        {},
        {{wavelength * index / parts, Slip::IndexUpsideDown}}};
}

Problem poseHair(Random& random) {
    const double length = pickBetween(random, 60, 120, 10);
    const double wavelength = pickBetween(random, 500, 650, 10);
    const double spacing = pickBetween(random, 0.4, 1.4, 0.2);
    const double answer = wavelength * length / (2000 * spacing);
    return {
        tr("A hair lies between two glass slides, %1 mm from where the slides touch. In light "
           "of %2 nm, the dark fringes of the air wedge are %3 mm apart. How thick is the hair?")
            .arg(number(length, 0), number(wavelength, 0), number(spacing, 1)),
        answer,
        1,
        u"µm"_s,
        {tr("Find how many fringes fit along the wedge. Each adds half a wavelength to the gap."),
         tr("(%1 ÷ %2) × %3 µm = %4 µm.")
             .arg(number(length, 0), number(spacing, 1), number(wavelength / 2000, 3),
                  number(answer, 1))},
        {},
        {{2 * answer, Slip::Doubled}, {1000 * answer, Slip::PowerOfTen}}};
}

Problem poseRing(Random& random) {
    const double radius = pickBetween(random, 1, 4, 0.5);
    const double wavelength = pickBetween(random, 480, 640, 20);
    const double ring = pickBetween(random, 4, 12, 1);
    const double answer = std::sqrt(ring * wavelength * radius / 1000);
    return {
        tr("A lens rests on flat glass, in air. The radius of its curved face is %1 m. In light "
           "of %2 nm, what is the radius of dark ring number %3?")
            .arg(number(radius, 1), number(wavelength, 0), number(ring, 0)),
        answer,
        2,
        u"mm"_s,
        {tr("r = √(mλR), with every length in the same unit."),
         tr("In millimetres, r = √(%1 × %2 × %3) = %4 mm.")
             .arg(number(ring, 0), number(wavelength / 1e6, 5), number(1000 * radius, 0),
                  number(answer, 2))},
        {},
        {{2 * answer, Slip::Doubled}, {answer / 1000, Slip::PowerOfTen}}};
}

const ListedExercises listed{{"interference", 17, [] { return tr("Interference"); }},
                             {{"bright-or-dark", poseBrightOrDark},
                              {"count-fringes", poseCountFringes},
                              {"path-difference", posePathDifference},
                              {"fringe-spacing", poseFringeSpacing},
                              {"find-wavelength", poseFindWavelength},
                              {"quarter-wave", poseQuarterWave},
                              {"film-on-a-medium", poseFilmOnMedium},
                              {"hair-in-a-wedge", poseHair},
                              {"ring-radius", poseRing}}};

} // namespace fanlight::chapters::interference_exercises
