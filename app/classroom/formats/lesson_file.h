#pragma once

#include "app/classroom/lesson.h"
#include "app/scene/scene_file.h"

// The format in docs/lessons.md.
namespace fanlight::classroom {

inline constexpr int lessonVersion = 3;

/// In the order of `Ask`.
inline constexpr const char* askNames = "nothing choice number written prediction practical goal";

/// Throws InputError.
[[nodiscard]] Lesson readLesson(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const Lesson& lesson);
[[nodiscard]] QByteArray writeLesson(const Lesson& lesson);

/// It is empty if there is none. Throws InputError.
[[nodiscard]] QString readId(const files::JsonNode& node);

/// Why a value that differs from pupil to pupil cannot have that name. It is empty if it can.
[[nodiscard]] QString faultInName(const QString& name, const std::vector<Varied>& others);

} // namespace fanlight::classroom
