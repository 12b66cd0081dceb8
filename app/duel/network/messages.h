#pragma once

#include "app/duel/formats/replay_file.h"
#include "app/net/connection_limiter.h"
#include <QJsonArray>

namespace fanlight::duel {

using files::JsonNode;
using net::hexOf, net::longestSilence, net::randomBytes, net::Refusal, net::Refused, net::Time;

inline constexpr int protocolVersion = 2;
inline constexpr int mostBytesFromHost = 64 * 1024;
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
    Reveals
};

[[nodiscard]] QByteArray message(Type type, QJsonObject fields = {});
[[nodiscard]] QByteArray refusal(Refusal reason);

// These throw files::InputError.
[[nodiscard]] Type typeOf(const JsonNode& message);
[[nodiscard]] Refusal reasonIn(const JsonNode& refusal);

} // namespace fanlight::duel
