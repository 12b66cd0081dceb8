#pragma once

#include <QSize>

class QWindow;

namespace fanlight::ui {

class Shell;

/// The size that the window last had, as far as it fits on the screen.
[[nodiscard]] QSize openingSize(const Shell& shell);
/// Maximises the window if it was left so, and keeps its size in the settings from now on.
void rememberSize(QWindow& window, Shell& shell);

} // namespace fanlight::ui
