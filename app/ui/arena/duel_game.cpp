#include "app/ui/arena/duel_game.h"

#include "app/ui/arena/account_words.h"
#include "app/ui/arena/commentary.h"
#include "app/ui/painting/colours.h"

#include <QLineF>

namespace fanlight::ui {

using namespace duel;

DuelGame::DuelGame(QObject* parent) : PictureSource(parent) {
    connect(this, &DuelGame::unitChanged, this, &DuelGame::publish);
    connect(&m_review, &Review::changed, this, &DuelGame::publish);
    connect(this, &DuelGame::changed, this, &DuelGame::clockChanged);
}

void DuelGame::follow(Referee* referee) {
    if (m_referee != nullptr)
        m_referee->disconnect(this);
    m_referee = referee;
    connect(referee, &Referee::restarted, this, &DuelGame::restart);
    connect(referee, &Referee::changed, this, &DuelGame::catchUp);
    restart();
}

void DuelGame::restart() {
    m_playback = Playback(m_referee->opening());
    m_names = namesIn(m_referee->recording());
    m_review.reset(m_names);
    m_tally = {};
    m_seat = m_referee->ownSeat().value_or(0);
    m_plannedTurn = -1;
    m_camera.reset();
    for (; isBehind(); m_playback.skipToEnd())
        playTurn();
    m_hurrying = false;
    catchUp();
    m_review.close();
}

void DuelGame::catchUp() {
    // A pilot who is wanted cannot sit through turns that went by while the page was hidden.
    const auto isLate = [this] {
        return m_referee->seatToPlan() && isBehind() &&
               (isResolving() || match().turn + 1 < m_referee->recording().length());
    };
    while (isLate() || (isBehind() && (m_hurrying || !isResolving()))) {
        m_playback.skipToEnd();
        playTurn();
    }
    if (m_hurrying)
        m_playback.skipToEnd();
    const std::optional<int> seat = m_referee->seatToPlan();
    if (seat && isOurMove() && (*seat != m_seat || m_plannedTurn != match().turn)) {
        m_seat = *seat;
        m_plannedTurn = match().turn;
        m_order = match().turn == 0 ? m_referee->firstOrder(m_seat) : holdCourse(own());
        m_atControls = !m_referee->isShared();
        m_hurrying = false;
    }
    publish();
}

void DuelGame::takeControls() {
    m_atControls = true;
    publish();
}

void DuelGame::spend(double seconds) {
    if (isOurMove() && m_atControls)
        m_referee->spend(seconds);
    emit clockChanged();
}

void DuelGame::toggleReview() {
    if (m_review.isOpen())
        return m_review.close();
    m_playback.skipToEnd();
    catchUp();
    m_review.explain(m_referee->ownSeat());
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
    if (isPlanning())
        m_referee->submit(m_order);
}

void DuelGame::playTurn() {
    m_playback.playTurn(m_referee->recording().turns[match().turn].orders);
    m_review.add(m_playback);
    m_tally.add(m_playback.record());
}

void DuelGame::skip() {
    m_playback.skipToEnd();
    m_hurrying = isOut();
    catchUp();
}

void DuelGame::advance(double seconds) {
    // After a stall, the turn carries on from where it was.
    seconds = std::min(seconds, 0.25);
    if (m_review.isOpen())
        return m_review.advance(seconds);
    m_playback.advance(seconds);
    catchUp();
}

bool DuelGame::isOut() const {
    const std::vector<Ship> ships = m_playback.ships();
    const std::optional<int> only = m_referee->ownSeat();
    for (int seat = 0; seat < match().seats(); ++seat)
        if (ships[seat].alive() &&
            (only ? seat == *only : !m_referee->recording().pilots[seat].bot))
            return false;
    return true;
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
    return isPlanning() ? std::optional(Plan(match(), m_seat, m_order)) : std::nullopt;
}

std::optional<chapters::Diagram> DuelGame::overlay() const {
    if (const std::optional<Plan> current = plan())
        return courseDiagram(match(), *current, m_camera, m_unit);
    if (m_review.isOpen() && m_review.account() != nullptr)
        return pathDiagram(*m_review.account(), m_camera, m_unit);
    return std::nullopt;
}

optics::Picture DuelGame::picture(QSizeF, double) const {
    optics::Picture picture = playback().picture();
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
    return isPlanning() ? summaryOf(m_order) : QString();
}

QString DuelGame::advice() const {
    const std::optional<Plan> current = plan();
    if (const std::optional<QString> status = m_referee->status(); status && !isCrashing())
        return *status;
    if (current)
        return m_referee->isShared()
                   ? tr("%1 is planning. %2").arg(m_names[m_seat], adviceOn(match(), *current))
                   : adviceOn(match(), *current);
    return isOut() && !isFinished() ? tr("You are out. Watch the others, or skip to the result.")
                                    : QString();
}

QString DuelGame::verdict() const {
    return isFinished() ? verdictOn(match(), m_names, m_referee->ownSeat()) : QString();
}

QString DuelGame::nextPilot() const {
    return isOurMove() && !m_atControls && !m_review.isOpen() ? m_names[m_seat] : QString();
}

QColor DuelGame::pilotInk() const {
    return seatColour(m_seat);
}

int DuelGame::secondsLeft() const {
    const std::optional<double> left = m_referee->secondsLeft();
    return left && !isResolving() && !isFinished()
               ? static_cast<int>(std::ceil(std::max(0.0, *left)))
               : -1;
}

void DuelGame::publish() {
    m_ships.setRows(
        fleetRows(playback(), m_names, [this](Vec2 point) { return m_camera.toPixel(point); }));
    m_results.setRows(isFinished() ? resultRows(match(), m_tally, m_names)
                                   : QList<RowModel::Row>());
    emit changed();
}

} // namespace fanlight::ui
