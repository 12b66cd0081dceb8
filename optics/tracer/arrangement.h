#pragma once

#include "optics/curve.h"
#include "optics/scene.h"

#include <memory_resource>
#include <span>

namespace fanlight::optics {

/// A curve that no other crosses, and the outlines that run along it.
struct Piece {
    struct Owner {
        int outline = 0;
        bool sameWay = true; ///< Whether the outline runs from `curve.from` to `curve.to`.
    };
    Curve curve;
    std::pmr::vector<Owner> owners;
};

/// Cuts outlines wherever they meet, and merges the pieces that coincide. Ends closer than
/// `tolerance` become the same point, bit for bit, so no ray can slip between two pieces.
/// Its many small lists come from `memory`, which must outlive the result.
[[nodiscard]] std::vector<Piece>
arrange(std::span<const std::vector<Curve>> outlines, double tolerance,
        std::pmr::memory_resource* memory = std::pmr::get_default_resource(),
        Ties ties = Ties::Symmetric);

} // namespace fanlight::optics
