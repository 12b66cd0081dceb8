#include "chapters/content.h"
#include "optics/photons.h"

namespace fanlight::chapters::photons_exercises {

Problem posePhotonEnergy(Random& random) {
    const double wavelength = pickBetween(random, 250, 700, 10);
    const double answer = photonEnergy(wavelength);
    return {
        tr("What is the energy of a photon whose wavelength is %1 nm?").arg(number(wavelength, 0)),
        answer,
        2,
        tr("eV"),
        {tr("In electronvolts, the energy is 1240 divided by the wavelength in nanometres."),
         tr("1240 ÷ %1 = %2 eV.").arg(number(wavelength, 0), number(answer, 2))}};
}

Problem poseThreshold(Random& random) {
    const double work = pickBetween(random, 2, 5, 0.1);
    const double answer = wavelengthOfPhoton(work);
    return {tr("A metal has a work function of %1 eV. What is the longest wavelength that can free "
               "an electron from it?")
                .arg(number(work, 1)),
            answer,
            0,
            u"nm"_s,
            {tr("The photon must bring at least %1 eV.").arg(number(work, 1)),
             tr("1240 ÷ %1 = %2 nm.").arg(number(work, 1), number(answer, 0))}};
}

Problem poseStopping(Random& random) {
    const double wavelength = pickBetween(random, 200, 320, 10);
    const double work = pickBetween(random, 2, 3, 0.1);
    const double energy = photonEnergy(wavelength);
    const double answer = energy - work;
    return {
        tr("Light of %1 nm falls on a metal whose work function is %2 eV. What is the stopping "
           "voltage?")
            .arg(number(wavelength, 0), number(work, 1)),
        answer,
        2,
        u"V"_s,
        {tr("Each photon brings 1240 ÷ %1 = %2 eV.").arg(number(wavelength, 0), number(energy, 2)),
         tr("The fastest electrons keep %1 − %2 eV, so it takes %3 V to stop them.")
             .arg(number(energy, 2), number(work, 1), number(answer, 2))}};
}

Problem poseFallingElectron(Random& random) {
    const double level = pickBetween(random, 3, 8, 1);
    const double upper = hydrogenLevel(static_cast<int>(level));
    const double lower = hydrogenLevel(2);
    const double energy = upper - lower;
    const double answer = wavelengthOfPhoton(energy);
    return {tr("A hydrogen atom's electron falls from level %1 to level 2. The energy of level n "
               "is −13.6 ÷ n² eV. What is the wavelength of the photon?")
                .arg(number(level, 0)),
            answer,
            0,
            u"nm"_s,
            {tr("It falls from %1 eV to %2 eV, so the photon has %3 eV.")
                 .arg(number(upper, 3), number(lower, 3), number(energy, 3)),
             tr("1240 ÷ %1 = %2 nm.").arg(number(energy, 3), number(answer, 0))}};
}

Problem poseThresholdGraph(Random& random) {
    const double threshold = pickBetween(random, 4, 9, 1);
    const double gradient = 1e14 * planckConstant / elementaryCharge;
    return {
        .prompt = tr(
            "The graph shows the greatest energy of the electrons that light frees from a metal. "
            "What is the metal's work function? The Planck constant is 4.14 × 10⁻¹⁵ eV s."),
        .answer = gradient * threshold,
        .decimals = 2,
        .unit = tr("eV"),
        .working = {tr("The line meets the axis at the threshold frequency. A photon of that "
                       "frequency has just the work function."),
                    tr("4.14 × 10⁻¹⁵ × %1 × 10¹⁴ = %2 eV.")
                        .arg(number(threshold, 0), number(gradient * threshold, 2))},
        .graph = Plot{.x = {tr("Frequency (10¹⁴ Hz)"), 0, 12, {}, 1},
                      .y = {tr("Greatest energy (eV)"), 0, 4, {}, 1},
                      .series = {{{},
                                  sampled(threshold, 12, 2,
                                          [=](double f) { return gradient * (f - threshold); }),
                                  {Role::Accent}}}}};
}

const ListedExercises listed{{"photons", 20, [] { return tr("Photons"); }},
                             {{"photon-energy", posePhotonEnergy},
                              {"threshold", poseThreshold},
                              {"stopping", poseStopping},
                              {"falling-electron", poseFallingElectron},
                              {"threshold-graph", poseThresholdGraph}}};

} // namespace fanlight::chapters::photons_exercises
