#include "model/questions/drawing/ray_check.h"

#include "model/questions/drawing/turn_slips.h"

namespace fanlight::questions {
namespace {

using optics::radians;

constexpr Radians loosest = radians(8);
/// A pupil need not follow a ray further, down a fibre or between two mirrors.
constexpr int mostTurnsWanted = 6;

/// For a line of that length, both of whose ends may have wobbled.
Radians toleranceFor(const DrawingTask& task, double length) {
    return std::min(loosest,
                    std::hypot(directionTolerance, std::numbers::sqrt2 * task.wobble / length));
}

/// Leaves out the points at which a line only goes straight on, unless they are on a surface.
Polyline straightened(const DrawingTask& task, const Polyline& points) {
    Polyline kept{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const bool isNeeded =
            i + 1 == points.size() || task.findSurface(points[i], task.near()) != nullptr ||
            distanceTo(Line{kept.back(), points[i + 1]}, points[i]) > 1.2 * task.wobble;
        if (isNeeded && points[i] != kept.back())
            kept.push_back(points[i]);
    }
    return kept;
}

struct Launch {
    int source = 0;
    Polyline points; ///< They start on the source.
    Vec2 direction;
};

/// Where a ray that starts at `point` has come from. It may carry on from light that is given.
std::optional<Vec2> findOrigin(const DrawingTask& task, const RaySource& source, Vec2 point) {
    const double reach = 1.5 * task.near();
    if (distanceTo(source.mouth, point) <= reach)
        return nearestOn(source.mouth, point);
    const double ahead = dot(point - source.mouth.from, source.heading);
    const Vec2 origin = nearestOn(source.mouth, point - source.heading * ahead);
    if (source.halfSpread > radians(12) || ahead < 0 ||
        distance(origin + source.heading * ahead, point) > reach)
        return std::nullopt;
    const Meeting first = findMeeting(task, origin, source.heading, source.wavelength);
    return first.kind == Meeting::Kind::Nothing || ahead <= distance(origin, first.at) + reach
               ? std::optional(origin)
               : std::nullopt;
}

std::optional<Launch> findLaunch(const DrawingTask& task, const Polyline& drawn) {
    std::optional<Launch> best;
    double bestMiss = 0;
    for (int index = 0; index < std::ssize(task.sources); ++index) {
        const RaySource& source = task.sources[index];
        const std::optional<Vec2> origin = findOrigin(task, source, drawn.front());
        if (!origin)
            continue;
        Polyline points = drawn;
        const bool isAtMouth = distance(*origin, drawn.front()) <= 1.5 * task.near();
        if (isAtMouth)
            points.front() = *origin;
        else if (source.halfSpread == 0)
            points.insert(points.begin(), *origin);
        points = straightened(task, points);
        if (points.size() < 2)
            continue;
        const Vec2 span = points[1] - points[0];
        const Radians off = turnBetween(source.heading, span);
        if (std::abs(off) > source.halfSpread + toleranceFor(task, length(span)))
            continue;
        // A given ray is preferred to the beam that it is part of.
        const double miss =
            (isAtMouth ? distance(*origin, drawn.front())
                       : offsetFrom({*origin, *origin + source.heading}, drawn.front())) +
            (index < std::ssize(task.givenRays) ? 0 : 2 * task.near());
        if (!best || miss < bestMiss) {
            bestMiss = miss;
            best = {index, points,
                    turned(source.heading, std::clamp(off, -source.halfSpread, source.halfSpread))};
        }
    }
    return best;
}

double distanceFrom(const Polyline& path, Vec2 point) {
    double least = distance(path.front(), point);
    for (std::size_t i = 1; i < path.size(); ++i)
        least = std::min(least, distanceTo(Line{path[i - 1], path[i]}, point));
    return least;
}

/// Goes along a drawn ray, and asks the tracer at each surface what light would do there.
class RayWalker {
public:
    RayWalker(const DrawingTask& task, const Launch& launch)
        : m_task(task), m_source(task.sources[launch.source]), m_points(launch.points),
          m_from(m_points[0]), m_direction(launch.direction),
          m_isExact(m_source.halfSpread == 0), m_check{.points = m_points,
                                                       .source = launch.source,
                                                       .launch = {m_from, m_points[1]}} {
        m_check.last = m_check.launch;
    }

    RayCheck walk() {
        for (int leg = 0; leg < maxDrawnPoints && takeLeg(); ++leg) {
        }
        return m_check;
    }

private:
    /// A way to leave a surface, and how far a wobble in the arriving ray could move it.
    struct Option {
        Exit exit;
        Radians spread = 0;
        bool isMain = false;
    };

    [[nodiscard]] Meeting meet(Vec2 from, Vec2 direction) const {
        return findMeeting(m_task, from, direction, m_source.wavelength);
    }
    [[nodiscard]] bool isLast(std::size_t point) const { return point + 1 == m_points.size(); }

    bool fail(Slip slip, Vec2 at, std::optional<Vec2> trueWay = {}) {
        m_check.slip = slip;
        m_check.at = at;
        m_check.trueWay = trueWay;
        return false;
    }

    /// `next` is what the ray would meet if it went on.
    bool finish(const Meeting& next) {
        m_check.at = m_points.back();
        m_check.isComplete = next.exits.empty() || !m_task.view.contains(next.at) ||
                             std::ssize(m_check.turns) >= mostTurnsWanted;
        m_check.entersEye =
            m_task.eye && distanceTo(m_check.last, *m_task.eye) <= 2 * m_task.near();
        if (next.kind == Meeting::Kind::Eye)
            m_check.entersEye =
                m_check.entersEye ||
                (distanceTo(m_check.last, next.at) <= 2 * m_task.near() &&
                 dot(m_direction,
                     optics::directionAt(
                         radians(m_task.document().parts[next.part].heading().value_or(0)))) < 0);
        if (!m_check.isComplete && m_check.turns.empty())
            m_check.slip = Slip::Unfinished;
        return false;
    }

    [[nodiscard]] bool isInFocalPlane(Vec2 point) const {
        return std::ranges::any_of(m_task.focusers, [&](const Focuser& it) {
            const double away = std::abs(dot(point - it.centre(), it.points.axis));
            return std::abs(away - std::abs(it.points.focalLength)) <= 2 * m_task.near();
        });
    }

    /// Returns whether there is another leg.
    bool takeLeg() {
        const Meeting meeting = meet(m_from, m_direction);
        const Vec2 end = m_points[m_next];
        const bool meets = meeting.kind != Meeting::Kind::Nothing;
        const bool endsThere = meets &&
                               std::abs(dot(end - meeting.at, meeting.normal)) <= m_task.near() &&
                               distance(end, meeting.at) <= 5 * m_task.near();
        if (!meets || (!endsThere && dot(end - meeting.at, m_direction) < 0)) {
            if (isLast(m_next))
                return finish(meeting);
            if (const Vec2 onward = m_points[m_next + 1] - end;
                angleBetween(onward, m_direction) > toleranceFor(m_task, length(onward)))
                return fail(isInFocalPlane(end) ? Slip::BentAtFocus : Slip::BentInAir, end,
                            m_direction);
            ++m_next;
            return true;
        }
        if (!meeting.exits.empty())
            return takeTurn(meeting, endsThere);
        return meeting.kind == Meeting::Kind::Eye ||
                       distance(m_points.back(), meeting.at) <= 3 * m_task.near() ||
                       (endsThere && isLast(m_next))
                   ? finish(meeting)
                   : fail(Slip::ThroughSolid, meeting.at);
    }

    /// What the same ray meets if it is a little to one side, or of another colour.
    [[nodiscard]] std::vector<Meeting> listNeighbours(const Meeting& meeting) const {
        std::vector<Meeting> all;
        // Both ends of a leg wobble, which is as much as one end wobbling √2 times as far.
        for (const double side : {-std::numbers::sqrt2, std::numbers::sqrt2}) {
            const Vec2 shift = leftOf(m_direction) * (side * m_task.wobble);
            for (const Line& leg : {Line{m_from + shift, meeting.at}, {m_from, meeting.at + shift}})
                if (!m_isExact)
                    all.push_back(meet(mix(leg.from, leg.to, 0.6), unit(spanOf(leg))));
        }
        for (const double wavelength : {410, 690})
            if (m_source.isWhite)
                all.push_back(findMeeting(m_task, m_from, m_direction, wavelength));
        std::erase_if(all, [&](const Meeting& it) {
            return it.part != meeting.part || dot(it.normal, meeting.normal) < 0.9;
        });
        return all;
    }

    [[nodiscard]] std::vector<Option> listOptions(const Meeting& meeting) const {
        std::vector<Option> options;
        const auto add = [&](const Meeting& from) {
            for (const Exit& exit : from.exits) {
                const auto known = std::ranges::find_if(options, [&](const Option& it) {
                    return it.exit.isReflected == exit.isReflected && it.exit.order == exit.order;
                });
                // Close to the critical angle, a neighbour gets out where this ray does not.
                Option& option =
                    known != options.end()
                        ? *known
                        : options.emplace_back(Option{exit, &from == &meeting ? 0 : loosest});
                option.spread = std::max(
                    option.spread,
                    std::min(loosest, angleBetween(option.exit.direction, exit.direction)));
                option.isMain = option.isMain || exit.share >= 0.5 * from.exits.front().share;
            }
        };
        add(meeting);
        for (const Meeting& neighbour : listNeighbours(meeting))
            add(neighbour);
        // A real lens has some aberration, which nobody is expected to draw.
        if (const auto way = findTextbookExit(m_task, meeting, m_direction);
            way && angleBetween(*way, options[0].exit.direction) < loosest)
            options.emplace_back(Option(options[0])).exit.direction = *way;
        return options;
    }

    /// The leg that leaves an exit, and the index of its end. It is empty if the ray ends there.
    [[nodiscard]] std::optional<std::pair<Line, std::size_t>> findLegAfter(const Exit& exit,
                                                                           bool endsThere) const {
        Vec2 corner = exit.passage.front();
        std::size_t next = m_next;
        for (; (next == m_next && endsThere) ||
               distanceFrom(exit.passage, m_points[next]) <= 1.5 * m_task.near();
             ++next) {
            corner = m_points[next];
            if (isLast(next))
                return std::nullopt;
        }
        return std::pair(Line{corner, m_points[next]}, next);
    }

    /// A gentle bend must still be drawn, if it would show over the length of the leg.
    [[nodiscard]] Radians toleranceAt(const Option& option, const Line& leg) const {
        const double size = length(spanOf(leg));
        const Radians bend = angleBetween(m_direction, option.exit.direction);
        return std::hypot(
            std::min(toleranceFor(m_task, size), std::max(bend / 2, 1.5 * m_task.near() / size)),
            option.spread);
    }

    bool takeTurn(const Meeting& meeting, bool endsThere) {
        const std::vector<Option> options = listOptions(meeting);
        const Exit& brightest = options.front().exit;
        const auto drawn = findLegAfter(brightest, endsThere);
        if (!drawn && brightest.passage.size() > 2 &&
            !m_task.view.contains(brightest.passage.back())) {
            m_check.turns.push_back({meeting.at, meeting.normal, meeting.part});
            return finish({});
        }
        if (!drawn || (isLast(drawn->second) && length(spanOf(drawn->first)) < 2.5 * m_task.near()))
            return finish(meeting);
        for (const Option& option : options) {
            const auto [leg, next] = findLegAfter(option.exit, endsThere).value_or(*drawn);
            const Vec2 exit = option.exit.passage.back();
            if (angleBetween(spanOf(leg), option.exit.direction) > toleranceAt(option, leg) ||
                (option.exit.passage.size() > 1 && offsetFrom(leg, exit) > 2 * m_task.near()))
                continue;
            const bool bends = angleBetween(m_direction, option.exit.direction) > radians(5) &&
                               angleBetween(-m_direction, meeting.normal) > radians(5);
            m_check.turns.push_back({meeting.at, meeting.normal, meeting.part,
                                     bends && m_task.findFocuser(meeting.part) == nullptr &&
                                         option.exit.passage.size() == 1,
                                     m_direction, option.exit.direction});
            m_check.isFaint = m_check.isFaint || !option.isMain;
            m_check.last = leg;
            m_from = startAfter(m_task, option.exit);
            m_direction = unit(leg.to - m_from);
            m_next = next;
            m_isExact = false;
            return true;
        }
        const auto& [leg, next] = *drawn;
        const Slip slip = nameTurnSlip(m_task, meeting, m_direction, unit(spanOf(leg)),
                                       toleranceAt(options.front(), leg));
        const bool bendsLater = slip == Slip::NoBend && !isLast(next) && isInFocalPlane(leg.to);
        return fail(bendsLater ? Slip::BentAtFocus : slip, bendsLater ? leg.to : meeting.at,
                    bendsLater ? std::nullopt : std::optional(brightest.direction));
    }

    const DrawingTask& m_task;
    const RaySource& m_source;
    Polyline m_points;
    Vec2 m_from;
    Vec2 m_direction;
    std::size_t m_next = 1; ///< The point that the present leg ends at.
    bool m_isExact;         ///< The present leg is the source's own, and has no wobble.
    RayCheck m_check;
};

} // namespace

RayCheck checkRay(const DrawingTask& task, Polyline points) {
    if (const auto launch = findLaunch(task, points))
        return RayWalker(task, *launch).walk();
    RayCheck check{.points = points, .slip = Slip::NoSource, .at = points.front()};
    std::ranges::reverse(points);
    if (findLaunch(task, points) ||
        (task.eye && distance(check.at, *task.eye) <= 3 * task.near())) {
        check.slip = Slip::Backwards;
        check.at = mix(check.points[0], check.points[1], 0.55);
    }
    return check;
}

RayCheck checkTrueRay(const DrawingTask& task, int given) {
    const RaySource& source = task.sources.at(given);
    return checkRay(task,
                    followTrueRay(task, source.mouth.from, source.heading, source.wavelength));
}

} // namespace fanlight::questions
