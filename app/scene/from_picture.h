#pragma once

#include "app/scene/document.h"
#include "optics/drawing/picture.h"

namespace fanlight::scene {

/// A chapter figure's light, as a scene to go on with in the lab. Ships become round absorbers.
/// Throws files::InputError for a body that no element can stand for.
[[nodiscard]] Document documentOf(const optics::Picture& picture);

} // namespace fanlight::scene
