#pragma once

#include "optics/waves/wave_sources.h"

#include <functional>
#include <memory>
#include <span>

namespace fanlight::optics {

/// The field on a grid, and all that the loop needs to take it one step on.
struct Lattice {
    Lattice(const WaveGrid& cells, WaveMedium medium);

    /// A run of whole blocks in one row, which one kind of loop can handle.
    struct Run {
        struct Kind {
            bool isUniform = true; ///< It is all in one clear medium.
            bool absorbsAcross = false;
            bool absorbsUp = false;
            friend bool operator==(const Kind&, const Kind&) = default;
        };
        Kind kind;
        int row = 0;
        int first = 0;
        int count = 0;
    };
    /// The perfectly matched layer along one axis. A difference d there is replaced by d + m, where
    /// the memory m becomes keep·m + gain·d at each step.
    struct Stretch {
        std::vector<float> keep; ///< By column, or by row.
        std::vector<float> gain;
        CellValues memory; ///< By cell.
    };

    WaveGrid grid;
    int period;
    std::shared_ptr<const WaveLinks> links;
    /// A cell's next value is u + inertia·(u − its last) − restoring·u + response·pull.
    CellValues inertia;
    CellValues restoring;
    CellValues response;
    struct Row {
        std::vector<Run> runs;
        std::vector<Drive> drives; ///< Each force is times its cell's response.
    };
    std::vector<Row> rows;
    Stretch rightLinks, acrossCells, upLinks, upCells;
    CellValues now;
    CellValues before;
};

/// Calls a task for each number below a count, perhaps on several threads, and waits for them.
using ForEach = std::function<void(int count, const std::function<void(int)>& task)>;

/// One pass through the grid takes up to this many steps, while its rows are in the cache.
inline constexpr int stepsInPass = 16;

/// Takes a step for each of `turns`, which are the drives' cosine and sine, in one pass. With no
/// `forEach` it stays on this thread, and the field is the same.
void advance(Lattice& lattice, std::span<const std::complex<float>> turns, const ForEach& forEach);

} // namespace fanlight::optics
