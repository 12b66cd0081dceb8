#pragma once

#include "app/files/level_file.h"

namespace fanlight::ui {

/// In the order of play.
[[nodiscard]] QStringList campaignNames();
[[nodiscard]] files::LevelFile campaignLevel(const QString& name);

} // namespace fanlight::ui
