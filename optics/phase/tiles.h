#pragma once

#include "optics/phase/wavefronts.h"

// The field that gets through a plate, cut into tiles. Each tile is a fan of Gaussian beamlets from
// its middle, whose amplitudes are the Fourier series of the field over their common Gaussian.
namespace fanlight::optics::phase {

struct Tile {
    double place = 0;
    Vec2 origin;      ///< Just behind the plate.
    Vec2 onward;      ///< The plate's normal.
    double index = 1; ///< Behind the plate.
    double width = 0; ///< Of its Gaussian.
    double litWidth = 0;
    double firstSlope = 0;
    double slopeStep = 0;
    std::vector<Complex> beamlets; ///< By slope, as is the next.
    std::vector<Complex> farField; ///< Its square is the power for each unit of slope.
    double power = 0;
    Jones jones;
    double delay = 0;
    double launch = 0;
    /// The tiles of one group are taken to be wholly coherent with each other.
    int group = 0;
    double groupWidth = 0;
    bool isInRow = false; ///< Of many slits.
    bool isAtEdge = false;

    [[nodiscard]] double slopeOf(std::size_t beamlet) const {
        return firstSlope + slopeStep * static_cast<double>(beamlet);
    }
    [[nodiscard]] double middleSlope() const { return slopeOf(beamlets.size() / 2); }
    /// Empty if light with this slope cannot leave.
    [[nodiscard]] std::optional<Vec2> directionOf(double slope, Vec2 along) const;
};

[[nodiscard]] std::vector<Tile> tilesOf(const PhaseScene& scene, const TakenLight& taken,
                                        const Monochrome& light);

/// The power that gets through, with the waves added as fields.
[[nodiscard]] double powerThrough(const TakenLight& taken, const Monochrome& light);

} // namespace fanlight::optics::phase
