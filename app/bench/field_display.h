#pragma once

#include "model/scene/fields.h"

// How the inspector presents a part's values.
namespace fanlight::bench {

/// The ids of those that come first: any text, the three that matter most, and what follows from
/// them.
[[nodiscard]] QStringList chooseMainFields(const std::vector<scene::Field>& fields);

/// The part of a range that is worth a slider, if any is.
[[nodiscard]] std::optional<std::pair<double, double>> sliderRange(const scene::Field& field);

/// The field's range in the unit that it is shown in, and how many of those one of the scene's is.
/// Slits are in millimetres, however large the bench.
[[nodiscard]] std::pair<model::Parameter, double> shownRange(const scene::Field& field,
                                                             scene::Unit unit);

/// A number as it was typed or, if it was worked out, to four figures and to within `step`.
[[nodiscard]] QString showValue(double value, double step);

} // namespace fanlight::bench
