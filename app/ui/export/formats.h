#pragma once

#include "app/ui/export/still.h"

#include <QImage>

// All of these may throw std::runtime_error, as paintStill does.
namespace fanlight::ui {

inline constexpr int smallestImage = 16;
inline constexpr int largestImage = 8192;

/// The endings that a still can be written as.
[[nodiscard]] QStringList exportFormats();

/// The picture is laid out as at its usual size, and scaled to this one.
[[nodiscard]] QImage imageOf(const Still& still, QSize size);
[[nodiscard]] QByteArray exported(const Still& still, const QString& format, QSize size);

/// A4 pages. Without `answers` it is the pupils' worksheet, with lines to write on.
[[nodiscard]] QByteArray worksheetOf(const files::Lesson& lesson, bool answers);

} // namespace fanlight::ui
