#pragma once

#include "optics/finish.h"
#include "optics/grading.h"
#include "optics/hole_mask.h"
#include "optics/material.h"
#include "optics/shapes.h"

#include <limits>
#include <optional>
#include <string>

namespace fanlight::optics {

/// Stands for no index among a scene's bodies.
inline constexpr int noBody = -1;

inline constexpr double wallReflectance = 0.86;
inline constexpr int usualWhiteRays = 96;
inline constexpr int lampColours = 48;
/// Chords of a curving ray that each turn this much look smooth.
inline constexpr Radians drawnTurn = 0.06;

enum class Edge { Open, Mirror, Wrap };

struct Bounds {
    Box box;
    Edge edge = Edge::Open;
    double reflectance = wallReflectance;
    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// Bounds on work. What they stop is booked in the ledger as cut off.
struct Limits {
    int maxDepth = 9;        ///< A laser's own ray has depth 0.
    double minPower = 0.006; ///< As a share of that ray's starting power.
    double maxDistance = std::numeric_limits<double>::infinity();
    std::size_t maxSegments = 2'000'000;
    Radians maxTurn = 0.02; ///< Of curving light, along one of the segments that stand for it.
    /// Rays under `minPower` then give their power to a pool. Whichever fills it carries it on.
    bool poolsFaintRays = false;
    friend bool operator==(const Limits&, const Limits&) = default;
};

/// Averaged forgets polarisation after each face. Tracked carries s and p power apart.
enum class PolarisationModel { Averaged, Tracked };
enum class Polarisation { None, S, P };

struct Laser {
    Vec2 at;
    Radians angle = 0;
    double power = 1;
    std::optional<double> wavelength; ///< Nanometres. Empty for white light.
    int rays = usualWhiteRays;
    double waist = 0; ///< Half the beam's width.
    Polarisation polarisation = Polarisation::None;
    bool jitter = true;
    int housing = noBody; ///< The solid absorber that it fires out of, if any.
    Spectrum spectrum;    ///< It counts only for white light.
    /// The path difference over which its light interferes, unless that follows from its spectrum.
    std::optional<double> coherence;
};

/// A source with width, spread, or both: a beam, a cone or a point. Its rays leave from `places`
/// even steps across its width, in `directions` even steps across its spread.
struct Lamp {
    Vec2 at;
    Radians angle = 0;
    double power = 1;
    std::optional<double> wavelength; ///< Empty for white light.
    int colours = lampColours;        ///< The wavelengths in each white ray.
    double width = 0;
    int places = 1;
    Radians spread = 0;
    int directions = 1;
    bool lambertian = false; ///< Rays weaken with the cosine of their angle from `angle`.
    Polarisation polarisation = Polarisation::None;
    Spectrum spectrum;               ///< It counts only for white light.
    std::optional<double> coherence; ///< As a laser's.
};

struct Glass {
    Shape shape;
    Material material;
    bool reflects = true; ///< Without it, a face reflects only past the critical angle.
    /// Absorption per unit of length, by wavelength, on top of the material's own.
    std::optional<Spectrum> tint;
    Shared<Grading> grading;
    bool isNegative =
        false; ///< Its index is below zero, so light bends to the same side of the normal.
    friend bool operator==(const Glass&, const Glass&) = default;
};

/// Both sides reflect.
struct Mirror {
    Shape shape;
    double reflectance = 1;
    friend bool operator==(const Mirror&, const Mirror&) = default;
};

struct Absorber {
    Shape shape;
    std::string id;
    bool sharpFrom = false; ///< Whether that end of a line diffracts, even with no gap beside it.
    bool sharpTo = false;
    Shared<HoleMask> hole; ///< The face of the opening between this line and those beside it.
    friend bool operator==(const Absorber&, const Absorber&) = default;
};

/// The wavelengths from `low` to `high` or, when inverted, all the others.
struct Band {
    double low = 0;
    double high = 1e9;
    bool inverted = false;

    [[nodiscard]] bool holds(double wavelength) const {
        return (wavelength >= low && wavelength <= high) != inverted;
    }
    friend bool operator==(const Band&, const Band&) = default;
};

/// What a surface with no thickness does to light in its band. Other light passes untouched.
/// It absorbs what it neither reflects nor passes.
struct Coating {
    double reflectance = 0;
    double passS = 1;
    double passP = 1;
    Band band;
    double convergence = 0; ///< One over the focal length, of a straight ideal lens or mirror.
    friend bool operator==(const Coating&, const Coating&) = default;
};

/// Any surface with no thickness, but for a plain mirror or absorber.
struct Film {
    Shape shape;
    Coating coating;
    Finish finish;
    friend bool operator==(const Film&, const Film&) = default;
};

using Body = std::variant<Glass, Mirror, Absorber, Film>;

/// Where glasses overlap, either the later one fills the overlap or their indices multiply.
enum class Overlap { Later, Multiply };

/// What becomes of a ray that goes exactly through a corner. docs/code/tracer.md gives both rules.
enum class Ties {
    Symmetric, ///< The result is the same however the scene is turned, scaled or mirrored.
    Version1,  ///< Rounding picks a side. Replays and levels rest on these very bits.
};

[[nodiscard]] inline const Shape& shapeOf(const Body& body) {
    return std::visit([](const auto& any) -> const Shape& { return any.shape; }, body);
}

struct Scene {
    Bounds bounds;
    Limits limits;
    PolarisationModel polarisation = PolarisationModel::Averaged;
    std::vector<Laser> lasers;
    std::vector<Body> bodies;
    std::vector<Lamp> lamps;
    Overlap overlap = Overlap::Later;
    Ties ties = Ties::Symmetric;
    double nanometresPerUnit = 1e7; ///< Only interference and diffraction depend on it.
    bool hasPhase = false; ///< Without it, only sharp edges diffract, and nothing else interferes.
};

} // namespace fanlight::optics
