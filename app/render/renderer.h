#pragma once

#include "app/render/veil.h"

namespace fanlight::render {

/// Draws frames into textures: the sights' masks, the beams in linear light, the veil, and last
/// the tone map.
class Renderer {
public:
    explicit Renderer(QRhi& rhi);

    /// Sizes the textures. They keep their addresses.
    void resize(QSize size);
    /// Must be called outside any render pass.
    void record(QRhiCommandBuffer& commands, const Frame& frame);

    [[nodiscard]] QRhiTexture* beams() const { return m_beams.texture(); }
    [[nodiscard]] QRhiTexture* finished() const { return m_finished.texture(); }

private:
    [[nodiscard]] Draw finishing(const char* shader);
    void uploadStage(QRhiResourceUpdateBatch& updates, const QImage& stage);

    QRhi& m_rhi;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::unique_ptr<QRhiTexture> m_stage;
    qint64 m_stageKey = 0;
    Target m_masks;
    Target m_beams;
    Target m_finished;
    Draw m_maskTriangles;
    Draw m_dust;
    Draw m_lines;
    Draw m_wedges;
    Draw m_glows;
    Draw m_sights;
    Veil m_veil;
    std::array<Draw, 3> m_toneMaps;
};

} // namespace fanlight::render
