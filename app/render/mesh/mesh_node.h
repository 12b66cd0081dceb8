#pragma once

#include "app/render/mesh/mesh.h"

#include <memory>

class QQuickWindow;
class QSGNode;

namespace fanlight::render {

/// For QQuickItem::updatePaintNode. `node` is null, or what this returned before.
[[nodiscard]] QSGNode* updateMeshNode(QSGNode* node, QQuickWindow& window,
                                      std::shared_ptr<const Mesh> mesh);

} // namespace fanlight::render
