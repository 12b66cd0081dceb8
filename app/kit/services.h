#pragma once

#include "app/kit/notices.h"
#include "app/kit/recent_files.h"
#include "app/kit/subject.h"
#include "app/platform/clipboard.h"
#include "app/sound/sound.h"
#include "model/figure/books.h"

namespace fanlight::kit {

/// What every feature is given. Features do not include each other: to use another, a feature
/// emits one of these signals, and the shell handles it.
class Services : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::kit::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(fanlight::kit::RecentFiles* recentFiles READ recentFiles CONSTANT)
    Q_PROPERTY(fanlight::sound::Sound* sound READ sound CONSTANT)

public:
    explicit Services(const QString& settingsFile);

    [[nodiscard]] platform::Settings& settings() { return m_settings; }
    [[nodiscard]] Notices* notices() { return &m_notices; }
    [[nodiscard]] RecentFiles* recentFiles() { return &m_recentFiles; }
    [[nodiscard]] sound::Sound* sound() { return &m_sound; }

    /// How the reader knows the chapter on that page. It is empty for zero.
    Q_INVOKABLE [[nodiscard]] static QString chapterName(int chapter) {
        return chapter > 0 ? model::chapterName(chapter) : QString();
    }

    /// Asks where to save, calls `write` with the path, and says how it went. `write` may throw
    /// std::runtime_error.
    void saveAs(const QString& fileName, const std::function<void(const QString&)>& write);
    /// For the clipboard to call. It shows `success`, or else says that nothing was copied and what
    /// to do `instead`.
    [[nodiscard]] platform::Copied reportCopy(const QString& success, const QString& instead);

signals:
    /// By the name that `--page` takes.
    void pageWanted(const QString& page);
    void fileWanted(const QString& path);
    void openDialogWanted();
    /// Opens something that comes with the program, as in "starter:NAME" or "lesson:NAME".
    void targetWanted(const QString& target);
    /// Presents what the page shows.
    void presentingWanted();
    void exportWanted(const fanlight::kit::Subject& subject);
    void printWanted(const fanlight::kit::Subject& subject);
    void shareWanted(const fanlight::kit::Subject& subject);
    void slideWanted(const fanlight::kit::Subject& subject);
    void labWanted(const fanlight::kit::Subject& subject);

private:
    platform::Settings m_settings;
    Notices m_notices;
    RecentFiles m_recentFiles{m_settings};
    sound::Sound m_sound{m_settings};
};

} // namespace fanlight::kit
