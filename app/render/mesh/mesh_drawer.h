#pragma once

#include "app/render/mesh/mesh.h"
#include "app/render/rhi.h"

#include <memory>

namespace fanlight::render {

/// Draws meshes into one target. Only the images that have changed are sent to the GPU again.
class MeshDrawer {
public:
    struct Placing {
        QTransform toTarget; ///< From the mesh's pixels to the target's.
        double opacity = 1;
        friend bool operator==(const Placing&, const Placing&) = default;
    };

    /// A window has its first row on top, and a texture that our shaders read has it first.
    MeshDrawer(QRhi& rhi, bool isOnWindow);

    /// Call it before the pass.
    void prepare(QRhiResourceUpdateBatch& updates, const std::shared_ptr<const Mesh>& mesh,
                 QSize targetSize, const Placing& placing);
    /// Only `part` of the target is drawn on. Its pixels count from the top left.
    void record(QRhiCommandBuffer& commands, QRhiRenderPassDescriptor& pass, QRect part);

private:
    struct Texture {
        qint64 key = 0;
        std::unique_ptr<QRhiTexture> texture;
        std::array<std::unique_ptr<QRhiShaderResourceBindings>, 3> bySampling;
    };

    [[nodiscard]] bool isFirstRowUp() const { return m_isOnWindow || !m_rhi.isYUpInFramebuffer(); }
    void upload(QRhiResourceUpdateBatch& updates);
    [[nodiscard]] QRhiShaderResourceBindings& bindingsFor(const Mesh::Run& run);

    QRhi& m_rhi;
    bool m_isOnWindow;
    std::shared_ptr<const Mesh> m_mesh;
    QSize m_targetSize;
    Placing m_placing;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiBuffer> m_vertices;
    std::unique_ptr<QRhiBuffer> m_indices;
    std::array<std::unique_ptr<QRhiSampler>, 3> m_samplers;
    std::unique_ptr<QRhiShaderResourceBindings> m_untextured;
    std::vector<Texture> m_textures;
};

} // namespace fanlight::render
