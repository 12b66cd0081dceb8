#include "app/render/pass.h"

#include "app/render/pipelines.h"

namespace fanlight::render {

void fillBuffer(QRhi& rhi, QRhiResourceUpdateBatch& updates, std::unique_ptr<QRhiBuffer>& buffer,
                QRhiBuffer::UsageFlag usage, std::span<const std::byte> bytes) {
    const int size = static_cast<int>(bytes.size());
    if (!buffer || static_cast<int>(buffer->size()) < size) {
        buffer.reset(rhi.newBuffer(QRhiBuffer::Dynamic, usage, 2 * size));
        buffer->create();
    }
    updates.updateDynamicBuffer(buffer.get(), 0, size, bytes.data());
}

RenderTarget::RenderTarget(QRhi& rhi, QRhiTexture::Format format)
    : m_texture(rhi.newTexture(format, {1, 1}, 1,
                               QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource)) {
    m_clearing.target.reset(rhi.newTextureRenderTarget({m_texture.get()}));
    m_keeping.target.reset(rhi.newTextureRenderTarget(
        {m_texture.get()}, QRhiTextureRenderTarget::PreserveColorContents));
    create();
}

void RenderTarget::create() {
    m_texture->create();
    for (Attachment* attachment : {&m_clearing, &m_keeping}) {
        attachment->descriptor.reset(attachment->target->newCompatibleRenderPassDescriptor());
        attachment->target->setRenderPassDescriptor(attachment->descriptor.get());
        attachment->target->create();
    }
}

void RenderTarget::resize(QSize size) {
    size = size.expandedTo({1, 1});
    if (size == this->size())
        return;
    m_texture->setPixelSize(size);
    create();
}

void RenderTarget::setFormat(QRhiTexture::Format format) {
    if (format == m_texture->format())
        return;
    m_texture->setFormat(format);
    create();
}

void RenderTarget::beginPass(QRhiCommandBuffer& commands) const {
    commands.beginPass(m_clearing.target.get(), Qt::transparent, {1, 0});
}

void RenderTarget::resumePass(QRhiCommandBuffer& commands) const {
    commands.beginPass(m_keeping.target.get(), Qt::transparent, {1, 0});
}

DrawCall::DrawCall(QRhi& rhi, const RenderTarget& target, QRhiSampler& sampler,
                   Definition definition)
    : m_rhi(rhi), m_target(target), m_definition(std::move(definition)),
      m_uniforms(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, 4 * sizeof(Row))),
      m_bindings(rhi.newShaderResourceBindings()) {
    m_uniforms->create();
    using Binding = QRhiShaderResourceBinding;
    std::vector<Binding> bindings{
        Binding::uniformBuffer(0, Binding::VertexStage | Binding::FragmentStage, m_uniforms.get())};
    for (QRhiTexture* texture : m_definition.textures)
        bindings.push_back(Binding::sampledTexture(static_cast<int>(bindings.size()),
                                                   Binding::FragmentStage, texture, &sampler));
    m_bindings->setBindings(bindings.begin(), bindings.end());
    m_bindings->create();
}

void DrawCall::setUniforms(QRhiResourceUpdateBatch& updates, Row a, Row b, Row c) {
    const QSize size = m_target.size();
    const int topRowSign = m_rhi.isYUpInNDC() == m_rhi.isYUpInFramebuffer() ? 1 : -1;
    const std::array rows{row(1.0 / size.width(), 1.0 / size.height(), topRowSign), a, b, c};
    updates.updateDynamicBuffer(m_uniforms.get(), 0, sizeof(rows), rows.data());
}

void DrawCall::setInstances(QRhiResourceUpdateBatch& updates, const std::vector<Row>& rows) {
    m_instances = static_cast<int>(rows.size()) / m_definition.rowsPerInstance;
    if (m_instances > 0)
        fillBuffer(m_rhi, updates, m_vertices, QRhiBuffer::VertexBuffer,
                   std::as_bytes(std::span(rows)));
}

void DrawCall::record(QRhiCommandBuffer& commands) {
    const bool instanced = m_definition.rowsPerInstance > 0;
    if (instanced && m_instances == 0)
        return;
    // It is built on first use, so that a page does not wait for shaders that it never needs.
    QRhiGraphicsPipeline* pipeline = sharedPipeline(
        m_rhi,
        {m_definition.vertexShader, m_definition.fragmentShader, m_target.texture()->format(),
         m_definition.rowsPerInstance, m_definition.textures.size(), m_definition.adds},
        *m_bindings, m_target.descriptor());
    const QSizeF size = m_target.size();
    commands.setGraphicsPipeline(pipeline);
    commands.setViewport(
        {0, 0, static_cast<float>(size.width()), static_cast<float>(size.height())});
    commands.setShaderResources(m_bindings.get());
    if (instanced) {
        const QRhiCommandBuffer::VertexInput input{m_vertices.get(), 0};
        commands.setVertexInput(0, 1, &input);
        commands.draw(m_definition.verticesPerInstance, m_instances);
    } else {
        commands.draw(3);
    }
}

void DrawCall::run(QRhiCommandBuffer& commands) {
    m_target.beginPass(commands);
    record(commands);
    commands.endPass();
}

} // namespace fanlight::render
