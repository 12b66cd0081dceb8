#pragma once

#include "app/classroom/marking.h"

namespace fanlight::classroom {

/// Where a teacher's hand-ins and verdicts are kept on this computer. Each piece of work has a file
/// of its own, so two windows never write over each other's marking.
class MarkingShelf {
public:
    struct Contents {
        std::vector<HandIn> handIns;
        Verdicts verdicts;
    };

    explicit MarkingShelf(const QString& folder) : m_folder(folder) {}

    /// What has been kept for that lesson.
    [[nodiscard]] Contents load(const Lesson& lesson) const;
    // These two throw InputError.
    /// It takes the place of an earlier hand-in of the same work, but not of a later one.
    void add(const HandIn& handIn) const;
    void judge(const QString& workId, const QString& key, Verdict verdict) const;
    void remove(const QString& workId) const;

private:
    [[nodiscard]] QString pathOf(const QString& workId) const;
    void write(const Contents& one) const;

    QString m_folder;
};

} // namespace fanlight::classroom
