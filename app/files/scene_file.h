#pragma once

#include "app/files/json_node.h"
#include "app/lab/document.h"

#include <QJsonObject>

// The format in docs/scene-format.md.
namespace fanlight::files {

inline constexpr int sceneVersion = 1;

struct LoadedScene {
    optics::Scene scene;
    QStringList warnings;
    lab::Document document;
    bool imported = false; ///< From Ray Optics Simulation.
};

/// Reads our format or Ray Optics Simulation's, whichever it is. Throws InputError, naming
/// `source`.
[[nodiscard]] LoadedScene parseScene(const QByteArray& bytes, const QString& source);

/// For a scene inside another file.
[[nodiscard]] lab::Document readScene(const JsonNode& root, QStringList& warnings);

[[nodiscard]] QJsonObject jsonOf(const lab::Document& document);
[[nodiscard]] QByteArray writeScene(const lab::Document& document);

} // namespace fanlight::files
