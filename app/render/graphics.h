#pragma once

#include <QString>

class QRhi;

namespace fanlight::render {

/// Picks a kind of OpenGL that the renderer can use, for every window opened afterwards. Returns
/// why there is none, for a person to read, or nothing when there is.
[[nodiscard]] QString chooseGraphics();

/// Whether light can be added up in a texture of 32-bit floats, and then filtered.
[[nodiscard]] bool canSumInFloats(QRhi& rhi);

} // namespace fanlight::render
