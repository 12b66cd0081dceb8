#pragma once

#include "optics/phase/wavefronts.h"

namespace fanlight::optics::phase {

/// A laser or a lamp as points and wavelengths that never interfere with each other.
class WaveSource {
public:
    WaveSource(const Scene& scene, const Lamp& lamp, int housing = noBody);
    WaveSource(const Scene& scene, const Laser& laser);

    struct Colour {
        Monochrome light;
        double share = 1;
        Opening band; ///< In nanometres. A line has no width.
    };

    /// Whether its light interferes after different routes. Slits diffract it in any case.
    [[nodiscard]] bool interferes() const { return m_interferes; }
    /// Whether it has both a width and a spread.
    [[nodiscard]] bool isExtended() const { return m_lamp.width > 0 && m_spread > 0; }
    [[nodiscard]] bool isContinuous() const { return optics::isContinuous(m_lamp); }
    [[nodiscard]] double power() const { return m_lamp.power; }

    [[nodiscard]] std::vector<Emitter> points(int most) const;
    /// Which of `count` points is nearest to where a ray starts.
    [[nodiscard]] int pointOf(Vec2 start, int count) const;
    /// A band is cut into `count` steps, and again at each filter's edge.
    [[nodiscard]] std::vector<Colour> colours(int count, int points) const;
    /// A few that are enough to tell whether waves matter.
    [[nodiscard]] std::vector<Colour> trialColours(int count, int points) const;

private:
    const Scene& m_scene;
    Lamp m_lamp;
    int m_housing;
    Radians m_spread;
    bool m_interferes;
};

} // namespace fanlight::optics::phase
