#pragma once

#include "app/files/progress_file.h"
#include "app/ui/shell/shell.h"

#include <QCoreApplication>

namespace fanlight::ui {

/// The campaign's progress, and its file.
class ProgressKeeper {
    Q_DECLARE_TR_FUNCTIONS(fanlight::ui::ProgressKeeper)

public:
    explicit ProgressKeeper(Shell& shell);

    [[nodiscard]] files::LevelProgress of(const QString& level) const;
    /// A level that has been solved stays solved.
    void keep(const QString& level, files::LevelProgress now);

private:
    /// Returns whether the file may be written.
    bool read();

    Shell& m_shell;
    QString m_path;
    files::Progress m_progress;
    bool m_failing = false;
};

} // namespace fanlight::ui
