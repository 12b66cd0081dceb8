#pragma once

#include "optics/spectrum.h"

namespace fanlight::optics::solid {

/// A pixel is sampled by this many rays at a time, each with its own wavelength.
inline constexpr int bundleRays = 16;

/// The wavelengths that rays are given, in sets of `bundleRays`. Anything that depends on
/// wavelength is then a table with an entry for each.
struct Wavelengths {
    /// Sets that stand in for each other. A pixel takes one set from every group in each pass.
    struct Group {
        int first = 0;
        int sets = 1;
    };

    /// For sources with these spectra.
    explicit Wavelengths(const std::vector<Spectrum>& lights);

    /// What a source with this spectrum gives off at one entry.
    [[nodiscard]] double strengthOf(const Spectrum& light, std::size_t entry) const;

    std::vector<Group> groups;
    std::vector<double> nanometres;
    /// How much of a texture's red, green and blue there is at each wavelength.
    std::vector<Rgb> pigments;
    /// What each ray adds to its pixel. A whole set gives back a texture's colour exactly, so that
    /// only dispersion can tint a picture.
    std::vector<Rgb> weights;
    std::size_t continuous = 0; ///< The entries after these are spectral lines.
};

} // namespace fanlight::optics::solid
