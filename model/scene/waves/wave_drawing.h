#pragma once

#include "model/scene/measurement.h"
#include "optics/waves/steady_wave.h"

namespace fanlight::scene {

/// What is drawn over a wave: the parts, any rays, and the screens' pictures. `wave` may be null.
[[nodiscard]] model::Diagram diagramOverWaves(const Document& document, const Box& view,
                                              double pixel, const optics::SteadyWave* wave);

/// The same with the wave itself under it, standing still.
[[nodiscard]] model::Diagram drawWaveScene(const Document& document, const Box& view, double pixel,
                                           const optics::SteadyWave& wave, optics::Rgb paper);

[[nodiscard]] std::vector<Measurement::Reading> readingsOf(const Document& document,
                                                           const optics::SteadyWave& wave);

/// Where the scene's probes stand.
[[nodiscard]] std::vector<Vec2> listProbes(const Document& document);
/// A graph of the field at each probe. Each trace's x is the time in periods.
[[nodiscard]] model::Plot plotField(std::vector<std::vector<Vec2>> traces, double periods,
                                    double strongest);
/// The same for three periods of a steady wave. It is empty if there is no probe.
[[nodiscard]] std::optional<model::Plot> plotField(const Document& document,
                                                   const optics::SteadyWave& wave);

} // namespace fanlight::scene
