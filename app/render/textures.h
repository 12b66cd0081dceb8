#pragma once

#include <QImage>

// Surfaces made from noise. Each one tiles, and is made once.
namespace fanlight::render {

/// Dark stone plates with fine seams, four by four.
[[nodiscard]] const QImage& floorTexture();
/// Brushed along its width.
/// It is stretched over the floor, and leaves a pool of light in the middle.
[[nodiscard]] const QImage& vignetteTexture();
[[nodiscard]] const QImage& metalTexture();
[[nodiscard]] const QImage& rockTexture();

} // namespace fanlight::render
