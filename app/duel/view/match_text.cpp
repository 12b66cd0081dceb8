#include "app/duel/view/match_text.h"

#include "app/duel/formats/texts.h"
#include "app/kit/painting/colours.h"
#include "chapters/figure/words.h"

namespace fanlight::duel {

using namespace kit;
using chapters::number;

QStringList namesIn(const Recording& recording) {
    QStringList names;
    for (const Pilot& pilot : recording.pilots)
        names.append(pilot.name.empty() ? tr("Pilot %L1").arg(names.size() + 1)
                                        : QString::fromStdString(pilot.name));
    return names;
}

QString summaryOf(const Order& order) {
    return tr("Speed %1%\nCharge +%2%")
        .arg(number(100.0 * order.speed / maxSpeed, 0), number(100 * chargeGainAt(order.speed), 0));
}

QString adviceOn(const Match& match, const Plan& plan) {
    if (plan.crash)
        return tr("This course crashes. Steer clear of walls and crystals.");
    if (const double collapse = collapseDamageAfter(match.turn); collapse > 0)
        return tr("The arena is collapsing: this turn costs everyone %1.").arg(number(collapse, 1));
    if (match.turn == 0)
        return tr("Drag the ring to set your course, then commit. Slow ships charge faster.");
    if (match.ships[plan.seat].canFire() && !plan.order.fire)
        return tr("Your laser is charged. Arm it to fire along your nose all turn.");
    if (wallsAt(match.turn + 1) != wallsAt(match.turn))
        return tr("After this turn, the walls close in to the dashed line.");
    return {};
}

QString verdictOn(const Match& match, const QStringList& names, std::optional<int> ownSeat) {
    const std::optional<int> winner = match.winner();
    return !winner             ? tr("A draw")
           : winner == ownSeat ? tr("You win")
                               : tr("%1 wins").arg(names[*winner]);
}

QList<ResultRow> resultRows(const Match& match, const Tally& tally, const QStringList& names) {
    const std::array fates{tr("Shot down"), tr("Crashed"), tr("Rammed"),
                           tr("Lost in the collapse")};
    QList<ResultRow> rows;
    const auto add = [&](int seat, const QString& fate) {
        rows.prepend({names[seat], seatColour(seat), fate, qRound(tally.dealt[seat])});
    };
    for (const Death& death : tally.deaths)
        add(death.seat, fates[static_cast<std::size_t>(death.cause)]);
    if (const std::optional<int> winner = match.winner())
        add(*winner, tr("Still flying"));
    return rows;
}

} // namespace fanlight::duel
