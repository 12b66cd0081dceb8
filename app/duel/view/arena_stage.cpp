#include "app/duel/view/arena_stage.h"

#include "app/kit/preferences.h"

#include <QLineF>

namespace fanlight::duel {

ArenaStage::ArenaStage(DuelGame& game) : m_game(game), m_planner(*game.planner()) {
    connect(this, &ArenaStage::unitChanged, this, &ArenaStage::publish);
    connect(&game, &DuelGame::changed, this, &ArenaStage::publish);
    connect(&game, &DuelGame::restarted, this, &ArenaStage::resetView);
}

void ArenaStage::press(QPointF pixel, bool pans) {
    m_pointer = pixel;
    m_panning = pans || !m_planner.isActive();
    if (m_panning)
        return;
    const Ship& ship = m_planner.ship();
    const QPointF handle = m_camera.toPixel(courseOf(ship, m_planner.order()).back().position);
    const bool nearShip = distance(m_camera.toScene(pixel), ship.position) < maxSpeed * tick + 0.1;
    m_panning = !nearShip && (m_camera.isZoomed() || isTilted());
    m_dragOffset = QLineF(pixel, handle).length() < 20 * m_unit ? handle - pixel : QPointF();
    if (!m_panning && m_dragOffset.isNull())
        dragTo(pixel);
}

void ArenaStage::dragTo(QPointF pixel) {
    if (m_panning) {
        m_camera.drag(std::exchange(m_pointer, pixel), pixel);
        publish();
    } else if (m_planner.isActive()) {
        m_planner.steer(orderToward(m_planner.ship(), m_camera.toScene(pixel + m_dragOffset)));
    }
}

void ArenaStage::zoomAt(QPointF pixel, double factor) {
    m_camera.zoomAt(pixel, factor);
    publish();
}

void ArenaStage::resetView() {
    m_camera.reset();
    publish();
}

void ArenaStage::setViewSize(QSizeF size) {
    m_camera.resize(size);
    publish();
}

void ArenaStage::setTilted(bool tilted) {
    m_camera.setTilted(tilted && kit::Preferences::has3d());
    publish();
}

std::optional<chapters::Diagram> ArenaStage::overlay() const {
    if (const std::optional<Plan> plan = m_planner.plan())
        return courseDiagram(playback().match(), *plan, m_camera, m_unit);
    if (const Review& review = *m_game.review(); review.isOpen() && review.account() != nullptr)
        return pathDiagram(*review.account(), m_camera, m_unit);
    return std::nullopt;
}

optics::Picture ArenaStage::picture(QSizeF, double) const {
    optics::Picture picture = playback().picture();
    picture.view = m_camera.viewport().view();
    if (const std::optional<Plan> plan = m_planner.plan())
        addPlanningLight(picture, playback().match(), *plan);
    return picture;
}

void ArenaStage::publish() {
    m_ships.set(shipRows(playback(), m_game.names(),
                         [this](Vec2 point) { return m_camera.toPixel(point); }));
    emit changed();
}

} // namespace fanlight::duel
