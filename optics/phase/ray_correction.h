#pragma once

#include "optics/phase/interference.h"
#include "optics/phase/ray_changes.h"
#include "optics/phase/wave_source.h"

namespace fanlight::optics::phase {

/// Works out what waves do to one source's rays, for each of its points and colours.
class RayCorrection {
public:
    /// It makes a quick trial.
    RayCorrection(PhaseScene& scene, const WaveSource& source, const WaveEffort& effort);

    [[nodiscard]] bool isNeeded() const { return m_interferes || m_diffracts; }
    void apply(Trace& traced, int bundle, const Limits& limits);

private:
    [[nodiscard]] RayRule ruleFor(const Emitter& emitter, const Monochrome& light,
                                  const Fineness& fineness, double budget,
                                  std::vector<TakenLight>& taken) const;
    [[nodiscard]] RayRule ruleForFan(const Emitter& fan, const Monochrome& light,
                                     const Fineness& fineness, double budget, int rays) const;

    PhaseScene& m_scene;
    const WaveSource& m_source;
    const WaveEffort& m_effort;
    bool m_splits;
    bool m_interferes = false;
    bool m_diffracts = false;
    std::size_t m_trialSize = 1; ///< The segments that one colour took.
};

} // namespace fanlight::optics::phase
