#include "app/render/veil.h"

namespace fanlight::render {

Veil::Step::Step(QRhi& rhi, QRhiSampler& sampler, const Target& source, const Blur& blur)
    : blur(blur), target(rhi, QRhiTexture::RGBA16F),
      draw(rhi, target, sampler,
           {.fragmentShader = blur.first              ? "blur-first"
                              : blur.added != nullptr ? "blur-add"
                                                      : "blur",
            .textures = {source.texture(),
                         (blur.added != nullptr ? *blur.added : source).texture()}}) {}

Veil::Veil(QRhi& rhi, QRhiSampler& sampler, const Target& beams)
    : m_rhi(rhi), m_sampler(sampler), m_wide(rhi, QRhiTexture::RGBA16F) {
    const Target& small = blurred(beams, {.first = true, .radius = 0.25});

    const Target& half = blurred(small, {.shrink = 2, .radius = 0.45, .onlyBright = true});
    const Target& quarter = blurred(half, {.shrink = 4});
    const Target& eighth = blurred(quarter, {.shrink = 8, .radius = 0.7});
    const Target& wide =
        blurred(eighth, {.shrink = 4, .radius = 0.9, .weight = 0.9, .added = &quarter});
    const Target& bloom =
        blurred(wide, {.shrink = 2, .radius = 0.9, .weight = 1.1, .added = &half});

    // Only the hottest spots streak, or every upright beam would smear into a band.
    const Target& hot = blurred(
        small, {.shrink = 2, .radius = 0.5, .sideways = true, .threshold = 4, .ceiling = 12});
    const Target& smear = blurred(hot, {.shrink = 2, .radius = 1.6, .sideways = true});
    const Target& streak = blurred(smear, {.shrink = 2, .radius = 5.5, .sideways = true});

    const Target& near = blurred(small, {.shrink = 4, .radius = 0.45, .ceiling = 0.9});
    m_spill = &blurred(near, {.shrink = 4, .radius = 0.75, .added = &near, .addedWeight = 0.5});

    m_summing = std::make_unique<Draw>(
        rhi, m_wide, sampler,
        Draw::Recipe{.fragmentShader = "veil",
                     .textures = {bloom.texture(), streak.texture(), m_spill->texture()}});
    blurred(small, {.radius = 0.7, .onlyBright = true, .added = &m_wide});
}

const Target& Veil::blurred(const Target& source, const Blur& blur) {
    return m_steps.emplace_back(m_rhi, m_sampler, source, blur).target;
}

void Veil::prepare(QRhiResourceUpdateBatch& updates, const Frame& frame) {
    const optics::Look& look = frame.look;
    const double bloom = look.bloom ? 0.17 : 0;
    m_steps.back().blur.weight = bloom * 0.7;
    for (Step& step : m_steps) {
        const Blur& blur = step.blur;
        step.target.resize(frame.veilSize / blur.shrink);
        const double x = blur.radius / step.target.size().width();
        const double y = blur.radius / step.target.size().height();
        step.draw.setUniforms(updates, blur.sideways ? row(x, 0, 3 * x, 0) : row(x, y, x, -y),
                              row(blur.threshold, blur.ceiling > 0 ? 1 / blur.ceiling : 0,
                                  blur.weight, blur.addedWeight),
                              row(blur.onlyBright ? 1 : 0));
    }
    const optics::Vec2 extent = frame.view.size();
    m_wide.resize(frame.veilSize / 2);
    m_summing->setUniforms(
        updates, row(bloom, look.streak ? 0.12 : 0, look.lightsStage ? 0.07 : 0, look.seconds),
        row(frame.view.min.x, frame.view.max.y, extent.x, -extent.y));
}

void Veil::run(QRhiCommandBuffer& commands) {
    for (Step& step : m_steps) {
        // The last step adds the tight halo to the sum of all the wide ones.
        if (&step == &m_steps.back())
            m_summing->run(commands);
        step.draw.run(commands);
    }
}

} // namespace fanlight::render
