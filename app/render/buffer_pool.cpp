#include "app/render/buffer_pool.h"

#include <QQuickWindow>

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
#include <QtQuick/private/qquickwindow_p.h>
#include <QtQuick/private/qsgrenderer_p.h>
#endif

namespace fanlight::render {

void emptyBufferPool([[maybe_unused]] QQuickWindow& window) {
#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
    // Only the renderer's end frees the pool. A window that finds it gone makes another.
    const auto dropRenderer = [&window] {
        QSGRenderer*& renderer = QQuickWindowPrivate::get(&window)->renderer;
        if (renderer == nullptr)
            return;
        // The root goes first, or the renderer leaks what it keeps for each node.
        renderer->rootNode()->removeAllChildNodes();
        delete renderer->rootNode();
        delete std::exchange(renderer, nullptr);
    };
    if (QSGRendererInterface::isApiRhiBased(QQuickWindow::graphicsApi()))
        window.scheduleRenderJob(QRunnable::create(dropRenderer),
                                 QQuickWindow::BeforeSynchronizingStage);
#endif
}

} // namespace fanlight::render
