#pragma once

#include "app/duel/recording.h"
#include "app/duel/view/planning_aids.h"
#include "app/kit/row_model.h"

#include <QColor>

// A match in words.
namespace fanlight::duel {

[[nodiscard]] QStringList namesIn(const Recording& recording);
[[nodiscard]] QString summaryOf(const Order& order);
/// The one thing most worth knowing before committing.
[[nodiscard]] QString adviceOn(const Match& match, const Plan& plan);
[[nodiscard]] QString verdictOn(const Match& match, const QStringList& names,
                                std::optional<int> ownSeat);

struct ResultRow {
    QString name;
    QColor ink;
    QString fate;
    int dealt = 0;
    FANLIGHT_ROLES(name, ink, fate, dealt)
};
/// With the longest survivor first.
[[nodiscard]] QList<ResultRow> resultRows(const Match& match, const Tally& tally,
                                          const QStringList& names);

} // namespace fanlight::duel
