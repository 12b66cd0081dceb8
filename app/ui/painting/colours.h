#pragma once

#include "chapters/figure/ink.h"

#include <QColor>
#include <QFont>

namespace fanlight::ui {

inline constexpr QColor wellColour{13, 15, 20};
inline constexpr QColor ruleColour{39, 44, 55};

[[nodiscard]] QColor colourOf(const chapters::Ink& ink, double opacity = 1);
/// By the role's name in lower case, as the chapters' text and equations write it.
[[nodiscard]] std::optional<chapters::Role> roleNamed(QStringView name);
[[nodiscard]] QColor seatColour(int seat);

/// The type for labels and ticks. `scale` is the interface's, which is never under 1.
[[nodiscard]] QFont labelFont(double scale);

} // namespace fanlight::ui
