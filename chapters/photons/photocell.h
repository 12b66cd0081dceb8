#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// A lamp shines on a metal plate in a vacuum, and a voltage pushes its electrons back.
struct Photocell {
    /// The strip under the cell, where a figure may put a scale and its handle.
    static constexpr Box strip{{-4.6, -4.5}, {4.6, -4}};

    double wavelength = 400;
    double workFunction = 2;
    double milliwatts = 1;
    double voltage = 0;

    /// In microamps, if one photon in a thousand frees an electron.
    [[nodiscard]] double current() const;
    [[nodiscard]] Diagram draw(double time) const;
};

} // namespace fanlight::chapters
