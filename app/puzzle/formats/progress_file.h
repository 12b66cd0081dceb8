#pragma once

#include "app/puzzle/formats/level_file.h"

namespace fanlight::puzzle {

inline constexpr int progressVersion = 1;

/// How a player left one of the campaign's levels.
struct LevelProgress {
    bool solved = false;
    std::vector<Piece> placed;
    friend bool operator==(const LevelProgress&, const LevelProgress&) = default;
};

/// By the level's name.
using Progress = std::map<QString, LevelProgress>;

/// Throws InputError.
[[nodiscard]] Progress readProgress(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] QByteArray writeProgress(const Progress& progress);

} // namespace fanlight::puzzle
