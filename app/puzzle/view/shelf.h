#pragma once

#include "app/kit/row_model.h"
#include "app/kit/services.h"
#include "app/puzzle/formats/level_file.h"

namespace fanlight::puzzle {

struct ShelfRow {
    QString name;
    QString title;
    bool draft = false;
    FANLIGHT_ROLES(name, title, draft)
};

/// The levels that somebody made, kept beside their settings.
class Shelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask Puzzles for it")
    Q_PROPERTY(fanlight::kit::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool canRestore READ canRestore NOTIFY changed)

public:
    Shelf(kit::Services& services, QObject* parent);

    [[nodiscard]] kit::RowModel* rows() { return &m_rows; }
    [[nodiscard]] bool canRestore() const { return !m_removed.empty(); }
    [[nodiscard]] LevelFile levelNamed(const QString& name) const;
    [[nodiscard]] bool holds(const QString& name) const { return m_levels.contains(name); }
    /// Returns its name, or nothing if it could not be kept. The same level is never kept twice.
    QString keep(const LevelFile& level);
    Q_INVOKABLE void remove(const QString& name);
    /// Puts back the level that was removed last.
    Q_INVOKABLE void restore();

signals:
    void changed();

private:
    void list();

    kit::Services& m_services;
    QString m_folder;
    std::map<QString, LevelFile> m_levels;
    std::vector<LevelFile> m_removed; ///< The latest comes last.
    kit::Rows<ShelfRow> m_rows{this};
};

} // namespace fanlight::puzzle
