#pragma once

#include <array>
#include <vector>

namespace fanlight::render {

/// What drawing may spend. Nothing in the rules reads it.
struct Quality {
    double scale = 1;    ///< Of the display's resolution.
    int rays = 96;       ///< For each white laser.
    bool effects = true; ///< Flares, sparks, and the glow of light inside glass.
    double faintest = 0; ///< Linear brightness below which light is not drawn.
    int ramps = 28;      ///< See optics::SheetDetail.
    /// The error in linear brightness that may be traded for speed, by drawing light at half
    /// resolution and with fewer ramps. At zero, everything is drawn in full.
    double tolerance = 0;
    friend bool operator==(const Quality&, const Quality&) = default;
};

/// From the cheapest to the best.
inline constexpr std::array qualityTiers{
    Quality{0.35, 24, false, 0.03, 7, 0.03}, Quality{0.6, 24, false, 0.025, 8, 0.03},
    Quality{1, 24, true, 0.025, 8, 0.03},    Quality{1, 64, true, 0.01, 14, 0.012},
    Quality{1, 96, true, 0.004, 24, 0.006},  Quality{1, 512, true, 0.002, 32},
};
inline constexpr int topTier = static_cast<int>(qualityTiers.size()) - 1;
inline constexpr int matchTier = topTier - 1;

/// Picks a tier from how long frames take. It steps down promptly and up slowly, and waits far
/// longer after each step up that did not hold, so that it settles instead of flickering.
class Governor {
public:
    /// It gives up detail once frames take `slowMilliseconds`, but resolution only once they also
    /// take `blurMilliseconds`.
    Governor(int highestTier, double slowMilliseconds, double blurMilliseconds = 0);

    [[nodiscard]] int tier() const { return m_tier; }
    /// Takes the time between two frames of one animation.
    void addFrame(double milliseconds);

private:
    /// The frame time above which it steps down from a tier.
    [[nodiscard]] double limitAt(int tier) const;
    void moveTo(int tier);

    int m_highest;
    double m_slow;
    double m_blur;
    int m_tier;
    std::vector<double> m_recent;
    double m_fastFor = 0;
    double m_patience = 2000;
    bool m_lastStepWasUp = false;
};

} // namespace fanlight::render
