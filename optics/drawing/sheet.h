#pragma once

#include "optics/drawing/strokes.h"

namespace fanlight::optics {

/// Wavelength at a place in the band, from 0 at violet to 1 at red. Even steps in place are even
/// in 1/λ², and so nearly even in angle after a prism.
[[nodiscard]] double wavelengthAtPlace(double place);
[[nodiscard]] double placeOfWavelength(double wavelength);

/// One ray of a sheet: a run of neighbouring wavelengths that have met the same faces.
struct Rib {
    double place = 0;
    Line path;
    double power = 0; ///< What the whole band would carry if it all fared like this ray.
    Flight flight;
};

struct SheetDetail {
    double pixel = usualPixel; ///< A pixel's size in the scene. Finer detail is merged.
    double faintest = 0;       ///< Flux per unit of width below which a wedge is not worth drawing.
    int ramps = 28;            ///< How many straight ramps of colour stand for the whole band.
    /// An error in flux per unit of width that would not show. A faint sheet takes fewer ramps.
    double tolerance = 0;
};

/// Fills a sheet with as few wedges as look the same. It covers `from` to `to` in the band,
/// which may reach a little past its outer ribs.
void addSheet(std::span<const Rib> ribs, double from, double to, const SheetDetail& detail,
              Strokes& out);

} // namespace fanlight::optics
