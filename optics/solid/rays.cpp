#include "optics/solid/rays.h"

#include "optics/random.h"
#include "optics/solid/scattering.h"
#include "optics/tracer/trace.h"

#include <utility>

// Highway includes this file again for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optics/solid/rays.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// With a sanitizer's checks in it, one flat function takes many minutes to compile.
#if HWY_IS_ASAN || defined(__SANITIZE_ADDRESS__)
#undef HWY_INLINE
#define HWY_INLINE inline
#endif

HWY_BEFORE_NAMESPACE();
namespace fanlight::optics::solid::HWY_NAMESPACE {

#include "optics/tracer/lanes.inc"

#include "optics/laws.inc"
#include "optics/solid/vectors.inc"

#include "optics/solid/search.inc"

#include "optics/solid/media.inc"
#include "optics/solid/polarisation.inc"

#include "optics/solid/flight.inc"

#include "optics/solid/pixels.inc"

} // namespace fanlight::optics::solid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fanlight::optics::solid {

HWY_EXPORT(followRays);
HWY_EXPORT(exposePixels);

std::vector<Landing> follow(const Stage& stage, std::span<const Ray> rays, int group) {
    std::vector<Landing> landings(rays.size());
    HWY_DYNAMIC_DISPATCH(followRays)(stage, rays, group, landings.data());
    return landings;
}

void exposeRow(const RowTask& task, PixelSum* sums) {
    HWY_DYNAMIC_DISPATCH(exposePixels)(task, sums);
}

} // namespace fanlight::optics::solid
#endif
