#pragma once

#include "app/classroom/marking.h"
#include "model/files/json_node.h"

#include <QJsonObject>

// The format in docs/file-formats.md.

namespace fanlight::classroom {

inline constexpr int handInVersion = 2;
inline constexpr int maxHandIns = 500;

/// Throws InputError.
[[nodiscard]] Work readHandIn(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const Work& work);
[[nodiscard]] QByteArray writeHandIn(const Work& work);
/// The same as one line of text. It is a link, and so survives being sent by mail.
[[nodiscard]] QString codeOf(const Work& work);

/// Hand-ins as they are gathered. One that cannot be read is named, and the rest are kept.
struct Submissions {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::Submissions)

public:
    std::vector<HandIn> handIns;
    QStringList problems;

    /// Takes a hand-in, or a text with any number of codes in it.
    void add(const QByteArray& bytes, const QString& source);
    void addFile(const QString& path);
};

} // namespace fanlight::classroom
