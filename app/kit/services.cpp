#include "app/kit/services.h"

#include "app/platform/file_dialog.h"

#include <QDir>

namespace fanlight::kit {

Services::Services(const QString& settingsFile) : m_settings(settingsFile) {
    m_notices.showWarnings(m_settings.warnings());
    connect(&m_settings, &platform::Settings::failed, &m_notices, &Notices::showError);
}

void Services::saveAs(const QString& fileName, const std::function<void(const QString&)>& write) {
    platform::askWhereToSave(
        this, QDir(m_recentFiles.folder()).filePath(fileName), [this, write](const QString& path) {
            m_notices.attempt([&] {
                write(path);
                m_notices.showMessage(tr("Saved %1").arg(QFileInfo(path).fileName()));
            });
        });
}

platform::Copied Services::reportCopy(const QString& success, const QString& instead) {
    return [this, success, instead](bool copied) {
        if (copied)
            m_notices.showMessage(success);
        else
            m_notices.showError(
                tr("Nothing was copied, because the browser did not allow it. %1").arg(instead));
    };
}

} // namespace fanlight::kit
