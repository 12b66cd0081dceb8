#pragma once

#include "model/drawing/plot.h"
#include "model/drawing/readout.h"
#include "model/scene/images/conjugates.h"

// What is said about images: on the bench, in the inspector, and in an export.
namespace fanlight::scene {

/// Such as "u = 20 cm". An empty distance is infinite.
[[nodiscard]] QString distanceText(QStringView symbol, std::optional<double> distance, Unit unit);
[[nodiscard]] QString magnificationText(double magnification);
/// Such as "Real, inverted, same size".
[[nodiscard]] QString describeNature(const SceneImage& image);
/// Whether what an eye sees is sharp, and if not, why.
[[nodiscard]] QString verdictOn(const Sighting& sighting);
/// It is empty unless the eye is looking through a lens or into a curved mirror.
[[nodiscard]] QString angularMagnificationText(const Imaging& imaging, const Sighting& sighting);

/// What follows for the selected parts from the rest of the scene, a line each.
[[nodiscard]] QStringList listImageFacts(const Document& document, const Selection& selection);
/// u, v, f and the magnification of the main image, if there is one.
[[nodiscard]] std::vector<model::Readout> listImageReadouts(const Document& document);
/// A sentence on the main image. It is empty if there is none.
[[nodiscard]] QString summariseImages(const Document& document);

} // namespace fanlight::scene
