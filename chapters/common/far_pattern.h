#pragma once

#include "chapters/content.h"

namespace fanlight::chapters {

/// The irradiance far beyond some slits, over that straight ahead, in even steps of the sine over
/// the wavelength from 0 to `highest`. It is traced as the lab would trace it.
[[nodiscard]] std::vector<double> traceFarPattern(const SlitPattern& slits, double highest,
                                                  int steps);

/// The light far beyond some slits, by direction. Straight ahead, its strongest channel is 1.
class FarPattern {
public:
    /// The slits' lengths are in nanometres. With no wavelength the light is white.
    FarPattern(const SlitPattern& slits, std::optional<double> wavelength, double widestSine);

    /// The mean between the directions with those sines, so that fine fringes blend and do not
    /// alias.
    [[nodiscard]] Rgb between(double low, double high) const {
        return (sumTo(high) - sumTo(low)) * (m_step / (high - low));
    }

private:
    [[nodiscard]] Rgb sumTo(double sine) const {
        const double place =
            std::min(std::abs(sine) / m_step, static_cast<double>(m_sums.size()) - 1.000001);
        const auto below = static_cast<std::size_t>(place);
        return mix(m_sums[below], m_sums[below + 1], place - static_cast<double>(below)) *
               (sine < 0 ? -1 : 1);
    }

    double m_step;
    std::vector<Rgb> m_sums{1};
};

} // namespace fanlight::chapters
