#pragma once

#include "optics/vec2.h"

#include <new>
#include <vector>

// The wave equation on a grid. docs/code/wave-solver.md gives the method, and docs/model.md what it
// leaves out.
namespace fanlight::optics {

/// Starts an array on a cache line, so that no vector of a block straddles two.
template <class Value>
struct LineAligned {
    using value_type = Value;
    static constexpr std::align_val_t line{64};

    LineAligned() = default;
    template <class Other>
    LineAligned(const LineAligned<Other>&) {}
    Value* allocate(std::size_t count) {
        return static_cast<Value*>(::operator new(count * sizeof(Value), line));
    }
    void deallocate(Value* values, std::size_t) { ::operator delete(values, line); }
    friend bool operator==(const LineAligned&, const LineAligned&) = default;
};

/// One number for each cell of a grid, as WaveGrid::indexOf lays them out.
using CellValues = std::vector<float, LineAligned<float>>;

/// Square cells over a region, with a clear margin round it and an absorbing layer round that.
/// It is symmetric about the region's centre.
struct WaveGrid {
    /// The cells of a row are handled in blocks of this many.
    static constexpr int block = 16;
    static constexpr int margin = 6;

    WaveGrid() = default;
    /// `layerCells` is a multiple of `block`.
    WaveGrid(const Box& solved, double cellSize, int layerCells)
        : region(solved), cell(cellSize), layer(layerCells),
          columns(cellsFor(region.size().x, block)), rows(cellsFor(region.size().y, 2)) {}

    Box region;
    double cell = 1;
    int layer = block;
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::size_t cells() const { return static_cast<std::size_t>(columns) * rows; }
    /// An array has a spare row above and below, so that every cell's neighbours can be read. The
    /// end of one row links to the start of the next, where nothing is left of the wave.
    [[nodiscard]] std::size_t arraySize() const { return indexOf(0, rows + 1) + block; }
    [[nodiscard]] std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row + 1) * columns + column + block;
    }
    /// In cells, with the middle of cell (0, 0) at the origin.
    [[nodiscard]] Vec2 toCells(Vec2 point) const {
        return (point - region.centre()) / cell + middle();
    }
    [[nodiscard]] Vec2 toScene(Vec2 place) const {
        return (place - middle()) * cell + region.centre();
    }
    [[nodiscard]] Vec2 middle() const { return {(columns - 1) / 2.0, (rows - 1) / 2.0}; }

private:
    [[nodiscard]] int cellsFor(double size, int multiple) const {
        return multiple *
               static_cast<int>(std::ceil((size / cell + 2 * (margin + layer)) / multiple));
    }
};

} // namespace fanlight::optics
