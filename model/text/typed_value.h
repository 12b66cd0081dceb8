#pragma once

#include "model/text/parameters.h"

namespace fanlight::model {

struct TypedValue {
    double value = 0;
    QString problem; ///< Why the text cannot be used. Empty when it can.
};

/// Reads a number as `parseNumber` does, in any unit of the parameter's kind, and checks its range.
[[nodiscard]] TypedValue readTypedValue(const QString& typed, const Parameter& parameter);

/// The same for an amount of any size.
[[nodiscard]] TypedValue readTypedAmount(const QString& typed, const QString& label,
                                         const QString& unit);

/// The same for a focal length, which may also be typed as a power in dioptres.
[[nodiscard]] TypedValue readTypedFocalLength(const QString& typed, const Parameter& parameter);

/// Whether the text is a number with a unit of length or of power after it.
[[nodiscard]] bool hasLengthUnit(const QString& typed);

} // namespace fanlight::model
