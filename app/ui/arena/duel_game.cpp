#include "app/ui/arena/duel_game.h"

#include "app/ui/arena/commentary.h"

#include <QLineF>
#include <QRandomGenerator>

namespace fanlight::ui {

using namespace duel;

DuelGame::DuelGame(QObject* parent) : PictureSource(parent), m_playback(startMatch(0, maxPilots)) {
    connect(this, &DuelGame::unitChanged, this, &DuelGame::publish);
    start(0, maxPilots - 1, Bot::Rookie);
}

void DuelGame::start(std::uint64_t seed, int opponents, Bot bot) {
    m_playback = Playback(startMatch(seed, opponents + 1));
    m_bots.assign(opponents + 1, bot);
    m_bots[ownSeat].reset();
    m_names = pilotNames(opponents + 1);
    m_tally = {};
    m_order = holdCourse(own());
    m_camera.reset();
    publish();
}

void DuelGame::start(int opponents, int skill) {
    start(QRandomGenerator::global()->generate(), opponents, static_cast<Bot>(skill));
}

void DuelGame::rematch(int opponents, int skill) {
    start(match().seed, opponents, static_cast<Bot>(skill));
}

void DuelGame::press(QPointF pixel, bool looks) {
    const QPointF handle = m_camera.toPixel(courseOf(own(), m_order).back().position);
    const bool nearShip = distance(m_camera.toScene(pixel), own().position) < maxSpeed * tick + 0.1;
    m_looking = looks || !isPlanning() || (!nearShip && (m_camera.isZoomed() || isTilted()));
    m_grip =
        !m_looking && QLineF(pixel, handle).length() < 20 * m_unit ? handle - pixel : QPointF();
    m_pointer = pixel;
    if (!m_looking && m_grip.isNull())
        dragTo(pixel);
}

void DuelGame::dragTo(QPointF pixel) {
    if (m_looking) {
        m_camera.drag(std::exchange(m_pointer, pixel), pixel);
        publish();
    } else {
        steer(orderToward(own(), m_camera.toScene(pixel + m_grip)));
    }
}

void DuelGame::nudge(int left, int faster, bool fine) {
    steer({m_order.turn + left * (fine ? 87 : 873), m_order.speed + faster * (fine ? 44 : 440)});
}

void DuelGame::steer(Order order) {
    if (!isPlanning())
        return;
    order.fire = m_order.fire;
    m_order = legalised(own(), order);
    publish();
}

void DuelGame::toggleArmed() {
    m_order.fire = canArm() && !m_order.fire;
    publish();
}

void DuelGame::commit() {
    if (!isPlanning())
        return;
    playTurn();
    publish();
}

void DuelGame::playTurn() {
    std::vector<std::optional<Order>> orders = botOrders(match(), m_bots);
    orders[ownSeat] = m_order;
    m_playback.playTurn(orders);
    m_tally.add(m_playback.record());
    m_order = holdCourse(own());
}

void DuelGame::skip() {
    for (m_playback.skipToEnd(); !isPlanning() && !isFinished(); m_playback.skipToEnd())
        playTurn();
    publish();
}

void DuelGame::advance(double seconds) {
    // After a stall, the turn carries on from where it was.
    m_playback.advance(std::min(seconds, 0.25));
    if (!isResolving() && !isPlanning() && !isFinished())
        playTurn();
    publish();
}

void DuelGame::zoomAt(QPointF pixel, double factor) {
    m_camera.zoomAt(pixel, factor);
    publish();
}

void DuelGame::resetView() {
    m_camera.reset();
    publish();
}

void DuelGame::setViewSize(QSizeF size) {
    m_camera.resize(size);
    publish();
}

void DuelGame::setTilted(bool tilted) {
    m_camera.setTilted(tilted);
    publish();
}

std::optional<Plan> DuelGame::plan() const {
    return isPlanning() ? std::optional(Plan(match(), ownSeat, m_order)) : std::nullopt;
}

optics::Picture DuelGame::picture(QSizeF, double) const {
    optics::Picture picture = m_playback.picture();
    picture.view = m_camera.viewport().view();
    if (const std::optional<Plan> current = plan())
        addPlanningLight(picture, match(), *current);
    return picture;
}

bool DuelGame::isCrashing() const {
    const std::optional<Plan> current = plan();
    return current && current->crash;
}

QString DuelGame::orderSummary() const {
    if (isFinished() || !m_playback.ships()[ownSeat].alive())
        return {};
    return summaryOf(isPlanning() ? m_order : m_playback.record().orders[ownSeat]);
}

QString DuelGame::advice() const {
    if (const std::optional<Plan> current = plan())
        return adviceOn(match(), *current);
    return isFinished() || m_playback.ships()[ownSeat].alive()
               ? QString()
               : tr("You are out. Watch the others, or skip to the result.");
}

QString DuelGame::verdict() const {
    return isFinished() ? verdictOn(match(), m_names) : QString();
}

void DuelGame::publish() {
    m_ships.setRows(
        fleetRows(m_playback, m_names, [this](Vec2 point) { return m_camera.toPixel(point); }));
    m_results.setRows(isFinished() ? resultRows(match(), m_tally, m_names)
                                   : QList<RowModel::Row>());
    emit changed();
}

} // namespace fanlight::ui
