#pragma once

#include "app/files/json_node.h"

#include <QJsonObject>

// A pilot's name in a replay or a message. Version 0.1.0 refuses a "name" of more than 16 UTF-16
// units, so a longer one is written short, with the whole of it beside that as "fullName".
namespace fanlight::duel {

/// With single spaces and composed accents, so that names which look alike are alike.
[[nodiscard]] QString tidiedName(const QString& typed);

/// From the object that holds it. Throws InputError.
[[nodiscard]] QString readName(const files::JsonNode& holder);
void writeName(const QString& name, QJsonObject& holder);

} // namespace fanlight::duel
