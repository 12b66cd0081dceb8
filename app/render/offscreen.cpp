#include "app/render/offscreen.h"

#include "app/render/renderer.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickGraphicsConfiguration>
#include <QQuickRenderControl>
#include <QQuickWindow>
#include <QtGui/private/qguiapplication_p.h>
#include <qpa/qplatformintegration.h>

#if QT_CONFIG(vulkan)
#include <QVulkanInstance>
#endif

using namespace Qt::StringLiterals;

namespace fanlight::render {

QString graphicsProblem() {
    const QSGRendererInterface::GraphicsApi api = QQuickWindow::graphicsApi();
    if (!QGuiApplicationPrivate::platformIntegration()->hasCapability(
            QPlatformIntegration::RhiBasedRendering))
        return u"Drawing light needs a display with OpenGL 3.3, and the \"%1\" platform has no "
               "graphics."_s.arg(QGuiApplication::platformName());
    if (!QSGRendererInterface::isApiRhiBased(api) ||
        QQuickWindow::sceneGraphBackend() == u"software")
        return u"Drawing light needs OpenGL 3.3, but Qt Quick is set to its software backend. "
               "Unset QT_QUICK_BACKEND."_s;

#if QT_CONFIG(vulkan)
    if (api == QSGRendererInterface::Vulkan && !QVulkanInstance().create())
        return u"Qt Quick is set to Vulkan, which this system does not offer. Unset "
               "QSG_RHI_BACKEND."_s;
#endif
    if (api != QSGRendererInterface::OpenGL)
        return {};
    QOpenGLContext probe;
    if (probe.create() && probe.format().version() >= qMakePair(3, probe.isOpenGLES() ? 0 : 3))
        return {};
    return u"Drawing light needs OpenGL 3.3, which this display does not offer. Mesa's software "
           "driver is enough (on Debian, libgl1-mesa-dri)."_s;
}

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
        return QImage(reinterpret_cast<const uchar*>(read.data.constData()), read.pixelSize.width(),
                      read.pixelSize.height(), format)
            .copy();
    }
};

OffscreenRenderer::OffscreenRenderer() {
    if (const QString problem = graphicsProblem(); !problem.isEmpty())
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
