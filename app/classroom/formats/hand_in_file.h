#pragma once

#include "app/classroom/work.h"
#include "model/files/json_node.h"

#include <QJsonObject>

// The format in docs/file-formats.md.

namespace fanlight::classroom {

inline constexpr int handInVersion = 2;

/// Throws InputError.
[[nodiscard]] Answer readAnswer(const files::JsonNode& node, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const Answer& answer);

/// Throws InputError.
[[nodiscard]] Work readHandIn(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const Work& work);
[[nodiscard]] QByteArray writeHandIn(const Work& work);
/// The same as one line of text. It is a link, and so survives being sent by mail.
[[nodiscard]] QString codeOf(const Work& work);

} // namespace fanlight::classroom
