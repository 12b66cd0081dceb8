#pragma once

#include "app/files/json_node.h"
#include "app/lab/part.h"

#include <QJsonArray>
#include <QJsonObject>

// One of a scene's objects, to and from JSON.
namespace fanlight::files {

[[nodiscard]] optics::Vec2 readPoint(const JsonNode& node);
[[nodiscard]] QJsonArray jsonOf(optics::Vec2 point);

/// Each value is in range. Whether they fit together is for lab::faultIn to say.
[[nodiscard]] lab::Part readPart(const JsonNode& node, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const lab::Part& part);

} // namespace fanlight::files
