#include "app/shell/read_aloud.h"

#include "app/platform/speech.h"
#include "app/shell/item_search.h"
#include "app/shell/outline.h"

#include <QQuickWindow>

namespace fanlight::shell {

ReadAloud::ReadAloud(QQuickWindow& window, kit::Preferences& preferences, kit::Notices& notices)
    : QObject(&window), m_window(window), m_preferences(preferences), m_notices(notices),
      m_voice(platform::speak) {
    window.installEventFilter(this);
    connect(&preferences, &kit::Preferences::changed, this,
            [this, was = preferences.readsAloud()]() mutable {
                if (std::exchange(was, m_preferences.readsAloud()) == m_preferences.readsAloud())
                    return;
                if (was)
                    say(tr("Press any text to hear it."));
                else
                    platform::stopSpeaking();
            });
    connect(&notices, &kit::Notices::changed, this,
            [this] { say(m_notices.property("text").toString()); });
}

void ReadAloud::say(const QString& text) {
    if (!m_preferences.readsAloud() || text.isEmpty() || m_voice(text))
        return;
    m_preferences.setProperty("readAloud", false);
    m_notices.showError(
        tr("This device has no voice to read with. Add one in its speech settings."));
}

bool ReadAloud::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyRelease && m_preferences.readsAloud()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape)
            platform::stopSpeaking();
        else if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) &&
                 m_window.activeFocusItem() != nullptr)
            say(spokenText(*m_window.activeFocusItem()));
    } else if ((type == QEvent::MouseButtonRelease || type == QEvent::TouchEnd) &&
               m_preferences.readsAloud()) {
        const QEventPoint point = static_cast<QPointerEvent*>(event)->points().first();
        const QPointF place = point.scenePosition();
        const QQuickItem* sheet = findTopSheet(*m_window.contentItem());
        const QQuickItem* pressed = findTopmost(
            sheet != nullptr ? *sheet : *m_window.contentItem(), [&](const QQuickItem& item) {
                return item.opacity() > 0 && item.contains(item.mapFromScene(place)) &&
                       !spokenText(item).isEmpty();
            });
        // A drag or a scroll asks for nothing.
        if (pressed != nullptr && QLineF(m_pressedAt, place).length() < 12)
            say(spokenText(*pressed));
    } else if (type == QEvent::MouseButtonPress || type == QEvent::TouchBegin) {
        m_pressedAt = static_cast<QPointerEvent*>(event)->points().first().scenePosition();
    }
    return false;
}

} // namespace fanlight::shell
