#pragma once

#include "app/puzzle/validation.h"
#include "model/files/json_node.h"

// The format in docs/file-formats.md.
namespace fanlight::puzzle {

inline constexpr int levelVersion = 3;
inline constexpr int maxInventory = 12;
inline constexpr int maxTargets = 12;
inline constexpr int maxFixed = 40;
inline constexpr int maxSources = 6;
inline constexpr int maxWalls = 100;
inline constexpr double shortestWall = 0.05;

struct LevelFile {
    struct Origin {
        std::uint64_t seed = 0;
        int salt = 1;
        friend bool operator==(const Origin&, const Origin&) = default;
    };

    Level level;
    QString title;
    QString note;
    int chapter = 0; ///< That explains its idea, if any.
    std::optional<Origin> origin;
    int effort = 0;
    bool draft = false; ///< It has not been solved yet, so it can only be edited.
    QString idea;       ///< The first hint.
    QString insight;    ///< What is said once it is solved.
    friend bool operator==(const LevelFile&, const LevelFile&) = default;
};

/// As the file writes them, in the order of Hue.
[[nodiscard]] const QStringList& hueWords();

/// These throw InputError. Neither traces any light.
[[nodiscard]] LevelFile readLevel(const files::JsonNode& root, QStringList& warnings);
[[nodiscard]] std::vector<Piece> readPieces(const files::JsonNode& list, int most,
                                            QStringList& warnings);

[[nodiscard]] QByteArray writeLevel(const LevelFile& file);
[[nodiscard]] QJsonArray jsonOf(std::span<const Piece> pieces);

[[nodiscard]] QString wordsFor(Flaw flaw);

} // namespace fanlight::puzzle
