#pragma once

#include "app/duel/course.h"
#include "app/duel/match.h"
#include "optics/tracer/tracer.h"

namespace fanlight::duel {

/// Whether a crystal stands in the way, roughly.
[[nodiscard]] bool isHidden(const Match& match, const optics::Line& sightLine);

/// Estimates, without tracing, the direct damage of firing along `shooter` at a ship near `target`.
/// The error in that ship's position grows through the turn, to `uncertainty` units at its end.
[[nodiscard]] double expectedDamage(const Match& match, const Course& shooter, const Course& target,
                                    double uncertainty);

/// Where a beam goes in a turn, by the real tracer with three colours at a few instants. It is
/// traced without hulls, so that one sweep can be tested against many courses.
class Sweep {
public:
    struct Damage {
        double direct = 0;
        double indirect = 0;
    };

    Sweep(const optics::Geometry& arena, const Course& shooter, int instants);

    [[nodiscard]] Damage against(const Course& target, double uncertainty) const;

private:
    struct Leg {
        Vec2 from;
        Vec2 direction;
        double length = 0;
        double damage = 0; ///< To a hull that takes all of it.
        int substep = 0;
        bool direct = true;
    };

    std::vector<Leg> m_legs;
};

} // namespace fanlight::duel
