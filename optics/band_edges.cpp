#include "optics/band_edges.h"

#include "optics/colour.h"

#include <algorithm>

namespace fanlight::optics {
namespace {

std::vector<double> inOrder(std::vector<double> wavelengths) {
    std::ranges::sort(wavelengths);
    const auto areAlike = [](double a, double b) { return b - a < 1e-6; };
    wavelengths.erase(std::unique(wavelengths.begin(), wavelengths.end(), areAlike),
                      wavelengths.end());
    return wavelengths;
}

} // namespace

std::vector<double> bandEdgesOf(const Scene& scene, int most) {
    std::vector<double> edges;
    for (const Body& body : scene.bodies)
        if (const auto* film = std::get_if<Film>(&body))
            for (const double edge : {film->coating.band.low, film->coating.band.high})
                if (edge > bandLow && edge < bandHigh)
                    edges.push_back(edge);
    edges = inOrder(std::move(edges));
    return std::ssize(edges) > most ? stepsCutAt({}, most - 1) : edges;
}

std::vector<double> stepsCutAt(std::span<const double> edges, int steps) {
    std::vector<double> limits(edges.begin(), edges.end());
    for (int step = 0; step <= steps; ++step)
        limits.push_back(mix(bandLow, bandHigh, 1.0 * step / steps));
    return inOrder(std::move(limits));
}

} // namespace fanlight::optics
