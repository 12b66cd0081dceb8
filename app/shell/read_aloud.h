#pragma once

#include "app/kit/notices.h"
#include "app/kit/preferences.h"
#include <QPointF>

class QQuickWindow;

namespace fanlight::shell {

/// While the reader has it switched on, this says whatever they press, or reach with Tab.
class ReadAloud : public QObject {
    Q_OBJECT

public:
    /// Says a text, and returns whether it could.
    using Voice = std::function<bool(const QString&)>;

    ReadAloud(QQuickWindow& window, kit::Preferences& preferences, kit::Notices& notices);

    void setVoice(Voice voice) { m_voice = std::move(voice); }

private:
    bool eventFilter(QObject* window, QEvent* event) override;
    void say(const QString& text);

    QQuickWindow& m_window;
    kit::Preferences& m_preferences;
    kit::Notices& m_notices;
    Voice m_voice;
    QPointF m_pressedAt;
};

} // namespace fanlight::shell
