#pragma once

#include "app/classroom/work.h"
#include "model/files/json_node.h"

#include <QDir>

namespace fanlight::classroom {

/// A pupil's work, with the questions that it answers.
struct KeptWork {
    Lesson lesson;
    Work work;
    int at = 0; ///< The slide that they are on.
};

/// Throws InputError.
[[nodiscard]] KeptWork readKeptWork(const files::JsonNode& root);
[[nodiscard]] QJsonObject jsonOf(const KeptWork& kept);

/// Where pupils' work is kept on this computer, a file for each.
class WorkShelf {
public:
    struct Entry {
        QString name;
        QString title;
        QString pupil;
    };

    explicit WorkShelf(const QString& folder) : m_folder(folder) {}

    /// For one lesson or for any, with the newest first.
    [[nodiscard]] std::vector<Entry> entries(const Lesson* lesson) const;
    // These throw InputError.
    [[nodiscard]] KeptWork load(const QString& name) const;
    void keep(const KeptWork& kept) const;
    void remove(const KeptWork& kept) const;

private:
    /// Work of version 1 had its lesson's fingerprint in front of its name.
    void removeFormerFiles(const KeptWork& kept) const;
    [[nodiscard]] QString pathOf(const QString& name) const;

    QString m_folder;
};

} // namespace fanlight::classroom
