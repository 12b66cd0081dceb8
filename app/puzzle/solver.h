#pragma once

#include "app/puzzle/level.h"
#include "optics/steps.h"

namespace fanlight::puzzle {

struct Search {
    std::optional<std::vector<Piece>> found;
    int traces = 0; ///< How many placings it tried.
};

/// Anneals toward any solution with at most `most` of the pieces, for up to `budget` traces. It is
/// given no level, so it cannot see a stored solution. Finding nothing proves nothing.
[[nodiscard]] Search search(const Board& board, std::span<const Piece> inventory, int most,
                            int budget, std::uint64_t seed);
/// `search` as a coroutine. `board` and `inventory` must outlast it.
[[nodiscard]] optics::Steps<Search> searchInSteps(const Board& board,
                                                  std::span<const Piece> inventory, int most,
                                                  int budget, std::uint64_t seed);

} // namespace fanlight::puzzle
