#include "app/platform/window.h"

#include "app/platform/browser/page.h"

#include <QGuiApplication>
#include <QInputMethodQueryEvent>
#include <QScreen>
#include <QTimer>
#include <QTouchEvent>
#include <QWindow>

namespace fanlight::platform {

namespace {

/// Keeps the page's own elements in step with what is drawn.
void shareOutline(QWindow& window, const WindowRequests& requests) {
    auto* pause = new QTimer(&window);
    pause->setSingleShot(true);
    pause->callOnTimeout([requests, pause, last = QJsonArray()]() mutable {
        // Nobody reads what is being dragged until it has been let go.
        if (askPage("isDragging").toBool())
            return pause->start(200);
        if (const QJsonArray outline = requests.outline(); std::exchange(last, outline) != outline)
            askPage("showOutline", QJsonArray{QJsonValue(outline)});
    });
    // A moving picture draws many frames, and each walk through the items takes time from them.
    requests.afterEachFrame([pause] {
        if (!pause->isActive())
            pause->start(400);
    });
    QObject::connect(&window, &QWindow::focusObjectChanged, pause, [pause] { pause->start(20); });
    for (const bool presses : {false, true})
        answerPage(presses ? "pressItem" : "focusItem", [requests, presses](const QString& id) {
            requests.visitItem(id.toInt(), presses);
            return QJsonValue();
        });
}

} // namespace

QSize openingSize(const Settings&) {
    return QGuiApplication::primaryScreen()->size();
}

void settleWindow(QWindow& window, Settings& settings, const WindowRequests& requests) {
    window.setFlag(Qt::FramelessWindowHint);
    window.showFullScreen();
    answerPage("open", [requests](const QString& link) {
        requests.open(link);
        return QJsonValue();
    });
    answerPage("openDropped", [requests](const QString& paths) {
        requests.openDropped(paths.split(u'\n'));
        return QJsonValue();
    });
    answerPage("stopPresenting", [requests](const QString&) {
        requests.stopPresenting();
        return QJsonValue();
    });
    answerPage("keepWork", [requests, &settings](const QString&) {
        settings.flush();
        return requests.keepWork();
    });
    answerPage("session",
               [requests](const QString&) { return QString::fromUtf8(requests.session()); });
    answerPage("usesSwipe",
               [requests](const QString& way) { return requests.usesSwipe(way == u"up"); });
    answerPage("cancelTouch", [&window](const QString&) {
        for (const QInputDevice* device : QInputDevice::devices()) {
            if (device->type() != QInputDevice::DeviceType::TouchScreen)
                continue;
            QTouchEvent cancel(QEvent::TouchCancel, static_cast<const QPointingDevice*>(device));
            QCoreApplication::sendEvent(&window, &cancel);
        }
        return QJsonValue();
    });
    answerPage("listItems", [requests](const QString&) { return requests.listItems(); });
    answerPage("closeSheet", [requests](const QString&) {
        requests.closeSheet();
        return QJsonValue();
    });
    answerPage("readOn", [requests](const QString& place) {
        return requests.readOn(place.section(u' ', 0, 0).toInt(), place.section(u' ', 1).toInt());
    });
    answerPage("addFont", [requests](const QString& path) {
        requests.addFont(path);
        return QJsonValue();
    });
    shareOutline(window, requests);
    askPage("showTitle", {window.title()});
    QObject::connect(&window, &QWindow::windowTitleChanged,
                     [](const QString& title) { askPage("showTitle", {title}); });
    QObject::connect(&window, &QWindow::focusObjectChanged, [](QObject* focus) {
        QInputMethodQueryEvent query(Qt::ImEnabled);
        if (focus != nullptr)
            QCoreApplication::sendEvent(focus, &query);
        askPage("setTyping", {query.value(Qt::ImEnabled).toBool()});
    });
}

void announceFirstFrame() {
    askPage("comeAlive");
}

std::shared_ptr<void> fillScreen(QWindow& window) {
    askPage("fillScreen", {true});
    return {&window, [](void*) { askPage("fillScreen", {false}); }};
}

} // namespace fanlight::platform
