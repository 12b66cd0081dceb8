#include "app/puzzle/validation.h"

#include "app/puzzle/scoring.h"
#include "app/puzzle/solver.h"

namespace fanlight::puzzle {

namespace {

bool hasSlack(const Level& level, std::size_t index) {
    const auto survives = [&](Vec2 shift, double turn) {
        std::vector<Piece> placed = level.solution;
        placed[index].at = placed[index].at + shift;
        placed[index].angle += turn;
        return allFit(level.board, placed) && solves(level.board, placed);
    };
    for (int way = 0; way < 8; ++way)
        if (!survives(optics::directionAt(way * optics::pi / 4) * placeSlack, 0))
            return false;
    return survives({}, angleSlack) && survives({}, -angleSlack);
}

} // namespace

std::optional<Flaw> flawInProof(const Level& level) {
    if (!allFit(level.board, level.solution))
        return Flaw::Crowded;
    if (!solves(level.board, level.solution))
        return Flaw::Unsolved;
    return solves(level.board, {}) ? std::optional(Flaw::SolvedWhenEmpty) : std::nullopt;
}

std::optional<Flaw> flawInSolution(const Level& level) {
    if (const auto flaw = flawInProof(level))
        return flaw;
    for (int i = 0; i < std::ssize(level.solution); ++i) {
        std::vector<Piece> fewer = level.solution;
        fewer.erase(fewer.begin() + i);
        if (solves(level.board, fewer))
            return Flaw::IdlePiece;
    }
    for (std::size_t i = 0; i < level.solution.size(); ++i)
        if (!hasSlack(level, i))
            return Flaw::Fiddly;
    return std::nullopt;
}

std::optional<std::vector<Piece>> shortcutIn(const Level& level) {
    return shortcutInSteps(level).finish();
}

optics::Steps<std::optional<std::vector<Piece>>> shortcutInSteps(Level level) {
    const int fewer = static_cast<int>(level.solution.size()) - 1;
    const std::vector<Piece> inventory = listInventory(level);
    auto steps = searchInSteps(level.board, inventory, fewer, 2000 * std::min(fewer, 4), 1);
    while (steps.advance())
        co_yield {};
    co_return steps.finish().found;
}

std::optional<Flaw> flawIn(const Level& level) {
    if (const auto flaw = flawInSolution(level))
        return flaw;
    return shortcutIn(level) ? std::optional(Flaw::Shortcut) : std::nullopt;
}

int measureEffort(const Level& level) {
    constexpr int budget = 6000;
    constexpr int enough = 12;
    const std::vector<Piece> inventory = listInventory(level);
    int traces = 0;
    int solved = 0;
    for (std::uint64_t seed = 2; traces < budget && solved < enough; ++seed) {
        const Search result = search(level.board, inventory, static_cast<int>(inventory.size()),
                                     budget - traces, seed);
        traces += result.traces;
        solved += result.found ? 1 : 0;
    }
    return solved > 0 ? traces / solved : 2 * budget;
}

} // namespace fanlight::puzzle
