#pragma once

#include "optics/phase/phased_trace.h"

namespace fanlight::optics::phase {

/// A laser of no width interferes as if it were this wide, in nanometres.
inline constexpr double thinBeamWidth = 1e6;

/// One wavefront of power 1: parallel rays across a width, or a fan from a point, or one ray.
struct Emitter {
    Vec2 at;
    Radians angle = 0;
    double width = 0;
    Radians spread = 0;
    bool lambertian = false;
    double pShare = 0.5;
    int housing = noBody;

    [[nodiscard]] bool isThin() const { return width == 0 && spread == 0; }
};

/// How closely wavefronts are followed.
struct Fineness {
    int rays = 64;
    double faintest = 1e-6;
    std::size_t segments = 100'000;
    bool findsEdges = true;
};

/// The waves of one route that a plate has taken over.
struct TakenLight {
    const Plate* plate = nullptr;
    bool isForward = true;
    bool replacesRays =
        true; ///< Otherwise rays still cast its shadow, and only instruments see more.
    std::vector<Wave> waves;
};

/// An emitter's light through a scene. Its rays are its own, whatever number the source draws, and
/// more are traced wherever neighbours part ways.
class Wavefronts {
public:
    Wavefronts(PhaseScene& scene, const Emitter& emitter, const Monochrome& light,
               const Fineness& fineness, const Baseline* receiver = nullptr);

    [[nodiscard]] const std::vector<PhasedRay>& rays() const { return m_trace.rays(); }
    /// The rows of each route that has any, in the emitter's order.
    [[nodiscard]] const std::map<int, std::vector<int>>& routes() const { return m_routes; }

    /// Adds a route's waves where it crosses a line.
    void addCrossing(int route, const Baseline& line, std::vector<Wave>& waves) const;
    /// Adds a route's waves as they leave their surface, carried forward or back to a line.
    void addLeaving(int route, const Baseline& line, std::vector<Wave>& waves) const;

    /// The Fresnel length of an edge at a point, if its fringes are wanted though it is no slit.
    using EdgeScale = std::function<std::optional<double>(Vec2 edge)>;
    /// Takes from the fronts the light that plates diffract. `taken` gets each route and plate
    /// whose rays are replaced.
    [[nodiscard]] std::vector<TakenLight>
    takeAtPlates(bool onlySlits, const EdgeScale& edgeScale,
                 std::vector<std::pair<int, const Plate*>>& taken);

private:
    struct Cut {
        double distance = 0;
        double kept = 0;
    };
    using Distance = std::function<std::optional<double>(const PhasedRay&)>;

    [[nodiscard]] Ray rayAt(double share) const;
    [[nodiscard]] std::vector<double> firstShares(int count) const;
    void launch(const std::vector<double>& shares);
    void sign(std::size_t firstRow);
    [[nodiscard]] std::vector<double> sharesAtPartings(std::size_t most) const;
    void sortRows();
    [[nodiscard]] double keptAt(int row, double distance) const;
    void inheritCuts(int route);
    /// `weightOf` scales the power of each arrival.
    void addWaves(int route, const Baseline& line, const Distance& distanceOf,
                  std::vector<Wave>& waves,
                  const std::function<double(const Arrival&)>& weightOf = {}) const;
    [[nodiscard]] Wave thinWave(const Arrival& ray, Wave wave, Opening extent) const;
    void takeAt(const Plate& plate, int route, const EdgeScale& edgeScale,
                std::vector<TakenLight>& lights, std::vector<std::pair<int, const Plate*>>& taken);

    PhaseScene& m_scene;
    Emitter m_emitter;
    Monochrome m_light;
    const Baseline* m_receiver;
    Limits m_limits;
    PhasedTrace m_trace;
    std::vector<double> m_shares;            ///< By ray, as are the next two.
    std::vector<std::uint64_t> m_signatures; ///< Of all that it meets.
    std::vector<int> m_ranks;
    std::vector<bool> m_isPastSlits; ///< By row, as are the next two.
    std::vector<double> m_kept;      ///< The share that no plate has taken before it starts.
    std::vector<std::vector<Cut>> m_cuts;
    std::map<int, std::vector<int>> m_routes;
};

} // namespace fanlight::optics::phase
