#include "app/render/veil.h"

namespace fanlight::render {

Veil::Step::Step(QRhi& rhi, QRhiSampler& sampler, const Target& source, const Blur& blur)
    : blur(blur), target(rhi, QRhiTexture::RGBA16F),
      draw(rhi, target, sampler,
           {.fragmentShader = blur.added != nullptr ? "blur-add" : "blur",
            .textures = {source.texture(),
                         (blur.added != nullptr ? *blur.added : source).texture()}}) {}

Veil::Veil(QRhi& rhi, QRhiSampler& sampler, const Target& beams)
    : m_rhi(rhi), m_sampler(sampler), m_sum(rhi, QRhiTexture::RGBA16F) {
    const Target& small = blurred(beams, {.radius = 0.25});

    const Target& bright = blurred(small, {.radius = 0.5, .threshold = 1, .ceiling = 5});
    const Target& half = blurred(bright, {.shrink = 2});
    const Target& quarter = blurred(half, {.shrink = 4});
    const Target& eighth = blurred(quarter, {.shrink = 8, .radius = 0.7});
    const Target& wide = blurred(eighth, {.shrink = 4, .radius = 1.3, .weight = 0.9, .added = &quarter});
    const Target& middle = blurred(wide, {.shrink = 2, .radius = 1.1, .weight = 0.8, .added = &half});
    const Target& bloom = blurred(middle, {.radius = 0.9, .weight = 0.8, .added = &bright});

    // Only the hottest spots streak, or every upright beam would smear into a band.
    const Target& hot = blurred(small, {.shrink = 2, .radius = 0.5, .sideways = true, .threshold = 9, .ceiling = 30});
    const Target& smear = blurred(hot, {.shrink = 2, .radius = 1.6, .sideways = true});
    const Target& streak = blurred(smear, {.shrink = 2, .radius = 5.5, .sideways = true, .added = &smear, .addedWeight = 0.4});

    const Target& near = blurred(small, {.shrink = 2, .ceiling = 0.9});
    const Target& far = blurred(near, {.shrink = 4, .radius = 0.7});
    m_spill = &blurred(far, {.shrink = 4, .radius = 1.5, .added = &far, .addedWeight = 0.6});

    m_summing = std::make_unique<Draw>(
        rhi, m_sum, sampler,
        Draw::Recipe{.fragmentShader = "veil",
                     .textures = {bloom.texture(), streak.texture(), m_spill->texture()}});
}

const Target& Veil::blurred(const Target& source, const Blur& blur) {
    return m_steps.emplace_back(m_rhi, m_sampler, source, blur).target;
}

void Veil::prepare(QRhiResourceUpdateBatch& updates, const Frame& frame) {
    for (Step& step : m_steps) {
        const Blur& blur = step.blur;
        step.target.resize(frame.veilSize / blur.shrink);
        const double x = blur.radius / step.target.size().width();
        const double y = blur.radius / step.target.size().height();
        step.draw.setUniforms(updates, blur.sideways ? row(x, 0, 3 * x, 0) : row(x, y, x, -y),
                              row(blur.threshold, blur.ceiling > 0 ? 1 / blur.ceiling : 0,
                                  blur.weight, blur.addedWeight));
    }
    const optics::Look& look = frame.look;
    const optics::Vec2 extent = frame.view.size();
    m_sum.resize(frame.veilSize);
    m_summing->setUniforms(
        updates,
        row(look.bloom ? 0.06 : 0, look.streak ? 0.06 : 0, look.lightsStage ? 0.07 : 0, look.seconds),
        row(frame.view.min.x, frame.view.max.y, extent.x, -extent.y));
}

void Veil::run(QRhiCommandBuffer& commands) {
    for (Step& step : m_steps)
        step.draw.run(commands);
    m_summing->run(commands);
}

} // namespace fanlight::render
