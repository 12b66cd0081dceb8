#include "app/render/pass.h"

#include "app/render/pipelines.h"

namespace fanlight::render {

Target::Target(QRhi& rhi, QRhiTexture::Format format)
    : m_texture(rhi.newTexture(format, {1, 1}, 1,
                               QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource)) {
    m_texture->create();
    m_target.reset(rhi.newTextureRenderTarget({m_texture.get()}));
    m_descriptor.reset(m_target->newCompatibleRenderPassDescriptor());
    m_target->setRenderPassDescriptor(m_descriptor.get());
    m_target->create();
}

void Target::resize(QSize size) {
    size = size.expandedTo({1, 1});
    if (size == this->size())
        return;
    m_texture->setPixelSize(size);
    m_texture->create();
    m_target->create();
}

Draw::Draw(QRhi& rhi, const Target& target, QRhiSampler& sampler, Recipe recipe)
    : m_rhi(rhi), m_target(target), m_recipe(std::move(recipe)),
      m_uniforms(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, 4 * sizeof(Row))),
      m_bindings(rhi.newShaderResourceBindings()) {
    m_uniforms->create();
    using Binding = QRhiShaderResourceBinding;
    std::vector<Binding> bindings{
        Binding::uniformBuffer(0, Binding::VertexStage | Binding::FragmentStage, m_uniforms.get())};
    for (QRhiTexture* texture : m_recipe.textures)
        bindings.push_back(Binding::sampledTexture(static_cast<int>(bindings.size()),
                                                   Binding::FragmentStage, texture, &sampler));
    m_bindings->setBindings(bindings.begin(), bindings.end());
    m_bindings->create();
}

void Draw::setUniforms(QRhiResourceUpdateBatch& updates, Row a, Row b, Row c) {
    const QSize size = m_target.size();
    const int topRowSign = m_rhi.isYUpInNDC() == m_rhi.isYUpInFramebuffer() ? 1 : -1;
    const std::array rows{row(1.0 / size.width(), 1.0 / size.height(), topRowSign), a, b, c};
    updates.updateDynamicBuffer(m_uniforms.get(), 0, sizeof(rows), rows.data());
}

void Draw::setInstances(QRhiResourceUpdateBatch& updates, const std::vector<Row>& rows) {
    m_instances = static_cast<int>(rows.size()) / m_recipe.rowsPerInstance;
    if (m_instances == 0)
        return;
    const int bytes = static_cast<int>(rows.size() * sizeof(Row));
    if (!m_vertices || static_cast<int>(m_vertices->size()) < bytes) {
        m_vertices.reset(m_rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::VertexBuffer, 2 * bytes));
        m_vertices->create();
    }
    updates.updateDynamicBuffer(m_vertices.get(), 0, bytes, rows.data());
}

void Draw::record(QRhiCommandBuffer& commands) {
    const bool instanced = m_recipe.rowsPerInstance > 0;
    if (instanced && m_instances == 0)
        return;
    // Built on first use, so that a page does not wait for shaders that it never needs.
    if (m_pipeline == nullptr)
        m_pipeline = sharedPipeline(m_rhi,
                                    {m_recipe.vertexShader, m_recipe.fragmentShader,
                                     m_target.texture()->format(), m_recipe.rowsPerInstance,
                                     m_recipe.textures.size()},
                                    *m_bindings, *m_target.target()->renderPassDescriptor());
    const QSizeF size = m_target.size();
    commands.setGraphicsPipeline(m_pipeline);
    commands.setViewport(
        {0, 0, static_cast<float>(size.width()), static_cast<float>(size.height())});
    commands.setShaderResources(m_bindings.get());
    if (instanced) {
        const QRhiCommandBuffer::VertexInput input{m_vertices.get(), 0};
        commands.setVertexInput(0, 1, &input);
        commands.draw(m_recipe.verticesPerInstance, m_instances);
    } else {
        commands.draw(3);
    }
}

void Draw::run(QRhiCommandBuffer& commands) {
    beginPass(commands, m_target);
    record(commands);
    commands.endPass();
}

void beginPass(QRhiCommandBuffer& commands, const Target& target) {
    commands.beginPass(target.target(), Qt::transparent, {1, 0});
}

} // namespace fanlight::render
