#pragma once

#include "optics/scene.h"

namespace fanlight::optics {

struct Ray {
    Vec2 origin;
    Vec2 direction;
    double wavelength = 0;
    double weight = 1; ///< Scales its bundle's `rayPower`.
};

/// Rays from one source. Neighbours should be alike: they are traced side by side.
struct Bundle {
    std::vector<Ray> rays;
    double rayPower = 1;
    double pShare = 0.5; ///< The share of the power that is p-polarised.
    int housing = noBody;
};

/// `index` with its digits mirrored about the point: 1, 2, 3 in base 2 give ½, ¼, ¾.
template <unsigned Base>
[[nodiscard]] constexpr double vanDerCorput(unsigned index) {
    unsigned long long mirrored = 0;
    unsigned long long scale = 1;
    for (; index > 0; index /= Base, scale *= Base)
        mirrored = mirrored * Base + index % Base;
    return static_cast<double>(mirrored) / static_cast<double>(scale);
}

/// The wavelength of ray `k` of `count` in white light.
[[nodiscard]] double sampledWavelength(int k, int count, bool jitter = true);

/// How far to the left of the beam's axis ray `k` starts.
[[nodiscard]] double waistOffset(int k, double waist);

[[nodiscard]] double pShareOf(Polarisation polarisation);

[[nodiscard]] Bundle raysOf(const Laser& laser);
/// A white lamp's wavelengths are the middles of even steps across the band.
[[nodiscard]] Bundle raysOf(const Lamp& lamp);

/// The same light in at most `most` places and directions together.
[[nodiscard]] Lamp thinned(Lamp lamp, int most);

} // namespace fanlight::optics
