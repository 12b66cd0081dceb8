#pragma once

#include "app/duel/formats/replay_file.h"
#include "app/net/refusal.h"
#include <QJsonArray>

namespace fanlight::net {

using namespace Qt::StringLiterals;
using files::JsonNode;

/// Milliseconds on any steady clock. The state machines are told the time, and never read it.
using Time = std::int64_t;

inline constexpr int protocolVersion = 1;
inline constexpr int mostBytesFromGuest = 2048;
inline constexpr int mostBytesFromHost = 64 * 1024;
inline constexpr Time pingInterval = 2000;
inline constexpr Time longestSilence = 10'000;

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

[[nodiscard]] inline QString hexOf(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toHex());
}

} // namespace fanlight::net
