#include "app/render/mesh/mesh_drawer.h"

#include "app/render/pass.h"
#include "app/render/pipelines.h"

namespace fanlight::render {

MeshDrawer::MeshDrawer(QRhi& rhi, bool isOnWindow)
    : m_rhi(rhi), m_isOnWindow(isOnWindow),
      m_uniforms(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, 4 * sizeof(Row))) {
    m_uniforms->create();
}

void MeshDrawer::prepare(QRhiResourceUpdateBatch& updates, const std::shared_ptr<const Mesh>& mesh,
                         QSize targetSize, const Placing& placing) {
    if (targetSize != m_targetSize || placing != m_placing) {
        m_targetSize = targetSize;
        m_placing = placing;
        const QTransform& map = placing.toTarget;
        const std::array rows{row(1.0 / targetSize.width(), 1.0 / targetSize.height(),
                                  isFirstRowUp() == m_rhi.isYUpInNDC() ? -1 : 1),
                              row(map.m11(), map.m12(), map.m21(), map.m22()),
                              row(map.dx(), map.dy(), placing.opacity), Row{}};
        updates.updateDynamicBuffer(m_uniforms.get(), 0, sizeof(rows), rows.data());
    }
    if (std::exchange(m_mesh, mesh) != mesh && !mesh->indices.empty())
        upload(updates);
}

void MeshDrawer::upload(QRhiResourceUpdateBatch& updates) {
    fillBuffer(m_rhi, updates, m_vertices, QRhiBuffer::VertexBuffer,
               std::as_bytes(std::span(m_mesh->vertices)));
    fillBuffer(m_rhi, updates, m_indices, QRhiBuffer::IndexBuffer,
               std::as_bytes(std::span(m_mesh->indices)));
    m_textures.resize(m_mesh->images.size());
    for (std::size_t i = 0; i < m_textures.size(); ++i) {
        const QImage& image = m_mesh->images[i];
        Texture& slot = m_textures[i];
        if (image.isNull() || std::exchange(slot.key, image.cacheKey()) == image.cacheKey())
            continue;
        if (!slot.texture)
            slot.texture.reset(m_rhi.newTexture(QRhiTexture::RGBA8, {}));
        if (slot.texture->pixelSize() != image.size()) {
            slot.texture->setPixelSize(image.size());
            slot.texture->create();
        }
        // The shader swaps red and blue, which WebGL would leave to the CPU.
        updates.uploadTexture(slot.texture.get(), image);
    }
}

QRhiShaderResourceBindings& MeshDrawer::bindingsFor(const Mesh::Run& run) {
    const auto sampling = static_cast<std::size_t>(run.sampling);
    auto& bindings = run.image < 0 ? m_untextured : m_textures[run.image].bySampling[sampling];
    if (bindings)
        return *bindings;
    using Binding = QRhiShaderResourceBinding;
    std::vector<Binding> list{
        Binding::uniformBuffer(0, Binding::VertexStage | Binding::FragmentStage, m_uniforms.get())};
    if (run.image >= 0) {
        std::unique_ptr<QRhiSampler>& sampler = m_samplers[sampling];
        if (!sampler) {
            const auto filter =
                run.sampling == Mesh::Sampling::Blocky ? QRhiSampler::Nearest : QRhiSampler::Linear;
            const auto edge = run.sampling == Mesh::Sampling::Tiled ? QRhiSampler::Repeat
                                                                    : QRhiSampler::ClampToEdge;
            sampler.reset(m_rhi.newSampler(filter, filter, QRhiSampler::None, edge, edge));
            sampler->create();
        }
        list.push_back(Binding::sampledTexture(1, Binding::FragmentStage,
                                               m_textures[run.image].texture.get(), sampler.get()));
    }
    bindings.reset(m_rhi.newShaderResourceBindings());
    bindings->setBindings(list.begin(), list.end());
    bindings->create();
    return *bindings;
}

void MeshDrawer::record(QRhiCommandBuffer& commands, QRhiRenderPassDescriptor& pass, QRect part) {
    const std::vector<Mesh::Run>& runs = m_mesh->runs;
    const QRhiGraphicsPipeline* bound = nullptr;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Mesh::Run& run = runs[i];
        const std::size_t end =
            i + 1 < runs.size() ? runs[i + 1].firstIndex : m_mesh->indices.size();
        const QRect box =
            m_placing.toTarget.mapRect(QRectF(run.clip)).toRect() & part & QRect({}, m_targetSize);
        if (end == run.firstIndex || box.isEmpty())
            continue;
        QRhiShaderResourceBindings& bindings = bindingsFor(run);
        QRhiGraphicsPipeline* pipeline =
            sharedPipeline(m_rhi,
                           {.vertexShader = "mesh",
                            .fragmentShader = run.image < 0 ? "mesh" : "mesh-image",
                            .isForMeshes = true,
                            .isOnWindow = m_isOnWindow},
                           bindings, pass);
        const bool isNew = std::exchange(bound, pipeline) != pipeline;
        commands.setGraphicsPipeline(pipeline);
        if (isNew)
            commands.setViewport({0, 0, static_cast<float>(m_targetSize.width()),
                                  static_cast<float>(m_targetSize.height())});
        // A scissor counts from the bottom.
        commands.setScissor(
            {box.x(), isFirstRowUp() ? m_targetSize.height() - box.y() - box.height() : box.y(),
             box.width(), box.height()});
        commands.setShaderResources(&bindings);
        const QRhiCommandBuffer::VertexInput input{m_vertices.get(), 0};
        if (isNew)
            commands.setVertexInput(0, 1, &input, m_indices.get(), 0,
                                    QRhiCommandBuffer::IndexUInt32);
        commands.drawIndexed(static_cast<quint32>(end - run.firstIndex), 1, run.firstIndex);
    }
}

} // namespace fanlight::render
