#pragma once

#include "app/render/frame.h"

class QQuickWindow;
class QSGNode;

namespace fanlight::render {

/// For QQuickItem::updatePaintNode: shows `frame` over `area`, reusing `node` if there is one.
/// With no frame, the node keeps showing the last and nothing is drawn again.
[[nodiscard]] QSGNode* updateLightNode(QSGNode* node, QQuickWindow& window, const QRectF& area,
                                       std::optional<Frame> frame);

} // namespace fanlight::render
