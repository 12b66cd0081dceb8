#pragma once

#include "optics/sampling.h"
#include "optics/stokes.h"

#include <cstdint>
#include <vector>

namespace fanlight::optics {

/// Where the power went. The five lines add up to what was emitted.
struct Ledger {
    double absorbers = 0;
    double glass = 0;
    double mirrors = 0;
    double escaped = 0;
    double cutoff = 0;

    [[nodiscard]] constexpr double total() const {
        return absorbers + glass + mirrors + escaped + cutoff;
    }
};

/// How a segment began. Light that wraps round the world counts as reflected.
enum class Birth : std::uint8_t { Emitted, Reflected, Transmitted };

enum class Ending : std::uint8_t {
    Escaped,
    Absorbed,
    Mirrored,
    Wrapped,
    Split, ///< At a glass face or a film, into a reflected and a transmitted ray.
    TotallyReflected,
    RanOut, ///< At `Limits::maxDistance`, or where curving light could be followed no further.
    Bent,   ///< At no surface, in graded glass. Its one child goes on at the same depth.
};

inline constexpr int noSurface = -1;
inline constexpr int noParent = -1;

/// One straight flight of one ray.
struct Segment {
    Vec2 from;
    Vec2 direction;
    double length = 0;
    double wavelength = 0;
    double power = 0;     ///< At `from`.
    double arriving = 0;  ///< At the far end.
    double travelled = 0; ///< From the source to `from`.
    int bundle = 0;       ///< Counts the bundles traced into this buffer.
    int ray = 0;          ///< Within its bundle.
    int parent = noParent;
    int depth = 0;
    int medium = 0;
    int surface = noSurface; ///< What ended it; see `Geometry::bodyOf`.
    Birth birth = Birth::Emitted;
    Ending ending = Ending::Escaped;
    /// Which of its parent's children it is, after a grating or a matt surface. Otherwise it is 0.
    int order = 0;

    [[nodiscard]] constexpr Vec2 to() const { return from + direction * length; }
};

/// The tracer's output, owned by the caller and reusable without allocating. A parent comes
/// before its children, and rays that have met the same events stay together, in source order.
template <class Real>
class BasicTrace {
public:
    /// Segments are stored by column, so that the tracer can load a lane's worth at once.
    /// Whole numbers are held as `Real`, which is exact up to 2²⁴.
    enum Column : std::uint8_t {
        X,
        Y,
        DirectionX,
        DirectionY,
        Power,
        PShare,
        Wavelength,
        Travelled,
        Medium,
        LeftSurface,
        Parent,
        RayIndex,
        Length,
        Arriving,
        EndSurface,
        EndEvent,
        ColumnCount,
        StartColumns = Length,
    };
    struct Origin {
        std::int32_t bundle = 0;
        std::int32_t depth = 0;
        Birth birth = Birth::Emitted;
        std::size_t first = 0; ///< The first of the run of segments that share all this.
        std::int32_t order = 0;
    };

    /// Rows of columns, with room past the end for a whole vector to be loaded or stored.
    class Table {
    public:
        [[nodiscard]] Real* operator[](int column) { return m_cells.data() + column * m_stride; }
        [[nodiscard]] const Real* operator[](int column) const {
            return m_cells.data() + column * m_stride;
        }
        [[nodiscard]] std::size_t capacity() const { return m_stride; }
        /// Keeps the first `used` rows.
        void reserve(std::size_t rows, std::size_t used);

    private:
        std::vector<Real> m_cells;
        std::size_t m_stride = 0;
    };

    class Iterator {
    public:
        Iterator(const BasicTrace& trace, std::size_t index) : m_trace(&trace), m_index(index) {}
        Segment operator*() const { return m_trace->segment(m_index, m_trace->m_origins[m_run]); }
        Iterator& operator++() {
            const auto& origins = m_trace->m_origins;
            if (++m_index; m_run + 1 < origins.size() && origins[m_run + 1].first == m_index)
                ++m_run;
            return *this;
        }
        bool operator==(const Iterator& other) const { return m_index == other.m_index; }

    private:
        const BasicTrace* m_trace;
        std::size_t m_index;
        std::size_t m_run = 0;
    };

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] Segment operator[](std::size_t index) const;
    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, m_size}; }

    [[nodiscard]] double emitted() const { return m_emitted; }
    [[nodiscard]] const Ledger& ledger() const { return m_ledger; }
    [[nodiscard]] double absorbedBy(int body) const {
        return static_cast<std::size_t>(body) < m_absorbed.size() ? m_absorbed[body] : 0;
    }

    [[nodiscard]] const RayGrid& gridOf(int bundle) const { return m_grids[bundle]; }
    /// It means something only if the geometry tracks polarisation.
    [[nodiscard]] Stokes polarisationOf(std::size_t index) const {
        return Stokes::of(m_table[PShare][index],
                          index < m_coherence.size() ? m_coherence[index] : 0);
    }

    void clear();

private:
    template <class>
    friend class TraceWriter;
    friend class TraceEditor;

    [[nodiscard]] Segment segment(std::size_t i, const Origin& origin) const {
        const auto whole = [&](Column column) { return static_cast<int>(m_table[column][i]); };
        return {{m_table[X][i], m_table[Y][i]},
                {m_table[DirectionX][i], m_table[DirectionY][i]},
                m_table[Length][i],
                m_table[Wavelength][i],
                m_table[Power][i],
                m_table[Arriving][i],
                m_table[Travelled][i],
                origin.bundle,
                whole(RayIndex),
                whole(Parent),
                origin.depth,
                whole(Medium),
                whole(EndSurface),
                origin.birth,
                static_cast<Ending>(whole(EndEvent)),
                origin.order};
    }

    Table m_table;
    Table m_waiting;
    std::size_t m_size = 0;
    std::vector<Origin> m_origins;
    std::vector<RayGrid> m_grids;                  ///< One for each bundle.
    std::vector<std::complex<double>> m_coherence; ///< By row, if the geometry tracks it.
    double m_work = 0; ///< Spent on formulas, in units of Grading::cost.
    double m_emitted = 0;
    Ledger m_ledger;
    std::vector<double> m_absorbed;
};

/// For measuring and for damage: the same bits on every machine.
using Trace = BasicTrace<double>;
/// For drawing: twice as many rays to a vector.
using DisplayTrace = BasicTrace<float>;

extern template class BasicTrace<double>;
extern template class BasicTrace<float>;

} // namespace fanlight::optics
