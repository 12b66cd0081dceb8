#pragma once

#include "model/scene/document.h"

namespace fanlight::scene {

/// Their observer is a ring that sees all round. This is an eye in its place, which looks where the
/// most light comes from.
[[nodiscard]] Eye eyeForObserver(const Circle& ring, const Document& document);

} // namespace fanlight::scene
