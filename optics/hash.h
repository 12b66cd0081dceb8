#pragma once

#include "optics/vec2.h"

#include <bit>
#include <cstdint>

namespace fanlight::optics {

/// FNV-1a over exact bits, lowest byte first. It detects divergence; it is not cryptographic.
class Hash {
public:
    constexpr void add(std::uint64_t bits) {
        for (int shift = 0; shift < 64; shift += 8)
            m_value = (m_value ^ ((bits >> shift) & 0xffU)) * 0x100000001b3U;
    }
    constexpr void add(int value) { add(static_cast<std::uint64_t>(value)); }
    constexpr void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    constexpr void add(Vec2 value) {
        add(value.x);
        add(value.y);
    }
    [[nodiscard]] constexpr std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325U;
};

} // namespace fanlight::optics
