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

} // namespace fanlight::optics
