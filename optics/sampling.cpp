#include "optics/sampling.h"

#include "optics/band_edges.h"
#include "optics/colour.h"

namespace fanlight::optics {

// [jitter]
double sampledWavelength(int k, int count, bool jitter) {
    if (count == 1)
        return mix(bandLow, bandHigh, 0.5);
    const double shift = jitter ? 0.9 * (vanDerCorput<2>(k + 1) - 0.5) : 0;
    const double share = (k + shift) / (count - 1);
    return mix(bandLow, bandHigh, std::clamp(share, 0.0, 1.0));
}
// [/jitter]

double waistOffset(int k, double waist) {
    return waist == 0 ? 0 : waist * (2 * vanDerCorput<3>(k + 1) - 1);
}

double pShareOf(Polarisation polarisation) {
    switch (polarisation) {
    case Polarisation::S: return 0;
    case Polarisation::P: return 1;
    default: return 0.5;
    }
}

namespace {

/// The wavelength and the weight of one step across white light.
Vec2 colourOfStep(const std::vector<double>& limits, int step, const Spectrum& spectrum) {
    const double wavelength = mix(limits[step], limits[step + 1], 0.5);
    const double meanWidth = (bandHigh - bandLow) / static_cast<double>(limits.size() - 1);
    return {wavelength, spectrum.at(wavelength) * (limits[step + 1] - limits[step]) / meanWidth};
}

} // namespace

Bundle raysOf(const Laser& laser, std::span<const double> edges) {
    const bool isCut = isContinuous(laser) && !edges.empty() && laser.rays > 1;
    const std::vector<double> limits =
        isCut ? stepsCutAt(edges, laser.rays) : std::vector<double>();
    const int rays = isCut ? static_cast<int>(limits.size()) - 1 : laser.rays;
    const bool hasLines = !laser.wavelength && laser.spectrum.isLines;
    const int lines = static_cast<int>(laser.spectrum.points.size());
    const int places = laser.waist > 0 ? rays : 1;
    Bundle bundle{.pShare = pShareOf(laser.polarisation),
                  .housing = laser.housing,
                  .grid = {.kind = RayGrid::Kind::Laser,
                           .colours = laser.wavelength ? 1
                                      : hasLines       ? lines
                                                       : rays,
                           .places = places,
                           .isLines = !isContinuous(laser),
                           .placeStep = 2 * laser.waist / places,
                           .colourLimits = limits}};
    const Vec2 direction = directionAt(laser.angle);
    const int count = hasLines ? lines * places : rays;
    bundle.rays.reserve(count);
    double total = 0;
    for (int k = 0; k < count; ++k) {
        Vec2 colour{laser.wavelength.value_or(0), 1};
        if (hasLines) {
            colour = laser.spectrum.points[k % lines];
        } else if (isCut) {
            colour = colourOfStep(limits, k, laser.spectrum);
        } else if (!laser.wavelength) {
            colour.x = sampledWavelength(k, laser.rays, laser.jitter);
            colour.y = laser.spectrum.at(colour.x);
        }
        const double offset = waistOffset(hasLines ? k / lines : k, laser.waist);
        bundle.rays.push_back(
            {laser.at + leftOf(direction) * offset, direction, colour.x, colour.y});
        total += colour.y;
    }
    bundle.rayPower = total > 0 ? laser.power / total : 0;
    return bundle;
}

Bundle raysOf(const Lamp& lamp, std::span<const double> edges) {
    const auto middleOf = [](int step, int steps) { return (step + 0.5) / steps; };
    std::vector<Vec2> colours; // Wavelengths and weights.
    if (!isContinuous(lamp))
        colours = lamp.wavelength ? std::vector{Vec2{*lamp.wavelength, 1}} : lamp.spectrum.points;
    const bool isCut = isContinuous(lamp) && !edges.empty();
    const std::vector<double> limits =
        isCut ? stepsCutAt(edges, lamp.colours) : std::vector<double>();
    for (int k = 0; k + 1 < std::ssize(limits); ++k)
        colours.push_back(colourOfStep(limits, k, lamp.spectrum));
    for (int k = 0; isContinuous(lamp) && !isCut && k < lamp.colours; ++k) {
        const double wavelength = mix(bandLow, bandHigh, middleOf(k, lamp.colours));
        colours.push_back({wavelength, lamp.spectrum.at(wavelength)});
    }
    double ofAllColours = 0;
    for (const Vec2 colour : colours)
        ofAllColours += colour.y;

    const Vec2 across = leftOf(directionAt(lamp.angle)) * lamp.width;
    Bundle bundle{.pShare = pShareOf(lamp.polarisation),
                  .grid = {RayGrid::Kind::Lamp, static_cast<int>(colours.size()), lamp.places,
                           lamp.directions, !isContinuous(lamp), lamp.width / lamp.places,
                           lamp.spread / lamp.directions, limits}};
    double total = 0;
    for (int k = 0; k < lamp.directions; ++k) {
        const Radians turn = (middleOf(k, lamp.directions) - 0.5) * lamp.spread;
        const Vec2 direction = directionAt(lamp.angle + turn);
        const double weight = lamp.lambertian ? std::max(0.0, directionAt(turn).x) : 1;
        total += weight * lamp.places * ofAllColours;
        for (int place = 0; place < lamp.places; ++place)
            for (const Vec2 colour : colours)
                bundle.rays.push_back({lamp.at + across * (middleOf(place, lamp.places) - 0.5),
                                       direction, colour.x, weight * colour.y});
    }
    bundle.rayPower = total > 0 ? lamp.power / total : 0;
    return bundle;
}

Lamp thinned(Lamp lamp, int most) {
    const double excess = static_cast<double>(lamp.places) * lamp.directions / most;
    if (excess > 1) {
        lamp.directions =
            std::clamp(static_cast<int>(lamp.directions / std::sqrt(excess)), 1, most);
        lamp.directions = std::max(lamp.directions, most / lamp.places);
        lamp.places = std::min(lamp.places, most / lamp.directions);
    }
    return lamp;
}

} // namespace fanlight::optics
