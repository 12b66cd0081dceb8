#include "app/platform/settings.h"

#include "app/platform/keeping.h"
#include "app/platform/settings_file.h"

#include <QEvent>
#include <QFileInfo>

namespace fanlight::platform {

Settings::Settings(const QString& file)
    : m_file(file.isEmpty() ? usualSettingsFile() : file), m_warnings(vetSettings(m_file)),
      m_stored(m_file, settingsFormat()) {
    m_stored.installEventFilter(this);
}

QString Settings::folder() const {
    return QFileInfo(m_file).absolutePath();
}

int Settings::number(const char* key, int fallback, int least, int most) const {
    bool valid = false;
    const int value = m_stored.value(key).toInt(&valid);
    return valid && value >= least && value <= most ? value : fallback;
}

void Settings::store(QAnyStringView key, const QVariant& value) {
    if (!value.isValid())
        m_stored.remove(key);
    else if (m_stored.value(key) != value)
        m_stored.setValue(key, value);
}

bool Settings::eventFilter(QObject*, QEvent* event) {
    // QSettings writes on this event, and tells no one when it cannot.
    if (event->type() == QEvent::UpdateRequest) {
        m_stored.sync();
        if (m_stored.status() == QSettings::AccessError && !std::exchange(m_failed, true))
            emit failed(
                tr("Your settings and answers are not being saved. %1")
                    .arg(whyNotKept(tr("The disk is full, or %1 cannot be written.").arg(m_file))));
    }
    return false;
}

} // namespace fanlight::platform
