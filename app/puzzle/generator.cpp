#include "app/puzzle/generator.h"

#include "app/puzzle/aiming.h"
#include "app/puzzle/layout.h"
#include "app/puzzle/validation.h"
#include "app/puzzle/walling.h"
#include "optics/hash.h"

#include <array>
#include <string_view>

namespace fanlight::puzzle {

namespace {

struct Recipe {
    /// Orders in which to drop the pieces, by their initials.
    std::array<std::string_view, 4> orders;
    int coloursPerFan = 1;
};

constexpr std::array<Recipe, maxSalt> recipes{{
    {{"M", "P", "MF", "S"}, 1},
    {{"MM", "MF", "MP", "SF"}, 1},
    {{"MM", "PM", "MP", "SM"}, 2},
    {{"SP", "PM", "MSF", "SMF"}, 2},
    {{"MSF", "SMM", "SPF", "MPM"}, 2},
    {{"SPM", "MSP", "MPM", "SSM"}, 3},
    {{"SMFF", "SPMF", "SSFM", "MSPF"}, 2},
    {{"SPMM", "SSPF", "SMPF", "MSMF"}, 3},
    {{"SSFFM", "SSPFM", "SSPFF", "SMPFM"}, 2},
    {{"SSPFM", "SSPMM", "SPMFM", "SSMFP"}, 3},
}};

std::vector<Kind> kindsIn(std::string_view initials) {
    std::vector<Kind> kinds;
    for (const char initial : initials)
        kinds.push_back(static_cast<Kind>(std::string_view("MPCSFL").find(initial)));
    return kinds;
}

} // namespace

std::optional<Level> generate(std::uint64_t seed, int salt, const Watcher& watcher) {
    optics::Steps<Level> steps = generateInSteps(seed, salt);
    while (steps.advance())
        if (const std::optional<int> rejected = steps.progress();
            rejected && watcher && !watcher(*rejected))
            return std::nullopt;
    return steps.finish();
}

optics::Steps<Level> generateInSteps(std::uint64_t seed, int salt) {
    constexpr std::size_t mostWalls = 9;
    optics::Hash start;
    start.add(seed);
    start.add(salt);
    optics::Random random(start.value());
    const Recipe& recipe = recipes.at(salt - minSalt);

    int rejected = 0;
    // If every candidate had a shortcut, the last of them could still be played.
    Level playable;
    constexpr int mostLayouts = 2000;
    for (int layout = 0; layout < mostLayouts; ++layout) {
        co_yield rejected;
        // Some orders lay out more easily than others, and would otherwise crowd the rest out.
        const std::vector<Kind> kinds = kindsIn(anyOf(recipe.orders, random));
        std::optional<Level> level;
        for (int attempt = 0; attempt < 400 && (!level || flawInSolution(*level)); ++attempt) {
            level = randomLayout(kinds, recipe.coloursPerFan, random);
            co_yield {};
        }
        if (!level)
            continue;
        blockSightLines(*level, static_cast<int>(kinds.size()) + 1, random);

        // A candidate with a shortcut is rejected. The next is the same with that way walled off.
        while (!flawInSolution(*level)) {
            co_yield rejected;
            auto search = shortcutInSteps(*level);
            while (search.advance())
                co_yield {};
            const auto shortcut = search.finish();
            if (!shortcut)
                co_return *level;
            playable = *level;
            ++rejected;
            if (level->board.walls.size() == mostWalls || !blockShortcut(*level, *shortcut, random))
                break;
        }
    }
    co_return playable;
}

} // namespace fanlight::puzzle
