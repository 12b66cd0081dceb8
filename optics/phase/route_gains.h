#pragma once

#include "optics/phase/superposition.h"
#include "optics/phase/wavefronts.h"

// Waves that leave one surface together share out their power by their phases. That is how a port
// comes to be dark, in the ledger and in the picture.
namespace fanlight::optics::phase {

class RouteGains {
public:
    RouteGains(const PhaseScene& scene, const Wavefronts& fronts, const Monochrome& light,
               double budget);

    /// The most that interference changes the power of any ray by, as a share of an emitted ray's.
    [[nodiscard]] double strength() const { return m_strength; }

    struct Gain {
        double factor = 1;
        std::optional<Stokes> polarisation; ///< Of the waves together.
    };
    /// For a ray that is one of `pencils` across its source. It is empty if its route was too faint
    /// to follow.
    [[nodiscard]] std::optional<Gain> of(int route, const Segment& ray, int pencils) const;

private:
    struct Profile {
        Baseline line;
        Cells cells;
        std::vector<Superposition> sums;
    };
    struct Member {
        int profile = -1;
        double width = 0; ///< That the whole of its source would have.
    };

    std::vector<Profile> m_profiles;
    std::map<int, Member> m_members;
    double m_strength = 0;
};

} // namespace fanlight::optics::phase
