#include "app/duel/view/match_text.h"

#include "app/duel/formats/texts.h"
#include "model/text/words.h"

#include <numeric>

namespace fanlight::duel {

using model::number;

QStringList namesIn(const Recording& recording) {
    QStringList names;
    for (const Pilot& pilot : recording.pilots)
        names.append(pilot.name.empty() ? tr("Pilot %L1").arg(names.size() + 1)
                                        : QString::fromStdString(pilot.name));
    return names;
}

QString usualName(int seat, int people) {
    return QStringList{people == 1 ? tr("You") : tr("Sky"), tr("Rose"), tr("Amber"), tr("Mint")}.at(
        seat);
}

QString scoreOfSeries(const std::vector<int>& wins, const QStringList& names) {
    QStringList scores;
    for (const int won : wins)
        scores.append(tr("%1 %2").arg(names.value(scores.size()), number(won, 0)));
    if (scores.isEmpty())
        return {};
    return (std::ranges::max(wins) < winsForSeries ? tr("Best of three: %1")
                                                   : tr("The series is won: %1"))
        .arg(scores.join(tr(", ")));
}

QStringList arenaTitles() {
    return {tr("Crystals"), tr("Lens"), tr("Mirrors"), tr("Grating")};
}

QString summaryOf(const Order& order) {
    const QString angle = number(std::abs(optics::degrees(order.turn * tick)), 1);
    return tr("%1\nSpeed %2% · Charge +%3%")
        .arg(order.turn == 0
                 ? tr("Straight on")
                 : (order.turn > 0 ? tr("Turn %1° left") : tr("Turn %1° right")).arg(angle),
             number(100.0 * order.speed / maxSpeed, 0), number(100 * chargeGainAt(order.speed), 0));
}

QString timeInTurn(double share) {
    return tr("%1 s").arg(number(share * optics::turnMilliseconds / 1000, 2));
}

bool comesHome(const Plan& plan) {
    // Between mirror walls a little nearly always returns, which is no cause for alarm.
    const auto& damage = plan.forecast.damage;
    const double own = damage[plan.seat];
    const double dealt = std::accumulate(damage.begin(), damage.end(), -own);
    return own >= 20 || (own >= 5 && 2 * own >= dealt);
}

QString forecastIn(const Plan& plan, const QStringList& names) {
    QStringList losses;
    for (int seat = 0; seat < names.size(); ++seat)
        if (const int loss = qRound(plan.forecast.damage[seat]); loss > 0 && seat != plan.seat)
            losses.append(tr("%1 −%2").arg(names[seat], number(loss, 0)));
    if (qRound(plan.forecast.damage[plan.seat]) > 0)
        losses.append(tr("you −%1").arg(number(plan.forecast.damage[plan.seat], 0)));
    if (losses.isEmpty())
        return tr("If they hold course, this shot hurts nobody. Drag Aim to sweep it over them.");
    return (comesHome(plan) ? tr("Your own beam comes home! If they hold course: %1.")
                            : tr("If they hold course: %1."))
        .arg(losses.join(tr(", ")));
}

QString adviceOn(const Match& match, const Plan& plan) {
    if (plan.crash)
        return tr("This course crashes. Steer clear of walls and crystals.");
    if (const double collapse = collapseDamageAfter(match.turn); collapse > 0)
        return tr("The arena is collapsing: this turn costs everyone %1.").arg(number(collapse, 1));
    if (match.turn == 0 && match.ships[plan.seat].canFire())
        return tr("Drag the ring to set your course. Arm the laser to see what it would hit.");
    if (match.turn == 0)
        return tr("Drag the ring to set your course, then commit. Slow ships charge faster.");
    if (match.ships[plan.seat].canFire() && !plan.order.fire)
        return tr("Your laser is charged. Arm it to fire along your nose all turn.");
    if (wallsAt(match.turn + 1) != wallsAt(match.turn))
        return tr("After this turn, the walls close in to the dashed line.");
    return match.ships[plan.seat].canFire()
               ? QString()
               : tr("Your laser is charging. Fly slowly to charge it sooner.");
}

QString verdictOn(const Match& match, const QStringList& names, std::optional<int> ownSeat) {
    const std::optional<int> winner = match.winner();
    return !winner             ? tr("A draw")
           : winner == ownSeat ? tr("You win")
                               : tr("%1 wins").arg(names[*winner]);
}

} // namespace fanlight::duel
