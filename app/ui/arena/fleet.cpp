#include "app/ui/arena/fleet.h"

#include "app/ui/painting/colours.h"

namespace fanlight::ui {

QList<RowModel::Row> fleetRows(const Playback& playback, const QStringList& names,
                               const std::function<QPointF(optics::Vec2)>& toPixel) {
    QList<RowModel::Row> rows;
    for (int seat = 0; const duel::Ship& ship : playback.ships()) {
        const QPointF pixel = toPixel(ship.position);
        // Rounded up and down so that a living ship never reads 0, nor an unready laser 100.
        rows.append({names.value(seat), seatColour(seat), pixel.x(), pixel.y(),
                     -optics::degrees(ship.heading), qRound(ship.shield),
                     static_cast<int>(std::ceil(ship.hull)), static_cast<int>(100 * ship.charge),
                     ship.alive(), qRound(playback.damageTaken(seat)), playback.afterglow()});
        ++seat;
    }
    return rows;
}

} // namespace fanlight::ui
