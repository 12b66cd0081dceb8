#pragma once

#include "app/platform/settings.h"

#include <QSize>

class QWindow;

namespace fanlight::shell {

/// The size that the window last had, as far as it fits on the screen.
[[nodiscard]] QSize openingSize(const platform::Settings& settings);
/// Maximises the window if it was left so, and keeps its size in the settings from now on.
void rememberSize(QWindow& window, platform::Settings& settings);

} // namespace fanlight::shell
