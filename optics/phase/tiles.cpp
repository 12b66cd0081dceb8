#include "optics/phase/tiles.h"

#include "optics/phase/fourier.h"
#include "optics/phase/superposition.h"

#include <bit>

namespace fanlight::optics::phase {
namespace {

/// In wavelengths. Such a beamlet is still a millimetre wide after a metre.
constexpr double usualTileWidth = 200;
/// In widths. The series repeats the tile this far off, where the Gaussian has ended.
constexpr double period = 5;
constexpr double mostTilesOfAWave = 120;
constexpr std::size_t mostTiles = 400;
constexpr std::size_t mostGroups = 4;
/// The outer part of a transform is spoilt by aliasing.
constexpr double usableBand = 0.75;

/// Some openings whole, or a piece of a wide one that fades out `fade` to each side.
struct Patch {
    std::span<const Opening> parts;
    double middle = 0;
    double fade = 0;

    [[nodiscard]] Opening extent() const {
        const Opening all{parts.front().from, parts.back().to};
        return fade == 0
                   ? all
                   : Opening{std::max(all.from, middle - fade), std::min(all.to, middle + fade)};
    }
    [[nodiscard]] double weightOf(Opening cell) const {
        double open = 0;
        for (const Opening& part : parts)
            open += std::max(0.0, std::min(cell.to, part.to) - std::max(cell.from, part.from));
        const double out = fade > 0 ? std::min(1.0, std::abs(cell.middle() - middle) / fade) : 0;
        return open / cell.width() * std::pow(std::cos(pi / 2 * out), 2);
    }
};

/// A few slits each have their own tile, since something behind one may miss the other.
std::vector<Patch> patchesOf(std::span<const Opening> parts, double width, bool joins) {
    std::vector<Patch> patches;
    while (!parts.empty()) {
        std::size_t count = 1;
        while (joins && count < parts.size() && parts[count].to - parts[0].from <= 2.2 * width)
            ++count;
        if (const Opening all{parts[0].from, parts[count - 1].to}; all.width() <= 2.2 * width) {
            patches.push_back({parts.first(count), all.middle()});
        } else {
            const int steps = static_cast<int>(std::ceil(all.width() / width));
            for (int step = 0; step <= steps; ++step)
                patches.push_back({parts.first(1), mix(all.from, all.to, 1.0 * step / steps),
                                   all.width() / steps});
        }
        parts = parts.subspan(count);
    }
    return patches;
}

class TileMaker {
public:
    TileMaker(const PhaseScene& scene, const Plate& plate, const Wave& wave,
              const Monochrome& light, double width)
        : m_scene(scene), m_plate(plate), m_wave(wave), m_light(light), m_width(width) {}

    [[nodiscard]] std::optional<Tile> tileOn(const Patch& patch) const {
        const Opening extent = patch.extent();
        std::array<Field, 5> rough;
        sampleWave(m_wave, m_light, {extent.from, extent.width() / 5, 5}, rough);
        const Field& lit = *std::ranges::max_element(
            rough, {}, [](const Field& it) { return std::norm(it.amplitude); });
        if (lit.amplitude == 0.0)
            return std::nullopt;
        const Field& typical = rough[2].amplitude != 0.0 ? rough[2] : lit;
        Tile tile{.place = patch.middle,
                  .width = m_width,
                  .litWidth = extent.width(),
                  .jones = *typical.jones};
        tile.isAtEdge = m_plate.distanceToEdge(patch.middle) < 1e-6 * m_width;
        tile.onward = leftOf(m_plate.along) * (m_wave.isForward ? 1 : -1);
        tile.origin = m_plate.pointAt(patch.middle) + tile.onward * (3 * m_scene.tolerance);
        tile.index = m_scene.geometry.indexAt(m_scene.geometry.mediumAt(tile.origin), tile.origin,
                                              m_light.nanometres);
        tile.slopeStep = m_light.wavelength / (period * m_width);
        tile.launch = typical.launch;
        const double at =
            extent.from + extent.width() * (static_cast<double>(&typical - rough.data()) + 0.5) / 5;
        tile.delay = typical.delay + typical.slope * (patch.middle - at);

        double band = m_wave.finest > 0 ? m_light.wavelength / m_wave.finest : 0;
        for (const Field& field : rough)
            if (field.amplitude != 0.0)
                band = std::max(band, 1.5 * std::abs(field.slope - typical.slope));
        if (patch.fade == 0)
            band += (patch.parts.size() > 1 ? 6 : 12) * m_light.wavelength /
                    std::ranges::max(patch.parts, {}, &Opening::width).width();
        else
            band += (tile.isAtEdge ? 150 : 20) * tile.slopeStep;
        const auto size = std::bit_ceil(static_cast<std::size_t>(std::min(
            2 * std::min(band, tile.index + std::abs(typical.slope)) / tile.slopeStep / usableBand,
            4096.0)));
        transform(patch, typical.slope, std::max<std::size_t>(size, 64), tile);
        return tile;
    }

private:
    void transform(const Patch& patch, double slope, std::size_t size, Tile& tile) const {
        const double step = period * m_width / static_cast<double>(size);
        const Opening extent = patch.extent();
        const int first = static_cast<int>(std::floor((extent.from - patch.middle) / step + 0.5));
        const int last = static_cast<int>(std::ceil((extent.to - patch.middle) / step - 0.5));
        const Cells cells{patch.middle + (first - 0.5) * step, step, last + 1 - first};
        std::vector<Field> fields(cells.count);
        sampleWave(m_wave, m_light, cells, fields);
        std::vector<Complex> plain(size);
        std::vector<Complex> overGaussian(size);
        for (int cell = 0; cell < cells.count; ++cell) {
            const Field& field = fields[cell];
            if (field.amplitude == 0.0)
                continue;
            const double y = (first + cell) * step;
            const double from = cells.from + cell * step;
            const Opening lit{from + field.cover.from * step, from + field.cover.to * step};
            const double weight = patch.weightOf(lit);
            const Complex value = field.amplitude * std::sqrt(field.cover.width()) * weight *
                                  phaseAgainst(*field.jones, tile.jones) *
                                  std::polar(1.0, -m_light.wavenumber() * slope * y);
            const std::size_t slot = (size + first + cell) % size;
            plain[slot] = value;
            overGaussian[slot] = value * std::exp(y * y / (2 * m_width * m_width));
            tile.power += std::norm(field.amplitude) * weight * step;
        }
        plain = fourierTransform(plain);
        overGaussian = fourierTransform(overGaussian);

        const int half = static_cast<int>(usableBand * static_cast<double>(size) / 2);
        tile.firstSlope = slope - half * tile.slopeStep;
        double leaving = 0;
        for (int n = -half; n <= half; ++n) {
            // Each sample is the mean over its cell, which weakens the higher frequencies.
            const double gain = 1 / sinc(pi * n / static_cast<double>(size));
            const std::size_t slot = (size + n) % size;
            tile.beamlets.push_back(overGaussian[slot] * (gain / static_cast<double>(size)));
            tile.farField.push_back(plain[slot] * (gain * step / std::sqrt(m_light.wavelength)));
            if (std::abs(slope + n * tile.slopeStep) < tile.index)
                leaving += std::norm(tile.farField.back()) * tile.slopeStep;
        }
        // A slit of a few wavelengths has waves that cannot leave. The others share their power.
        if (patch.fade == 0 && half * tile.slopeStep > tile.index && leaving > 0)
            for (Complex& beamlet : tile.beamlets)
                beamlet *= std::sqrt(tile.power / leaving);
    }

    const PhaseScene& m_scene;
    const Plate& m_plate;
    const Wave& m_wave;
    const Monochrome& m_light;
    double m_width;
};

} // namespace

std::optional<Vec2> Tile::directionOf(double slope, Vec2 along) const {
    const double sine = slope / index;
    if (std::abs(sine) > 0.998)
        return std::nullopt;
    return along * sine + onward * std::sqrt(1 - sine * sine);
}

std::vector<Tile> tilesOf(const PhaseScene& scene, const TakenLight& taken,
                          const Monochrome& light) {
    std::vector<std::pair<double, const Wave*>> waves;
    waves.reserve(taken.waves.size());
    for (const Wave& wave : taken.waves)
        waves.emplace_back(wave.power(), &wave);
    std::ranges::stable_sort(waves, std::greater{}, &std::pair<double, const Wave*>::first);
    std::vector<Tile> tiles;
    int group = 0;
    double strongest = 0;
    for (const auto& [power, wave] : waves) {
        const std::vector<Opening> parts = taken.plate->openWithin(wave->extent);
        if (parts.empty() || tiles.size() > mostTiles || power < 1e-6 * strongest)
            continue;
        strongest = std::max(strongest, power);
        double open = 0;
        for (const Opening& part : parts)
            open += part.width();
        // A row of slits takes less work in wider tiles, whose beamlets spread less.
        const double width =
            std::max((parts.size() > 4 * mostGroups ? 2.5 : 1) * usualTileWidth * light.wavelength,
                     open / mostTilesOfAWave);
        const TileMaker maker(scene, *taken.plate, *wave, light, width);
        const std::size_t groups = std::min(parts.size(), mostGroups);
        for (std::size_t i = 0; i < groups; ++i, ++group) {
            const std::span own(parts.begin() + static_cast<int>(i * parts.size() / groups),
                                parts.begin() + static_cast<int>((i + 1) * parts.size() / groups));
            for (const Patch& patch : patchesOf(own, width, parts.size() > mostGroups)) {
                if (std::optional<Tile> tile = maker.tileOn(patch)) {
                    tile->group = group;
                    tile->groupWidth = own.back().to - own.front().from;
                    tile->isInRow = parts.size() > mostGroups;
                    tiles.push_back(std::move(*tile));
                }
            }
        }
    }
    return tiles;
}

double powerThrough(const TakenLight& taken, const Monochrome& light) {
    std::vector<const Wave*> waves;
    Opening lit = taken.waves.front().extent;
    for (const Wave& wave : taken.waves) {
        waves.push_back(&wave);
        lit = {std::min(lit.from, wave.extent.from), std::max(lit.to, wave.extent.to)};
    }
    const std::vector<Opening> parts = taken.plate->openWithin(lit);
    const auto count = static_cast<double>(parts.size());
    double power = 0;
    for (const Opening& part : parts) {
        const Cells fine = cellsFor(waves, light, part, part.width(), 2e6 / count);
        const int steps = parts.size() > mostGroups ? std::min(fine.count, 4) : fine.count;
        const Cells cells{part.from, part.width() / steps, steps};
        for (const Superposition& cell : superpose(waves, light, cells))
            power += cell.together() * cells.step;
    }
    return power;
}

} // namespace fanlight::optics::phase
