#pragma once

#include "chapters/figure/diagram.h"

namespace fanlight::chapters {

/// A scene's rays as plain lines, faintest first. White light parts into a few colours.
/// `pixel` is a pixel's size in the scene.
[[nodiscard]] std::vector<Path> inkedRays(const optics::Geometry& geometry,
                                          const optics::Scene& scene, const Box& view,
                                          double pixel);

} // namespace fanlight::chapters
