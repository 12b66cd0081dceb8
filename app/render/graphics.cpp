#include "app/render/graphics.h"

#include "app/platform/abilities.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QQuickWindow>
#include <QtGui/private/qguiapplication_p.h>
#include <qpa/qplatformintegration.h>

#if QT_CONFIG(vulkan)
#include <QVulkanInstance>
#endif

namespace fanlight::render {
namespace {

bool suitsRenderer(const QSurfaceFormat& format) {
    QOpenGLContext probe;
    probe.setFormat(format);
    if (!probe.create())
        return false;
    if (!probe.isOpenGLES())
        return probe.format().version() >= qMakePair(3, 3);
    // OpenGL ES 3.0 can read a texture of floats, but needs an extension to draw into one.
    QOffscreenSurface surface;
    surface.setFormat(probe.format());
    surface.create();
    return probe.format().majorVersion() >= 3 && probe.makeCurrent(&surface) &&
           (probe.hasExtension("GL_EXT_color_buffer_float") ||
            probe.hasExtension("GL_EXT_color_buffer_half_float"));
}

bool chooseOpenGl() {
    const QSurfaceFormat usual = QSurfaceFormat::defaultFormat();
    // Some drivers offer 3.3 only as a core profile.
    QSurfaceFormat core = usual;
    core.setVersion(3, 3);
    core.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat embedded = usual;
    embedded.setRenderableType(QSurfaceFormat::OpenGLES);
    embedded.setVersion(3, 0);
    for (const QSurfaceFormat& format : {usual, core, embedded}) {
        if (suitsRenderer(format)) {
            if (format != usual)
                QSurfaceFormat::setDefaultFormat(format);
            return true;
        }
    }
    return false;
}

} // namespace

QString chooseGraphics() {
    if (!platform::abilities().probesGraphics)
        return {};
    const QSGRendererInterface::GraphicsApi api = QQuickWindow::graphicsApi();
    if (!QGuiApplicationPrivate::platformIntegration()->hasCapability(
            QPlatformIntegration::RhiBasedRendering))
        return QObject::tr(
                   "Drawing light needs a display with OpenGL 3.3, and the \"%1\" platform has no "
                   "graphics.")
            .arg(QGuiApplication::platformName());
    if (!QSGRendererInterface::isApiRhiBased(api) ||
        QQuickWindow::sceneGraphBackend() == u"software")
        return QObject::tr(
            "Drawing light needs OpenGL 3.3, but Qt Quick is set to its software backend. "
            "Unset QT_QUICK_BACKEND.");

#if QT_CONFIG(vulkan)
    if (api == QSGRendererInterface::Vulkan && !QVulkanInstance().create())
        return QObject::tr("Qt Quick is set to Vulkan, which this system does not offer. Unset "
                           "QSG_RHI_BACKEND.");
#endif
    if (api != QSGRendererInterface::OpenGL || chooseOpenGl())
        return {};
    return QObject::tr(
        "Drawing light needs OpenGL 3.3, or OpenGL ES 3.0 with floating-point targets, and "
        "this display offers neither. Mesa's software driver is enough (on Debian, "
        "libgl1-mesa-dri).");
}

bool canSumInFloats(QRhi& rhi) {
    if (!rhi.isTextureFormatSupported(QRhiTexture::RGBA32F))
        return false;
    if (rhi.backend() != QRhi::OpenGLES2)
        return true;
    // Qt goes by the version alone, but OpenGL ES has each of these three as an extension.
    rhi.makeThreadLocalNativeContextCurrent();
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    return !context.isOpenGLES() || (context.hasExtension("GL_EXT_color_buffer_float") &&
                                     context.hasExtension("GL_EXT_float_blend") &&
                                     context.hasExtension("GL_OES_texture_float_linear"));
}

} // namespace fanlight::render
