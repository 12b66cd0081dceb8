#pragma once

#include <complex>
#include <vector>

namespace fanlight::optics::phase {

/// The discrete Fourier transform, with no scaling either way.
[[nodiscard]] std::vector<std::complex<double>>
fourierTransform(const std::vector<std::complex<double>>& values, bool isInverse = false);

} // namespace fanlight::optics::phase
