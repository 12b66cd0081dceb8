#pragma once

#include "app/puzzle/level.h"
#include "optics/steps.h"

#include <functional>

namespace fanlight::puzzle {

/// The salt is the difficulty of a level.
inline constexpr int minSalt = 1;
inline constexpr int maxSalt = 10;

/// Is told how many candidates have been rejected so far. Returning false cancels.
using Watcher = std::function<bool(int rejected)>;

/// A level with no flaw, and always the same one. Empty only when cancelled.
[[nodiscard]] std::optional<Level> generate(std::uint64_t seed, int salt,
                                            const Watcher& watcher = {});
/// `generate` as a coroutine. Its progress is the number of candidates rejected.
[[nodiscard]] optics::Steps<Level> generateInSteps(std::uint64_t seed, int salt);

} // namespace fanlight::puzzle
