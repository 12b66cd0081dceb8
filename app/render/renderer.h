#pragma once

#include "app/render/bloom.h"
#include "app/render/mesh/mesh_drawer.h"

namespace fanlight::render {

/// Draws frames into textures: the sights' masks, the sharp and the soft light, the bloom, and last
/// the tone map.
class Renderer {
public:
    explicit Renderer(QRhi& rhi);

    /// Sizes the textures. They keep their addresses.
    void resize(QSize size);
    /// Must be called outside any render pass.
    void record(QRhiCommandBuffer& commands, const Frame& frame);

    /// The sharp light, which is all of it in a frame that was composed with no tolerance.
    [[nodiscard]] QRhiTexture* beams() const { return m_beams.texture(); }
    [[nodiscard]] QRhiTexture* finished() const { return m_finished.texture(); }

private:
    [[nodiscard]] DrawCall finishing(const char* shader);
    void drawStage(QRhiCommandBuffer& commands, const StagePicture& stage);

    QRhi& m_rhi;
    QRhiTexture::Format m_exactFormat;
    std::unique_ptr<QRhiSampler> m_sampler;
    RenderTarget m_stage;
    MeshDrawer m_stageDrawer;
    std::shared_ptr<const Mesh> m_stageDrawn;
    RenderTarget m_masks;
    RenderTarget m_beams;
    RenderTarget m_soft;
    RenderTarget m_finished;
    DrawCall m_maskTriangles;
    DrawCall m_dust;
    DrawCall m_lines;
    DrawCall m_wedges;
    DrawCall m_softLines;
    DrawCall m_softWedges;
    DrawCall m_glows;
    DrawCall m_sights;
    Bloom m_bloom;
    std::array<DrawCall, 3> m_toneMaps;
};

} // namespace fanlight::render
