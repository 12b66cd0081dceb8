#pragma once

#include "app/kit/painting/theme.h"

#include <QColor>

namespace fanlight::kit {

[[nodiscard]] QColor colourOf(const model::Ink& ink, double opacity = 1);
/// For lines and text: a light's own colour is darkened or lightened until it stands out from the
/// paper by `contrast`.
[[nodiscard]] QColor legibleColourOf(const model::Ink& ink, double opacity = 1,
                                     double contrast = 3);
/// In linear light.
[[nodiscard]] optics::Rgb paperColour();
[[nodiscard]] QColor ruleColour();
/// By the role's name in lower case, as the chapters' text and equations write it.
[[nodiscard]] std::optional<model::Role> roleNamed(QStringView name);
[[nodiscard]] model::Role seatRole(int seat);
[[nodiscard]] QColor seatColour(int seat);

} // namespace fanlight::kit
