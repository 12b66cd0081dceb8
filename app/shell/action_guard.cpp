#include "app/shell/action_guard.h"

#include "app/shell/item_search.h"

#include <QGuiApplication>
#include <QPointer>
#include <QQuickWindow>

namespace fanlight::shell {
namespace {

/// NumberField and TextBox give their fields this function.
bool isField(const QQuickItem* item) {
    return item != nullptr && item->metaObject()->indexOfMethod("commit(bool)") >= 0;
}

void commitComposedText(QQuickItem& field) {
    const auto composed = [&] { return field.property("preeditText").toString(); };
    if (composed().isEmpty())
        return;
    QGuiApplication::inputMethod()->commit();
    // Not every input method answers that.
    if (const QString text = composed(); !text.isEmpty()) {
        QGuiApplication::inputMethod()->reset();
        QInputMethodEvent finished;
        finished.setCommitString(text);
        QCoreApplication::sendEvent(&field, &finished);
    }
}

bool isUnder(const QQuickItem& item, QPointF place) {
    return item.contains(item.mapFromScene(place));
}

} // namespace

ActionGuard::ActionGuard(QQuickWindow& window) : QObject(&window), m_window(window) {
    // A shortcut's event goes to the shortcut itself, and never to the window.
    QCoreApplication::instance()->installEventFilter(this);
}

bool ActionGuard::commitTyping(bool isAction) const {
    const QPointer field = m_window.activeFocusItem();
    if (!isField(field))
        return true;
    commitComposedText(*field);
    bool committed = true;
    if (field)
        QMetaObject::invokeMethod(field, "commit", Q_RETURN_ARG(bool, committed),
                                  Q_ARG(bool, isAction));
    return committed;
}

bool ActionGuard::admitsShortcut(const QObject& shortcut) const {
    // Those that belong to the window itself, such as Quit, always work.
    const auto* owner = qobject_cast<const QQuickItem*>(shortcut.parent());
    if (owner != nullptr && owner->window() == &m_window && owner != m_window.contentItem())
        if (const QQuickItem* sheet = findTopSheet(*m_window.contentItem());
            sheet != nullptr && sheet != owner && !sheet->isAncestorOf(owner))
            return false;
    return commitTyping(true);
}

bool ActionGuard::admitsPress(const QPointerEvent& press) {
    constexpr quint64 doubleClickMilliseconds = 450;
    constexpr double doubleClickReach = 24;
    const QPointF place = press.points().first().scenePosition();
    if (m_pressedOnce && press.timestamp() - m_releasedAt < doubleClickMilliseconds &&
        QLineF(place, m_pressedAt).length() < doubleClickReach)
        return false;

    m_pressedOnce = false;
    if (const QPointer field = m_window.activeFocusItem();
        isField(field) && !isUnder(*field, place)) {
        if (!commitTyping(true))
            return false;
        // Later keys must not go on into a field that has been left.
        if (field)
            field->setFocus(false);
    }
    m_pressedAt = place;
    m_pressedOnce = findTopmost(*m_window.contentItem(), [place](const QQuickItem& item) {
                        return item.activeFocusOnTab() && item.property("once").toBool() &&
                               isUnder(item, place);
                    }) != nullptr;
    return true;
}

bool ActionGuard::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::Shortcut)
        return !admitsShortcut(*receiver);
    if (receiver != &m_window)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::TouchBegin:
        m_isDropping = !admitsPress(*static_cast<QPointerEvent*>(event));
        return m_isDropping;
    case QEvent::MouseButtonDblClick:
    case QEvent::TouchUpdate: return m_isDropping;
    case QEvent::MouseButtonRelease:
    case QEvent::TouchEnd:
        // The time runs from the press that counted, so that steady clicking is not refused for
        // ever.
        if (!m_isDropping)
            m_releasedAt = static_cast<QInputEvent*>(event)->timestamp();
        return std::exchange(m_isDropping, false);
    case QEvent::KeyPress: {
        const int key = static_cast<QKeyEvent*>(event)->key();
        return (key == Qt::Key_Tab || key == Qt::Key_Backtab) && !commitTyping(true);
    }
    case QEvent::Drop: commitTyping(true); return false;
    default: return false;
    }
}

} // namespace fanlight::shell
