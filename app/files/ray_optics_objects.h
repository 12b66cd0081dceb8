#pragma once

#include "app/files/json_node.h"
#include "app/lab/part.h"

namespace fanlight::files {

/// The keys of a Ray Optics scene that give its objects their meaning.
struct RayOpticsSettings {
    double density = 0.1;
    double lengthScale = 1;
    bool colours = false;
};

/// Their y points down.
[[nodiscard]] optics::Vec2 readRayOpticsPoint(const JsonNode& node);

/// The parts that one object becomes, or nothing if its type is not known. Throws InputError.
[[nodiscard]] std::optional<std::vector<lab::Part>>
readRayOpticsObject(const JsonNode& node, const RayOpticsSettings& settings, QStringList& warnings);

} // namespace fanlight::files
