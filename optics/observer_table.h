#pragma once

#include "optics/colour.h"

namespace fanlight::optics {

/// The CIE 1931 observer from its published table, which is right in the tails where `observe` is
/// not. It is interpolated between every 5 nm, and held outside 380 to 720 nm.
[[nodiscard]] Xyz observeByTable(double wavelength);

} // namespace fanlight::optics
