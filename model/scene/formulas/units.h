#pragma once

#include "model/scene/document.h"

// A formula works in plain numbers, so units are settled when it is typed, and when they change.
namespace fanlight::scene {

/// The formula with each amount such as "5 mm" written as a number of `unit`. A name in `known` is
/// no unit. Throws InputError if an amount is not of that unit's kind.
[[nodiscard]] QString withAmountsIn(const QString& unit, const QString& formula,
                                    const Scope& known);

/// Multiplies the parameters that stand for lengths by `factor`, once every part of `before` has
/// been enlarged by it.
void enlargeParameters(Document& document, const Document& before, double factor);

} // namespace fanlight::scene
