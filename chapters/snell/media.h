#pragma once

#include "chapters/content.h"

// What lets either side of a face be any medium.
namespace fanlight::chapters::media {

/// It is above germanium's, which is the highest that textbooks use.
inline constexpr double highestIndex = 5;

/// A slider for an index, into which any textbook's index may be typed.
[[nodiscard]] Parameter indexSlider(const char* id, const QString& label, double min, double max,
                                    double step, double initial);
/// The parameter "outside", which starts as air.
[[nodiscard]] Parameter outsideSlider();

/// Fills the space round the bench's parts with a medium, unless that is air.
void immerse(scene::Document& bench, double index);

} // namespace fanlight::chapters::media
