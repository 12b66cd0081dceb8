#pragma once

#include "app/render/frame.h"
#include "app/render/rhi.h"

#include <memory>
#include <span>

namespace fanlight::render {

/// Copies bytes to a buffer on the GPU, which is made anew if it is too small.
void fillBuffer(QRhi& rhi, QRhiResourceUpdateBatch& updates, std::unique_ptr<QRhiBuffer>& buffer,
                QRhiBuffer::UsageFlag usage, std::span<const std::byte> bytes);

/// A texture that can be drawn into.
class RenderTarget {
public:
    RenderTarget(QRhi& rhi, QRhiTexture::Format format);

    /// The texture keeps its address through both of these.
    void resize(QSize size);
    void setFormat(QRhiTexture::Format format);
    [[nodiscard]] QSize size() const { return m_texture->pixelSize(); }
    [[nodiscard]] QRhiTexture* texture() const { return m_texture.get(); }
    [[nodiscard]] QRhiRenderPassDescriptor& descriptor() const { return *m_clearing.descriptor; }

    /// Starts a pass from black.
    void beginPass(QRhiCommandBuffer& commands) const;
    /// Starts a pass from what the last one left.
    void resumePass(QRhiCommandBuffer& commands) const;

private:
    struct Attachment {
        std::unique_ptr<QRhiRenderPassDescriptor> descriptor;
        std::unique_ptr<QRhiTextureRenderTarget> target;
    };

    void create();

    std::unique_ptr<QRhiTexture> m_texture;
    Attachment m_clearing;
    Attachment m_keeping;
};

/// One draw call: a pair of shaders, their textures, and any instances.
class DrawCall {
public:
    struct Definition {
        const char* vertexShader = "screen";
        const char* fragmentShader = nullptr;
        std::vector<QRhiTexture*> textures;
        int rowsPerInstance = 0; ///< Zero covers the target once.
        int verticesPerInstance = 4;
        bool adds = rowsPerInstance > 0; ///< Otherwise it replaces what the target holds.
    };

    DrawCall(QRhi& rhi, const RenderTarget& target, QRhiSampler& sampler, Definition definition);

    void setUniforms(QRhiResourceUpdateBatch& updates, Row a = {}, Row b = {}, Row c = {});
    void setInstances(QRhiResourceUpdateBatch& updates, const std::vector<Row>& rows);

    /// Call it within a pass on this draw's target.
    void record(QRhiCommandBuffer& commands);
    /// Records it as a pass of its own.
    void run(QRhiCommandBuffer& commands);

private:
    QRhi& m_rhi;
    const RenderTarget& m_target;
    Definition m_definition;
    int m_instances = 0;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiBuffer> m_vertices;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
};

} // namespace fanlight::render
