#pragma once

#include "optics/phase/diffracted_rays.h"
#include "optics/phase/hole_pattern.h"

// Follows the light that plates have taken, through any parts and any further plates.
namespace fanlight::optics::phase {

struct Receiver : Baseline {
    double width = 0;
};

struct DiffractedLight {
    std::vector<Wave> waves; ///< On the receiver, as are the next two.
    std::vector<HoleLight> holes;
    std::optional<double> shadowEdge;
    std::vector<DiffractedRays> rays; ///< Only where there is no receiver.
};

/// With no receiver, each plate sends out about `rayCount` rays instead.
[[nodiscard]] DiffractedLight diffract(PhaseScene& scene, std::vector<TakenLight> taken,
                                       const Monochrome& light, const Fineness& fineness,
                                       const Receiver* receiver, int rayCount = 0);

} // namespace fanlight::optics::phase
