#pragma once

#include "optics/solid/texture.h"

namespace fanlight::scene {

/// Lines of print that get smaller down the page, in letters of a single stroke.
[[nodiscard]] optics::solid::SharedTexture paintPrintedPage();

} // namespace fanlight::scene
