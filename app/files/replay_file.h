#pragma once

#include "app/duel/recording.h"
#include "app/files/json_node.h"
#include <QJsonObject>

namespace fanlight::files {

inline constexpr int replayVersion = 1;
inline constexpr int longestName = 16;
inline constexpr int longestClock = 600;
inline constexpr int keyBytes = 32;

/// Throws InputError. It does not play the turns; `divergenceOf` does.
[[nodiscard]] duel::Recording readReplay(const JsonNode& root, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const duel::Recording& recording);
[[nodiscard]] QByteArray writeReplay(const duel::Recording& recording);

/// Says where `played` parted from the recording that it was made from. Empty if it did not.
[[nodiscard]] QString divergenceOf(const duel::RecordedMatch& played, const duel::Recording& from);

/// `[turn, speed, fire]`, or null for no order.
[[nodiscard]] std::optional<duel::Order> readOrder(const JsonNode& node);
[[nodiscard]] QJsonValue jsonOf(const std::optional<duel::Order>& order);

[[nodiscard]] QString hexOf(std::uint64_t value);
[[nodiscard]] std::uint64_t readHex(const JsonNode& node);

} // namespace fanlight::files
