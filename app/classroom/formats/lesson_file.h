#pragma once

#include "app/scene/scene_file.h"
#include "chapters/figure/figure.h"

// The format in docs/teaching.md.
namespace fanlight::classroom {

inline constexpr int lessonVersion = 1;
inline constexpr int maxSlides = 200;

struct Slide {
    std::variant<chapters::FigureSetting, scene::Document> subject;
    QString note;   ///< For the class.
    QString answer; ///< For the key.

    [[nodiscard]] QString title() const;
    friend bool operator==(const Slide&, const Slide&) = default;
};

struct Lesson {
    QString title;
    std::vector<Slide> slides;
    friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// Throws InputError.
[[nodiscard]] Lesson readLesson(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QByteArray writeLesson(const Lesson& lesson);

} // namespace fanlight::classroom
