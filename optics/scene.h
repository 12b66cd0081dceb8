#pragma once

#include "optics/angles.h"
#include "optics/material.h"
#include "optics/shapes.h"

#include <limits>
#include <optional>
#include <string>

namespace fanlight::optics {

inline constexpr double wallReflectance = 0.86;
inline constexpr int usualWhiteRays = 96;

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
    int housing = -1; ///< The solid absorber that it fires out of, if any.
};

struct Glass {
    Shape shape;
    Material material;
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
    friend bool operator==(const Absorber&, const Absorber&) = default;
};

using Body = std::variant<Glass, Mirror, Absorber>;

[[nodiscard]] inline const Shape& shapeOf(const Body& body) {
    return std::visit([](const auto& any) -> const Shape& { return any.shape; }, body);
}

struct Scene {
    Bounds bounds;
    Limits limits;
    PolarisationModel polarisation = PolarisationModel::Averaged;
    std::vector<Laser> lasers;
    std::vector<Body> bodies; ///< Where two glasses overlap, the later one fills the overlap.
};

} // namespace fanlight::optics
