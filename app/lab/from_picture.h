#pragma once

#include "app/lab/document.h"
#include "optics/drawing/picture.h"

namespace fanlight::lab {

/// A chapter figure's light, as a scene to go on with in the lab. Ships become round absorbers.
[[nodiscard]] Document documentOf(const optics::Picture& picture);

} // namespace fanlight::lab
