#pragma once

#include "app/duel/recording.h"
#include "model/files/json_node.h"
#include <QJsonObject>

namespace fanlight::duel {

inline constexpr int replayVersion = 2;
inline constexpr int longestName = 16;
inline constexpr int longestClock = 600;
inline constexpr int keyBytes = 32;

/// Throws InputError. It does not play the turns; `divergenceOf` does.
[[nodiscard]] Recording readReplay(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QJsonObject jsonOf(const Recording& recording);
[[nodiscard]] QByteArray writeReplay(const Recording& recording);

/// Says where `played` parted from the recording that it was made from. Empty if it did not.
[[nodiscard]] QString divergenceOf(const RecordedMatch& played, const Recording& from);

/// `[turn, speed, fire]`, or null for no order.
[[nodiscard]] std::optional<Order> readOrder(const files::JsonNode& node);
[[nodiscard]] QJsonValue jsonOf(const std::optional<Order>& order);

[[nodiscard]] QString hexOf(std::uint64_t value);
[[nodiscard]] std::uint64_t readHex(const files::JsonNode& node);

/// With single spaces and composed accents, so that names which look alike are alike.
[[nodiscard]] QString tidiedName(const QString& typed);

/// A pilot's name, from the object that holds it. Throws InputError.
[[nodiscard]] QString readName(const files::JsonNode& holder);

} // namespace fanlight::duel
