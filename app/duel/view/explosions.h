#pragma once

#include "app/duel/wreckage.h"
#include "optics/drawing/picture.h"

namespace fanlight::duel {

/// Explosions, smoke and wreckage: what a match leaves to look at, and the rules never read.
class Explosions {
public:
    void explode(const Ship& ship, int seat, std::uint64_t seed);
    void advance(double seconds, std::span<const Crystal> crystals, const optics::Box& walls);
    [[nodiscard]] bool isStill() const;
    void addTo(optics::Picture& picture) const;

private:
    struct Blast {
        optics::Vec2 centre;
        int seat = 0;
        double age = 0;
    };
    std::vector<Blast> m_blasts;
    std::vector<Shard> m_shards;
};

/// A seat's colour as linear light.
[[nodiscard]] optics::Rgb seatLight(int seat);

} // namespace fanlight::duel
