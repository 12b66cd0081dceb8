#include "app/platform/window.h"

#include <QGuiApplication>
#include <QPointer>
#include <QScreen>
#include <QTimer>
#include <QWindow>

namespace fanlight::platform {

QSize openingSize(const Settings& settings) {
    // The frame's size is not known until the window is open, so a generous one is allowed for.
    constexpr QSize frame(16, 56);
    constexpr int largest = 16384;
    return QSize(settings.number("display/width", 1280, 1, largest),
                 settings.number("display/height", 800, 1, largest))
        .boundedTo(QGuiApplication::primaryScreen()->availableSize() - frame);
}

void settleWindow(QWindow& window, Settings& settings, const WindowRequests&) {
    window.setMinimumSize({640, 480});
    if (settings.number("display/maximised", 0, 0, 1) == 1)
        window.showMaximized();
    // The size and the state change in either order, so both are read once they have settled.
    auto* settling = new QTimer(&window);
    settling->setSingleShot(true);
    settling->setInterval(200);
    const auto restart = [settling] { settling->start(); };
    QObject::connect(&window, &QWindow::widthChanged, settling, restart);
    QObject::connect(&window, &QWindow::heightChanged, settling, restart);
    QObject::connect(&window, &QWindow::windowStateChanged, settling, restart);
    QObject::connect(settling, &QTimer::timeout, &settings, [&window, &settings] {
        if (window.visibility() == QWindow::Windowed) {
            settings.store("display/width", window.width());
            settings.store("display/height", window.height());
            settings.store("display/maximised", 0);
        } else if (window.visibility() == QWindow::Maximized) {
            settings.store("display/maximised", 1);
        }
    });
}

void announceFirstFrame() {}

std::shared_ptr<void> fillScreen(QWindow& window) {
    const auto restore = [shown = QPointer(&window), place = window.geometry(),
                          states = window.windowStates()](void*) {
        if (!shown)
            return;
        shown->setWindowStates(states);
        shown->setGeometry(place);
    };
    window.showFullScreen();
    return {&window, restore};
}

} // namespace fanlight::platform
