#pragma once

#include "optics/tracer/finishing.h"
#include "optics/tracer/generation.h"

#include <list>

namespace fanlight::optics {

/// Traces one bundle into a buffer. The buffer is also the queue: a ray is a row whose end is
/// not filled in yet. tracer.cpp has the loop, and second_pass.cpp all that goes a ray at a time.
template <class Real>
class TraceWriter {
public:
    TraceWriter(const Geometry& geometry, const Limits& limits, BasicTrace<Real>& out)
        : m_geometry(geometry), m_limits(limits), m_out(out) {}

    void follow(const Bundle& bundle);

private:
    using Out = BasicTrace<Real>;

    /// A row that is outside the table.
    struct LooseRow {
        std::array<Real, Out::ColumnCount> cells{};
        Birth birth = Birth::Emitted;
        int order = 0;
        std::complex<double> coherence;

        void aim(const Ray& ray) {
            cells[Out::X] = static_cast<Real>(ray.origin.x);
            cells[Out::Y] = static_cast<Real>(ray.origin.y);
            cells[Out::DirectionX] = static_cast<Real>(ray.direction.x);
            cells[Out::DirectionY] = static_cast<Real>(ray.direction.y);
        }
    };

    void followFrom(std::size_t first, int depth);
    /// Takes the next run of rays that divided at a corner, and starts each again.
    void followRightHalves();
    void launch(const Bundle& bundle, std::size_t firstRay, std::size_t count);
    /// A ray never ends on the surface that it has just left, which lets it out of its own ship.
    [[nodiscard]] int surfaceOfHousing(int body) const;
    Generation<Real> generation(std::size_t first, int depth);
    void book(const Generation<Real>& rays);
    void adoptChildren(const Generation<Real>& rays, int depth);

    [[gnu::noinline]] void adoptFinished(const Generation<Real>& rays, int depth);
    [[nodiscard]] static LooseRow looseRowOf(const typename Out::Table& table, std::size_t row,
                                             Birth birth);
    void finish(LooseRow child, const Generation<Real>& rays, std::vector<LooseRow>& children);
    void absorb(int body, double power);
    /// Of the rays from row `first`, brings those in graded glass to just short of their faces.
    /// Returns the row at which all the rays then start.
    [[gnu::noinline]] std::size_t curveRays(std::size_t first, int depth);
    [[nodiscard]] std::vector<LooseRow> takeRowsFrom(std::size_t first);
    void append(std::span<const LooseRow> rows, int depth);
    /// What may still be spent on formulas, in units of Grading::cost.
    [[nodiscard]] double workLeft() const {
        return 60.0 * static_cast<double>(m_limits.maxSegments) - m_out.m_work;
    }

    /// The least power that a child of a ray at this depth is followed with.
    [[nodiscard]] Real faintest(int depth) const {
        constexpr double never = std::numeric_limits<double>::infinity();
        const double least = depth < m_limits.maxDepth ? m_rayPower * m_limits.minPower : never;
        return std::max(static_cast<Real>(least), std::numeric_limits<Real>::min());
    }

    [[nodiscard]] std::complex<double> coherenceOf(std::size_t row) const {
        return row < m_out.m_coherence.size() ? m_out.m_coherence[row] : 0;
    }
    void setCoherence(std::size_t row, std::complex<double> coherence) {
        m_out.m_coherence.resize(row);
        m_out.m_coherence.push_back(coherence);
    }

    /// Takes in the `count` rows past the end, as far as the budget allows.
    void accept(std::size_t count, int depth, Birth birth, int order = 0) {
        const std::size_t first = m_out.size();
        const std::size_t room = m_limits.maxSegments - std::min(first, m_limits.maxSegments);
        const std::size_t kept = std::min(count, room);
        for (std::size_t i = kept; i < count; ++i)
            m_out.m_ledger.cutoff += m_out.m_table[Out::Power][first + i];
        if (kept > 0)
            m_out.m_origins.push_back(
                {static_cast<int>(m_out.m_grids.size()) - 1, depth, birth, first, order});
        m_out.m_size += kept;
    }

    const Geometry& m_geometry;
    const Limits& m_limits;
    Out& m_out;
    double m_rayPower = 1;
    double m_pool = 0;
    std::vector<Departure> m_departures;
    std::list<std::size_t> m_divided; ///< Unlike a deque, it allocates nothing while it is empty.
    std::optional<std::size_t> m_rightHalves; ///< The first row of the latest run of them.
};

} // namespace fanlight::optics
