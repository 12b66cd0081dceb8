#pragma once

#include "optics/vec2.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace fanlight::optics {

/// Calls `visit` with the indices of each two boxes that overlap, for as long as it returns true.
/// It sweeps from left to right, and the order is the same on every system.
template <class Visit>
void forEachOverlap(std::span<const Box> boxes, Visit visit) {
    std::vector<std::pair<double, std::size_t>> lefts(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i)
        lefts[i] = {boxes[i].min.x, i};
    std::ranges::sort(lefts);
    for (auto a = lefts.begin(); a != lefts.end(); ++a) {
        const Box& box = boxes[a->second];
        for (auto b = a + 1; b != lefts.end() && b->first <= box.max.x; ++b)
            if (box.overlaps(boxes[b->second]) && !visit(a->second, b->second))
                return;
    }
}

/// Finds the boxes that may hold a point, without trying them all.
class BoxIndex {
public:
    BoxIndex() = default;
    explicit BoxIndex(std::span<const Box> boxes);

    /// In rising order. Every box that holds the point is among them.
    [[nodiscard]] std::span<const int> around(Vec2 point) const;

private:
    [[nodiscard]] std::size_t stripOf(double x) const;

    std::vector<double> m_borders;
    std::vector<std::vector<int>> m_strips;
};

} // namespace fanlight::optics
