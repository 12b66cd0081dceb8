#include "optics/drawing/strokes.h"
#include "optics/tracer/strata.h"

namespace fanlight::optics {
namespace {

/// Each white ray takes the mean colour of its stratum, so any number of them add up to white.
std::vector<Rgb> rayColours(const Bundle& bundle) {
    const int count = bundle.grid.colours;
    std::vector<Rgb> colours(count);
    const double stratum = (bandHigh - bandLow) / count;
    for (int k = 0; k < count; ++k)
        colours[k] = bundle.grid.isLines
                         ? sourceColour(bundle.rays[k].wavelength)
                         : whiteBetween(bandLow + k * stratum, bandLow + (k + 1) * stratum) * count;
    return colours;
}

/// A line that lies on the last one, from `first` on, only brightens it.
void addLine(const Segment& segment, Rgb colour, std::size_t first, std::vector<BeamLine>& lines) {
    const Line path{segment.from, segment.to()};
    const Rgb flux = colour * segment.power;
    if (lines.size() > first && lines.back().path == path)
        lines.back().flux = lines.back().flux + flux;
    else if (segment.length > 0)
        lines.push_back({path, flux, flightOf(segment)});
}

/// The bundle's rays take the colours in turn.
void addBundle(const Geometry& geometry, const Bundle& bundle, const Limits& limits, double pixel,
               std::vector<BeamLine>& lines) {
    if (bundle.rays.empty())
        return;
    const std::vector<Rgb> colours = rayColours(bundle);
    withScratchTrace(geometry, pixel, [&](auto& traced) {
        trace(geometry, bundle, limits, traced);
        const std::size_t first = lines.size();
        for (const Segment segment : traced)
            addLine(segment, colours[segment.ray % colours.size()], first, lines);
    });
}

} // namespace

Flight flightOf(const Segment& segment) {
    return {.surviving = segment.power > 0 ? segment.arriving / segment.power : 1,
            .travelled = segment.travelled,
            .inGlass = segment.medium >= 0,
            .ending = segment.ending};
}

void addLines(const Geometry& geometry, const Laser& laser, const Limits& limits, Strokes& out,
              double pixel) {
    addBundle(geometry, raysOf(laser), limits, pixel, out.lines);
}

void addLines(const Geometry& geometry, const Lamp& lamp, const Limits& limits, Strokes& out,
              double pixel) {
    addBundle(geometry, raysOf(lamp), limits, pixel, out.lines);
}

void addLines(const Trace& traced, Strokes& out) {
    const Strata strata(traced);
    const std::size_t first = out.lines.size();
    for (const Segment segment : traced)
        if (segment.power > 0)
            addLine(segment,
                    traced.gridOf(segment.bundle).isLines ? sourceColour(segment.wavelength)
                                                          : strata.colourOf(segment),
                    first, out.lines);
}

} // namespace fanlight::optics
