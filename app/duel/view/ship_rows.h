#pragma once

#include "app/duel/view/playback.h"
#include "app/kit/row_model.h"

#include <QPointF>

#include <QColor>
#include <functional>

namespace fanlight::duel {

struct ShipRow {
    QString name;
    QColor ink;
    double pixelX = 0;
    double pixelY = 0;
    double degrees = 0;
    int shield = 0;
    int hull = 0;
    int charge = 0;
    bool alive = false;
    int damage = 0;
    double damageFade = 0;
    FANLIGHT_ROLES(name, ink, pixelX, pixelY, degrees, shield, hull, charge, alive, damage,
                   damageFade)
};

/// A row for each ship, as the markers and the pilots' cards show it.
[[nodiscard]] QList<ShipRow> shipRows(const Playback& playback, const QStringList& names,
                                      const std::function<QPointF(optics::Vec2)>& toPixel);

} // namespace fanlight::duel
