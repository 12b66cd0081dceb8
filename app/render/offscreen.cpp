#include "app/render/offscreen.h"

#include "app/render/graphics.h"
#include "app/render/renderer.h"

#include <QQuickGraphicsConfiguration>
#include <QQuickRenderControl>
#include <QQuickWindow>

#if QT_CONFIG(vulkan)
#include <QVulkanInstance>
#endif

namespace fanlight::render {

struct OffscreenRenderer::Parts {
#if QT_CONFIG(vulkan)
    QVulkanInstance vulkan;
#endif

    QQuickRenderControl control;
    QQuickWindow window{&control};
    QRhi* rhi = nullptr;
    std::unique_ptr<Renderer> renderer;

    QImage draw(const Frame& frame, QRhiTexture* result) const {
        QRhiCommandBuffer* commands = nullptr;
        if (rhi->beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
            throw std::runtime_error("The graphics device stopped responding.");
        renderer->record(*commands, frame);
        QRhiReadbackResult read;
        QRhiResourceUpdateBatch* updates = rhi->nextResourceUpdateBatch();
        updates->readBackTexture(result, &read);
        commands->resourceUpdate(updates);
        rhi->endOffscreenFrame();

        const QImage::Format format =
            read.format == QRhiTexture::RGBA32F   ? QImage::Format_RGBA32FPx4
            : read.format == QRhiTexture::RGBA16F ? QImage::Format_RGBA16FPx4
                                                  : QImage::Format_RGBX8888;
        // The image takes over the bytes, so that they are not copied.
        auto* bytes = new QByteArray(std::move(read.data));
        return {reinterpret_cast<uchar*>(bytes->data()),
                read.pixelSize.width(),
                read.pixelSize.height(),
                format,
                [](void* owned) { delete static_cast<QByteArray*>(owned); },
                bytes};
    }
};

OffscreenRenderer::OffscreenRenderer() {
    if (const QString problem = chooseGraphics(); !problem.isEmpty())
        throw std::runtime_error(problem.toStdString());
    // Qt Quick picks the platform's graphics API and sets it up.
    m_parts = std::make_unique<Parts>();

#if QT_CONFIG(vulkan)
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::Vulkan) {
        m_parts->vulkan.setExtensions(QQuickGraphicsConfiguration::preferredInstanceExtensions());
        if (m_parts->vulkan.create())
            m_parts->window.setVulkanInstance(&m_parts->vulkan);
    }
#endif
    if (!m_parts->control.initialize())
        throw std::runtime_error("The graphics device could not be started.");
    QQuickWindow& window = m_parts->window;
    m_parts->rhi = static_cast<QRhi*>(
        window.rendererInterface()->getResource(&window, QSGRendererInterface::RhiResource));
    m_parts->renderer = std::make_unique<Renderer>(*m_parts->rhi);
}

OffscreenRenderer::~OffscreenRenderer() = default;

QImage OffscreenRenderer::finished(const Frame& frame) {
    return m_parts->draw(frame, m_parts->renderer->finished());
}

QImage OffscreenRenderer::beams(const Frame& frame) {
    return m_parts->draw(frame, m_parts->renderer->beams())
        .convertToFormat(QImage::Format_RGBA32FPx4);
}

} // namespace fanlight::render
