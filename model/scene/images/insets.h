#pragma once

#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"

// The small pictures beside screens and eyes.
namespace fanlight::scene {

/// What falls on a screen or a retina, from 0 to 1. An eye's is turned the right way up, as its
/// owner sees it. `lamps` is the light of every source but the objects, if there are any.
[[nodiscard]] optics::Bitmap pictureOn(const Imaging& imaging, int part, const TracedLight* lamps);

using LightReader = std::function<optics::Detection(const optics::Detector&)>;

/// A band of light behind a screen at its true size, so that a ruler can measure it.
void drawLightOnScreen(const Canvas& canvas, const Screen& screen, Vec2 lightFrom,
                       const LightReader& read);

void drawInsets(const Canvas& canvas, const Imaging& imaging, const TracedLight* lamps);

} // namespace fanlight::scene
