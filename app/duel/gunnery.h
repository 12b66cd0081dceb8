#pragma once

#include "app/duel/course.h"
#include "app/duel/match.h"
#include "optics/tracer/tracer.h"

namespace fanlight::duel {

/// Whether a crystal stands in the way, roughly.
[[nodiscard]] bool isHidden(const Match& match, const optics::Line& sightLine);

/// The direct damage to expect from firing along `shooter` at a ship near `target`, judged by eye.
/// The doubt about where that ship is grows through the turn, to `doubt` units at its end.
[[nodiscard]] double expectedDamage(const Match& match, const Course& shooter, const Course& target,
                                    double doubt);

/// Where a beam goes in a turn, by the real tracer with three colours at a few instants. It is
/// traced without hulls, so that one sweep can be held against many courses.
class Sweep {
public:
    struct Damage {
        double direct = 0;
        double indirect = 0;
    };

    Sweep(const optics::Geometry& arena, const Course& shooter, int instants);

    [[nodiscard]] Damage against(const Course& target, double doubt) const;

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
