#pragma once

#include "app/lab/document.h"

// The scenes in resources/scenes.
namespace fanlight::ui {

/// In the order that they are offered.
[[nodiscard]] QStringList starterNames();
[[nodiscard]] lab::Document starterNamed(const QString& name);

} // namespace fanlight::ui
