#include "optics/waves/lattice.h"

// Highway includes this file again for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optics/waves/stepping.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fanlight::optics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, WaveGrid::block>;
using Cells = hn::Vec<Tag>;

/// Added to every cell at every step. It keeps the quiet cells ahead of a wave out of the denormal
/// numbers, which are slow, and which a browser cannot flush.
constexpr float floorOfField = 1e-25F;

HWY_INLINE Cells at(const float* cells) {
    return hn::LoadU(Tag(), cells);
}
HWY_INLINE Cells all(float value) {
    return hn::Set(Tag(), value);
}

/// One run of cells. Each pointer is to its first, and the next values replace the last ones.
class RunStepper {
public:
    HWY_INLINE RunStepper(Lattice& lattice, const Lattice::Run& run, const CellValues& now,
                          CellValues& next)
        : m_lattice(lattice), m_run(run), m_first(lattice.grid.indexOf(run.first, run.row)),
          m_up(lattice.grid.columns), m_now(&now[m_first]), m_next(&next[m_first]) {}

    /// Most cells are in one clear medium, and need no arrays but the field's own two.
    HWY_INLINE void stepUniform() const {
        const Cells weight = all(m_lattice.response[m_first] * m_lattice.links->corner[m_first]);
        // The nine points are a sum over three columns. Each column's part is worked out once, and
        // passed sideways in registers, since a load that straddles two cache lines is slow.
        const hn::RebindToSigned<Tag> whole;
        const auto turnedBy = [&](int lanes) HWY_ATTR {
            return hn::IndicesFromVec(Tag(),
                                      hn::And(hn::Iota(whole, lanes), hn::Set(whole, width() - 1)));
        };
        const auto toRight = turnedBy(width() - 1);
        const auto toLeft = turnedBy(1);
        const auto isFirst = hn::FirstN(Tag(), 1);
        const auto isNotLast = hn::FirstN(Tag(), width() - 1);
        Cells bend = bendAt(0);
        Cells column = columnAt(0, bend);
        Cells before = hn::TableLookupLanes(columnAt(-width(), bendAt(-width())), toRight);
        Cells within = hn::TableLookupLanes(column, toLeft);
        for (int i = 0; i < m_run.count; i += width()) {
            const Cells nextBend = bendAt(i + width());
            const Cells nextColumn = columnAt(i + width(), nextBend);
            const Cells moved = hn::TableLookupLanes(column, toRight);
            const Cells after = hn::TableLookupLanes(nextColumn, toLeft);
            const Cells sides = (hn::IfThenElse(isFirst, before, moved) - column) +
                                (hn::IfThenElse(isNotLast, within, after) - column);
            finishUniform(i, weight, hn::MulAdd(all(6), bend, sides));
            bend = nextBend;
            column = nextColumn;
            before = moved;
            within = after;
        }
    }

    HWY_INLINE void stepMixed() const {
        const float* right = &m_lattice.links->right[m_first];
        const float* up = &m_lattice.links->up[m_first];
        const float* corner = &m_lattice.links->corner[m_first];
        for (int i = 0; i < m_run.count; i += width()) {
            const Cells twist =
                (at(corner + i) * twistAt(i) - at(corner + i - 1) * twistAt(i - 1)) -
                (at(corner + i - m_up) * twistAt(i - m_up) -
                 at(corner + i - m_up - 1) * twistAt(i - m_up - 1));
            finish(i,
                   (at(right + i) * riseAt(i, 1) - at(right + i - 1) * riseAt(i - 1, 1)) +
                       (at(up + i) * riseAt(i, m_up) - at(up + i - m_up) * riseAt(i - m_up, m_up)) +
                       twist);
        }
    }

    /// The layer has no corners. It keeps memories only along the axes that it absorbs along.
    template <bool IsUniform, bool Across, bool Up>
    HWY_INLINE void stepLayer() const {
        Lattice& it = m_lattice;
        const float* right = &it.links->right[m_first];
        const float* up = &it.links->up[m_first];
        float* rightMemory = &it.rightLinks.memory[m_first];
        float* upMemory = &it.upLinks.memory[m_first];
        float* acrossMemory = &it.acrossCells.memory[m_first];
        float* upCellMemory = &it.upCells.memory[m_first];
        const int first = m_run.first;
        const int row = m_run.row;
        const Cells weight = all(it.response[m_first] * right[0]);
        const Cells linkKeep = all(it.upLinks.keep[row]);
        const Cells linkGain = all(it.upLinks.gain[row]);
        const Cells cellKeep = all(it.upCells.keep[row]);
        const Cells cellGain = all(it.upCells.gain[row]);
        for (int i = 0; Across && i < m_run.count; i += width())
            remember(rightMemory + i, at(&it.rightLinks.keep[first + i]),
                     at(&it.rightLinks.gain[first + i]), riseAt(i, 1));
        for (int i = 0; i < m_run.count; i += width()) {
            Cells toRight = riseAt(i, 1);
            Cells fromLeft = riseAt(i - 1, 1);
            Cells toAbove = riseAt(i, m_up);
            Cells fromBelow = riseAt(i - m_up, m_up);
            if constexpr (Across) {
                toRight += at(rightMemory + i);
                fromLeft += at(rightMemory + i - 1);
            }
            if constexpr (Up) {
                toAbove += remember(upMemory + i, linkKeep, linkGain, toAbove);
                fromBelow += at(upMemory + i - m_up);
            }
            Cells x = IsUniform ? toRight - fromLeft
                                : at(right + i) * toRight - at(right + i - 1) * fromLeft;
            Cells y = IsUniform ? toAbove - fromBelow
                                : at(up + i) * toAbove - at(up + i - m_up) * fromBelow;
            if constexpr (Across)
                x += remember(acrossMemory + i, at(&it.acrossCells.keep[first + i]),
                              at(&it.acrossCells.gain[first + i]), x);
            if constexpr (Up)
                y += remember(upCellMemory + i, cellKeep, cellGain, y);
            if constexpr (IsUniform)
                finishUniform(i, weight, x + y);
            else
                finish(i, x + y);
        }
    }

    template <bool IsUniform>
    HWY_INLINE void step() const {
        if (m_run.kind.absorbsAcross && m_run.kind.absorbsUp)
            stepLayer<IsUniform, true, true>();
        else if (m_run.kind.absorbsAcross)
            stepLayer<IsUniform, true, false>();
        else if (m_run.kind.absorbsUp)
            stepLayer<IsUniform, false, true>();
        else if (IsUniform)
            stepUniform();
        else
            stepMixed();
    }

private:
    HWY_INLINE static int width() { return static_cast<int>(hn::Lanes(Tag())); }
    [[nodiscard]] HWY_INLINE Cells riseAt(int i, int step) const {
        return at(m_now + i + step) - at(m_now + i);
    }
    [[nodiscard]] HWY_INLINE Cells bendAt(int i) const {
        return hn::NegMulAdd(all(2), at(m_now + i), at(m_now + i - m_up) + at(m_now + i + m_up));
    }
    [[nodiscard]] HWY_INLINE Cells columnAt(int i, Cells bend) const {
        return hn::MulAdd(all(6), at(m_now + i), bend);
    }
    [[nodiscard]] HWY_INLINE Cells twistAt(int i) const {
        return riseAt(i + m_up, 1) - riseAt(i, 1);
    }

    HWY_INLINE static Cells remember(float* memory, Cells keep, Cells gain, Cells difference) {
        const Cells updated =
            hn::MulAdd(keep, at(memory), hn::MulAdd(gain, difference, all(floorOfField * 1e-4F)));
        hn::StoreU(updated, Tag(), memory);
        return updated;
    }

    HWY_INLINE void finishUniform(int i, Cells weight, Cells pull) const {
        const Cells own = at(m_now + i);
        hn::StoreU(hn::MulAdd(weight, pull, own + (own - at(m_next + i))) + all(floorOfField),
                   Tag(), m_next + i);
    }

    HWY_INLINE void finish(int i, Cells pull) const {
        const Cells own = at(m_now + i);
        const Cells moved =
            hn::MulAdd(at(&m_lattice.inertia[m_first + i]), own - at(m_next + i), own);
        const Cells pulled = hn::MulAdd(at(&m_lattice.response[m_first + i]), pull, moved);
        hn::StoreU(hn::NegMulAdd(at(&m_lattice.restoring[m_first + i]), own, pulled) +
                       all(floorOfField),
                   Tag(), m_next + i);
    }

    Lattice& m_lattice;
    const Lattice::Run m_run;
    const std::size_t m_first;
    const int m_up;
    const float* const m_now;
    float* const m_next;
};

/// The two arrays change places at each step, and `step` counts from the start of the pass.
void stepRow(Lattice& lattice, int row, int step, std::complex<float> turn) {
    const CellValues& now = step % 2 == 0 ? lattice.now : lattice.before;
    CellValues& next = step % 2 == 0 ? lattice.before : lattice.now;
    for (const Lattice::Run& run : lattice.rows[row].runs) {
        const RunStepper stepper(lattice, run, now, next);
        if (run.kind.isUniform)
            stepper.step<true>();
        else
            stepper.step<false>();
    }
    for (const Drive& drive : lattice.rows[row].drives)
        next[drive.cell] += drive.force.real() * turn.real() + drive.force.imag() * turn.imag();
}

} // namespace fanlight::optics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fanlight::optics {

HWY_EXPORT(stepRow);

void advance(Lattice& lattice, std::span<const std::complex<float>> turns, const ForEach& forEach) {
    const int steps = static_cast<int>(turns.size());
    // A row can take a step once its neighbours have taken the last, so each step is a row behind.
    const auto sweep = [&](const auto& firstAt, const auto& endAt) {
        for (int front = firstAt(0); front < endAt(steps - 1) + steps; ++front)
            for (int step = 0; step < steps; ++step)
                if (const int row = front - step; row >= firstAt(step) && row < endAt(step))
                    HWY_DYNAMIC_DISPATCH(stepRow)(lattice, row, step, turns[step]);
    };
    // Bands that narrow by a row at each step need nothing from each other. The seams between them
    // are filled afterwards. No seam may reach the layer, whose rows must go in order.
    constexpr int leastBand = 160;
    const int rows = lattice.grid.rows;
    const int bands = rows >= 2 * leastBand ? 2 * std::max(1, rows / (4 * leastBand)) : 1;
    const auto seamAt = [&](int band) { return rows * band / bands; };
    const auto sweepBand = [&](int band) {
        sweep([&](int step) { return band == 0 ? 0 : seamAt(band) + 1 + step; },
              [&](int step) { return band + 1 == bands ? rows : seamAt(band + 1) - 1 - step; });
    };
    if (forEach)
        forEach(bands, sweepBand);
    for (int band = 0; !forEach && band < bands; ++band)
        sweepBand(band);
    for (int band = 1; band < bands; ++band)
        sweep([&](int step) { return seamAt(band) - 1 - step; },
              [&](int step) { return seamAt(band) + 1 + step; });
    if (steps % 2 == 1)
        lattice.now.swap(lattice.before);
}

} // namespace fanlight::optics
#endif
