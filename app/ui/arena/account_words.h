#pragma once

#include "app/duel/account.h"
#include "app/ui/arena/arena_camera.h"
#include "app/ui/shell/row_model.h"
#include "chapters/figure/diagram.h"

namespace fanlight::ui {

/// Such as "Rose → You, off a wall".
[[nodiscard]] QString titleOf(const duel::Account& account, const QStringList& names);

inline constexpr const char* accountColumns = "mark words amount chapter";

/// A product, a factor to a line, that comes to the damage.
[[nodiscard]] QList<RowModel::Row> accountRows(const duel::Account& account);

/// The light's path, with the marks of those lines. Its units are pixels, with y negated.
[[nodiscard]] chapters::Diagram pathDiagram(const duel::Account& account, const ArenaCamera& camera,
                                            double unit);

} // namespace fanlight::ui
