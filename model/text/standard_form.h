#pragma once

#include <QString>

namespace fanlight::model {

/// Such as 5.45 × 10¹⁴, for a value above zero.
[[nodiscard]] QString inStandardForm(double value, int decimals = 2);
/// At least three figures, and standard form where the noughts would be hard to count.
[[nodiscard]] QString inThreeFigures(double value);

} // namespace fanlight::model
