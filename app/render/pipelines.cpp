#include "app/render/pipelines.h"

#include "app/render/frame.h"

#include <QFile>

#include <map>
#include <memory>

using namespace Qt::StringLiterals;

namespace fanlight::render {
namespace {

using Pipelines = std::map<decltype(PipelineKind().key()), std::unique_ptr<QRhiGraphicsPipeline>>;

Pipelines& pipelinesOf(QRhi& rhi) {
    static std::map<QRhi*, Pipelines> byDevice;
    const auto [entry, added] = byDevice.try_emplace(&rhi);
    if (added)
        rhi.addCleanupCallback([](QRhi* closing) { byDevice.erase(closing); });
    return entry->second;
}

QShader loadShader(std::string_view name, const char* stage) {
    QFile file(u":/shaders/%1.%2.qsb"_s.arg(QLatin1StringView(name.data(), std::ssize(name)),
                                            QLatin1StringView(stage)));
    return QShader::fromSerialized(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

void readInstances(QRhiGraphicsPipeline& pipeline, int rows) {
    constexpr quint32 rowBytes = sizeof(Row);
    std::vector<QRhiVertexInputAttribute> attributes;
    attributes.reserve(rows);
    for (int i = 0; i < rows; ++i)
        attributes.emplace_back(0, i, QRhiVertexInputAttribute::Float4, i * rowBytes);
    QRhiVertexInputLayout layout;
    layout.setBindings({{rows * rowBytes, QRhiVertexInputBinding::PerInstance}});
    layout.setAttributes(attributes.begin(), attributes.end());
    pipeline.setVertexInputLayout(layout);
}

void readMeshes(QRhiGraphicsPipeline& pipeline) {
    using Attribute = QRhiVertexInputAttribute;
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(Mesh::Vertex)}});
    layout.setAttributes({{0, 0, Attribute::Float4, offsetof(Mesh::Vertex, at)},
                          {0, 1, Attribute::Float2, offsetof(Mesh::Vertex, texel)},
                          {0, 2, Attribute::UNormByte4, offsetof(Mesh::Vertex, colour)}});
    pipeline.setVertexInputLayout(layout);
    pipeline.setTopology(QRhiGraphicsPipeline::Triangles);
    pipeline.setFlags(QRhiGraphicsPipeline::UsesScissor);
}

} // namespace

QRhiGraphicsPipeline* sharedPipeline(QRhi& rhi, const PipelineKind& kind,
                                     QRhiShaderResourceBindings& layout,
                                     QRhiRenderPassDescriptor& pass) {
    std::unique_ptr<QRhiGraphicsPipeline>& pipeline = pipelinesOf(rhi)[kind.key()];
    if (pipeline)
        return pipeline.get();
    pipeline.reset(rhi.newGraphicsPipeline());
    pipeline->setShaderStages(
        {{QRhiShaderStage::Vertex, loadShader(kind.vertexShader, "vert")},
         {QRhiShaderStage::Fragment, loadShader(kind.fragmentShader, "frag")}});
    pipeline->setTopology(QRhiGraphicsPipeline::TriangleStrip);
    if (kind.rowsPerInstance > 0)
        readInstances(*pipeline, kind.rowsPerInstance);
    if (kind.isForMeshes)
        readMeshes(*pipeline);
    QRhiGraphicsPipeline::TargetBlend blend;
    blend.enable = kind.adds || kind.isForMeshes;
    if (kind.adds)
        blend.dstColor = blend.dstAlpha = QRhiGraphicsPipeline::One;
    pipeline->setTargetBlends({blend});
    // Only creation reads these two, so they need not last as long as the pipeline does.
    pipeline->setShaderResourceBindings(&layout);
    pipeline->setRenderPassDescriptor(&pass);
    pipeline->create();
    return pipeline.get();
}

} // namespace fanlight::render
