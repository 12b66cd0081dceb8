#pragma once

#include "model/scene/components/expansion.h"
#include "model/scene/ray_optics/objects.h"

// Their modules, as components.
namespace fanlight::scene {

/// For a ModuleObj, and the scene's `modules`. `seed` is for its random numbers. Throws InputError.
[[nodiscard]] Component componentOfModule(const files::JsonNode& object,
                                          const files::JsonNode& modules,
                                          const RayOpticsSettings& settings, int seed);

/// Adds the parts of a plan that has a module. Throws InputError.
void expandModule(const ComponentPlan& plan, Expansion& expansion);

} // namespace fanlight::scene
