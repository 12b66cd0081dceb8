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
    m_held = pixel;
    m_hold = Hold::View;
    const std::optional<Plan> plan = m_planner.plan();
    if (pans || !plan)
        return;
    const auto takes = [&](std::optional<Vec2> handle, Hold hold) {
        if (!handle || QLineF(pixel, m_camera.toPixel(*handle)).length() > 20 * m_unit)
            return false;
        m_held = m_camera.toPixel(*handle);
        m_hold = hold;
        return true;
    };
    const bool steers = !m_planner.isMoored();
    if ((steers && takes(plan->course.back().position, Hold::Course)) ||
        takes(plan->aimHandle, Hold::Aim))
        return;
    const bool nearShip = steers && distance(m_camera.toScene(pixel), m_planner.ship().position) <
                                        maxSpeed * tick + 0.1;
    if (!nearShip && ((m_camera.isZoomed() && !playback().match().hasDarkWalls) || isTilted()))
        return;
    m_hold = nearShip || !plan->order.fire ? Hold::Course : Hold::Aim;
    dragTo(pixel);
}

void ArenaStage::dragTo(QPointF pixel, bool fine) {
    const QPointF last = std::exchange(m_pointer, pixel);
    m_held += (pixel - last) * (fine ? 0.1 : 1);
    if (m_hold == Hold::View) {
        m_camera.drag(last, pixel);
        publish();
    } else if (m_planner.isActive()) {
        Vec2 target = m_camera.toScene(m_held);
        // In a lesson at rest, a touch anywhere on a ship's picture aims at its small hull.
        for (const Ship& ship : playback().match().ships)
            if (m_planner.isMoored() &&
                QLineF(m_held, m_camera.toPixel(ship.position)).length() < 1.6 * shipRadius() &&
                ship.position != m_planner.ship().position)
                target = ship.position;
        m_planner.steer(m_hold == Hold::Aim
                            ? orderFacing(m_planner.ship(), m_planner.order(), target)
                            : orderToward(m_planner.ship(), target));
    }
}

void ArenaStage::zoomAt(QPointF pixel, double factor) {
    m_camera.zoomAt(pixel, factor);
    publish();
}

void ArenaStage::resetView() {
    // A lesson takes up only the middle of the arena.
    m_camera.reset(playback().match().hasDarkWalls ? 1.8 : 1);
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

std::optional<model::Diagram> ArenaStage::overlay() const {
    if (const std::optional<Plan> plan = m_planner.plan())
        return courseDiagram(playback().match(), *plan, m_camera, m_unit);
    if (const Review& review = *m_game.review(); review.isOpen() && review.account() != nullptr)
        return pathDiagram(*review.account(), m_camera, m_unit);
    return std::nullopt;
}

optics::Picture ArenaStage::picture(QSizeF, double) const {
    optics::Picture picture = playback().picture();
    picture.view = m_camera.viewport().view();
    playback().markBeams(picture);
    if (m_game.showsStory())
        m_game.story().addPaths(picture);
    if (const std::optional<Plan> plan = m_planner.plan())
        addPlanningLight(picture, playback().match(), *plan);
    return picture;
}

QRectF ArenaStage::walls() const {
    return m_camera.viewport().toPixels(playback().walls().grown(0.036));
}

void ArenaStage::publish() {
    QList<ShipRow> rows = shipRows(playback(), m_game.names(),
                                   [this](Vec2 point) { return m_camera.toPixel(point); });
    const bool showsDamage =
        m_game.showsStory() || m_game.isResolving() || m_game.review()->isOpen();
    for (int seat = 0; ShipRow & row : rows) {
        row.presence = m_game.isFinished() ? QString() : m_game.presenceOf(seat);
        ++seat;
        row.damage = showsDamage ? row.damage : 0;
    }
    QList<QRectF> taken;
    if (const std::optional<Plan> plan = m_planner.plan()) {
        // The words "Aim" and "Crash" stand above these.
        const Vec2 tip = plan->course.back().position;
        for (const Vec2 point :
             {tip, plan->aimHandle.value_or(tip),
              plan->course[plan->crash.value_or(optics::substepsPerTurn)].position})
            taken.append({m_camera.toPixel(point) -
                              QPointF(20, point == tip && !plan->crash ? 14 : 40) * m_unit,
                          m_camera.toPixel(point) + QPointF(20, 14) * m_unit});
    }
    placeLabels(rows, viewSize(), shipRadius(), m_unit, taken);
    m_ships.set(rows);
    emit changed();
}

} // namespace fanlight::duel
