#pragma once

#include "model/files/json_node.h"
#include "model/scene/element.h"

namespace fanlight::scene {

/// The keys of a Ray Optics scene that give its objects their meaning.
struct RayOpticsSettings {
    double density = 0.1;
    double lengthScale = 1;
    bool colours = false;
    /// Whether a ray too bright to start is dimmed. Otherwise its source gives off more rays.
    bool capsRays = true;
    bool notesUnknownKeys = true; ///< Old files are full of keys that nothing reads.
};

/// Their y points down.
[[nodiscard]] optics::Vec2 readRayOpticsPoint(const files::JsonNode& node);

/// For a key that changes only how things look, which is not worth losing an object or a scene for.
template <class Value, class Read>
[[nodiscard]] Value readAppearance(Value usual, QStringList& warnings, const Read& read) {
    try {
        return read(usual);
    } catch (const files::InputError& error) {
        warnings.append(scene::tr("%1, so it is ignored").arg(error.message()));
        return usual;
    }
}

/// The warning for an object that cannot be carried over.
[[nodiscard]] QString leftOutText(const QString& why, const files::JsonNode& object);

/// The same as the next, but an object that cannot be read becomes no parts, and a warning.
[[nodiscard]] std::vector<Element> readOrLeaveOut(const files::JsonNode& node,
                                                  const RayOpticsSettings& settings,
                                                  QStringList& warnings);

/// The parts that one object becomes, or nothing if its type is not known. Throws InputError.
[[nodiscard]] std::optional<std::vector<scene::Element>>
readRayOpticsObject(const files::JsonNode& node, const RayOpticsSettings& settings,
                    QStringList& warnings);

} // namespace fanlight::scene
