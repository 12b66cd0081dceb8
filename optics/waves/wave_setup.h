#pragma once

#include "optics/scene.h"
#include "optics/waves/wave_grid.h"

namespace fanlight::optics {

/// No source with a direction spreads further than this.
inline constexpr Radians widestWaveSpread = radians(150);

/// A scene to be solved for one wavelength and one polarisation.
struct WaveSetup {
    /// Its bounds are the grid's region, and it has no films. Its sources all shine in step.
    Scene scene;
    WaveGrid grid;
    double wavelength = sodiumD; ///< In nanometres, for the materials.
    double length = 1;           ///< The wavelength in air on the grid, in scene units.
    bool isP = false; ///< The field is then the magnetic one, and otherwise the electric.

    [[nodiscard]] double emitted() const {
        double power = 0;
        for (const Laser& laser : scene.lasers)
            power += laser.power;
        for (const Lamp& lamp : scene.lamps)
            power += lamp.power;
        return power;
    }
    /// In radians for each cell, in air.
    [[nodiscard]] double wavenumber() const { return 2 * pi * grid.cell / length; }
};

} // namespace fanlight::optics
