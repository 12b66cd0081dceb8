#include "model/scene/fringe_view.h"

#include <numeric>

namespace fanlight::scene {
namespace {

using optics::Bitmap, optics::Opening, optics::Rgb, optics::WaveDetection;
using optics::phase::HoleLight, optics::phase::patternCells;

constexpr double fringesShown = 14;

/// The stretch that holds all but the faint ends of the light, in bins.
std::optional<Opening> litBinsOf(const std::vector<double>& irradiance) {
    std::vector<double> totals;
    std::transform_inclusive_scan(irradiance.begin(), irradiance.end(), std::back_inserter(totals),
                                  std::plus(), [](double it) { return std::abs(it); });
    if (!(totals.back() > 0))
        return std::nullopt;
    const auto binWith = [&](double share) {
        return static_cast<double>(std::ranges::lower_bound(totals, share * totals.back()) -
                                   totals.begin());
    };
    return Opening{binWith(0.02), binWith(0.98) + 1};
}

/// It is moved, and then cut, to fit on a line of this length.
Opening around(double middle, double width, double length) {
    width = std::min(width, length);
    const double from = std::clamp(middle - width / 2, 0.0, length - width);
    return {from, from + width};
}

/// Neighbouring colours of one route are made one, since each takes a transform of its own.
std::vector<HoleLight> inFewerColours(std::span<const HoleLight> lights) {
    const double strongest = std::ranges::max_element(lights, {}, &HoleLight::power)->power;
    std::vector<HoleLight> fewer;
    for (const HoleLight& light : lights) {
        const auto like = std::ranges::find_if(fewer, [&](const HoleLight& it) {
            return !light.isFar() && std::abs(it.wavelength / light.wavelength - 1) < 0.09 &&
                   std::abs(it.place - light.place) < 0.01 * light.size &&
                   std::abs(it.distance / light.distance - 1) < 0.01;
        });
        if (like != fewer.end())
            like->colour = like->colour + light.colour * (light.power / like->power);
        else if (light.power > 0.01 * strongest)
            fewer.push_back(light);
    }
    return fewer;
}

Bitmap holePatternsOf(std::span<const HoleLight> lights, double width) {
    constexpr double middle = (patternCells - 1) / 2.0;
    Bitmap face{patternCells, patternCells};
    HoleLight known;
    std::vector<double> pattern;
    for (const HoleLight& light : inFewerColours(lights)) {
        // Far off, a longer wavelength has the same pattern, only larger and fainter.
        const auto growth = [&] {
            return light.wavelength * light.distance / (known.wavelength * known.distance);
        };
        if (pattern.empty() || !known.isFar() || !light.isFar() || known.mask != light.mask ||
            growth() < 1 || growth() > 2) {
            known = light;
            pattern = patternOf(light, width / std::abs(light.stretch));
        }
        const double scale = light.isFar() ? 1 / growth() : 1;
        const Rgb colour = light.colour * (light.power * scale * scale / std::abs(light.stretch));
        const double shift = (light.place / width - 0.5) * patternCells;
        for (int row = 0; row < patternCells; ++row) {
            const double y = middle + (row - middle - shift) * std::copysign(scale, light.stretch);
            for (int column = 0; column < patternCells && y >= 0 && y <= 2 * middle; ++column) {
                const double x = middle + (column - middle) * scale;
                const int left = std::min(static_cast<int>(x), patternCells - 2);
                const int below = std::min(static_cast<int>(y), patternCells - 2);
                const auto along = [&](int own) {
                    return optics::mix(pattern[own * patternCells + left],
                                       pattern[own * patternCells + left + 1], x - left);
                };
                face.at(column, row) =
                    face.at(column, row) +
                    colour * optics::mix(along(below), along(below + 1), y - below);
            }
        }
    }
    return face;
}

} // namespace

optics::Detector pieceOf(const optics::Detector& whole, Opening piece, int bins) {
    const Vec2 along = unit(whole.line.to - whole.line.from);
    return {{whole.line.from + along * piece.from, whole.line.from + along * piece.to},
            piece.width() / bins,
            whole.counting};
}

std::optional<Opening> findFringes(const TracedLight& light, const Line& line,
                                   optics::Counting counting) {
    constexpr int bins = 128;
    optics::WaveEffort effort = light.effort;
    effort.sums /= 8;
    effort.findsFringes = true;
    optics::Interference waves(light.geometry, light.scene, effort);
    const double length = distance(line.from, line.to);
    Opening piece{0, length};
    for (int round = 0; round < 4; ++round) {
        const WaveDetection seen =
            waves.detect(pieceOf({line, 1, counting}, piece, bins), light.traced);
        if (!seen.hasWaves)
            return round > 0 ? std::optional(piece) : std::nullopt;
        if (!seen.holes.empty()) {
            const HoleLight& hole = *std::ranges::max_element(seen.holes, {}, &HoleLight::power);
            return around(piece.from + hole.place, hole.widthWith(5) * std::abs(hole.stretch),
                          length);
        }
        const std::optional<Opening> lit = litBinsOf(seen.found.irradiance);
        if (!lit)
            return piece;
        const double bin = piece.width() / bins;
        const double litWidth = 1.4 * lit->width() * bin;
        if (seen.fringeSpacing > 0 && fringesShown * seen.fringeSpacing < litWidth &&
            lit->width() > 4)
            return around(piece.from + seen.fringesAt, fringesShown * seen.fringeSpacing, length);
        piece = around(piece.from + lit->middle() * bin, litWidth, length);
        if (lit->width() > bins / 8.0)
            break;
    }
    return piece;
}

FringeView viewFringes(const TracedLight& light, const Line& line, optics::Counting counting) {
    constexpr int rows = 400;
    const std::optional<Opening> found = findFringes(light, line, counting);
    FringeView view{found.value_or(Opening{0, distance(line.from, line.to)})};
    view.hasFringes = found.has_value();
    WaveDetection seen = light.read(pieceOf({line, 1, counting}, view.piece, rows));
    if (const double emitted = light.traced.emitted(); emitted > 0) {
        view.share = std::abs(seen.found.power) / emitted;
        view.shareIfBright = view.share + seen.cancelled / emitted;
    }
    view.isOneColour =
        std::ranges::count_if(seen.found.spectrum, [](double it) { return it != 0; }) <= 2;
    view.face = seen.holes.empty() ? Bitmap{1, rows, std::move(seen.found.colours)}
                                   : holePatternsOf(seen.holes, view.piece.width());
    return view;
}

} // namespace fanlight::scene
