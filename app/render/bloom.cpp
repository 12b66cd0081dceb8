#include "app/render/bloom.h"

namespace fanlight::render {

Bloom::Step::Step(QRhi& rhi, QRhiSampler& sampler, const RenderTarget& source, const Blur& blur)
    : blur(blur), target(rhi, QRhiTexture::RGBA16F),
      draw(rhi, target, sampler,
           {.fragmentShader = blur.first              ? "blur-first"
                              : blur.added != nullptr ? "blur-add"
                                                      : "blur",
            .textures = {source.texture(),
                         (blur.added != nullptr ? *blur.added : source).texture()}}) {}

Bloom::Bloom(QRhi& rhi, QRhiSampler& sampler, const RenderTarget& beams, const RenderTarget& soft)
    : m_rhi(rhi), m_sampler(sampler), m_soft(soft), m_spill(rhi, QRhiTexture::RGBA16F),
      m_wide(rhi, QRhiTexture::RGBA16F) {
    const RenderTarget& small = blurred(beams, {.first = true, .radius = 0.25, .added = &soft});

    const RenderTarget& half = blurred(small, {.shrink = 2, .radius = 0.45, .onlyBright = true});
    const RenderTarget& quarter = blurred(half, {.shrink = 4});
    const RenderTarget& eighth = blurred(quarter, {.shrink = 8, .radius = 0.7});
    const RenderTarget& wide =
        blurred(eighth, {.shrink = 4, .radius = 0.9, .weight = 0.9, .added = &quarter});
    const RenderTarget& bloom =
        blurred(wide, {.shrink = 2, .radius = 0.9, .weight = 1.1, .added = &half});

    // Only the hottest spots streak, or every upright beam would smear into a band.
    const RenderTarget& hot = blurred(
        small, {.shrink = 2, .radius = 0.5, .sideways = true, .threshold = 4, .ceiling = 12});
    const RenderTarget& smear = blurred(hot, {.shrink = 2, .radius = 1.6, .sideways = true});
    const RenderTarget& streak = blurred(smear, {.shrink = 2, .radius = 5.5, .sideways = true});

    const RenderTarget& near = blurred(small, {.shrink = 4, .radius = 0.45, .ceiling = 0.9});
    const RenderTarget& spill =
        blurred(near, {.shrink = 4, .radius = 0.75, .added = &near, .addedWeight = 0.5});

    m_summing = std::make_unique<DrawCall>(
        rhi, m_wide, sampler,
        DrawCall::Definition{.fragmentShader = "halo",
                             .textures = {bloom.texture(), streak.texture(), spill.texture()}});
    const RenderTarget& glow =
        blurred(small, {.radius = 0.7, .onlyBright = true, .added = &m_wide});
    m_addingToSoft = std::make_unique<DrawCall>(rhi, soft, sampler,
                                                DrawCall::Definition{.fragmentShader = "enlarge",
                                                                     .textures = {glow.texture()},
                                                                     .adds = true});
    m_enlargingSpill = std::make_unique<DrawCall>(
        rhi, m_spill, sampler,
        DrawCall::Definition{.fragmentShader = "enlarge", .textures = {spill.texture()}});
}

const RenderTarget& Bloom::blurred(const RenderTarget& source, const Blur& blur) {
    return m_steps.emplace_back(m_rhi, m_sampler, source, blur).target;
}

void Bloom::prepare(QRhiResourceUpdateBatch& updates, const Frame& frame) {
    const optics::Look& look = frame.look;
    const double bloom = look.bloom ? 0.17 : 0;
    m_steps.back().blur.weight = bloom * 0.7;
    for (Step& step : m_steps) {
        const Blur& blur = step.blur;
        step.target.resize(frame.bloomSize / blur.shrink);
        const double x = blur.radius / step.target.size().width();
        const double y = blur.radius / step.target.size().height();
        step.draw.setUniforms(updates, blur.sideways ? row(x, 0, 3 * x, 0) : row(x, y, x, -y),
                              row(blur.threshold, blur.ceiling > 0 ? 1 / blur.ceiling : 0,
                                  blur.weight, blur.addedWeight),
                              row(blur.onlyBright ? 1 : 0));
    }
    m_spill.resize(frame.gridSize(spillStep));
    const auto shareOfFrame = [&](double step) {
        return row(step / frame.size.width(), step / frame.size.height());
    };
    m_addingToSoft->setUniforms(updates, shareOfFrame(softStep));
    m_enlargingSpill->setUniforms(updates, shareOfFrame(spillStep));
    const optics::Vec2 extent = frame.view.size();
    m_wide.resize(frame.bloomSize / 2);
    m_summing->setUniforms(
        updates, row(bloom, look.streak ? 0.12 : 0, look.lightsStage ? 0.07 : 0, look.seconds),
        row(frame.view.min.x, frame.view.max.y, extent.x, -extent.y));
}

void Bloom::run(QRhiCommandBuffer& commands) {
    for (Step& step : m_steps) {
        // The last step adds the tight halo to the sum of all the wide ones.
        if (&step == &m_steps.back())
            m_summing->run(commands);
        step.draw.run(commands);
    }
    m_enlargingSpill->run(commands);
    m_soft.resumePass(commands);
    m_addingToSoft->record(commands);
    commands.endPass();
}

} // namespace fanlight::render
