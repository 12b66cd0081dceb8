#pragma once

#include "app/puzzle/formats/level_file.h"

namespace fanlight::puzzle {

/// In the order of play.
[[nodiscard]] QStringList campaignNames();
[[nodiscard]] LevelFile campaignLevel(const QString& name);

} // namespace fanlight::puzzle
