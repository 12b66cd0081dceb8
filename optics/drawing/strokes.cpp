#include "optics/drawing/strokes.h"

namespace fanlight::optics {
namespace {

/// Each white ray takes the mean colour of its stratum, so any number of them add up to white.
std::vector<Rgb> rayColours(const Laser& laser) {
    std::vector<Rgb> colours(laser.rays, displayColour(laser.wavelength.value_or(sodiumD)));
    const double stratum = (bandHigh - bandLow) / laser.rays;
    for (int k = 0; !laser.wavelength && k < laser.rays; ++k)
        colours[k] = whiteBetween(bandLow + k * stratum, bandLow + (k + 1) * stratum) * laser.rays;
    return colours;
}

} // namespace

Flight flightOf(const Segment& segment) {
    return {.surviving = segment.power > 0 ? segment.arriving / segment.power : 1,
            .travelled = segment.travelled,
            .inGlass = segment.medium >= 0,
            .ending = segment.ending};
}

void addLines(const Geometry& geometry, const Laser& laser, const Limits& limits, Strokes& out) {
    thread_local DisplayTrace traced;
    trace(geometry, std::span(&laser, 1), limits, traced);
    const std::vector<Rgb> colours = rayColours(laser);
    const std::size_t first = out.lines.size();
    for (const Segment segment : traced) {
        const Line path{segment.from, segment.to()};
        const Rgb flux = colours[segment.ray] * segment.power;
        if (out.lines.size() > first && out.lines.back().path == path)
            out.lines.back().flux = out.lines.back().flux + flux;
        else if (segment.length > 0)
            out.lines.push_back({path, flux, flightOf(segment)});
    }
}

} // namespace fanlight::optics
