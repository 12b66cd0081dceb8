#pragma once

class QQuickWindow;

namespace fanlight::shell {

/// Qt Quick leaves the keyboard focus with an item that has been hidden. After this call, such an
/// item passes it to the nearest visible focus scope. Nothing behind a sheet can keep it either.
void guardFocus(QQuickWindow& window);

} // namespace fanlight::shell
