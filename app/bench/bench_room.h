#pragma once

#include "model/drawing/mask.h"
#include "model/scene/document.h"

namespace fanlight::bench {

/// The bench as it stands in a dim room: its parts on posts, the pictures on its screens, and the
/// rays of its flat diagram glowing in the plane that they were traced in. `view` is what that
/// diagram shows.
[[nodiscard]] optics::solid::World buildRoom(const scene::Document& document,
                                             const optics::Box& view, const model::Mask& mask);

} // namespace fanlight::bench
