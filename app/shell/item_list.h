#pragma once

#include <QJsonArray>

class QQuickWindow;

namespace fanlight::shell {

/// The name, place and text of each visible item that has a name. A browser's tests have only a
/// canvas to look at, and find their buttons by this.
[[nodiscard]] QJsonArray listItems(const QQuickWindow& window);

} // namespace fanlight::shell
