#pragma once

#include <cstdint>

namespace fanlight::optics {

/// Steele, Lea and Flood's SplitMix64. The standard's distributions differ between libraries.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t bits() {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31);
    }

    /// From `low` up to, but not including, `high`.
    constexpr double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(bits() >> 11) * 0x1p-53);
    }

    /// From `low` to `high`, both included.
    constexpr int whole(int low, int high) {
        const int choices = high - low + 1;
        return low + static_cast<int>(bits() % static_cast<std::uint64_t>(choices));
    }

private:
    std::uint64_t m_state;
};

} // namespace fanlight::optics
