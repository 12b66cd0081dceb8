#pragma once

#include "app/classroom/lesson.h"
#include "model/scene/scene_file.h"

// The format in docs/file-formats.md.
namespace fanlight::classroom {

inline constexpr int lessonVersion = 3;

/// Throws InputError.
[[nodiscard]] Lesson readLesson(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const Lesson& lesson);
[[nodiscard]] QByteArray writeLesson(const Lesson& lesson);

/// Why a value that differs from pupil to pupil cannot have that name. It is empty if it can.
[[nodiscard]] QString faultInName(const QString& name, const std::vector<Varied>& others);

} // namespace fanlight::classroom
