#pragma once

#include "app/kit/services.h"
#include "app/puzzle/formats/progress_file.h"

namespace fanlight::puzzle {

/// Only the latest level whose name begins with this is remembered.
inline constexpr QStringView dailyPrefix = u"daily-";

/// The campaign's progress, and its file.
class ProgressStore {
    Q_DECLARE_TR_FUNCTIONS(fanlight::puzzle::ProgressStore)

public:
    explicit ProgressStore(kit::Services& services);

    [[nodiscard]] LevelProgress of(const QString& level) const;
    /// A level that has been solved stays solved, with its most stars.
    void keep(const QString& level, LevelProgress now);

private:
    /// Returns whether the file may be written.
    bool read();

    kit::Services& m_services;
    QString m_path;
    Progress m_progress;
    bool m_failing = false;
};

} // namespace fanlight::puzzle
