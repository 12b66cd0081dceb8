#pragma once

#include "optics/phase/wave.h"

// Waves from one point of a source, added as fields as far as they are coherent.
namespace fanlight::optics::phase {

/// The light in one cell, as power for each unit of length.
struct Superposition {
    double apart = 0; ///< If powers added.
    double s = 0;
    double p = 0;
    Complex correlation; ///< Of p with s.
    double swing = 0;    ///< The most that any phases could change the power by.
    /// The strongest pair of waves, whether or not its fringes are too fine for the cell.
    double pairStrength = 0;
    double pairFrequency = 0;

    [[nodiscard]] double together() const { return std::max(0.0, s + p); }
};

/// Each pair's fringes are averaged over the cell's width, so fine ones fade and do not alias.
/// It uses the fields as its own room to work in.
[[nodiscard]] Superposition superpose(std::span<Field> fields, const Monochrome& light,
                                      double cellWidth);

[[nodiscard]] std::vector<Superposition> superpose(std::span<const Wave* const> waves,
                                                   const Monochrome& light, const Cells& cells);

/// Cells over `extent` that are fine enough for these waves, as far as `budget` steps of work go.
/// They divide bins of `binSize` evenly, unless they have to be wider.
[[nodiscard]] Cells cellsFor(std::span<const Wave* const> waves, const Monochrome& light,
                             Opening extent, double binSize, double budget);

} // namespace fanlight::optics::phase
