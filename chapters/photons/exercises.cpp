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
             .arg(number(energy, 2), number(work, 1), number(answer, 2))},
        {},
        {{energy + work, Slip::WrongOperation}}};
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
             tr("1240 ÷ %1 = %2 nm.").arg(number(energy, 3), number(answer, 0))},
            {},
            {{wavelengthOfPhoton(-upper - lower), Slip::WrongOperation}}};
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

Problem poseCountingPhotons(Random& random) {
    const double milliwatts = pickBetween(random, 1, 5, 0.5);
    const double wavelength = pickBetween(random, 400, 680, 20);
    const double joules = photonEnergy(wavelength) * elementaryCharge;
    const double answer = milliwatts * 1e-3 / joules / 1e15;
    return {tr("A laser gives %1 mW of light whose wavelength is %2 nm. How many photons does it "
               "give out each second? Give the number that goes before × 10¹⁵.")
                .arg(number(milliwatts, 1), number(wavelength, 0)),
            answer,
            2,
            {},
            {tr("Divide the power in watts by the energy of one photon in joules."),
             tr("One photon has E = hc ÷ λ = %1 × 10⁻¹⁹ J.").arg(number(joules * 1e19, 2)),
             tr("%1 × 10⁻³ ÷ (%2 × 10⁻¹⁹) = %3 × 10¹⁵ photons each second.")
                 .arg(number(milliwatts, 1), number(joules * 1e19, 2), number(answer, 2))}};
}

Problem posePhotonMomentum(Random& random) {
    const double wavelength = pickBetween(random, 200, 560, 20);
    const double answer = planckConstant / (wavelength * 1e-9) / 1e-27;
    return {tr("A photon has a wavelength of %1 nm. What is its momentum, in kg m/s? The Planck "
               "constant is 6.63 × 10⁻³⁴ J s. Give the number that goes before × 10⁻²⁷.")
                .arg(number(wavelength, 0)),
            answer,
            2,
            {},
            {tr("Use p = h ÷ λ, with the wavelength in metres."),
             tr("6.63 × 10⁻³⁴ ÷ (%1 × 10⁻⁹) = %2 × 10⁻²⁷ kg m/s.")
                 .arg(number(wavelength, 0), number(answer, 2))}};
}

Problem poseElectronWavelength(Random& random) {
    const double volts = pickBetween(random, 50, 500, 25);
    const double joules = volts * elementaryCharge;
    const double momentum = std::sqrt(2 * 9.1093837e-31 * joules);
    const double answer = planckConstant / momentum * 1e9;
    return {tr("An electron starts at rest, and a voltage of %1 V speeds it up. What is its de "
               "Broglie wavelength? Its mass is 9.11 × 10⁻³¹ kg, and its charge is 1.60 × 10⁻¹⁹ C.")
                .arg(number(volts, 0)),
            answer,
            4,
            u"nm"_s,
            {tr("Find the kinetic energy in joules, then the momentum, and then use λ = h ÷ p."),
             tr("The kinetic energy is %1 × 1.60 × 10⁻¹⁹ J, so p = √(2mE) = %2 × 10⁻²⁴ kg m/s.")
                 .arg(number(volts, 0), number(momentum * 1e24, 2)),
             tr("6.63 × 10⁻³⁴ ÷ (%1 × 10⁻²⁴) is in metres. That is %2 nm.")
                 .arg(number(momentum * 1e24, 2), number(answer, 4))}};
}

const ListedExercises listed{{"photons", 20, [] { return tr("Photons"); }},
                             {{"photon-energy", posePhotonEnergy},
                              {"threshold", poseThreshold},
                              {"stopping", poseStopping},
                              {"falling-electron", poseFallingElectron},
                              {"threshold-graph", poseThresholdGraph},
                              {"counting-photons", poseCountingPhotons},
                              {"photon-momentum", posePhotonMomentum},
                              {"electron-wavelength", poseElectronWavelength}}};

} // namespace fanlight::chapters::photons_exercises
