#include "app/ui/shell/main_window.h"

#include "app/render/buffer_pool.h"
#include "app/ui/classroom/presenter.h"
#include "app/ui/shell/focus_guard.h"
#include "app/ui/shell/opener.h"
#include "app/ui/shell/window_size.h"
#include "app/ui/shell/work_file.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QIcon>
#include <QQuickWindow>
#include <QStandardPaths>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace fanlight::ui {
namespace {

/// Qt reads these as the first engine and the first window are made.
void avoidQtFaults() {
    // Quick3D frees a closed view's scene while a render thread may still be drawing it.
    qputenv("QSG_RENDER_LOOP", "basic");
    // Qt 6.4's collector crashes on stale values in the frames of just-in-time compiled code.
    qputenv("QV4_FORCE_INTERPRETER", "1");
    // On a full disk Qt leaves short files in these two caches, and crashes on them ever after.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
}
Q_COREAPP_STARTUP_FUNCTION(avoidQtFaults)

QString usersSettingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           u"/fanlight/settings.json"_s;
}

} // namespace

MainWindow::MainWindow(const Options& options)
    : m_shell(new Shell(options.settingsFile.isEmpty() ? usersSettingsFile() : options.settingsFile,
                        options.graphicsProblem, &m_engine)) {

    if (!options.graphicsProblem.isEmpty())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    if (!options.page.isEmpty())
        m_shell->setPage(options.page);
    if (!options.file.isEmpty())
        model<Opener>().openOrThrow(options.file);
    const QSize size = options.size.isEmpty() ? openingSize(*m_shell) : options.size;
    m_engine.addImportPath(u"qrc:/qt/qml"_s);
    m_engine.setInitialProperties({{u"width"_s, size.width()}, {u"height"_s, size.height()}});
    m_engine.load(QUrl(u"qrc:/qt/qml/Fanlight/Main.qml"_s));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr)
        throw std::runtime_error("The interface could not be loaded. A Qt Quick module named above "
                                 "may be missing; scripts/run installs them.");
    m_window->setIcon(QIcon(u":/icon.svg"_s));
    QObject::connect(m_shell, &Shell::changed, m_window, [this, shown = m_shell->page()]() mutable {
        if (std::exchange(shown, m_shell->page()) != m_shell->page())
            render::emptyBufferPool(*m_window);
    });
    keepFocusInSight(*m_window);
    m_window->installEventFilter(this);
    if (options.size.isEmpty()) {
        rememberSize(*m_window, *m_shell);
        model<Presenter>().setWindow(m_window);
    }
    if (options.present)
        model<Presenter>().start();
}

MainWindow::~MainWindow() {
    m_window->removeEventFilter(this);
    // The models use the shell as they go, so it must be the last of the engine's children.
    m_shell->setParent(nullptr);
    m_shell->setParent(&m_engine);
}

bool MainWindow::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    for (WorkFile* file : m_engine.findChildren<WorkFile*>()) {
        if (!file->mayClose([this] { QTimer::singleShot(0, m_window, &QWindow::close); })) {
            event->ignore();
            return true;
        }
    }
    return false;
}

QImage MainWindow::settledImage() {
    constexpr int settlingMilliseconds = 600;
    QEventLoop loop;
    QObject::connect(
        m_window, &QQuickWindow::frameSwapped, &loop,
        [&] { QTimer::singleShot(settlingMilliseconds, &loop, &QEventLoop::quit); },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    m_window->update();
    loop.exec();
    return m_window->grabWindow();
}

} // namespace fanlight::ui
