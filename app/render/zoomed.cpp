#include "app/render/zoomed.h"

namespace fanlight::render {

using namespace optics;

namespace {

/// Drops what is out of sight. Past `mostLength` in all, it keeps only some of the faint strokes,
/// evenly, and brightens them to stand for the rest.
template <class Stroke, class Length>
void keepDrawable(std::vector<Stroke>& strokes, double mostLength, const Length& lengthOf) {
    std::erase_if(strokes, [&](const Stroke& stroke) { return lengthOf(stroke) == 0; });
    std::vector<double> lengths(strokes.size());
    std::ranges::transform(strokes, lengths.begin(), lengthOf);
    const auto shareKept = [&](std::size_t i, double faint) {
        return std::min(1.0, std::sqrt(strokes[i].flux.largest() / faint));
    };
    const auto lengthKept = [&](double faint) {
        double total = 0;
        for (std::size_t i = 0; i < strokes.size(); ++i)
            total += lengths[i] * shareKept(i, faint);
        return total;
    };
    double faint = 1e-12;
    if (lengthKept(faint) <= mostLength)
        return;
    while (lengthKept(faint) > mostLength)
        faint *= 4;
    std::vector<Stroke> kept;
    double owed = 0.5;
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        const double share = shareKept(i, faint);
        if ((owed += share) >= 1) {
            owed -= 1;
            kept.push_back(strokes[i]);
            kept.back().flux = kept.back().flux * (1 / share);
        }
    }
    strokes = std::move(kept);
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
