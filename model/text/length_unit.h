#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace fanlight::model {

enum class LengthUnit : std::uint8_t { Nanometre, Micrometre, Millimetre, Centimetre, Metre };

[[nodiscard]] double metresIn(LengthUnit unit);
[[nodiscard]] QString symbolOf(LengthUnit unit);
/// By its symbol in any letter case. Micrometres may be typed with a u.
[[nodiscard]] std::optional<LengthUnit> lengthUnitNamed(const QString& symbol);
/// Multiplies or divides by a whole power of ten, so that 3 mm is exactly 0.3 cm.
[[nodiscard]] double converted(double length, LengthUnit from, LengthUnit to);

} // namespace fanlight::model
