#pragma once

#include "app/render/viewport.h"
#include "optics/drawing/strokes.h"

#include <numeric>

// Light with more strokes than can be drawn promptly is drawn by a sample of them.
namespace fanlight::render {

/// Past `budget` in all, it keeps only some of the faint strokes, evenly, and brightens them to
/// stand for the rest.
template <class Stroke, class Cost>
void thinOut(std::vector<Stroke>& strokes, double budget, const Cost& costOf) {
    std::vector<double> costs(strokes.size());
    std::ranges::transform(strokes, costs.begin(), costOf);
    if (std::accumulate(costs.begin(), costs.end(), 0.0) <= budget)
        return;
    const auto shareKept = [&](std::size_t i, double faint) {
        return std::min(1.0, std::sqrt(strokes[i].flux.largest() / faint));
    };
    const auto costKept = [&](double faint) {
        double total = 0;
        for (std::size_t i = 0; i < strokes.size(); ++i)
            total += costs[i] * shareKept(i, faint);
        return total;
    };
    double faint = 1e-12;
    while (costKept(faint) > budget)
        faint *= 4;
    std::vector<Stroke> kept;
    double owed = 0.5;
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        const double share = shareKept(i, faint);
        if ((owed += share) >= 1) {
            owed -= 1;
            Stroke& stroke = kept.emplace_back(strokes[i]);
            stroke.flux = stroke.flux * (1 / share);
            if constexpr (requires { stroke.slope; })
                stroke.slope = stroke.slope * (1 / share);
        }
    }
    strokes = std::move(kept);
}

/// Keeps at most `optics::maxStrokes` of each kind.
void limitCount(optics::Strokes& strokes);

/// Bounds the pixels that the strokes fill. A still picture may fill more before it is thinned.
void limitFill(optics::Strokes& strokes, const Viewport& viewport, bool isStill);

} // namespace fanlight::render
