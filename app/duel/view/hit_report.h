#pragma once

#include "app/duel/account.h"
#include "app/duel/view/arena_camera.h"
#include "app/kit/row_model.h"
#include "model/drawing/diagram.h"

namespace fanlight::duel {

/// Less damage than this is a graze, and is folded away.
inline constexpr double grazeDamage = 1;

/// Such as "off 2 walls, through glass".
[[nodiscard]] QString routeOf(const Account& account);
/// Such as "Rose → You, off a wall".
[[nodiscard]] QString titleOf(const Account& account, const QStringList& names);

struct FactorRow {
    QString mark;
    QString words;
    QString amount;
    int chapter = 0;
    FANLIGHT_ROLES(mark, words, amount, chapter)
};

/// A product, a factor to a line, that comes to the damage.
[[nodiscard]] QList<FactorRow> accountRows(const Account& account);

/// The light's path, with the marks of those lines. Its units are pixels, with y negated.
[[nodiscard]] model::Diagram pathDiagram(const Account& account, const ArenaCamera& camera,
                                         double unit);

} // namespace fanlight::duel
