#include "app/render/thinning.h"

#include "app/render/instances.h"

namespace fanlight::render {

using namespace optics;

namespace {

/// About how many pixels the quad for a stroke covers. `width` is a wedge's own.
double fillOf(const Line& path, double width, const Flight& flight, const Viewport& viewport) {
    constexpr double sigmasAcross = 8;
    const double scale = viewport.scale();
    const double sigma = std::sqrt(
        varianceInPixels(flight, flight.travelled + distance(path.from, path.to) / 2, scale));
    const double across = width * scale + sigmasAcross * sigma;
    const std::optional<Line> shown = clipped(path, viewport.view().grown(across / scale / 2));
    const Vec2 size = viewport.view().size() * scale;
    return shown ? std::min(distance(shown->from, shown->to) * scale * across, size.x * size.y) : 0;
}

} // namespace

void limitCount(Strokes& strokes) {
    const auto limit = [](auto& ofOneKind) {
        thinOut(ofOneKind, maxStrokes, [](const auto&) { return 1.0; });
    };
    limit(strokes.lines);
    limit(strokes.wedges);
}

void limitFill(Strokes& strokes, const Viewport& viewport, bool isStill) {
    const Vec2 size = viewport.view().size() * viewport.scale();
    const double budget = 60 * std::max(size.x * size.y, 1280.0 * 720);
    const auto limit = [&](auto& ofOneKind, const auto& costOf) {
        double total = 0;
        for (const auto& stroke : ofOneKind)
            total += costOf(stroke);
        if (total > (isStill ? 5 * budget : budget))
            thinOut(ofOneKind, budget, costOf);
    };
    limit(strokes.lines,
          [&](const BeamLine& line) { return fillOf(line.path, 0, line.flight, viewport); });
    limit(strokes.wedges, [&](const Wedge& wedge) {
        const double width = (distance(wedge.first.from, wedge.second.from) +
                              distance(wedge.first.to, wedge.second.to)) /
                             2;
        return fillOf(wedge.middle(), width, wedge.flight, viewport);
    });
}

} // namespace fanlight::render
