#pragma once

#include <QImage>

// Surfaces made from noise. Each one tiles, and is made once.
namespace fanlight::render {

/// Dark stone plates with fine seams, four by four.
[[nodiscard]] const QImage& floorTexture();
/// Brushed along its width.
[[nodiscard]] const QImage& metalTexture();
[[nodiscard]] const QImage& rockTexture();

} // namespace fanlight::render
