#pragma once

#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"

// A scene in three dimensions, and the pictures that its parts take.
namespace fanlight::scene {

/// Adds each part's solid form. `lamps` is the light of every source but the objects, if there are
/// any, which makes matt parts glow.
void addSolids(optics::solid::World& world, const Document& document, const OpticalForm& form,
               const TracedLight* lamps = nullptr);
/// For a scene whose eyes need not be focused.
[[nodiscard]] optics::solid::World buildWorld(const Document& document);

/// The sensor of a screen, an eye or a camera. An eye's picture and a camera's are turned the right
/// way up.
[[nodiscard]] optics::solid::Sensor sensorOf(const Element& part);

/// What a screen, an eye or a camera receives. A lamp has no shape across the page, so its light is
/// laid over that in stripes.
[[nodiscard]] optics::solid::Shot shotFrom(const Imaging& imaging, int part,
                                           const TracedLight* lamps);

} // namespace fanlight::scene
