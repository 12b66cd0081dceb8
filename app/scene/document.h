#pragma once

#include "app/scene/element.h"

namespace fanlight::scene {

inline constexpr int maxParts = 10'000;
inline constexpr int maxDepth = 1'000'000;
inline constexpr double dimmest = 1e-6;
inline constexpr double brightest = 1e6;

/// The share of a ray's starting power below which it is measured, but not drawn.
inline constexpr double faintestShown = 0.002;

/// How a scene is shown. None of it changes the light.
struct Display {
    bool diagram = false;
    bool arrows = false;
    bool normals = false;
    bool extended = false;
    double brightness = 1;
    friend bool operator==(const Display&, const Display&) = default;
};

/// A scene as people edit and save it.
struct Document {
    QString title;
    QString note;
    std::optional<optics::Bounds> bounds; ///< Empty for space without end.
    optics::Limits limits;
    optics::PolarisationModel polarisation = optics::PolarisationModel::Averaged;
    optics::Overlap overlap = optics::Overlap::Later;
    std::optional<Box> view;
    Display display;
    std::vector<Element> parts;
    friend bool operator==(const Document&, const Document&) = default;
};

/// What the lab starts from: polarisation is tracked, and light is followed far.
[[nodiscard]] Document emptyBench();

/// The scene's own values, for the inspector. They refer to `document`.
[[nodiscard]] std::vector<Field> fieldsOf(Document& document);

[[nodiscard]] bool hasDetector(const Document& document);

/// Some of a scene's elements, in rising order of uid.
using Selection = std::vector<Uid>;

[[nodiscard]] inline bool isIn(const Selection& selection, const Element& element) {
    return std::ranges::binary_search(selection, element.uid);
}
/// Null if the scene has no such element.
[[nodiscard]] const Element* findElement(const Document& document, Uid uid);
/// Adds the elements as new ones, with new uids for themselves and their groups.
Selection append(Document& document, std::vector<Element> elements);
/// Those of `uids` that the scene has, and all else in their groups.
[[nodiscard]] Selection withGroups(const Document& document, Selection uids);
/// Puts elements in one group, such as `newUid()`, or in none. They leave any that they were in.
void setGroup(Document& document, const Selection& selection, std::optional<Uid> group);

} // namespace fanlight::scene
