#pragma once

#include "chapters/content.h"

// Colours as a school counts them: each has or lacks red, green and blue, which are its three bits.
namespace fanlight::chapters {

inline constexpr std::array primaryColours{1, 2, 4};
inline constexpr std::array secondaryColours{3, 5, 6};
inline constexpr int allPrimaries = 7;

[[nodiscard]] inline QString nameColour(int bits) {
    return QStringList{tr("black"), tr("red"),     tr("green"), tr("yellow"),
                       tr("blue"),  tr("magenta"), tr("cyan"),  tr("white")}
        .at(bits);
}

[[nodiscard]] inline Offered offerColour(int bits, const QString& reply = {}) {
    const auto has = [bits](int bit) { return (bits & bit) != 0 ? 1.0 : 0.0; };
    const QString name = nameColour(bits);
    return {name.left(1).toUpper() + name.mid(1), reply, Rgb{has(1), has(2), has(4)}};
}

/// Such as "red and green", for a secondary colour.
[[nodiscard]] inline QString namePrimaries(int bits) {
    const int first = bits & -bits;
    return tr("%1 and %2").arg(nameColour(first), nameColour(bits - first));
}

} // namespace fanlight::chapters
