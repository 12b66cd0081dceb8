#include "app/duel/view/ship_rows.h"

#include "app/kit/painting/colours.h"

namespace fanlight::duel {

using namespace kit;

QList<ShipRow> shipRows(const Playback& playback, const QStringList& names,
                        const std::function<QPointF(optics::Vec2)>& toPixel) {
    QList<ShipRow> rows;
    for (int seat = 0; const Ship& ship : playback.ships()) {
        const QPointF pixel = toPixel(ship.position);
        // Rounded up and down so that a living ship never reads 0, nor an unready laser 100.
        rows.append({.name = names.value(seat),
                     .ink = seatColour(seat),
                     .pixelX = pixel.x(),
                     .pixelY = pixel.y(),
                     .degrees = -optics::degrees(ship.heading),
                     .shield = qRound(ship.shield),
                     .hull = static_cast<int>(std::ceil(ship.hull)),
                     .charge = static_cast<int>(100 * ship.charge),
                     .alive = ship.alive(),
                     .damage = qRound(playback.damageTaken(seat)),
                     .damageFade = playback.afterglow()});
        ++seat;
    }
    return rows;
}

} // namespace fanlight::duel
