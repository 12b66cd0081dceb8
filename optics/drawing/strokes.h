#pragma once

#include "optics/colour.h"
#include "optics/tracer/tracer.h"

// Traced light in the two forms that can be drawn. Flux is power times display colour.
namespace fanlight::optics {

/// What a line and a wedge have in common, along their length.
struct Flight {
    double surviving = 1; ///< The share of the flux that reaches the far end.
    double travelled = 0; ///< From the source to the near end.
    double blur = 0;      ///< The standard deviation of any width beyond the drawn core's.
    bool inGlass = false;
    Ending ending = Ending::Escaped;
};

struct BeamLine {
    Line path;
    Rgb flux;
    Flight flight;
};

/// The light between two neighbouring wavelengths. Its edges may cross.
struct Wedge {
    Line first;
    Line second;
    Rgb flux;
    Rgb slope; ///< Flux is spread evenly from `flux − slope/2` at `first` to `flux + slope/2`.
    Flight flight;

    [[nodiscard]] Line middle() const {
        return {mix(first.from, second.from, 0.5), mix(first.to, second.to, 0.5)};
    }
};

struct Strokes {
    std::vector<BeamLine> lines;
    std::vector<Wedge> wedges;

    [[nodiscard]] std::size_t size() const { return lines.size() + wedges.size(); }
};

/// The most that a frame draws.
inline constexpr std::size_t maxStrokes = 90'000;

[[nodiscard]] Flight flightOf(const Segment& segment);

/// Adds one line for each of a laser's segments. Rays that have not yet parted share one.
void addLines(const Geometry& geometry, const Laser& laser, const Limits& limits, Strokes& out);

} // namespace fanlight::optics
