#include "app/render/renderer.h"

#include "app/render/graphics.h"

namespace fanlight::render {
namespace {

template <class Resource>
std::unique_ptr<Resource> created(Resource* resource) {
    resource->create();
    return std::unique_ptr<Resource>(resource);
}

/// Half floats stop adding once a sum is 2,048 times its next term, and so lose faint rays.
QRhiTexture::Format summingFormat(QRhi& rhi) {
    return canSumInFloats(rhi) ? QRhiTexture::RGBA32F : QRhiTexture::RGBA16F;
}

} // namespace

Renderer::Renderer(QRhi& rhi)
    : m_rhi(rhi), m_exactFormat(summingFormat(rhi)),
      m_sampler(created(rhi.newSampler(QRhiSampler::Linear, QRhiSampler::Linear, QRhiSampler::None,
                                       QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge))),
      m_stage(rhi, QRhiTexture::RGBA8), m_stageDrawer(rhi, false), m_masks(rhi, QRhiTexture::RGBA8),
      m_beams(rhi, QRhiTexture::RGBA16F), m_soft(rhi, QRhiTexture::RGBA16F),
      m_finished(rhi, QRhiTexture::RGBA8),
      m_maskTriangles(rhi, m_masks, *m_sampler, {"mask", "mask", {}, 3, 3}),
      m_dust(rhi, m_masks, *m_sampler, {"glow", "glow", {}, 3}),
      m_lines(rhi, m_beams, *m_sampler, {"line", "line", {}, 3}),
      m_wedges(rhi, m_beams, *m_sampler, {"wedge", "wedge", {}, 5}),
      m_softLines(rhi, m_soft, *m_sampler, {"line", "line", {}, 3}),
      m_softWedges(rhi, m_soft, *m_sampler, {"wedge", "wedge", {}, 5}),
      m_glows(rhi, m_beams, *m_sampler, {"glow", "glow", {}, 3}),
      m_sights(rhi, m_beams, *m_sampler, {"sight", "sight", {m_masks.texture()}, 3}),
      m_bloom(rhi, *m_sampler, m_beams, m_soft), m_toneMaps{finishing("finish-clip"),
                                                            finishing("finish-aces"),
                                                            finishing("finish-agx")} {}

DrawCall Renderer::finishing(const char* shader) {
    return {
        m_rhi,
        m_finished,
        *m_sampler,
        {.fragmentShader = shader,
         .textures = {m_beams.texture(), m_soft.texture(), m_stage.texture(), m_bloom.spill()}}};
}

void Renderer::resize(QSize size) {
    m_beams.resize(size);
    m_finished.resize(size);
}

void Renderer::drawStage(QRhiCommandBuffer& commands, const StagePicture& stage) {
    if (stage.mesh == m_stageDrawn)
        return;
    const bool follows = m_stageDrawn && stage.before.lock() == m_stageDrawn;
    m_stageDrawn = stage.mesh;
    m_stage.resize(stage.mesh->size);
    QRhiResourceUpdateBatch* updates = m_rhi.nextResourceUpdateBatch();
    m_stageDrawer.prepare(*updates, stage.mesh, m_stage.size(), {});
    commands.resourceUpdate(updates);
    follows ? m_stage.resumePass(commands) : m_stage.beginPass(commands);
    m_stageDrawer.record(commands, m_stage.descriptor(),
                         follows ? stage.changed : QRect({}, m_stage.size()));
    commands.endPass();
}

void Renderer::record(QRhiCommandBuffer& commands, const Frame& frame) {
    const bool hasSights = !frame.sights.empty();
    const bool finishes = frame.stage.mesh != nullptr;
    DrawCall& toneMap = m_toneMaps[static_cast<std::size_t>(frame.look.toneMap)];
    for (RenderTarget* target : {&m_beams, &m_soft})
        target->setFormat(frame.halfFloats ? QRhiTexture::RGBA16F : m_exactFormat);
    resize(frame.size);
    if (hasSights)
        m_masks.resize(frame.size);

    QRhiResourceUpdateBatch& updates = *m_rhi.nextResourceUpdateBatch();
    const auto feed = [&](DrawCall& draw, const std::vector<Row>& rows) {
        draw.setInstances(updates, rows);
        draw.setUniforms(updates, frame.sightShape);
    };
    feed(m_maskTriangles, frame.maskTriangles);
    feed(m_dust, frame.dust);
    feed(m_lines, frame.lines);
    feed(m_wedges, frame.wedges);
    feed(m_glows, frame.glows);
    feed(m_sights, frame.sights);
    if (finishes) {
        m_soft.resize(frame.gridSize(softStep));
        feed(m_softLines, frame.softLines);
        feed(m_softWedges, frame.softWedges);
        m_bloom.prepare(updates, frame);
        toneMap.setUniforms(updates, row(frame.look.lightsStage ? 5 : 0));
    }
    commands.resourceUpdate(&updates);

    if (hasSights) {
        m_masks.beginPass(commands);
        m_maskTriangles.record(commands);
        m_dust.record(commands);
        commands.endPass();
    }
    m_beams.beginPass(commands);
    for (DrawCall* draw : {&m_wedges, &m_lines, &m_glows, &m_sights})
        draw->record(commands);
    commands.endPass();
    if (finishes) {
        drawStage(commands, frame.stage);
        m_soft.beginPass(commands);
        m_softWedges.record(commands);
        m_softLines.record(commands);
        commands.endPass();
        m_bloom.run(commands);
        toneMap.run(commands);
    }
}

} // namespace fanlight::render
