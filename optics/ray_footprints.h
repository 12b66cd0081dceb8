#pragma once

#include "optics/tracer/trace.h"

#include <span>

// A traced ray stands for all the light between it and its neighbours.
namespace fanlight::optics {

/// Where a ray crosses a line.
struct Crossing {
    int bundle = 0;
    int path = 0; ///< As Paths numbers it.
    int ray = 0;
    double wavelength = 0;
    double travelled = 0;
    double cosine = 1; ///< Of its angle from the line's normal.
    double power = 0;
    Rgb colour;
    double place = 0;
    double low = 0; ///< The stretch of the line that it stands for.
    double high = 0;
    /// If its light was scattered on the way, the segment that last was, and which child it took.
    int scatteredFrom = noParent;
    int order = 0;
};

/// Sets each crossing's stretch, so that those of an even beam meet edge to edge. It reorders them.
void widenToFootprints(std::span<Crossing> crossings, const Trace& traced);

} // namespace fanlight::optics
