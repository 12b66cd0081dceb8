#pragma once

#include "app/ui/arena/playback.h"
#include "app/ui/shell/row_model.h"

#include <QPointF>

#include <functional>

namespace fanlight::ui {

inline constexpr const char* fleetColumns =
    "name ink pixelX pixelY degrees shield hull charge alive damage damageFade";

/// A row for each ship, as the markers and the pilots' cards show it.
[[nodiscard]] QList<RowModel::Row> fleetRows(const Playback& playback, const QStringList& names,
                                             const std::function<QPointF(optics::Vec2)>& toPixel);

} // namespace fanlight::ui
