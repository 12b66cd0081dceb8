#pragma once

#include "app/render/composer.h"
#include "app/ui/arena/duel_game.h"
#include "app/ui/space/space.h"

#include <QPointer>

namespace fanlight::ui {

/// The live arena in three dimensions, with the same traced light as volumetric beams.
class ArenaSpace : public fanlight::ui::Space {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::ui::DuelGame* game READ game WRITE setGame NOTIFY changed)

public:
    using Space::Space;

    [[nodiscard]] DuelGame* game() const { return m_game; }
    void setGame(DuelGame* game);

private:
    void refresh();
    void addFloor(const optics::Box& walls);
    /// Upright clear sides on an anticlockwise outline, and a bright rim.
    void addSides(const optics::Polygon& base, const optics::Polygon& top, double height,
                  double opacity);
    void addShip(const duel::Ship& ship, int seat);
    void addLight(optics::Picture picture);

    QPointer<DuelGame> m_game;
    render::Composer m_composer;
};

} // namespace fanlight::ui
