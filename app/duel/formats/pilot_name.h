#pragma once

#include "model/files/json_node.h"

// A pilot's name in a replay or a message.
namespace fanlight::duel {

/// With single spaces and composed accents, so that names which look alike are alike.
[[nodiscard]] QString tidiedName(const QString& typed);

/// From the object that holds it. Throws InputError.
[[nodiscard]] QString readName(const files::JsonNode& holder);

} // namespace fanlight::duel
