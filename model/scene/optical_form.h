#pragma once

#include "model/scene/document.h"

// A scene as the tracer takes it.
namespace fanlight::scene {

/// The box round all of a scene's parts.
[[nodiscard]] Box boundingBox(std::span<const Element> parts);
[[nodiscard]] inline Box boundingBox(const Document& document) {
    return boundingBox(document.parts);
}
/// What to show first: its saved view, or its bounds, or all its parts.
[[nodiscard]] Box frameScene(const Document& document);

/// A scene for the tracer, and which of its bodies came from which part.
struct OpticalForm {
    optics::Scene scene;
    std::vector<int> firstBodies; ///< By part.

    [[nodiscard]] int partOf(int body) const;
};

/// Every eye's lens is relaxed in it.
[[nodiscard]] OpticalForm buildOpticalForm(const Document& document,
                                           const std::optional<Box>& seen = {});

/// Sets the lens of the eye that is part `part`, for light with this vergence in dioptres.
void focusEye(OpticalForm& form, const Document& document, int part, double dioptres);
/// The metres in a length of 1. For eyes and waves, a scene with no unit is taken to be in
/// centimetres.
[[nodiscard]] double metresPerUnit(const Document& document);

/// Space without end becomes the bounds that `findOpenSpace` gives. Each eye is focused as well as
/// it can be on what it sees.
[[nodiscard]] optics::Scene buildScene(const Document& document,
                                       const std::optional<Box>& seen = {});

} // namespace fanlight::scene
