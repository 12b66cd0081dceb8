#pragma once

#include "app/render/pass.h"

#include <deque>

namespace fanlight::render {

/// Everything blurred that the beams give rise to, made at a fraction of the frame's resolution:
/// bloom, the anamorphic streak, haze, and the light that spills on the stage.
class Veil {
public:
    Veil(QRhi& rhi, QRhiSampler& sampler, const Target& beams);

    void prepare(QRhiResourceUpdateBatch& updates, const Frame& frame);
    void run(QRhiCommandBuffer& commands);

    [[nodiscard]] QRhiTexture* glow() const { return m_steps.back().target.texture(); }
    [[nodiscard]] QRhiTexture* spill() const { return m_spill->texture(); }

private:
    struct Blur {
        bool first = false;  ///< It reads the beams themselves.
        int shrink = 1;      ///< Relative to `Frame::veilSize`.
        double radius = 0.5; ///< In the target's own pixels.
        bool sideways = false;
        bool onlyBright = false;
        double threshold = 0;
        double ceiling = 0; ///< Brighter light is pressed toward this. Zero for none.
        double weight = 1;
        const Target* added = nullptr;
        double addedWeight = 1;
    };
    struct Step {
        Step(QRhi& rhi, QRhiSampler& sampler, const Target& source, const Blur& blur);
        Blur blur;
        Target target;
        Draw draw;
    };

    const Target& blurred(const Target& source, const Blur& blur);

    QRhi& m_rhi;
    QRhiSampler& m_sampler;
    std::deque<Step> m_steps;
    const Target* m_spill = nullptr;
    Target m_wide;
    std::unique_ptr<Draw> m_summing;
};

} // namespace fanlight::render
