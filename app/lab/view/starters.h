#pragma once

#include "app/lab/document.h"

// The scenes in resources/scenes.
namespace fanlight::lab {

/// In the order that they are offered.
[[nodiscard]] QStringList starterNames();
[[nodiscard]] QString starterPath(const QString& name);
[[nodiscard]] lab::Document starterNamed(const QString& name);

} // namespace fanlight::lab
