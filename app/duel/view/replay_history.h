#pragma once

#include "app/duel/recording.h"
#include "app/kit/row_model.h"
#include "app/kit/services.h"
#include <QFileInfo>

namespace fanlight::duel {

struct ReplayRow {
    QString path;
    QString words;
    QString detail;
    bool networked = false;
    FANLIGHT_ROLES(path, words, detail, networked)
};

/// The latest matches, each saved after every turn.
class ReplayHistory : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(fanlight::kit::RowModel* rows READ rows CONSTANT)

public:
    ReplayHistory(kit::Services& services, QObject* parent);

    void keep(const Recording& recording);
    /// The newest match, if it is on this computer and it or its series was left unfinished.
    [[nodiscard]] std::optional<Recording> interrupted() const;
    /// Reads the folder into `rows`.
    Q_INVOKABLE void list();
    [[nodiscard]] kit::RowModel* rows() { return &m_rows; }

private:
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QFileInfoList newestFirst() const;

    kit::Services& m_services;
    Recording m_kept;
    bool m_failing = false;
    kit::Rows<ReplayRow> m_rows{this};
};

/// Throws InputError.
[[nodiscard]] Recording loadReplay(const QString& path);

} // namespace fanlight::duel
