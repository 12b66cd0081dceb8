#pragma once

#include "app/duel/recording.h"
#include "app/ui/arena/planning_aids.h"
#include "app/ui/shell/row_model.h"

// A match in words.
namespace fanlight::ui {

[[nodiscard]] QStringList namesIn(const duel::Recording& recording);
[[nodiscard]] QString summaryOf(const duel::Order& order);
/// The one thing most worth knowing before committing.
[[nodiscard]] QString adviceOn(const duel::Match& match, const Plan& plan);
[[nodiscard]] QString verdictOn(const duel::Match& match, const QStringList& names,
                                std::optional<int> ownSeat);
/// Name, colour, fate and damage dealt, with the longest survivor first.
[[nodiscard]] QList<RowModel::Row> resultRows(const duel::Match& match, const duel::Tally& tally,
                                              const QStringList& names);

} // namespace fanlight::ui
