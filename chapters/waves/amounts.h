#pragma once

#include "chapters/content.h"
#include "model/text/standard_form.h"

// Waves come in every size, so their numbers cannot have a fixed count of decimals.
namespace fanlight::chapters::wave_amounts {

[[nodiscard]] inline Readout readoutOf(const char* id, const QString& label, double value,
                                       const QString& unit, Role role = Role::Text) {
    return {id, label, value, withUnit(inThreeFigures(value), unit), role, unit};
}

/// Whether a typed value has gone so far that the picture needs another scale.
[[nodiscard]] constexpr bool isOutside(double value, double low, double high) {
    return value < low || value > high;
}

} // namespace fanlight::chapters::wave_amounts
