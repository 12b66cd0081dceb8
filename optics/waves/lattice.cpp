#include "optics/waves/lattice.h"

namespace fanlight::optics {
namespace {

/// `offset` is 0 for cells, and ½ for the links after them.
Lattice::Stretch stretchAlong(const WaveGrid& grid, int count, double offset, Radians phaseStep) {
    // A wave that meets the layer squarely comes back weaker by e to this power.
    const double attenuation = 6 + 0.75 * grid.layer;
    const double strongest = 4 * attenuation * 0.65 / (2 * grid.layer);
    Lattice::Stretch stretch{.memory = CellValues(grid.arraySize())};
    for (int i = 0; i < count; ++i) {
        const double depth =
            std::max(0.0, grid.layer - 0.5 - std::min(i + offset, count - 1 - i - offset)) /
            grid.layer;
        const double loss = strongest * depth * depth * depth;
        // Without this leak, the layer would let a steady field grow without end.
        const double leak = phaseStep / 20;
        const double keep = std::exp(-loss - leak);
        stretch.keep.push_back(static_cast<float>(keep));
        stretch.gain.push_back(static_cast<float>(loss / (loss + leak) * (keep - 1)));
    }
    return stretch;
}

Lattice::Run::Kind kindOfBlock(const Lattice& lattice, int first, int row) {
    const WaveGrid& grid = lattice.grid;
    Lattice::Run::Kind kind{.absorbsAcross = std::min(first, grid.columns - 1 - first) < grid.layer,
                            .absorbsUp = std::min(row, grid.rows - 1 - row) < grid.layer};
    const WaveLinks& links = *lattice.links;
    const std::size_t start = grid.indexOf(first, row);
    const auto isEven = [](const CellValues& values, std::size_t from, int count, float wanted) {
        return std::all_of(&values[from], &values[from + count],
                           [=](float it) { return std::abs(it - wanted) <= 1e-6F * wanted; });
    };
    const float link = links.right[start];
    const float corner = kind.absorbsAcross || kind.absorbsUp ? 0 : link / 6;
    kind.isUniform = link > 0 && isEven(lattice.inertia, start, WaveGrid::block, 1) &&
                     isEven(lattice.restoring, start, WaveGrid::block, 0) &&
                     isEven(lattice.response, start, WaveGrid::block, lattice.response[start]) &&
                     isEven(links.right, start - 1, WaveGrid::block + 1, link) &&
                     isEven(links.up, start, WaveGrid::block, link) &&
                     isEven(links.up, start - grid.columns, WaveGrid::block, link) &&
                     isEven(links.corner, start - 1, WaveGrid::block + 1, corner) &&
                     isEven(links.corner, start - 1 - grid.columns, WaveGrid::block + 1, corner);
    return kind;
}

} // namespace

Lattice::Lattice(const WaveGrid& cells, WaveMedium medium)
    : grid(cells), period(medium.period),
      links(std::make_shared<WaveLinks>(std::move(medium.links))),
      inertia(std::move(medium.damping)), restoring(std::move(medium.spring)),
      response(std::move(medium.mass)),
      rightLinks(stretchAlong(grid, grid.columns, 0.5, medium.phaseStep())),
      acrossCells(stretchAlong(grid, grid.columns, 0, medium.phaseStep())),
      upLinks(stretchAlong(grid, grid.rows, 0.5, medium.phaseStep())),
      upCells(stretchAlong(grid, grid.rows, 0, medium.phaseStep())), now(grid.arraySize()),
      before(grid.arraySize()) {
    // The spring acts on the mean of three steps, so that no strength of it is unstable.
    for (std::size_t i = grid.indexOf(0, 0); i < grid.indexOf(0, grid.rows); ++i) {
        const float mass = response[i] + restoring[i] / 4;
        const float drag = std::max(0.0F, inertia[i]) / 2;
        response[i] = 1 / (mass + drag);
        inertia[i] = (mass - drag) / (mass + drag);
        restoring[i] *= response[i];
    }
    for (int row = 0; row < grid.rows; ++row) {
        std::vector<Run>& runs = rows.emplace_back().runs;
        for (int first = 0; first < grid.columns; first += WaveGrid::block) {
            const Run::Kind kind = kindOfBlock(*this, first, row);
            // Two uniform blocks side by side may be in different media.
            const std::size_t start = grid.indexOf(first, row);
            if (first == 0 || runs.back().kind != kind ||
                (kind.isUniform && std::abs(response[start] / response[start - 1] - 1) > 1e-6F))
                runs.push_back({kind, row, first});
            runs.back().count += WaveGrid::block;
        }
    }
}

} // namespace fanlight::optics
