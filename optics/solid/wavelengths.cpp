#include "optics/solid/wavelengths.h"

#include "optics/vec3.h"

#include <array>

namespace fanlight::optics::solid {
namespace {

Rgb pigmentsAt(double wavelength) {
    const double blue = std::clamp((510 - wavelength) / 40, 0.0, 1.0);
    const double red = std::clamp((wavelength - 570) / 40, 0.0, 1.0);
    return {red, 1 - red - blue, blue};
}

void addContinuousSet(Wavelengths& all, double shift) {
    constexpr double first = 410;
    constexpr double step = 17;
    std::array<Vec3, bundleRays> seen;
    Vec3 red;
    Vec3 green;
    Vec3 blue;
    for (int ray = 0; ray < bundleRays; ++ray) {
        const double wavelength = all.nanometres.emplace_back(first + step * (ray + shift));
        const Rgb pigments = all.pigments.emplace_back(pigmentsAt(wavelength));
        const Rgb colour = toRgb(observe(wavelength));
        seen.at(ray) = {colour.r, colour.g, colour.b};
        red = red + seen.at(ray) * pigments.r;
        green = green + seen.at(ray) * pigments.g;
        blue = blue + seen.at(ray) * pigments.b;
    }
    // Cramer's rule finds how much of each pigment looks like each wavelength.
    for (const Vec3 colour : seen)
        all.weights.push_back(Rgb{dot(colour, cross(green, blue)), dot(colour, cross(blue, red)),
                                  dot(colour, cross(red, green))} *
                              (1 / dot(red, cross(green, blue))));
}

} // namespace

Wavelengths::Wavelengths(const std::vector<Spectrum>& lights) {
    std::vector<double> lines;
    for (const Spectrum& light : lights)
        for (const Vec2 line : light.isLines ? light.points : std::vector<Vec2>())
            if (std::ranges::count(lines, line.x) == 0)
                lines.push_back(line.x);
    if (lines.empty() || !std::ranges::all_of(lights, &Spectrum::isLines)) {
        groups.push_back({0, 8});
        for (const int eighth : {0, 4, 2, 6, 1, 5, 3, 7})
            addContinuousSet(*this, (eighth + 0.5) / 8);
    }
    continuous = nanometres.size();
    for (std::size_t first = 0; first < lines.size(); first += bundleRays) {
        groups.push_back({static_cast<int>(nanometres.size()) / bundleRays});
        const int count = std::min(bundleRays, static_cast<int>(lines.size() - first));
        for (int ray = 0; ray < bundleRays; ++ray) {
            const int copies = (bundleRays - ray % count + count - 1) / count;
            const double wavelength = nanometres.emplace_back(lines[first + ray % count]);
            const Rgb colour = seenColour(wavelength);
            pigments.push_back(white * (1.0 / 3));
            weights.push_back(colour * (1 / (copies * std::max(colour.largest(), 1.0))));
        }
    }
}

double Wavelengths::strengthOf(const Spectrum& light, std::size_t entry) const {
    if (light.isLines != (entry >= continuous))
        return 0;
    if (!light.isLines)
        return light.at(nanometres[entry]);
    double own = 0;
    double total = 0;
    for (const Vec2 line : light.points) {
        own += line.x == nanometres[entry] ? line.y : 0;
        total += line.y;
    }
    return own / total;
}

} // namespace fanlight::optics::solid
