#pragma once

#include "app/duel/course.h"
#include "app/duel/match.h"
#include "optics/tracer/tracer.h"

// How bots judge a shot before they take it.
namespace fanlight::duel {

/// A guess at the course that another ship will fly.
struct Forecast {
    int seat = 0;
    Course course;
    double chance = 1;
};

/// The direct damage to expect from firing along `shooter` at a ship near `target`. The doubt
/// about where that ship is grows through the turn, to `doubt` units at its end.
[[nodiscard]] double expectedDamage(const Match& match, const Course& shooter, const Course& target,
                                    double doubt);

/// Tries shots on the real tracer, with fewer rays and substeps than the damage pass.
class TrialRange {
public:
    /// Where a seat has several forecasts, the last is used.
    TrialRange(const Match& match, int seat, std::span<const Forecast> others);

    /// Damage to the others from light that has met a wall or a crystal, less any to oneself.
    [[nodiscard]] double indirectDamage(const Course& course);

private:
    const Match& m_match;
    int m_seat;
    std::span<const Forecast> m_others;
    optics::Geometry m_geometry;
    optics::Trace m_trace;
};

} // namespace fanlight::duel
