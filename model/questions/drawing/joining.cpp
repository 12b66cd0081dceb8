#include "model/questions/drawing/joining.h"

namespace fanlight::questions {
namespace {

/// The legs, each cut wherever another starts from its middle on a surface.
std::vector<Line> cutIntoLegs(const DrawingTask& task, const std::vector<Polyline>& strokes) {
    std::vector<Line> whole;
    for (const Polyline& stroke : strokes)
        for (std::size_t i = 1; i < stroke.size() && std::ssize(whole) < maxDrawnLines; ++i)
            if (stroke[i - 1] != stroke[i])
                whole.push_back({stroke[i - 1], stroke[i]});
    std::vector<Vec2> starts;
    for (const Line& leg : whole)
        if (task.findSurface(leg.from, task.near()) != nullptr &&
            std::ranges::none_of(
                whole, [&](const Line& it) { return distance(it.to, leg.from) <= task.wobble; }))
            starts.push_back(leg.from);
    std::vector<Line> legs;
    for (Line leg : whole) {
        const auto cut = std::ranges::find_if(starts, [&](Vec2 start) {
            return distanceTo(leg, start) <= task.wobble &&
                   std::min(distance(leg.from, start), distance(leg.to, start)) > 1.5 * task.near();
        });
        if (cut != starts.end())
            legs.push_back({std::exchange(leg.from, *cut), *cut});
        legs.push_back(leg);
    }
    return legs;
}

/// The leg that one carries on from, or −1.
int findLegBefore(const DrawingTask& task, const std::vector<Line>& legs, int index) {
    const Vec2 start = legs[index].from;
    if (std::ranges::any_of(task.sources, [&](const RaySource& it) {
            return distanceTo(it.mouth, start) <= task.wobble;
        }))
        return -1;
    const bool isOnSurface = task.findSurface(start, task.near()) != nullptr;
    int best = -1;
    std::pair<bool, double> least;
    for (int other = 0; other < std::ssize(legs); ++other) {
        const double gap = distance(legs[other].to, start);
        if (other == index || gap > 1.5 * task.near())
            continue;
        // Where several arrive, it follows the one drawn just before it or, in the air, the one
        // that it is most in line with.
        const std::pair<bool, double> cost(
            gap > task.wobble, !isOnSurface ? angleBetween(spanOf(legs[other]), spanOf(legs[index]))
                               : other < index ? index - other
                                               : maxDrawnLines + other);
        if (best < 0 || cost < least)
            std::tie(best, least) = std::pair(other, cost);
    }
    return best;
}

} // namespace

std::vector<Polyline> joinRays(const DrawingTask& task, const std::vector<Polyline>& strokes) {
    const std::vector<Line> legs = cutIntoLegs(task, strokes);
    std::vector<int> before(legs.size(), -1);
    const auto follows = [&](int leg, int earlier) {
        while (leg >= 0 && leg != earlier)
            leg = before[leg];
        return leg == earlier;
    };
    for (int leg = 0; leg < std::ssize(legs); ++leg)
        if (const int other = findLegBefore(task, legs, leg); other >= 0 && !follows(other, leg))
            before[leg] = other;
    std::vector<Polyline> rays;
    for (int last = 0; last < std::ssize(legs); ++last) {
        if (std::ranges::count(before, last) > 0)
            continue;
        Polyline& ray = rays.emplace_back(Polyline{legs[last].to});
        for (int leg = last; leg >= 0; leg = before[leg])
            ray.insert(ray.begin(), legs[leg].from);
    }
    return rays;
}

} // namespace fanlight::questions
