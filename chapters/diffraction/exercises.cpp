#include "chapters/content.h"

namespace fanlight::chapters::diffraction_exercises {

Problem poseFirstDark(Random& random) {
    const double wavelength = pickBetween(random, 450, 650, 10);
    const double width = pickBetween(random, 1500, 4000, 250);
    const double sine = wavelength / width;
    const double answer = degrees(angleWithSine(sine));
    return {tr("Light of %1 nm passes through a slit %2 nm wide. At what angle is the first dark "
               "direction?")
                .arg(number(wavelength, 0), number(width, 0)),
            answer,
            1,
            u"°"_s,
            {tr("sin θ = λ ÷ a = %1 ÷ %2 = %3.")
                 .arg(number(wavelength, 0), number(width, 0), number(sine, 3)),
             tr("The angle that has this sine is %1°.").arg(number(answer, 1))}};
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
             tr("The angle that has this sine is %1°.").arg(number(answer, 1))}};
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
        {tr("The smallest angle is 1.22 × λ ÷ D = %1 radians.").arg(number(angle, 6)),
         tr("The distance is the gap divided by the angle: %1 ÷ %2 m, which is %3 km.")
             .arg(number(apart, 1), number(angle, 6), number(answer, 1))}};
}

const ListedExercises listed{{"diffraction", 18, [] { return tr("Diffraction"); }},
                             {{"first-dark", poseFirstDark},
                              {"grating-angle", poseGratingAngle},
                              {"highest-order", poseHighestOrder},
                              {"headlamps", poseHeadlamps}}};

} // namespace fanlight::chapters::diffraction_exercises
