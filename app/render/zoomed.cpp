#include "app/render/zoomed.h"

#include "app/render/thinning.h"

namespace fanlight::render {

using namespace optics;

namespace {

/// Drops what is out of sight, and thins the rest to `mostLength` in all.
template <class Stroke, class Length>
void keepDrawable(std::vector<Stroke>& strokes, double mostLength, const Length& lengthOf) {
    std::erase_if(strokes, [&](const Stroke& stroke) { return lengthOf(stroke) == 0; });
    thinOut(strokes, mostLength, lengthOf);
}

} // namespace

Box inLookUnits(const Picture& picture) {
    const double unit = picture.zoomUnit.value_or(1);
    return {picture.view.min / unit, picture.view.max / unit};
}

void fitToZoom(Strokes& strokes, double zoomUnit, const Viewport& viewport) {
    const auto rescale = [&](Line& line) { line = {line.from / zoomUnit, line.to / zoomUnit}; };
    const auto steady = [&](Flight& flight) {
        flight.blur /= zoomUnit;
        flight.widens = false;
    };
    for (BeamLine& line : strokes.lines) {
        rescale(line.path);
        steady(line.flight);
    }
    for (Wedge& wedge : strokes.wedges) {
        rescale(wedge.first);
        rescale(wedge.second);
        steady(wedge.flight);
    }

    constexpr double pixelsOfLineForEachPixel = 6;
    const Vec2 size = viewport.view().size();
    const double mostLength = pixelsOfLineForEachPixel * size.x * size.y * viewport.scale();
    const auto shown = [&](const Line& line, double reach) {
        const std::optional<Line> part = clipped(line, viewport.view().grown(0.05 + reach));
        return part ? std::min(distance(part->from, part->to), length(size)) : 0;
    };
    keepDrawable(strokes.lines, mostLength,
                 [&](const BeamLine& line) { return shown(line.path, line.flight.blur); });
    keepDrawable(strokes.wedges, mostLength, [&](const Wedge& wedge) {
        return shown(wedge.middle(), distance(wedge.first.from, wedge.second.from) +
                                         distance(wedge.first.to, wedge.second.to));
    });
}

} // namespace fanlight::render
