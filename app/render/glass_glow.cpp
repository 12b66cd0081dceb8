#include "app/render/glass_glow.h"

namespace fanlight::render {

using namespace optics;

std::vector<BeamLine> glassGlowOf(const Strokes& strokes) {
    constexpr double width = 0.016;
    constexpr double scattered = 0.3;
    std::vector<BeamLine> glow;
    const auto add = [&](const Line& path, Rgb flux, Flight flight, double ownWidth) {
        if (!flight.inGlass)
            return;
        // Strokes closer together than the glow is wide share one line.
        if (glow.empty() ||
            distance(glow.back().path.from, path.from) + distance(glow.back().path.to, path.to) >
                width) {
            flight.blur = std::max(width, ownWidth / 2);
            glow.push_back({path, {}, flight});
        }
        glow.back().flux = glow.back().flux + flux * scattered;
    };
    for (const BeamLine& line : strokes.lines)
        add(line.path, line.flux, line.flight, 0);
    for (const Wedge& wedge : strokes.wedges)
        add(wedge.middle(), wedge.flux, wedge.flight,
            (distance(wedge.first.from, wedge.second.from) +
             distance(wedge.first.to, wedge.second.to)) /
                2);
    std::erase_if(glow, [](const BeamLine& line) { return line.flux.largest() < 0.01; });
    return glow;
}

} // namespace fanlight::render
