#pragma once

#include "optics/phase/diffracted_rays.h"
#include "optics/phase/route_gains.h"
#include "optics/tracer/trace_editor.h"

// What waves do to one source's rays in a finished trace, with the ledger kept true.
namespace fanlight::optics::phase {

/// What becomes of the rays of one wavelength from one point.
struct RayRule {
    std::optional<RouteGains> gains;
    /// The routes that end at plates. With none listed, every set of slits ends every route.
    std::optional<std::vector<std::pair<int, const Plate*>>> taken;
    int pencils = 1;
};

class RayChanger {
public:
    RayChanger(PhaseScene& scene, Trace& traced)
        : m_scene(scene), m_traced(traced), m_editor(traced) {}

    /// Changes the rows from `first` up to `last`, which are one whole bundle.
    void change(std::size_t first, std::size_t last,
                const std::function<const RayRule&(const Segment&)>& ruleOf);
    /// Traces light that a plate has sent on, and takes it from what the plate absorbed.
    void send(const Plate& plate, const Bundle& bundle, const Limits& limits, const RayRule& rule);
    /// Books all that has changed.
    void finish();

private:
    struct Sinks {
        Ledger lines;
        std::map<int, double> absorbed;

        void add(double Ledger::*line, int body, double power);
    };
    struct Row {
        int route = Routes::direct;
        double factor = 1;
        double childrenWere = 0;
        double childrenAre = 0;
        bool isStopped = false; ///< It comes after a segment that a plate has ended.
        std::optional<std::pair<double, const Plate*>> stop;
    };

    [[nodiscard]] std::optional<std::pair<double, const Plate*>>
    stopOf(const Segment& ray, int route, const RayRule& rule) const;
    void book(std::size_t index, const Row& row);
    [[nodiscard]] double Ledger::*lineFor(const Segment& ray) const;

    PhaseScene& m_scene;
    Trace& m_traced;
    TraceEditor m_editor;
    Sinks m_before;
    Sinks m_after;
    std::map<const Plate*, double> m_sent;
};

} // namespace fanlight::optics::phase
