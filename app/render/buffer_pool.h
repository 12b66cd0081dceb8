#pragma once

class QQuickWindow;

namespace fanlight::render {

/// Frees the scene graph's spare vertex buffers before the window's next frame. Qt 6.4 hands them
/// from batch to batch and never shrinks one, so in time each is as large as a chapter's text.
void emptyBufferPool(QQuickWindow& window);

} // namespace fanlight::render
