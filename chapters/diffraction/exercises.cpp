#include "chapters/content.h"

namespace fanlight::chapters::diffraction_exercises {

Problem poseSpreadsMost(Random& random) {
    const double wavelength = pickBetween(random, 2, 9, 1);
    const auto gap = [&](double times) { return tr("%1 cm").arg(number(times * wavelength, 0)); };
    return askToChoose(
        random,
        tr("Water waves have a wavelength of %1 cm. They pass through a gap in a wall. Which width "
           "of gap makes them spread out most?")
            .arg(number(wavelength, 0)),
        {{gap(1)},
         {gap(4), tr("The waves spread a little at this gap, but they can spread much more.")},
         {gap(20), tr("A wide gap lets more through, but most of the wave goes straight on.")}},
        {tr("Compare the width of each gap with the wavelength."),
         tr("Waves spread most at a gap that is about one wavelength wide: %1.").arg(gap(1))});
}

Problem poseGapInWavelengths(Random& random) {
    const double width = pickBetween(random, 0.02, 0.09, 0.01);
    const double wavelength = pickBetween(random, 400, 650, 50);
    const double answer = 1e6 * width / wavelength;
    return {tr("A slit is %1 mm wide. Light with a wavelength of %2 nm passes through the slit. "
               "How many wavelengths wide is the slit?")
                .arg(number(width, 2), number(wavelength, 0)),
            answer,
            1,
            {},
            {tr("Use one unit for both lengths. A millimetre is a million nanometres, so the slit "
                "is %1 nm wide.")
                 .arg(number(1e6 * width, 0)),
             tr("%1 ÷ %2 = %3 wavelengths.")
                 .arg(number(1e6 * width, 0), number(wavelength, 0), number(answer, 1))},
            {},
            {{answer / 1000, Slip::PowerOfTen}, {1 / answer, Slip::Reciprocal}}};
}

Problem poseLineSpacing(Random& random) {
    const double lines = pickBetween(random, 100, 800, 50);
    const double answer = 1e6 / lines;
    return {tr("A diffraction grating has %1 lines in each millimetre. How far is it from one line "
               "to the next, in nanometres?")
                .arg(number(lines, 0)),
            answer,
            0,
            u"nm"_s,
            {tr("The lines share one millimetre equally. A millimetre is a million nanometres."),
             tr("1 000 000 ÷ %1 = %2 nm.").arg(number(lines, 0), number(answer, 0))},
            {},
            {{answer / 1000, Slip::PowerOfTen}}};
}

Problem poseCentralWidth(Random& random) {
    const double wavelength = pickBetween(random, 450, 650, 50);
    const double width = pickBetween(random, 0.04, 0.12, 0.02);
    const double screen = pickBetween(random, 1.5, 3, 0.5);
    const double sine = 1e-6 * wavelength / width;
    const double answer = 2000 * screen * sine;
    return {tr("Light of %1 nm passes through a slit %2 mm wide. A screen is %3 m away. How wide "
               "is the central maximum on the screen?")
                .arg(number(wavelength, 0), number(width, 2), number(screen, 1)),
            answer,
            1,
            u"mm"_s,
            {tr("The first minimum is where sin θ = λ ÷ a = %1. There is one on each side.")
                 .arg(number(sine, 5)),
             tr("The angle is small, so the width is 2λD ÷ a = 2 × %1 × %2 mm = %3 mm.")
                 .arg(number(sine, 5), number(1000 * screen, 0), number(answer, 1))},
            {},
            {{answer / 2, Slip::Halved}, {answer / 1000, Slip::PowerOfTen}}};
}

Problem poseMissingOrder(Random& random) {
    const double width = pickBetween(random, 20, 60, 10);
    const double answer = pickBetween(random, 3, 8, 1);
    const double spacing = answer * width / 1000;
    return {tr("Two slits are each %1 µm wide, and their middles are %2 mm apart. Which is the "
               "first missing order?")
                .arg(number(width, 0), number(spacing, 2)),
            answer,
            0,
            {},
            {tr("An order is missing if it falls on a minimum of the envelope. At the first "
                "minimum, n = s ÷ a. Use one unit for both lengths."),
             tr("n = %1 µm ÷ %2 µm = %3.")
                 .arg(number(1000 * spacing, 0), number(width, 0), number(answer, 0))}};
}

Problem poseFirstDark(Random& random) {
    const double wavelength = pickBetween(random, 450, 650, 10);
    const double width = pickBetween(random, 1500, 4000, 250);
    const double sine = wavelength / width;
    const double answer = degrees(angleWithSine(sine));
    return {tr("Light of %1 nm passes through a slit %2 nm wide. At what angle is the first "
               "minimum?")
                .arg(number(wavelength, 0), number(width, 0)),
            answer,
            1,
            u"°"_s,
            {tr("sin θ = λ ÷ a = %1 ÷ %2 = %3.")
                 .arg(number(wavelength, 0), number(width, 0), number(sine, 3)),
             tr("The angle that has this sine is %1°.").arg(number(answer, 1))},
            {},
            {{radians(answer), Slip::InRadians}}};
}

Problem poseGratingAngle(Random& random) {
    const double lines = pickBetween(random, 200, 600, 50);
    const double wavelength = pickBetween(random, 450, 650, 10);
    const double order = pickBetween(random, 1, 2, 1);
    const double spacing = 1e6 / lines;
    const double sine = order * wavelength / spacing;
    const double answer = degrees(angleWithSine(sine));
    return {tr("A grating has %1 lines in each millimetre. At what angle does it send light of %2 "
               "nm in order %3?")
                .arg(number(lines, 0), number(wavelength, 0), number(order, 0)),
            answer,
            1,
            u"°"_s,
            {tr("The lines are 1 000 000 ÷ %1 = %2 nm apart.")
                 .arg(number(lines, 0), number(spacing, 0)),
             tr("sin θ = nλ ÷ d = %1 × %2 ÷ %3 = %4.")
                 .arg(number(order, 0), number(wavelength, 0), number(spacing, 0), number(sine, 3)),
             tr("The angle that has this sine is %1°.").arg(number(answer, 1))},
            {},
            {{radians(answer), Slip::InRadians}}};
}

Problem poseHighestOrder(Random& random) {
    const double lines = pickBetween(random, 210, 570, 40);
    const double wavelength = pickBetween(random, 460, 660, 50);
    const double spacing = 1e6 / lines;
    const double ratio = spacing / wavelength;
    const double answer = std::floor(ratio);
    return {tr("A grating has %1 lines in each millimetre. What is the highest order that it can "
               "give, with light of %2 nm?")
                .arg(number(lines, 0), number(wavelength, 0)),
            answer,
            0,
            {},
            {tr("A sine cannot be more than 1, so n cannot be more than d ÷ λ = %1 ÷ %2 = %3.")
                 .arg(number(spacing, 0), number(wavelength, 0), number(ratio, 3)),
             tr("An order is a whole number, so the highest is %1.").arg(number(answer, 0))}};
}

Problem poseHeadlamps(Random& random) {
    const double apart = pickBetween(random, 1.2, 1.6, 0.1);
    const double pupil = pickBetween(random, 3, 7, 1);
    const double angle = 1.22 * 550e-6 / pupil;
    const double answer = apart / angle / 1000;
    return {
        tr("A car's headlamps are %1 m apart, and your pupil is %2 mm wide. If only diffraction "
           "limited your sight, how far away could you just resolve them, in light of 550 nm?")
            .arg(number(apart, 1), number(pupil, 0)),
        answer,
        1,
        u"km"_s,
        {tr("The smallest angle is 1.22 × λ ÷ b = %1 radians.").arg(number(angle, 6)),
         tr("The distance is the gap divided by the angle: %1 ÷ %2 m, which is %3 km.")
             .arg(number(apart, 1), number(angle, 6), number(answer, 1))},
        {},
        {{1000 * answer, Slip::PowerOfTen}}};
}

const ListedExercises listed{{"diffraction", 18, [] { return tr("Diffraction"); }},
                             {{"spreads-most", poseSpreadsMost},
                              {"gap-in-wavelengths", poseGapInWavelengths},
                              {"line-spacing", poseLineSpacing},
                              {"first-dark", poseFirstDark},
                              {"central-width", poseCentralWidth},
                              {"missing-order", poseMissingOrder},
                              {"grating-angle", poseGratingAngle},
                              {"highest-order", poseHighestOrder},
                              {"headlamps", poseHeadlamps}}};

} // namespace fanlight::chapters::diffraction_exercises
