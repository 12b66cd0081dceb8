#pragma once

#include "app/platform/file_origin.h"
#include "app/platform/keeping.h"

#include <QDateTime>
#include <QDir>

#include <vector>

namespace fanlight::platform {

/// Safety copies of unsaved work, for after a crash or a quit. Each window writes a copy of its
/// own, and holds a lock on it for as long as it is open.
class Recovery {
public:
    /// A copy whose window has gone.
    struct Leftover {
        QString path;
        QString title;
        FileOrigin origin;
        QDateTime time;
    };

    Recovery(const QString& folder, const QString& kind);

    /// Throws InputError. Empty contents remove the copy.
    void keep(const QByteArray& contents, const FileOrigin& origin);
    /// Newest first.
    [[nodiscard]] std::vector<Leftover> leftovers() const;
    /// Makes it this window's copy, so that no other window offers it.
    void adopt(const Leftover& leftover);
    /// Any copy that this window has becomes a leftover.
    void startAnew();

private:
    QDir m_folder;
    QString m_kind;
    QString m_path;
    Lock m_lock;
};

} // namespace fanlight::platform
