#pragma once

#include "model/drawing/plot.h"
#include "model/scene/optical_form.h"
#include "optics/phase/interference.h"

namespace fanlight::scene {

/// The most segments that the window traces for its instruments.
inline constexpr std::size_t measuringBudget = 600'000;

/// A scene traced in full precision, with its interference and diffraction.
struct TracedLight {
    /// `goesPastLimits` is as optics::traceToMeasure has it.
    TracedLight(optics::Scene whole, bool isEndless, bool goesPastLimits = false,
                const optics::WaveEffort& onWaves = {});

    [[nodiscard]] optics::WaveDetection read(const optics::Detector& detector) const {
        return optics::Interference(geometry, scene, effort).detect(detector, traced);
    }

    bool endless;
    optics::Scene scene;
    optics::Geometry geometry;
    optics::Trace traced;
    optics::WaveEffort effort;
};

/// The same with what its detectors read.
struct Measurement : TracedLight {
    /// `binsEachRay` is as optics::Detector has it.
    explicit Measurement(const Document& document, bool binsEachRay = false);

    struct Reading {
        int part = 0; ///< An index into the scene that was measured.
        Uid uid{};
        optics::Detector detector;
        optics::Detection found;
        double start = 0; ///< Along its part, if it reads only a piece of that.
    };
    std::vector<Reading> readings;

    [[nodiscard]] bool ranOut() const { return traced.size() >= scene.limits.maxSegments; }
};

[[nodiscard]] QString titleWithUnit(const QString& title, const QString& unit);
[[nodiscard]] model::Plot profilePlot(const Measurement::Reading& reading, Unit unit = {});
[[nodiscard]] model::Plot spectrumPlot(const Measurement::Reading& reading);

} // namespace fanlight::scene
