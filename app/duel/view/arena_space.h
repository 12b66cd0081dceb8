#pragma once

#include "app/duel/view/arena_stage.h"
#include "app/meshes/space.h"
#include "app/render/composer.h"

#include <QPointer>

namespace fanlight::duel {

/// The live arena in three dimensions, with the same traced light as volumetric beams.
class ArenaSpace : public fanlight::meshes::Space {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::duel::ArenaStage* stage READ stage WRITE setStage NOTIFY changed)

public:
    using meshes::Space::Space;

    [[nodiscard]] ArenaStage* stage() const { return m_stage; }
    void setStage(ArenaStage* stage);

private:
    void refresh();
    void addShip(const Ship& ship, int seat);
    void addLight(optics::Picture picture);

    QPointer<ArenaStage> m_stage;
    render::Composer m_composer;
};

} // namespace fanlight::duel
