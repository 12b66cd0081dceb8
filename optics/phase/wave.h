#pragma once

#include "optics/diffraction.h"
#include "optics/phase/ray_phase.h"

// Light where it crosses a line, as a field that can be read at any place.
namespace fanlight::optics::phase {

/// One wavelength from one point of a source. Lengths are in scene units.
struct Monochrome {
    double nanometres = 0;
    double wavelength = 0;  ///< In a vacuum.
    double coherence = 0;   ///< At this path difference, fringes have faded to 1/e.
    double bandwidth = 0;   ///< Of the step that it stands for in a spectrum, in waves per length.
    double sourceWidth = 0; ///< Of the piece of a wide source that its point stands for.

    [[nodiscard]] double wavenumber() const { return 2 * pi / wavelength; }
};

/// Where one ray crosses a line.
struct Arrival {
    RayPhase phase;
    double place = 0;
    double sine = 0; ///< Of its angle from the line's normal.
    double cosine = 1;
    double index = 1;
    double power = 0;  ///< For each unit of `share`.
    double share = 0;  ///< Its place among its source's rays, from 0 to 1.
    double launch = 0; ///< The sine of the angle that it left its source at.
    int row = 0;
    Complex amplitude; ///< Of a beamlet, in its middle.
    double bend = 0;   ///< Of the wavefront that a beamlet and its neighbours make together.

    /// How fast the optical path grows along the line.
    [[nodiscard]] double slope() const { return index * sine; }
    /// Of its wavefront. The imaginary part gives a beamlet its width.
    [[nodiscard]] Complex curvature() const {
        return phase.tilt * std::conj(phase.offset) / std::norm(phase.offset);
    }
    /// Where a beamlet's amplitude has fallen to 1/√e, along the line.
    [[nodiscard]] double width(double wavenumber) const;
};

/// A beamlet is followed out to this many widths.
inline constexpr double beamletReach = 3.7;

/// Light that has come by one route.
struct Wave {
    enum class Kind : std::uint8_t {
        Front,   ///< Rays in order of place, with the phase interpolated between them.
        Thin,    ///< The same for a laser of no width, as the two sides of a real beam.
        Beamlets ///< Gaussian beams whose fields add. They stay finite at a focus.
    };
    Kind kind = Kind::Front;
    std::vector<Arrival> arrivals;
    Opening extent;
    int route = 0;
    bool isForward = true;
    bool isFocus = false;   ///< They are beamlets that stand for a front near its focus.
    bool isPartial = false; ///< An edge has taken some of this front away as beamlets.
    bool isInRow = false;   ///< It comes from some of many slits.
    double finest = 0;      ///< The period of the finest detail that beamlets make.

    [[nodiscard]] double power() const;
};

/// A wave in one cell of a line.
struct Field {
    Complex amplitude; ///< Its square is the mean power for each unit of length.
    const Jones* jones = nullptr;
    double slope = 0;
    double delay = 0;
    double launch = 0;
    Opening cover{0, 1}; ///< The part of the cell that it lights.
    const Wave* wave = nullptr;
};

struct Cells {
    double from = 0;
    double step = 1;
    int count = 0;

    [[nodiscard]] double middleOf(int cell) const { return from + step * (cell + 0.5); }
};

/// Sets one field for each cell. Where the wave is absent, its amplitude is zero.
void sampleWave(const Wave& wave, const Monochrome& light, const Cells& cells,
                std::span<Field> fields);

/// Neighbouring rays of one route, in their source's order, as waves. A front that folds over is
/// cut at each fold. `firstWidth` is how wide it was at its last surface.
void addFronts(std::vector<Arrival> arrivals, const Wave& like, double firstWidth,
               const Monochrome& light, std::vector<Wave>& waves);

} // namespace fanlight::optics::phase
