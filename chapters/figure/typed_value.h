#pragma once

#include "chapters/figure/parameters.h"

namespace fanlight::chapters {

struct TypedValue {
    double value = 0;
    QString problem; ///< Why the text cannot be used. Empty when it can.
};

/// Reads a number as people type it: with a decimal point or comma, stray spaces, or its unit.
[[nodiscard]] TypedValue readTypedValue(const QString& typed, const Parameter& parameter);

} // namespace fanlight::chapters
