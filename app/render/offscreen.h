#pragma once

#include "app/render/frame.h"

#include <memory>

namespace fanlight::render {

/// The renderer without a window.
class OffscreenRenderer {
public:
    /// Throws std::runtime_error when there are no usable graphics.
    OffscreenRenderer();
    ~OffscreenRenderer();
    Q_DISABLE_COPY_MOVE(OffscreenRenderer)

    [[nodiscard]] QImage finished(const Frame& frame);
    /// Linear light, as QImage::Format_RGBA32FPx4.
    [[nodiscard]] QImage beams(const Frame& frame);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace fanlight::render
