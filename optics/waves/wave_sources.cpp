#include "optics/waves/wave_sources.h"

namespace fanlight::optics {
namespace {

/// Forces are blurred by this many cells, so that where a source lies in its cell does not matter.
constexpr double blurCells = 0.9;
constexpr double reachCells = 4.5 * blurCells;

/// In cells, in the source's own frame.
struct Emitter {
    Vec2 at;
    Vec2 way;
    double power = 1;
    double halfWidth = 0;    ///< Of the even part of its profile.
    double edge = blurCells; ///< The standard deviation of the Gaussian that softens that.
    bool isOneWay = true;
    /// A beam that spreads is these plane waves: their wavenumbers across it, and their phasors.
    std::vector<std::pair<double, std::complex<double>>> fan;
    double fanStep = 0;

    [[nodiscard]] std::complex<double> across(double y) const {
        if (!fan.empty()) {
            std::complex<double> sum;
            for (const auto& [q, phasor] : fan)
                sum += phasor * std::polar(fanStep / (2 * pi), q * y);
            return sum;
        }
        const double scale = 1 / (edge * std::numbers::sqrt2);
        return halfWidth > 0
                   ? (std::erf((halfWidth - y) * scale) + std::erf((halfWidth + y) * scale)) / 2
                   : std::exp(-y * y * scale * scale);
    }
    /// The Fourier transform of that.
    [[nodiscard]] double acrossAt(double q) const {
        if (!fan.empty()) {
            const auto nearest = std::lround((q - fan.front().first) / fanStep);
            return nearest >= 0 && nearest < std::ssize(fan) ? std::abs(fan[nearest].second) : 0;
        }
        const double soft = std::exp(-q * q * edge * edge / 2);
        return soft * (halfWidth == 0 ? edge * std::sqrt(2 * pi)
                       : q == 0       ? 2 * halfWidth
                                      : 2 * std::sin(q * halfWidth) / q);
    }
    /// The second term cancels the wave that would go backward, as in Huygens' principle.
    [[nodiscard]] std::complex<double> along(double x, double k) const {
        return std::exp(-x * x / (2 * blurCells * blurCells)) *
               std::complex(1.0, isOneWay ? x / (k * blurCells * blurCells) : 0);
    }
    [[nodiscard]] double alongAt(double q, double k) const {
        return blurCells * std::sqrt(2 * pi) * std::exp(-q * q * blurCells * blurCells / 2) *
               (isOneWay ? 1 + q / k : 1);
    }
    /// Makes it the wave from a point behind it, which fills its width and its spread.
    void fanOut(const Lamp& lamp, double k) {
        const Radians half = lamp.spread / 2;
        const double behind = halfWidth / std::tan(half);
        // The edge of the fan is as soft as its width needs, and no wave runs along the source.
        const Radians soft = std::min({half / 4, 2 / (k * halfWidth), (pi / 2 - half) / 2.5});
        edge = 1 / (k * soft * std::cos(half)) + halfWidth * soft / std::sin(2 * half) * 2;
        const int steps =
            32 + static_cast<int>(std::min(2 * k * (halfWidth + 4.5 * edge) / pi, 2e3));
        fanStep = k / steps;
        for (int i = 1 - steps; i < steps; ++i) {
            const Radians angle = std::asin(1.0 * i / steps);
            const double power = std::erfc((std::abs(angle) - half) / soft) / 2 *
                                 (lamp.lambertian ? std::cos(angle) : 1);
            const double ahead = k * std::cos(angle);
            fan.emplace_back(i * fanStep,
                             std::polar(std::sqrt(power) / alongAt(ahead, k), ahead * behind));
        }
    }

    /// What the forces radiate, summed over every direction, where the links have a strength of 1.
    [[nodiscard]] double radiated(double k) const {
        const int directions = 64 + static_cast<int>(std::min(8 * k * (halfWidth + 2 * edge), 1e5));
        double sum = 0;
        for (int i = 0; i < directions; ++i) {
            const Vec2 q = directionAt(2 * pi * i / directions) * k;
            sum += std::pow(alongAt(q.x, k) * acrossAt(q.y), 2);
        }
        return sum / directions * k / (4 * std::sin(k));
    }
};

void addDrives(const WaveSetup& setup, const WaveLinks& links, Emitter source,
               std::vector<Drive>& drives, const Lamp* lamp = nullptr) {
    const WaveGrid& grid = setup.grid;
    const Box inner{Vec2{1, 1} * grid.layer,
                    Vec2{grid.columns - 1.0, grid.rows - 1.0} - Vec2{1, 1} * grid.layer};
    const Vec2 home = inner.clamp(source.at);
    const double index = links.index[grid.indexOf(static_cast<int>(std::lround(home.x)),
                                                  static_cast<int>(std::lround(home.y)))];
    const double k = index * setup.wavenumber();
    // A beam that is too narrow for this spreads as much by itself.
    if (lamp != nullptr && k * source.halfWidth * lamp->spread > 2 * pi)
        source.fanOut(*lamp, k);
    const double strength = std::sqrt(source.power / source.radiated(k)) / (setup.isP ? index : 1);
    const double reach = source.halfWidth + 4.5 * source.edge;
    const Box around = boxAround(Line{source.at - leftOf(source.way) * reach,
                                      source.at + leftOf(source.way) * reach})
                           .grown(reachCells);
    // A source goes on into the absorbing layer, since a cut edge would diffract.
    const Box cells{{1, 1}, {grid.columns - 2.0, grid.rows - 2.0}};
    const Box near{cells.clamp(around.min), cells.clamp(around.max)};
    for (auto row = static_cast<int>(near.min.y); row <= near.max.y; ++row) {
        for (auto column = static_cast<int>(near.min.x); column <= near.max.x; ++column) {
            const Vec2 from = Vec2{1.0 * column, 1.0 * row} - source.at;
            const Vec2 own{dot(from, source.way), cross(source.way, from)};
            if (std::abs(own.x) < reachCells && std::abs(own.y) < reach)
                drives.push_back({grid.indexOf(column, row),
                                  std::complex<float>(source.along(own.x, k) *
                                                      (source.across(own.y) * strength))});
        }
    }
}

} // namespace

std::vector<Drive> drivesOf(const WaveSetup& setup, const WaveLinks& links) {
    const WaveGrid& grid = setup.grid;
    const double wavelength = setup.length / grid.cell;
    const auto edgeOfWaist = [](double waist) {
        return std::max(blurCells, waist / std::numbers::sqrt2);
    };
    // A laser with no width stays narrow across the region, and so becomes a ray as its waves
    // shorten.
    const double usualWaist = std::sqrt(wavelength * length(grid.region.size()) / grid.cell / 10);
    std::vector<Drive> drives;
    for (const Laser& laser : setup.scene.lasers)
        addDrives(setup, links,
                  {.at = grid.toCells(laser.at),
                   .way = directionAt(laser.angle),
                   .power = laser.power,
                   .edge = edgeOfWaist(laser.waist > 0 ? laser.waist / grid.cell : usualWaist)},
                  drives);
    for (const Lamp& lamp : setup.scene.lamps) {
        Emitter source{grid.toCells(lamp.at), directionAt(lamp.angle), lamp.power};
        if (lamp.width > 0) {
            source.edge = std::max(blurCells, wavelength / 3);
            // A soft edge holds less power than a sharp one, so it stands a little further out.
            source.halfWidth = lamp.width / 2 / grid.cell + source.edge / std::sqrt(pi);
        } else if (lamp.spread > widestWaveSpread) {
            source.isOneWay = false;
        } else {
            source.edge =
                edgeOfWaist(wavelength / (pi * std::tan(std::max(lamp.spread, radians(10)) / 2)));
        }
        addDrives(setup, links, source, drives, &lamp);
    }
    return drives;
}

} // namespace fanlight::optics
