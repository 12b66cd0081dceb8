#pragma once

#include "chapters/interference/two_reflections.h"

namespace fanlight::chapters {

/// The gap between two pieces of one glass, which is lit and seen from above.
struct ThinGap {
    static constexpr double glass = 1.52;

    double index = 1;

    /// Nothing is reflected if the gap matches the glass.
    [[nodiscard]] bool reflects() const { return std::abs(index - glass) > 1e-9; }
    /// What the gap reflects, over the most that it can. Lengths are in nanometres.
    [[nodiscard]] double brightnessAt(double thickness, double wavelength) const {
        const double face = (glass - index) / (glass + index);
        const double most = std::pow(2 * face / (1 + face * face), 2);
        return reflects()
                   ? TwoReflections{{index, thickness}, glass, glass}.reflectanceAt(wavelength) /
                         most
                   : 0;
    }
    /// The lab's bench for a gap of air under `upper`, which rests at y = 0. It is in millimetres.
    /// A splitter sends the light down, and lets the reflections up to a screen.
    [[nodiscard]] static scene::Document benchUnder(const scene::Element& upper, double halfWidth,
                                                    double litWidth, double wavelength) {
        const auto at = [&](double x, double y) { return Vec2{x, y} * halfWidth; };
        scene::Document bench =
            benchIn(Millimetre, {at(-6.2, -1.4), at(8.2, 7)},
                    {scene::Beam{{.at = at(-4.5, 2.8)}, {wavelength}, litWidth, 160},
                     scene::Splitter{Span::between(at(-1.2, 4), at(1.2, 1.6))},
                     scene::Screen{Span::between(at(-1.2, 5.8), at(1.2, 5.8))},
                     glassIn(outlineOf(Box{at(-1, -0.5), at(1, 0)}), {glass}), upper});
        bench.display.brightness = 3;
        return bench;
    }
};

} // namespace fanlight::chapters
