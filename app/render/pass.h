#pragma once

#include "app/render/frame.h"
#include "app/render/rhi.h"

#include <memory>

namespace fanlight::render {

/// A texture that can be drawn into.
class Target {
public:
    Target(QRhi& rhi, QRhiTexture::Format format);

    void resize(QSize size);
    [[nodiscard]] QSize size() const { return m_texture->pixelSize(); }
    [[nodiscard]] QRhiTexture* texture() const { return m_texture.get(); }
    [[nodiscard]] QRhiTextureRenderTarget* target() const { return m_target.get(); }

private:
    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiRenderPassDescriptor> m_descriptor;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
};

/// One draw call: a pair of shaders, their textures, and any instances.
class Draw {
public:
    struct Recipe {
        const char* vertexShader = "screen";
        const char* fragmentShader = nullptr;
        std::vector<QRhiTexture*> textures;
        int rowsPerInstance = 0; ///< Zero covers the target once. Instances add their light.
        int verticesPerInstance = 4;
    };

    Draw(QRhi& rhi, const Target& target, QRhiSampler& sampler, Recipe recipe);

    void setUniforms(QRhiResourceUpdateBatch& updates, Row a = {}, Row b = {}, Row c = {});
    void setInstances(QRhiResourceUpdateBatch& updates, const std::vector<Row>& rows);

    /// Within a pass on this draw's target.
    void record(QRhiCommandBuffer& commands);
    /// As a pass of its own.
    void run(QRhiCommandBuffer& commands);

private:
    QRhi& m_rhi;
    const Target& m_target;
    Recipe m_recipe;
    int m_instances = 0;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiBuffer> m_vertices;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
    QRhiGraphicsPipeline* m_pipeline = nullptr;
};

void beginPass(QRhiCommandBuffer& commands, const Target& target);

} // namespace fanlight::render
