#pragma once

#include "chapters/content.h"

// Waves come in every size, so their numbers cannot have a fixed count of decimals.
namespace fanlight::chapters::wave_amounts {

/// Such as 5.45 × 10¹⁴, for a value above zero.
[[nodiscard]] inline QString inStandardForm(double value) {
    const int power = static_cast<int>(std::floor(std::log10(value * 1.0005)));
    QString raised;
    for (const QChar digit : QString::number(power))
        raised += digit == u'-' ? u'⁻' : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()].unicode();
    return number(value / std::pow(10, power), 2) + u" × "_s + number(10, 0) + raised;
}

/// At least three figures, and standard form where the noughts would be hard to count.
[[nodiscard]] inline QString inThreeFigures(double value) {
    if (value <= 0)
        return number(0, 0);
    if (value < 1e-3 || value >= 1e6)
        return inStandardForm(value);
    return number(value, std::max(0, 2 - static_cast<int>(std::floor(std::log10(value * 1.0005)))));
}

[[nodiscard]] inline Readout readoutOf(const char* id, const QString& label, double value,
                                       const QString& unit, Role role = Role::Text) {
    return {id, label, value, withUnit(inThreeFigures(value), unit), role, unit};
}

/// Whether a typed value has gone so far that the picture needs another scale.
[[nodiscard]] constexpr bool isOutside(double value, double low, double high) {
    return value < low || value > high;
}

} // namespace fanlight::chapters::wave_amounts
