#include "app/shell/main_window.h"

#include "app/book/chapter.h"
#include "app/classroom/formats/lesson_page.h"
#include "app/kit/painted_item.h"
#include "app/kit/painting/darkroom.h"
#include "app/kit/painting/lettering.h"
#include "app/platform/site.h"
#include "app/platform/site_files.h"
#include "app/render/buffer_pool.h"
#include "app/shell/action_guard.h"
#include "app/shell/focus_guard.h"
#include "app/shell/item_list.h"
#include "app/shell/item_search.h"
#include "app/shell/links.h"
#include "app/shell/outline.h"
#include "app/shell/read_aloud.h"
#include "app/shell/shell.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFontDatabase>
#include <QIcon>
#include <QQuickWindow>
#include <QTimer>

namespace fanlight::shell {

const platform::DeclaredSettings windowSettings("display", "height maximised width");

namespace {

/// Qt reads these as the first engine and the first window are made.
void configureQt() {
    // The window draws on the GUI thread, as it must in a browser. The renderer relies on that.
    qputenv("QSG_RENDER_LOOP", "basic");
    // Qt would sleep for 5 ms before each frame, however late that frame already is.
    if (!qEnvironmentVariableIsSet("QT_QPA_UPDATE_IDLE_TIME"))
        qputenv("QT_QPA_UPDATE_IDLE_TIME", "1");
    // A software rasteriser spends more on clearing and testing depth than the overdraw costs. With
    // no stencil, only upright rectangles can clip. The 3D views have buffers of their own.
    qputenv("QSG_NO_DEPTH_BUFFER", "1");
    qputenv("QSG_NO_STENCIL_BUFFER", "1");
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    // The collector crashes on stale values in the frames of just-in-time compiled code.
    qputenv("QV4_FORCE_INTERPRETER", "1");
#else
    // From Qt 6.8 the collector works in timed slices, so any fault in it would come only now and
    // then, on a busy machine. Without a limit it runs in one go, as in the Qt that tests use.
    qputenv("QV4_GC_TIMELIMIT", "0");
#endif
    // On a full disk Qt leaves short files in these two caches, and crashes on them ever after.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
}
Q_COREAPP_STARTUP_FUNCTION(configureQt)

/// Text that is already laid out keeps the fonts that it had, until its font is changed.
void layOutTextAgain(QQuickItem& item) {
    if (item.inherits("QQuickImplicitSizeItem") && item.property("font").isValid()) {
        const auto font = item.property("font").value<QFont>();
        QFont other = font;
        other.setPixelSize(std::max(1, font.pixelSize()) + 1);
        item.setProperty("font", other);
        item.setProperty("font", font);
    } else if (qobject_cast<kit::PaintedItem*>(&item) != nullptr) {
        item.polish();
    }
    for (QQuickItem* child : item.childItems())
        layOutTextAgain(*child);
}

} // namespace

MainWindow::MainWindow(const Options& options)
    : m_shell(std::make_unique<Shell>(options.settingsFile, options.graphicsProblem)) {
    kit::loadFonts();
    platform::Settings& settings = m_shell->services()->settings();
    if (!options.graphicsProblem.isEmpty())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    if (!options.page.isEmpty())
        m_shell->navigation()->setPage(options.page);
    if (!options.file.isEmpty())
        m_shell->opener()->openOrThrow(options.file);
    // A browser has nowhere to print a refusal, so the window opens and shows it.
    const QString link = platform::openingLink();
    const bool isResumed = m_shell->resume(
        options.session.isEmpty() ? platform::sessionBeforeReload() : options.session);
    if (const QByteArray packed = platform::packedFile(classroom::packedLessonName.toString());
        !packed.isEmpty()) {
        m_shell->services()->notices()->attempt([&] { m_shell->lessons()->openPacked(packed); });
        m_shell->navigation()->setPage(u"lessons"_s);
    } else if (!isResumed && !link.isEmpty()) {
        m_shell->opener()->open(link);
    }
    if (!isResumed && options.file.isEmpty()) {
        m_shell->live()->remind();
        m_shell->lessons()->livePupil()->offerToRejoin();
    }
    const QSize size = options.size.isEmpty() ? platform::openingSize(settings) : options.size;
    m_shell->preferences()->giveTo(m_engine);
    m_engine.addImportPath(u"qrc:/qt/qml"_s);
    m_engine.setInitialProperties({{u"shell"_s, QVariant::fromValue(m_shell.get())},
                                   {u"width"_s, size.width()},
                                   {u"height"_s, size.height()}});
    m_engine.load(QUrl(u"qrc:/qt/qml/Fanlight/Shell/Main.qml"_s));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr)
        throw std::runtime_error("The interface could not be loaded. A Qt Quick module named above "
                                 "may be missing; scripts/run installs them.");
    m_window->setIcon(QIcon(u":/icon.svg"_s));
    connect(m_shell->navigation(), &Navigation::changed, m_window,
            [this] { render::emptyBufferPool(*m_window); });
    guardFocus(*m_window);
    m_guard = new ActionGuard(*m_window);
    m_readAloud =
        new ReadAloud(*m_window, *m_shell->preferences(), *m_shell->services()->notices());
    m_window->installEventFilter(this);
    if (options.size.isEmpty()) {
        platform::settleWindow(*m_window, settings, requests());
        m_shell->presenter()->setWindow(m_window);
    }
    const auto showAddress = [this] { platform::showAddress(writeFragment(linkToPage(*m_shell))); };
    connect(m_shell.get(), &Shell::placeChanged, this, showAddress);
    showAddress();
    connect(m_window, &QQuickWindow::frameSwapped, this, platform::announceFirstFrame,
            Qt::SingleShotConnection);
    if (options.present)
        m_shell->present();
}

MainWindow::~MainWindow() {
    m_window->removeEventFilter(this);
    delete m_guard;
    delete m_readAloud;
}

platform::WindowRequests MainWindow::requests() {
    const auto keepWork = [this] {
        m_guard->commitTyping(false);
        bool kept = m_shell->lessons()->flush();
        for (kit::WorkFile* file : m_shell->workFiles())
            kept = file->autosave() && kept;
        return kept;
    };
    const auto usesSwipe = [this](bool upward) {
        return m_shell->embed()->canScroll(upward) ||
               findTopmost(*m_window->contentItem(), std::mem_fn(&QQuickItem::keepTouchGrab)) !=
                   nullptr;
    };
    const auto open = [this](const QString& pathOrLink) {
        m_guard->commitTyping(true);
        m_shell->opener()->open(pathOrLink);
    };
    const auto openDropped = [this](const QStringList& paths) {
        m_guard->commitTyping(true);
        m_shell->opener()->openAll(paths);
    };
    const auto visitItem = [this](int id, bool presses) {
        const QPointer item = findOutlined(*m_window->contentItem(), id);
        if (!item || !item->activeFocusOnTab() || !m_guard->commitTyping(presses) || !item)
            return;
        item->forceActiveFocus(Qt::TabFocusReason);
        if (QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {}); presses && item)
            QCoreApplication::sendEvent(item, &enter);
    };
    const auto afterEachFrame = [this](const std::function<void()>& call) {
        connect(m_window, &QQuickWindow::frameSwapped, this, call);
    };
    const auto closeSheet = [this] {
        m_guard->commitTyping(false);
        if (QQuickItem* sheet = findTopSheet(*m_window->contentItem()))
            QMetaObject::invokeMethod(sheet, "dismissed");
    };
    const auto addFont = [this](const QString& path) {
        QFontDatabase::addApplicationFont(path);
        layOutTextAgain(*m_window->contentItem());
    };
    const auto readOn = [this](int number, int block) {
        const auto* chapter = m_window->findChild<book::Chapter*>();
        if (chapter == nullptr || m_shell->navigation()->chapter() != number)
            return true;
        if (chapter->isComplete() && block >= 0 && block < chapter->blockCount())
            m_shell->book()->want(number, block);
        return chapter->isComplete();
    };
    return {.open = open,
            .openDropped = openDropped,
            .session = [this] { return m_shell->session(); },
            .usesSwipe = usesSwipe,
            .keepWork = keepWork,
            .stopPresenting = [this] { m_shell->presenter()->stop(); },
            .listItems = [this] { return listItems(*m_window); },
            .outline = [this] { return outlineItems(*m_window->contentItem()); },
            .visitItem = visitItem,
            .afterEachFrame = afterEachFrame,
            .closeSheet = closeSheet,
            .addFont = addFont,
            .readOn = readOn};
}

bool MainWindow::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    m_guard->commitTyping(true);
    m_shell->lessons()->flush();
    if (!m_shell->lessons()->keeper()->mayClose()) {
        event->ignore();
        return true;
    }
    for (kit::WorkFile* file : m_shell->workFiles()) {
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
    for (const QDeadlineTimer end(std::chrono::seconds(20));
         kit::Developer::isAnyBusy() && !end.hasExpired();)
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    return m_window->grabWindow();
}

} // namespace fanlight::shell
