#pragma once

#include "model/scene/document.h"

// What typing a formula in the inspector does to a draft of the scene. Each returns why it cannot
// be done, or nothing.
namespace fanlight::bench {

/// For a text that is not a plain number.
[[nodiscard]] bool isMeantAsFormula(const QString& text, const scene::Document& document);

/// After an "=", a name that the scene does not have becomes a new parameter. A formula with no
/// names is only worked out. `part` is null for a value of the scene's own.
[[nodiscard]] QString enterFormula(scene::Document& draft, scene::Element* part,
                                   const scene::Field& field, const QString& text);

/// Takes "a" or "a = 3".
[[nodiscard]] QString addParameter(scene::Document& draft, const QString& text);

} // namespace fanlight::bench
