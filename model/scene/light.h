#pragma once

#include "model/scene/placement.h"

namespace fanlight::scene {

/// What every source gives off.
struct Light {
    enum class Kind : std::uint8_t {
        White,
        Sunlight,
        BlackBody,
        Led,
        WhiteLed,
        Sodium,
        Mercury,
        Hydrogen
    };
    std::optional<double> wavelength; ///< It is empty unless there is just one.
    double power = 1;
    optics::Polarisation polarisation = optics::Polarisation::None;
    Kind kind = Kind::White;         ///< It is White while there is one wavelength.
    double temperature = 2800;       ///< Of a black body, in kelvin.
    double peak = 630;               ///< Of a coloured LED.
    std::optional<double> coherence; ///< As optics::Laser has it.

    /// `afterRecolouring` runs when the inspector changes the kind of light.
    void describe(Fields& fields, std::function<void()> afterRecolouring = {});
    optics::Spectrum spectrum() const;
    /// The wavelength that its images are found at.
    double mainWavelength() const;
    /// Adds a lamp to the scene, for the caller to give it a width or a spread.
    optics::Lamp& addLamp(optics::Scene& scene, const Pose& pose) const;
    model::Ink ink() const;
    /// Draws a case with a stripe in the light's colour. Both are given in pixels from the pose.
    void draw(const Canvas& canvas, const Pose& pose, std::vector<Vec2> outline,
              Vec2 stripeEnd) const;
    bool operator==(const Light&) const = default;
};

} // namespace fanlight::scene
