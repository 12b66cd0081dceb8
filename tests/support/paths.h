#pragma once

#include <QString>

namespace fanlight::tests {

/// A file or a folder, given from tests/.
[[nodiscard]] QString inTests(const QString& path);
/// A file or a folder, given from the root of the checkout.
[[nodiscard]] QString inSource(const QString& path);
/// Where the build puts what it makes for the tests.
[[nodiscard]] QString buildFolder();
[[nodiscard]] QString programPath();
[[nodiscard]] QString lupdatePath();

} // namespace fanlight::tests
