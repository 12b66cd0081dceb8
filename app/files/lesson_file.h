#pragma once

#include "app/files/scene_file.h"
#include "chapters/figure/figure.h"

// The format in docs/teaching.md.
namespace fanlight::files {

inline constexpr int lessonVersion = 1;
inline constexpr int maxSlides = 200;

struct FigureSetting {
    const chapters::Figure* figure;
    chapters::Values values;
    friend bool operator==(const FigureSetting&, const FigureSetting&) = default;
};

struct Slide {
    std::variant<FigureSetting, lab::Document> subject;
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
[[nodiscard]] Lesson readLesson(const JsonNode& root, QStringList& warnings);
[[nodiscard]] QByteArray writeLesson(const Lesson& lesson);

} // namespace fanlight::files
