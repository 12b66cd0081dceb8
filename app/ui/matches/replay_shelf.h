#pragma once

#include "app/duel/recording.h"
#include "app/ui/shell/shell.h"
#include <QFileInfo>

namespace fanlight::ui {

/// The latest matches, each saved after every turn.
class ReplayShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(fanlight::ui::RowModel* rows READ rows CONSTANT)

public:
    ReplayShelf(Shell& shell, QObject* parent);

    void keep(const duel::Recording& recording);
    /// The newest match, if it is on this computer and was left unfinished.
    [[nodiscard]] std::optional<duel::Recording> interrupted() const;
    /// Reads the folder into `rows`.
    Q_INVOKABLE void list();
    [[nodiscard]] RowModel* rows() { return &m_rows; }

private:
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QFileInfoList newestFirst() const;

    Shell& m_shell;
    duel::Recording m_kept;
    bool m_failing = false;
    RowModel m_rows{"path words detail networked", this};
};

/// Throws InputError.
[[nodiscard]] duel::Recording loadReplay(const QString& path);

} // namespace fanlight::ui
