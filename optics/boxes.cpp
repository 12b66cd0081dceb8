#include "optics/boxes.h"

#include <cmath>

namespace fanlight::optics {

BoxIndex::BoxIndex(std::span<const Box> boxes) {
    std::vector<double> lefts(boxes.size());
    std::ranges::transform(boxes, lefts.begin(), [](const Box& box) { return box.min.x; });
    std::ranges::sort(lefts);
    // Upright strips, in each of which about as many boxes begin as there are strips.
    const std::size_t step = 8 + static_cast<std::size_t>(std::sqrt(boxes.size()));
    for (std::size_t i = step; i < lefts.size(); i += step)
        m_borders.push_back(lefts[i]);
    m_strips.resize(m_borders.size() + 1);
    for (int i = 0; i < std::ssize(boxes); ++i)
        for (std::size_t strip = stripOf(boxes[i].min.x), last = stripOf(boxes[i].max.x);
             strip <= last; ++strip)
            m_strips[strip].push_back(i);
}

std::span<const int> BoxIndex::around(Vec2 point) const {
    return m_strips.empty() ? std::span<const int>() : m_strips[stripOf(point.x)];
}

std::size_t BoxIndex::stripOf(double x) const {
    return std::ranges::upper_bound(m_borders, x) - m_borders.begin();
}

} // namespace fanlight::optics
