#pragma once

#include "model/files/json_node.h"
#include "model/scene/document.h"

#include <QJsonObject>

// The format in docs/scene-format.md.
namespace fanlight::scene {

inline constexpr int sceneVersion = 3;

/// Throws InputError.
[[nodiscard]] scene::Document readScene(const files::JsonNode& root, QStringList& warnings);

[[nodiscard]] QJsonObject jsonOf(const scene::Document& document);
[[nodiscard]] QByteArray writeScene(const scene::Document& document);

} // namespace fanlight::scene
