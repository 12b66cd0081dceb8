#include "app/render/light_node.h"

#include "app/render/renderer.h"

#include <QQuickWindow>
#include <QSGSimpleTextureNode>

namespace fanlight::render {
namespace {

template <class Resource>
Resource* resourceOf(QQuickWindow& window, QSGRendererInterface::Resource which) {
    return static_cast<Resource*>(window.rendererInterface()->getResource(&window, which));
}

/// Lends the renderer's output to the scene graph.
class FinishedTexture : public QSGTexture {
public:
    explicit FinishedTexture(QRhiTexture* texture) : m_texture(texture) {}
    [[nodiscard]] qint64 comparisonKey() const override {
        return reinterpret_cast<qint64>(m_texture);
    }
    [[nodiscard]] QRhiTexture* rhiTexture() const override { return m_texture; }
    [[nodiscard]] QSize textureSize() const override { return m_texture->pixelSize(); }
    [[nodiscard]] bool hasAlphaChannel() const override { return false; }
    [[nodiscard]] bool hasMipmaps() const override { return false; }

private:
    QRhiTexture* m_texture;
};

class LightNode : public QSGSimpleTextureNode {
public:
    explicit LightNode(QQuickWindow& window)
        : m_window(window),
          m_renderer(*resourceOf<QRhi>(window, QSGRendererInterface::RhiResource)),
          m_texture(m_renderer.finished()) {
        setTexture(&m_texture);
        QObject::connect(
            &window, &QQuickWindow::beforeRendering, &m_texture, [this] { drawWaitingFrame(); },
            Qt::DirectConnection);
    }

    void show(Frame frame) {
        m_renderer.resize(frame.size);
        setSourceRect(QRect({}, frame.size));
        // Unscaled, the nearest texel is the right one, and a CPU finds it much faster.
        const bool scaled =
            frame.size != (rect().size() * m_window.effectiveDevicePixelRatio()).toSize();
        setFiltering(scaled ? QSGTexture::Linear : QSGTexture::Nearest);
        m_waiting = std::move(frame);
        markDirty(DirtyMaterial);
    }

private:
    void drawWaitingFrame() {
        auto* swapChain =
            resourceOf<QRhiSwapChain>(m_window, QSGRendererInterface::RhiSwapchainResource);
        if (m_waiting && swapChain != nullptr) {
            m_renderer.record(*swapChain->currentFrameCommandBuffer(), *m_waiting);
            m_waiting.reset();
        }
    }

    QQuickWindow& m_window;
    Renderer m_renderer;
    FinishedTexture m_texture;
    std::optional<Frame> m_waiting;
};

} // namespace

QSGNode* updateLightNode(QSGNode* node, QQuickWindow& window, const QRectF& area,
                         std::optional<Frame> frame) {
    if (node == nullptr && !frame)
        return nullptr;
    auto* light = node != nullptr ? static_cast<LightNode*>(node) : new LightNode(window);
    light->setRect(area);
    if (frame)
        light->show(std::move(*frame));
    return light;
}

} // namespace fanlight::render
