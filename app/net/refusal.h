#pragma once

#include "model/files/json_node.h"

namespace fanlight::net {

/// Why a peer, or one of its orders, was turned away.
enum class Refusal : std::uint8_t {
    Version,
    WrongCode,
    Busy,
    NotStored,
    Gone,
    Full,
    Started,
    NameTaken,
    Replaced,
    Malformed,
    Oversized,
    Flood,
    Silent,
    FalseReveal,
    IllegalOrder,
    Diverged,
    Closed,
    Unreachable,
    HostLost,
    HostMisbehaved,
    OlderLog,
    MissedClock,
    WrongOrigin,
};

/// In the order of the enum, as messages name them.
inline constexpr const char* refusalNames =
    "version wrong-code busy not-stored gone full started name-taken replaced malformed oversized "
    "flood "
    "silent false-reveal illegal-order diverged closed unreachable host-lost host-misbehaved "
    "older-log "
    "missed-clock wrong-origin";

/// Thrown while a message is being handled.
struct Refused {
    Refusal reason;
};

[[nodiscard]] QByteArray refusalMessage(Refusal reason);
/// Throws files::InputError.
[[nodiscard]] Refusal reasonIn(const files::JsonNode& refusal);

/// Messages carry only the name, so no peer can put words on another's screen.
[[nodiscard]] QString wordsFor(Refusal refusal);

} // namespace fanlight::net
