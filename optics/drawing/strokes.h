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
    bool widens = true; ///< Whether the drawn core grows with distance.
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

/// The size of a pixel when the arena fills a window.
inline constexpr double usualPixel = 0.005;
/// The most that a frame draws.
inline constexpr std::size_t maxStrokes = 90'000;

[[nodiscard]] Flight flightOf(const Segment& segment);

/// Calls `use` with an empty buffer, in floats if they are enough for pixels of this size.
template <class Use>
void withScratchTrace(const Geometry& geometry, double pixel, const Use& use) {
    const auto useEmpty = [&](auto& buffer) {
        buffer.clear();
        use(buffer);
    };
    thread_local DisplayTrace singles;
    thread_local Trace doubles;
    if (geometry.suitsFloats(pixel))
        useEmpty(singles);
    else
        useEmpty(doubles);
}

/// Adds one line for each of a source's segments. Rays that have not yet parted share one.
void addLines(const Geometry& geometry, const Laser& laser, const Limits& limits, Strokes& out,
              double pixel = usualPixel);
void addLines(const Geometry& geometry, const Lamp& lamp, const Limits& limits, Strokes& out,
              double pixel = usualPixel);
/// The same for light that has been traced already.
void addLines(const Trace& traced, Strokes& out);

} // namespace fanlight::optics
