#pragma once

#include "app/duel/network/messages.h"

namespace fanlight::duel {

// The commit-and-reveal scheme. Every peer computes it, so that the host cannot cheat.

inline constexpr int digestBytes = 32;
inline constexpr int nonceBytes = 16;

/// The protocol's version, and the hash of a short match between all three bots.
[[nodiscard]] QJsonObject handshake();
[[nodiscard]] bool sharesOurRules(const JsonNode& message);

/// What the log keeps of a seat's token.
[[nodiscard]] std::string keyOf(const QByteArray& token);

struct Reveal {
    Order order;
    QByteArray nonce;
};

[[nodiscard]] QJsonValue jsonOf(const std::optional<Reveal>& reveal);
[[nodiscard]] std::optional<Reveal> readReveal(const JsonNode& node);

/// The commitment to an order in the turn that `played` has reached.
[[nodiscard]] QByteArray digestOf(const RecordedMatch& played, int seat, const Reveal& reveal);

/// Why a reveal counts as no order, if it does.
[[nodiscard]] std::optional<Refusal> faultIn(const RecordedMatch& played, int seat,
                                             const QByteArray& digest, const Reveal& reveal);

/// Plays a turn with the valid reveals and the bots' orders. Both lists have one entry per seat.
void settle(RecordedMatch& played, const QByteArrayList& digests,
            std::span<const std::optional<Reveal>> reveals);

} // namespace fanlight::duel
