#pragma once

class QQuickWindow;

namespace fanlight::shell {

/// Qt Quick leaves the keyboard with an item that has been hidden. From now on, such an item
/// hands it to the nearest focus scope that is in sight.
void keepFocusInSight(QQuickWindow& window);

} // namespace fanlight::shell
