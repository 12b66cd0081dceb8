#pragma once

#include "optics/scene.h"

#include <complex>
#include <cstdint>
#include <span>

namespace fanlight::optics {

struct Ray {
    Vec2 origin;
    Vec2 direction;
    double wavelength = 0;
    double weight = 1; ///< Scales its bundle's `rayPower`.
};

/// How a source's rays are laid out, so that an instrument can tell which are neighbours.
struct RayGrid {
    enum class Kind : std::uint8_t {
        Loose, ///< The rays have nothing to do with each other.
        Lamp,  ///< They go through the colours, then the places, then the directions.
        Laser, ///< Their wavelengths and offsets are scattered about even steps.
    };
    Kind kind = Kind::Loose;
    int colours = 1;
    int places = 1;
    int directions = 1;
    bool isLines = false; ///< Each colour is one wavelength, and not a step across the band.
    double placeStep = 0;
    Radians directionStep = 0;
    std::vector<double> colourLimits;  ///< Of its steps across the band, if those are uneven.
    std::optional<int> diffractedFrom; ///< The bundle whose light a plate has sent on as this one.
};

/// Rays from one source. Neighbours should be alike: they are traced side by side.
struct Bundle {
    std::vector<Ray> rays;
    double rayPower = 1;
    double pShare = 0.5; ///< The share of the power that is p-polarised.
    int housing = noBody;
    RayGrid grid;
    std::complex<double> coherence; ///< The correlation of p with s.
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

/// Whether a laser's or a lamp's light is a band, and not one or a few wavelengths.
template <class Source>
[[nodiscard]] bool isContinuous(const Source& source) {
    return !source.wavelength && !source.spectrum.isLines;
}

/// No ray of white light stands for wavelengths on both sides of one of the `edges`.
[[nodiscard]] Bundle raysOf(const Laser& laser, std::span<const double> edges = {});
/// A white lamp's wavelengths are the middles of even steps across the band.
[[nodiscard]] Bundle raysOf(const Lamp& lamp, std::span<const double> edges = {});

/// The same light in at most `most` places and directions together.
[[nodiscard]] Lamp thinned(Lamp lamp, int most);

} // namespace fanlight::optics
