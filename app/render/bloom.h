#pragma once

#include "app/render/pass.h"

#include <deque>

namespace fanlight::render {

/// Blurs the beams, at a fraction of the frame's resolution, to make their halos, the anamorphic
/// streak, the lit haze, and the light that spills on the stage.
class Bloom {
public:
    Bloom(QRhi& rhi, QRhiSampler& sampler, const RenderTarget& beams, const RenderTarget& soft);

    void prepare(QRhiResourceUpdateBatch& updates, const Frame& frame);
    /// Adds the halos, the streak and the haze to the soft light, and fills `spill()`.
    void run(QRhiCommandBuffer& commands);

    [[nodiscard]] QRhiTexture* spill() const { return m_spill.texture(); }

private:
    struct Blur {
        bool first = false;  ///< It reads the beams themselves, with `added` as their soft light.
        int shrink = 1;      ///< Relative to `Frame::bloomSize`.
        double radius = 0.5; ///< In the target's own pixels.
        bool sideways = false;
        bool onlyBright = false;
        double threshold = 0;
        double ceiling = 0; ///< Brighter light is pressed toward this. Zero for none.
        double weight = 1;
        const RenderTarget* added = nullptr;
        double addedWeight = 1;
    };
    struct Step {
        Step(QRhi& rhi, QRhiSampler& sampler, const RenderTarget& source, const Blur& blur);
        Blur blur;
        RenderTarget target;
        DrawCall draw;
    };

    const RenderTarget& blurred(const RenderTarget& source, const Blur& blur);

    QRhi& m_rhi;
    QRhiSampler& m_sampler;
    std::deque<Step> m_steps;
    const RenderTarget& m_soft;
    RenderTarget m_spill;
    RenderTarget m_wide;
    std::unique_ptr<DrawCall> m_summing;
    std::unique_ptr<DrawCall> m_addingToSoft;
    std::unique_ptr<DrawCall> m_enlargingSpill;
};

} // namespace fanlight::render
