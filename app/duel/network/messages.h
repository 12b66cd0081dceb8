#pragma once

#include "app/duel/formats/replay_file.h"
#include "app/net/connection_limiter.h"
#include <QJsonArray>

namespace fanlight::duel {

using files::JsonNode;
using net::hexOf, net::longestSilence, net::randomBytes, net::Refusal, net::Refused, net::Time;
using net::reasonIn, net::refusalMessage;

inline constexpr int protocolVersion = 3;
inline constexpr int maxWatchers = 40;
inline constexpr Time pingInterval = 2000;

enum class Type : std::uint8_t {
    Hello,
    Join,
    Refuse,
    Ping,
    Roster,
    Log,
    Plan,
    Commit,
    Seal,
    Reveal,
    Reveals,
    Start
};

[[nodiscard]] QByteArray message(Type type, QJsonObject fields = {});
/// Asks for the match that `Room::start` would begin.
[[nodiscard]] QByteArray startMessage(Recording terms);

// These throw files::InputError.
[[nodiscard]] Type typeOf(const JsonNode& message);
[[nodiscard]] Recording termsIn(const JsonNode& start);

} // namespace fanlight::duel
