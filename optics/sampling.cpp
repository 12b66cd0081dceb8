#include "optics/sampling.h"

#include "optics/colour.h"

namespace fanlight::optics {

// [jitter]
double sampledWavelength(int k, int count, bool jitter) {
    if (count == 1)
        return mix(bandLow, bandHigh, 0.5);
    const double shift = jitter ? 0.9 * (vanDerCorput<2>(k + 1) - 0.5) : 0;
    const double share = (k + shift) / (count - 1);
    return mix(bandLow, bandHigh, std::clamp(share, 0.0, 1.0));
}
// [/jitter]

double waistOffset(int k, double waist) {
    return waist == 0 ? 0 : waist * (2 * vanDerCorput<3>(k + 1) - 1);
}

double pShareOf(Polarisation polarisation) {
    switch (polarisation) {
    case Polarisation::S: return 0;
    case Polarisation::P: return 1;
    default: return 0.5;
    }
}

Bundle raysOf(const Laser& laser) {
    Bundle bundle{.rayPower = laser.power / laser.rays,
                  .pShare = pShareOf(laser.polarisation),
                  .housing = laser.housing};
    const Vec2 direction = directionAt(laser.angle);
    bundle.rays.reserve(laser.rays);
    for (int k = 0; k < laser.rays; ++k)
        bundle.rays.push_back({laser.at + leftOf(direction) * waistOffset(k, laser.waist),
                               direction,
                               laser.wavelength ? *laser.wavelength
                                                : sampledWavelength(k, laser.rays, laser.jitter)});
    return bundle;
}

Bundle raysOf(const Lamp& lamp) {
    const int colours = lamp.wavelength ? 1 : lamp.colours;
    const auto middleOf = [](int step, int steps) { return (step + 0.5) / steps; };
    const Vec2 across = leftOf(directionAt(lamp.angle)) * lamp.width;
    Bundle bundle{.pShare = pShareOf(lamp.polarisation)};
    double total = 0;
    for (int k = 0; k < lamp.directions; ++k) {
        const Radians turn = (middleOf(k, lamp.directions) - 0.5) * lamp.spread;
        const Vec2 direction = directionAt(lamp.angle + turn);
        const double weight = lamp.lambertian ? std::max(0.0, directionAt(turn).x) : 1;
        total += weight * lamp.places * colours;
        for (int place = 0; place < lamp.places; ++place)
            for (int colour = 0; colour < colours; ++colour)
                bundle.rays.push_back(
                    {lamp.at + across * (middleOf(place, lamp.places) - 0.5), direction,
                     lamp.wavelength.value_or(mix(bandLow, bandHigh, middleOf(colour, colours))),
                     weight});
    }
    bundle.rayPower = total > 0 ? lamp.power / total : 0;
    return bundle;
}

Lamp thinned(Lamp lamp, int most) {
    const double excess = static_cast<double>(lamp.places) * lamp.directions / most;
    if (excess > 1) {
        lamp.directions =
            std::clamp(static_cast<int>(lamp.directions / std::sqrt(excess)), 1, most);
        lamp.directions = std::max(lamp.directions, most / lamp.places);
        lamp.places = std::min(lamp.places, most / lamp.directions);
    }
    return lamp;
}

} // namespace fanlight::optics
