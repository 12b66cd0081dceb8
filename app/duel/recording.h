#pragma once

#include "app/duel/bot.h"
#include "app/duel/rules.h"
#include "app/duel/turn.h"
#include "optics/steps.h"

namespace fanlight::duel {

/// The collapse ends every match well before this.
inline constexpr int maxTurns = 64;

struct Pilot {
    std::string name;
    std::optional<Bot> bot;
    std::string key; ///< In a network match, the hash of the token that claims this seat.

    friend bool operator==(const Pilot&, const Pilot&) = default;
};

struct PlayedTurn {
    Orders orders;
    std::uint64_t hash = 0; ///< The hash of the match after this turn.

    friend bool operator==(const PlayedTurn&, const PlayedTurn&) = default;
};

/// All that is needed to play a match again, or to carry on with it.
struct Recording {
    std::uint64_t seed = 0;
    std::vector<Pilot> pilots;
    std::vector<PlayedTurn> turns;
    int clock = 0;          ///< Seconds to plan in, or zero for no limit.
    std::uint64_t id = 0;   ///< Tells apart matches in one arena.
    std::uint64_t room = 0; ///< Zero unless it is played over a network.
    Rules rules;
    /// In a best of three, the matches that each seat won before this one. Otherwise it is empty.
    std::vector<int> wins;

    [[nodiscard]] int seats() const { return static_cast<int>(pilots.size()); }
    [[nodiscard]] int length() const { return static_cast<int>(turns.size()); }

    friend bool operator==(const Recording&, const Recording&) = default;
};

inline constexpr int winsForSeries = 2;

/// Each seat's wins in the series, with this match's if it has one. Empty for a single match.
[[nodiscard]] std::vector<int> winsAfter(const Recording& recording, const Match& match);
/// Whether those wins are of a series that nobody has won yet.
[[nodiscard]] bool isSeriesOpen(const std::vector<int>& wins);

/// The running totals of a match.
struct Tally {
    std::vector<Death> deaths; ///< In the order that they happened.
    double direct = 0;         ///< Laser damage.
    double indirect = 0;
    std::array<double, maxPilots> dealt{}; ///< Laser damage to other ships, by seat.

    void add(const TurnRecord& record);
};

/// A match that keeps its recording up to date.
struct RecordedMatch {
    /// Plays the turns of `from`, as far as they lead to its hashes.
    explicit RecordedMatch(const Recording& from);

    void play(const Orders& orders);

    Recording recording;
    Match match;
    Tally tally;
};

/// Orders for the seats that have a bot and are still alive.
[[nodiscard]] Orders botOrders(const Match& match, std::span<const Pilot> pilots);
[[nodiscard]] optics::Steps<Orders> botOrdersInSteps(Match match, std::vector<Pilot> pilots);

[[nodiscard]] RecordedMatch playBotMatch(std::uint64_t seed, std::span<const Bot> bots);

} // namespace fanlight::duel
