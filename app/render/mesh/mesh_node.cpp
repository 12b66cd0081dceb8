#include "app/render/mesh/mesh_node.h"

#include "app/render/mesh/mesh_drawer.h"

#include <QQuickWindow>
#include <QSGRenderNode>

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
#include <QtQuick/private/qsgrendernode_p.h>
#endif

namespace fanlight::render {
namespace {

class MeshNode : public QSGRenderNode {
public:
    explicit MeshNode(QQuickWindow& window)
        : m_window(window), m_rhi(*static_cast<QRhi*>(window.rendererInterface()->getResource(
                                &window, QSGRendererInterface::RhiResource))),
          m_drawer(m_rhi, true) {}

    void show(std::shared_ptr<const Mesh> mesh) {
        m_mesh = std::move(mesh);
        markDirty(DirtyMaterial);
    }

    [[nodiscard]] StateFlags changedStates() const override { return ViewportState | ScissorState; }
    [[nodiscard]] RenderingFlags flags() const override {
        return RenderingFlags(BoundedRectRendering) | NoExternalRendering;
    }
    [[nodiscard]] QRectF rect() const override {
        return {{}, QSizeF(m_mesh->size) / m_window.effectiveDevicePixelRatio()};
    }

    void prepare() override {
        // It starts at a whole pixel, so that its text stays sharp.
        const double ratio = m_window.effectiveDevicePixelRatio();
        const QTransform map = matrix()->toTransform();
        QRhiResourceUpdateBatch* updates = m_rhi.nextResourceUpdateBatch();
        m_drawer.prepare(*updates, m_mesh, renderTarget()->pixelSize(),
                         {{map.m11(), map.m12(), map.m21(), map.m22(), std::round(map.dx() * ratio),
                           std::round(map.dy() * ratio)},
                          inheritedOpacity()});
        commandBuffer()->resourceUpdate(updates);
    }

    void render(const RenderState* state) override {
        QRect part({}, renderTarget()->pixelSize());
        if (const QRect scissor = state->scissorRect(); state->scissorEnabled())
            part = {QPoint(scissor.x(), part.height() - scissor.y() - scissor.height()),
                    scissor.size()};
        m_drawer.record(*commandBuffer(), *renderTarget()->renderPassDescriptor(), part);
    }

private:
#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
    [[nodiscard]] QRhiRenderTarget* renderTarget() {
        return QSGRenderNodePrivate::get(this)->m_rt.rt;
    }
    [[nodiscard]] QRhiCommandBuffer* commandBuffer() {
        return QSGRenderNodePrivate::get(this)->m_rt.cb;
    }
#endif

    QQuickWindow& m_window;
    QRhi& m_rhi;
    MeshDrawer m_drawer;
    std::shared_ptr<const Mesh> m_mesh;
};

} // namespace

QSGNode* updateMeshNode(QSGNode* node, QQuickWindow& window, std::shared_ptr<const Mesh> mesh) {
    auto* own = node != nullptr ? static_cast<MeshNode*>(node) : new MeshNode(window);
    own->show(std::move(mesh));
    return own;
}

} // namespace fanlight::render
