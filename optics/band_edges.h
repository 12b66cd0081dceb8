#pragma once

#include "optics/scene.h"
#include <span>

// A filter's band may be narrower than the step between white light's wavelengths.
namespace fanlight::optics {

/// The wavelengths within white light at which some coating starts or stops acting, in order.
/// If there are more than `most`, even steps stand for them.
[[nodiscard]] std::vector<double> bandEdgesOf(const Scene& scene, int most);

/// The limits of even steps across white light, with each step cut again at any edge within it.
[[nodiscard]] std::vector<double> stepsCutAt(std::span<const double> edges, int steps);

} // namespace fanlight::optics
