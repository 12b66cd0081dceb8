#include "chapters/content.h"

namespace fanlight::chapters::interferometers_exercises {

Problem poseMirrorMoved(Random& random) {
    const double wavelength = pickBetween(random, 450, 650, 10);
    const double fringes = pickBetween(random, 40, 200, 20);
    const double answer = fringes * wavelength / 2000;
    return {tr("A Michelson interferometer uses light of %1 nm. One mirror moves, and %2 fringes "
               "pass. How far has the mirror moved?")
                .arg(number(wavelength, 0), number(fringes, 0)),
            answer,
            1,
            u"µm"_s,
            {tr("One fringe passes each time that the mirror moves by half a wavelength."),
             tr("d = %1 × %2 µm ÷ 2 = %3 µm.")
                 .arg(number(fringes, 0), number(wavelength / 1000, 2), number(answer, 1))},
            {},
            {{2 * answer, Slip::Doubled}, {1000 * answer, Slip::PowerOfTen}}};
}

Problem poseCountedWavelength(Random& random) {
    const double moved = pickBetween(random, 0.08, 0.12, 0.01);
    const double fringes = pickBetween(random, 350, 390, 5);
    const double answer = 2e6 * moved / fringes;
    return {tr("The mirror of a Michelson interferometer moves by %1 mm, and %2 fringes pass. What "
               "is the wavelength of the light?")
                .arg(number(moved, 2), number(fringes, 0)),
            answer,
            0,
            u"nm"_s,
            {tr("The path changes by twice the mirror's movement, so λ = 2d ÷ N."),
             tr("λ = 2 × %1 nm ÷ %2 = %3 nm.")
                 .arg(number(1e6 * moved, 0), number(fringes, 0), number(answer, 0))},
            {},
            {{answer / 2, Slip::Halved}, {answer / 1000, Slip::PowerOfTen}}};
}

Problem poseCoherenceLength(Random& random) {
    const double wavelength = pickBetween(random, 450, 650, 10);
    const double spread = pickBetween(random, 10, 40, 5);
    const double answer = wavelength * wavelength / spread / 1000;
    return {tr("A lamp gives light of %1 nm, with a spread of wavelengths of %2 nm. Use L ≈ λ² ÷ "
               "Δλ to estimate the coherence length.")
                .arg(number(wavelength, 0), number(spread, 0)),
            answer,
            1,
            u"µm"_s,
            {tr("Work in nanometres. Then change the answer to micrometres."),
             tr("%1 × %1 ÷ %2 = %3 nm, which is %4 µm.")
                 .arg(number(wavelength, 0), number(spread, 0), number(1000 * answer, 0),
                      number(answer, 1))},
            {},
            {{1000 * answer, Slip::PowerOfTen}}};
}

Problem poseChanceOfClick(Random& random) {
    const double wavelength = pickBetween(random, 480, 640, 40);
    const double difference = pickBetween(random, 80, 180, 20);
    const double phase = 360 * difference / wavelength;
    const double answer = 100 * std::pow(std::cos(radians(phase / 2)), 2);
    return {tr("Photons of %1 nm cross a two-path interferometer, one at a time. With equal paths, "
               "they all reach detector A. One path is made %2 nm longer. What is the probability "
               "that a photon reaches A, as a percentage?")
                .arg(number(wavelength, 0), number(difference, 0)),
            answer,
            1,
            u"%"_s,
            {tr("Find the phase difference, φ. The probability is the square of the cosine of half "
                "of φ."),
             tr("φ = 360° × %1 ÷ %2 = %3°, and cos²(φ/2) = %4%.")
                 .arg(number(difference, 0), number(wavelength, 0), number(phase, 1),
                      number(answer, 1))},
            {},
            {{answer / 100, Slip::PowerOfTen}}};
}

Problem poseFringesOrNot(Random& random) {
    const int axis = 45 * random.whole(-1, 2);
    const bool erases = axis % 90 != 0;
    std::vector<Offered> options{
        {tr("Fringes"), tr("This polariser passes the light of only one path, and one wave has "
                           "nothing to interfere with.")},
        {tr("Even light"), tr("This polariser passes an equal part of each wave, and those parts "
                              "have the same polarisation.")},
        {tr("No light"), tr("A polariser cannot be at 90° to both of these waves.")}};
    if (!erases)
        std::swap(options[0], options[1]);
    options[0].reply.clear();
    return askToChoose(
        random,
        tr("An interferometer shows fringes. Then its paths are marked, so that one is polarised "
           "at 0° and the other at 90°. A polariser at %1° is put before the screen. What does the "
           "screen show?")
            .arg(number(axis, 0)),
        options,
        {tr("Ask whether a photon that passes the polariser could have come by either path."),
         erases ? tr("Both paths are equally likely, so the mark is erased and there are fringes.")
                : tr("Only one path is possible, so there are no fringes.")});
}

const ListedExercises listed{{"interferometers", 25, [] { return tr("Interferometers"); }},
                             {{"mirror-moved", poseMirrorMoved},
                              {"counted-wavelength", poseCountedWavelength},
                              {"coherence-length", poseCoherenceLength},
                              {"chance-of-a-click", poseChanceOfClick},
                              {"fringes-or-not", poseFringesOrNot}}};

} // namespace fanlight::chapters::interferometers_exercises
