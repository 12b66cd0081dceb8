#include "app/render/quality.h"

#include <algorithm>

namespace fanlight::render {

Governor::Governor(int highestTier, double slowMilliseconds, double blurMilliseconds)
    : m_highest(highestTier), m_slow(slowMilliseconds), m_blur(blurMilliseconds),
      m_tier(highestTier) {}

double Governor::limitAt(int tier) const {
    const bool nextBlurs = tier > 0 && qualityTiers[tier - 1].scale < 1;
    return nextBlurs ? std::max(m_slow, m_blur) : m_slow;
}

void Governor::addFrame(double milliseconds) {
    constexpr std::size_t framesToJudge = 7;
    m_recent.push_back(milliseconds);
    if (m_recent.size() < framesToJudge)
        return;
    // The median, so that one hitch changes nothing.
    std::ranges::sort(m_recent);
    const double typical = m_recent[framesToJudge / 2];
    m_recent.clear();

    // A step up can nearly double the cost. A frame at the display's own 60 Hz always has room.
    const double fast = std::max(18.0, 0.55 * limitAt(std::min(m_tier + 1, m_highest)));
    m_fastFor = typical < fast ? m_fastFor + typical * framesToJudge : 0;
    if (typical > limitAt(m_tier) && m_tier > 0)
        moveTo(m_tier - 1);
    else if (m_fastFor > m_patience && m_tier < m_highest)
        moveTo(m_tier + 1);
}

void Governor::moveTo(int tier) {
    if (tier < m_tier && m_lastStepWasUp)
        m_patience *= 4;
    m_lastStepWasUp = tier > m_tier;
    m_tier = tier;
    m_fastFor = 0;
}

} // namespace fanlight::render
