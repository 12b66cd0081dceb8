#pragma once

#include "app/kit/export/still.h"

#include <QImage>
#include <QPdfWriter>

// All of these may throw std::runtime_error, as paintStill does.
namespace fanlight::kit {

inline constexpr int smallestImage = 16;
inline constexpr int largestImage = 8192;

/// The endings that a still can be written as.
[[nodiscard]] QStringList exportFormats();

/// The picture is laid out as at its usual size, and scaled to this one.
[[nodiscard]] QImage renderImage(const Still& still, QSize size);
[[nodiscard]] QByteArray exported(const Still& still, const QString& format, QSize size);

/// Fills a printer's page.
void paintPage(QPaintDevice& page, const Still& still);

/// With no margins.
void setUpPdf(QPdfWriter& writer, const QString& title, const QPageSize& page, int resolution);

} // namespace fanlight::kit
