#include "optics/phase/fourier.h"

#include <map>

#include <kissfft.hh>

namespace fanlight::optics::phase {

std::vector<std::complex<double>> fourierTransform(const std::vector<std::complex<double>>& values,
                                                   bool isInverse) {
    thread_local std::map<std::pair<std::size_t, bool>, kissfft<double>> plans;
    std::vector<std::complex<double>> result(values.size());
    plans.try_emplace({values.size(), isInverse}, values.size(), isInverse)
        .first->second.transform(values.data(), result.data());
    return result;
}

} // namespace fanlight::optics::phase
