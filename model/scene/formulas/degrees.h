#pragma once

#include "model/scene/formulas/formula.h"

// Formulas whose angles are degrees, as on a pupil's calculator. There `deg` is 1, and `rad` is the
// degrees in a radian.
namespace fanlight::scene {

/// Throws InputError, also for a formula that converts its angles as if they had to be radians.
[[nodiscard]] double evaluateInDegrees(const QString& formula, Scope scope);

/// A formula whose angles are radians, rewritten where need be to give the same value in degrees.
[[nodiscard]] QString restatedForDegrees(const QString& formula);

} // namespace fanlight::scene
