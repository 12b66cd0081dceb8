#pragma once

#include <QString>

namespace fanlight::scene {

/// One of their equations as a formula of ours. What is inside \plain{…} is one already. Throws
/// InputError.
[[nodiscard]] QString formulaOfLatex(const QString& latex);

} // namespace fanlight::scene
