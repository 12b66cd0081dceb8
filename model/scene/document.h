#pragma once

#include "model/scene/element.h"
#include "model/scene/formulas/parameter.h"

namespace fanlight::scene {

inline constexpr int maxParts = 10'000;
inline constexpr int maxDepth = 1'000'000;
inline constexpr optics::Limits usualLimits{.maxDepth = 200, .minPower = 1e-4};
inline constexpr double dimmest = 1e-6;
inline constexpr double brightest = 1e6;

/// The share of a ray's starting power below which it is measured, but not drawn.
inline constexpr double faintestShown = 0.002;

/// Real-is-positive, or the Cartesian convention, in which light's own direction is positive.
enum class Signs : std::uint8_t { RealIsPositive, Cartesian };

/// How a scene is shown as waves.
struct WaveView {
    bool on = false;
    double stretch = 1; ///< The wavelength on the grid, over the true one.
    bool isP = false;
    bool averaged = false; ///< Brightness is shown, and not the crests.
    bool rays = false;     ///< They are laid over the waves.
    friend bool operator==(const WaveView&, const WaveView&) = default;
};

inline constexpr double maxStretch = 1e12;

/// How a scene is shown. None of it changes the light.
struct Display {
    bool diagram = false;
    bool arrows = false;
    bool normals = false;
    bool extended = false;
    double brightness = 1;
    bool angles = false;
    Signs signs = Signs::RealIsPositive;
    bool pointImages = false; ///< The images of point sources are marked, as those of objects are.
    friend bool operator==(const Display&, const Display&) = default;
};

/// A scene as people edit and save it.
struct Document {
    QString title;
    QString note;
    std::optional<optics::Bounds> bounds; ///< Empty for space without end.
    optics::Limits limits = usualLimits;
    optics::PolarisationModel polarisation = optics::PolarisationModel::Averaged;
    optics::Overlap overlap = optics::Overlap::Later;
    std::optional<Box> view;
    Display display;
    std::vector<Element> parts;
    Unit unit;
    WaveView waves;
    std::vector<NamedValue> parameters;
    /// Otherwise instruments follow light on past the limits, until what is left cannot matter.
    bool hasOwnLimits = false;
    friend bool operator==(const Document&, const Document&) = default;
};

/// A scene with no unit, in which polarisation is tracked.
[[nodiscard]] Document emptyBench();
/// What the lab starts from: the same in centimetres, with a school bench's length in view.
[[nodiscard]] Document newBench();

/// Changes the numbers so that every length keeps its size. To or from no unit, they stay.
void setUnit(Document& document, Unit unit);

/// The scene's own values, for the inspector. They refer to `document`.
[[nodiscard]] std::vector<Field> listFields(Document& document);

[[nodiscard]] bool hasDetector(const Document& document);

template <class Kind>
[[nodiscard]] bool has(const Document& document) {
    return std::ranges::any_of(document.parts,
                               [](const Element& it) { return it.as<Kind>() != nullptr; });
}

/// Whether it has anything whose images are shown.
[[nodiscard]] inline bool formsImages(const Document& document) {
    return has<Object>(document) ||
           (document.display.pointImages && (has<Point>(document) || has<Cone>(document)));
}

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
