#pragma once

#include <QObject>
#include <QPointF>

class QPointerEvent;
class QQuickWindow;

namespace fanlight::shell {

/// Sees every press and shortcut before the window does. It commits what a field shows, keeps a
/// page's shortcuts from acting behind a sheet, and makes a double click on a button that is marked
/// `once` count as one.
class ActionGuard : public QObject {
public:
    /// The window owns it.
    explicit ActionGuard(QQuickWindow& window);

    /// Commits what the field with the keyboard shows, text that is being composed included.
    /// Returns false if the field cannot use it, and then the field says why. With `isAction`, a
    /// field that has said so before goes back to its value instead.
    bool commitTyping(bool isAction) const;

private:
    bool eventFilter(QObject* receiver, QEvent* event) override;
    [[nodiscard]] bool admitsShortcut(const QObject& shortcut) const;
    [[nodiscard]] bool admitsPress(const QPointerEvent& press);

    QQuickWindow& m_window;
    bool m_isDropping =
        false; ///< A press was refused, and so is all that follows until its release.
    bool m_pressedOnce = false; ///< The last press was on a button that is marked `once`.
    QPointF m_pressedAt;
    quint64 m_releasedAt = 0;
};

} // namespace fanlight::shell
