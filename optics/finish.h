#pragma once

#include "optics/angles.h"
#include "optics/shared.h"
#include "optics/spectrum.h"

#include <functional>
#include <string>
#include <variant>

// What a film may do to light after its coating has acted. The arena has none of these.
namespace fanlight::optics {

/// It divides light among every order that can leave.
struct Ruling {
    double linesPerMm = 600;
    /// Above zero, it is a row of slits that are this share of it, and the rest absorbs.
    double open = 0;
    /// If there are any, they are the shares of orders 0, 1, −1, 2 and so on. A positive order
    /// turns to the left of the light that arrives.
    std::vector<double> shares;

    /// If it does, the weights of the orders that can leave are scaled to add up to 1.
    [[nodiscard]] bool sharesAllItsLight() const { return shares.empty() && open == 0; }
    [[nodiscard]] double weightOf(int order) const {
        if (const std::size_t place = 2 * std::abs(order) - (order > 0 ? 1 : 0); !shares.empty())
            return place < shares.size() ? shares[place] : 0;
        if (open == 0)
            return 1.0 / (1 + order * order);
        const double amplitude =
            order == 0 ? open : directionAt(pi * order * open).y / (pi * order);
        return amplitude * amplitude;
    }
    friend bool operator==(const Ruling&, const Ruling&) = default;
};

/// It scatters what its coating reflects, by Lambert's law, and depolarises it.
struct Matt {
    Spectrum reflectance;
    friend bool operator==(const Matt&, const Matt&) = default;
};

struct Tint {
    Spectrum transmittance;
    friend bool operator==(const Tint&, const Tint&) = default;
};

/// Its axis leans from s toward the second end of its film's line, as a retarder's does.
struct PolarisingSheet {
    Radians axis = 0;
    friend bool operator==(const PolarisingSheet&, const PolarisingSheet&) = default;
};

struct Retarder {
    Radians fastAxis = 0;
    double delay = 0;     ///< The difference in optical path, in nanometres.
    double fastDelay = 0; ///< What it adds to the path along its fast axis.
    friend bool operator==(const Retarder&, const Retarder&) = default;
};

/// A clear layer whose two reflections interfere. Its coating must reflect everything.
struct ThinLayer {
    double index = 1.33;
    double thickness = 100; ///< In nanometres.
    friend bool operator==(const ThinLayer&, const ThinLayer&) = default;
};

/// A surface whose rays are given by a function. Angles are anticlockwise from the normal that
/// points the way that the light arrives.
struct SurfaceRule {
    /// The s part or the p part of a ray.
    struct Arrival {
        Radians angle = 0;
        double power = 0;
        double wavelength = 0;
        double place = 0; ///< The parameter of the surface's curve.
        bool isP = false;
        double indexBefore = 1;
        double indexBeyond = 1;
    };
    struct Ray {
        Radians angle = 0;
        double power = 0;
    };
    /// It appends the same number of rays each time, and is safe to call from several threads.
    std::function<void(const Arrival&, std::vector<Ray>&)> send;
    bool twoSided = true; ///< Otherwise it acts only on light that crosses toward its left.
    double cost = 1;      ///< This and the next are as a Grading's.
    std::string source;

    bool operator==(const SurfaceRule& other) const {
        return source == other.source && twoSided == other.twoSided;
    }
};

/// Its film's shape must be a fitted outline, and its coating must reflect everything.
struct CustomRays {
    Shared<SurfaceRule> rule;
    friend bool operator==(const CustomRays&, const CustomRays&) = default;
};

using Finish = std::variant<std::monostate, Ruling, Matt, Tint, PolarisingSheet, Retarder,
                            ThinLayer, CustomRays>;

} // namespace fanlight::optics
