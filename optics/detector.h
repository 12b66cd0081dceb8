#pragma once

#include "optics/shapes.h"
#include "optics/tracer/trace.h"

namespace fanlight::optics {

/// Which crossings count. Forward is toward the left of a detector's line.
enum class Counting { Both, Forward, Net };

struct Detection;

/// It reads a finished trace, so it cannot disturb the light.
struct Detector {
    Line line;
    double binSize = 1;
    Counting counting = Counting::Both;
    /// Whether each ray's power all goes in one bin, and is not spread toward its neighbours.
    bool binsEachRay = false;

    [[nodiscard]] std::size_t binCount() const;
    /// What it reads in the dark.
    [[nodiscard]] Detection blank() const;
};

struct Detection {
    static constexpr double shortest = 360;
    static constexpr double longest = 830;
    static constexpr double spectralBin = 10;

    double power = 0;
    std::vector<double> irradiance; ///< Power for each unit of length, in bins from `line.from`.
    std::vector<double> spectrum;   ///< Power for each nanometre, in bins from `shortest`.
    std::vector<Rgb> colours;       ///< The irradiance times its display colour.

    /// These spread power evenly between two places, or two wavelengths. Neither adds to `power`.
    void addToProfile(double from, double to, double binSize, double more, Rgb colour);
    void addToSpectrum(double from, double to, double more);
    /// It must be of the same detector.
    void add(const Detection& other);
};

class Geometry;

/// Light that ends on the detector counts, as on a screen behind it. Light that starts there
/// does not, so nothing is counted twice at a face. The rows marked in `isLeftOut` do not count.
[[nodiscard]] Detection detect(const Detector& detector, const Geometry& geometry,
                               const Trace& traced, const std::vector<bool>& isLeftOut = {});

} // namespace fanlight::optics
