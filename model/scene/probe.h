#pragma once

#include "model/scene/measurement.h"

namespace fanlight::scene {

/// The light under a pointer. Rays that share one path are one beam.
struct Probe {
    /// A meeting with a surface, and the angle that the beam makes with its normal.
    struct Meeting {
        Vec2 at;
        Vec2 normal;
        optics::Radians angle = 0;
    };
    optics::Line path;
    double shortest = 0; ///< Wavelength.
    double longest = 0;
    double power = 0; ///< At the pointer.
    double index = 1;
    optics::Birth birth = optics::Birth::Emitted;
    std::optional<Meeting> start;
    std::optional<optics::Radians> incidenceAtStart;
    std::optional<Meeting> end;
    std::optional<optics::Stokes> polarisation; ///< It is empty unless the scene tracks it.
};

/// The nearest beam within `reach`, with a preference for bright ones.
[[nodiscard]] std::optional<Probe> probe(const TracedLight& measured, Vec2 place, double reach);

/// Such as "Linear at 45°" or "Right circular".
[[nodiscard]] QString describe(const optics::Stokes& light);

/// Names and values, in turn.
[[nodiscard]] QStringList describe(const Probe& probe);

} // namespace fanlight::scene
