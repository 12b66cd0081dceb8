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
            try {
                write(path);
                m_notices.showMessage(tr("Saved %1").arg(QFileInfo(path).fileName()));
            } catch (const std::runtime_error& error) {
                m_notices.showError(QString::fromUtf8(error.what()));
            }
        });
}

} // namespace fanlight::kit
