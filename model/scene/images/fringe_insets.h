#pragma once

#include "model/scene/fringe_view.h"

// Fringes and single photons, beside the screens and detectors that they fall on.
namespace fanlight::scene {

using LightReader = std::function<optics::Detection(const optics::Detector&)>;

/// A band of light behind a screen at its true size, so that a ruler can measure it.
void drawLightOnScreen(const Canvas& canvas, const Screen& screen, Vec2 lightFrom,
                       const LightReader& read);

[[nodiscard]] bool countsPhotons(const Document& document);

/// `light` is asked for only when the scene has changed, and may be null. As `exposure` runs from 0
/// to 1, photons build up. It returns the parts that it drew a picture for.
std::vector<int> drawFringeInsets(const Canvas& canvas, const Document& document,
                                  const std::function<const TracedLight*()>& light,
                                  double exposure);

} // namespace fanlight::scene
