#pragma once

#include "optics/angles.h"

#include <QString>

// Numbers as the reader sees them.
namespace fanlight::chapters {

using namespace Qt::StringLiterals;

/// The `tr` of a namespace. Qt's tools file a text under the namespace that it is written in.
struct Texts {
    const char* context;
    [[nodiscard]] QString operator()(const char* text, const char* comment = nullptr,
                                     int count = -1) const;
};

[[nodiscard]] QString tr(const char* text);

/// In the default locale, with a true minus sign and no "−0".
[[nodiscard]] QString number(double value, int decimals);
[[nodiscard]] QString withUnit(const QString& amount, const QString& unit);
/// Three figures, so that 2.78% and 23.1% both read properly.
[[nodiscard]] QString percent(double share);
[[nodiscard]] QString inDegrees(optics::Radians angle, int decimals = 1);

} // namespace fanlight::chapters
