#pragma once

#include "chapters/figure/parameters.h"

namespace fanlight::lab {

/// Qt's tools file a text under the namespace that it is written in, so each has its own.
[[nodiscard]] QString tr(const char* text);

inline constexpr double maxCoordinate = 1e6;
inline constexpr double minSize = 1e-6;
inline constexpr double minIndex = 0.1;
inline constexpr double shortestWavelength = 360;
inline constexpr double longestWavelength = 830;
inline constexpr int maxRays = 1'000'000;

/// Every number that a part can have. A choice is its index, and a switch is 0 or 1.
enum class Field : std::uint8_t {
    Power,
    Wavelength, ///< Zero for white light, or for a part that acts on all light.
    LaserRays,
    Waist,
    Polarisation,
    Rays,
    Spread,
    BeamSpread,
    Directions,
    Lambertian,
    Width,
    Height,
    Radius,
    Side,
    Apex,
    Diameter,
    Thickness,
    Front,
    Back,
    Material, ///< One of optics::realMaterials(), or one past them for the three fields below.
    Index,
    Dispersion,
    Absorption,
    Reflects,
    Reflectance,
    Transmittance,
    Bulge,
    Curve,
    BandCentre,
    Bandwidth,
    Invert,
    Axis,
    FocalLength,
    Gap,
    Offset,
    BinSize,
    Counts,
    Arm,
    TextSize,
    Align,
    Heads,
    Count,
};

/// One description serves the file and the inspector. The parameter's id is the file's key.
struct FieldSpec {
    chapters::Parameter parameter;
    QStringList words; ///< A choice's options, as the file writes them.
    bool isLength = false;
};

[[nodiscard]] const FieldSpec& specOf(Field field);
[[nodiscard]] int ownMaterial();

} // namespace fanlight::lab
