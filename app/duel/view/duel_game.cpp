#include "app/duel/view/duel_game.h"

#include "app/kit/painting/colours.h"

namespace fanlight::duel {

using namespace kit;

DuelGame::DuelGame(QObject* parent) : QObject(parent) {
    connect(&m_planner, &Planner::changed, this, &DuelGame::changed);
    connect(&m_review, &Review::changed, this, &DuelGame::publish);
    connect(this, &DuelGame::changed, this, &DuelGame::clockChanged);
    // A network's clock runs on while the arena is out of sight.
    m_deadline.setInterval(200);
    connect(&m_deadline, &QTimer::timeout, this, &DuelGame::checkClock);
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
    m_planner.setActive(false);
    m_playback = Playback(m_referee->opening());
    m_names = namesIn(m_referee->recording());
    m_review.reset(m_names);
    m_fates = {};
    m_story = {};
    m_kill.reset();
    m_seat = m_referee->ownSeat().value_or(0);
    m_plannedTurn.reset();
    for (; isBehind(); finishTurn())
        playTurn();
    m_skipping = false;
    catchUp();
    m_review.close();
    emit restarted();
}

void DuelGame::catchUp() {
    // If an order is due, the turns that were played while the page was hidden are skipped.
    const auto isLate = [this] {
        return m_referee->seatToPlan() && isBehind() &&
               (isResolving() || match().turn + 1 < m_referee->recording().length());
    };
    while (isLate() || (isBehind() && (m_skipping || !isResolving()))) {
        finishTurn();
        playTurn();
    }
    if (m_skipping)
        finishTurn();
    const std::optional<int> seat = m_referee->seatToPlan();
    if (seat && isOurMove() && (*seat != m_seat || m_plannedTurn != match().turn)) {
        m_seat = *seat;
        m_plannedTurn = match().turn;
        m_planner.begin(match(), m_seat,
                        match().turn == 0 ? m_referee->firstOrder(m_seat)
                                          : holdCourse(match().ships[m_seat]));
        m_pilotReady = !m_referee->isShared();
        m_skipping = false;
    }
    publish();
}

void DuelGame::takeControls() {
    m_pilotReady = true;
    publish();
}

void DuelGame::spend(double seconds) {
    if (isOurMove() && m_pilotReady)
        m_referee->spend(seconds);
    checkClock();
    emit clockChanged();
}

void DuelGame::checkClock() {
    if (isOurMove() && m_pilotReady && m_referee->secondsLeft().value_or(1) <= 0)
        m_referee->submit(m_planner.order());
}

void DuelGame::toggleReview() {
    if (m_review.isOpen())
        return m_review.close();
    finishTurn();
    catchUp();
    const std::optional<int> own = m_referee->ownSeat();
    m_review.explain(own, own ? m_fates.lastTurnOf(*own) : 0);
}

void DuelGame::commit() {
    if (m_planner.isActive() && !isBlocked())
        m_referee->submit(m_planner.order());
}

void DuelGame::playTurn() {
    m_playback.playTurn(m_referee->recording().turns[match().turn].orders);
    m_review.add(m_playback);
    m_story = Story(m_playback);
    m_fates.add(m_playback, m_story, m_names);
    // Other people's clocks would not wait for it.
    if (canPause() || match().isOver())
        for (const Death& death : m_playback.record().deaths)
            if (death.cause == Cause::Laser)
                m_kill.emplace(m_playback, death);
}

void DuelGame::finishTurn() {
    m_playback.skipToEnd();
    m_kill.reset();
}

void DuelGame::skip() {
    finishTurn();
    m_skipping = isOut();
    catchUp();
}

void DuelGame::advance(double seconds) {
    // After a stall, the turn carries on from where it was.
    seconds = std::min(seconds, 0.25);
    if (m_review.isOpen())
        return m_review.advance(seconds);
    if (m_kill && !m_playback.isResolving())
        m_kill->advance(seconds);
    if (m_kill && m_kill->isOver())
        m_kill.reset();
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

QString DuelGame::advice() const {
    const std::optional<Plan> current = m_planner.plan();
    const bool aims = current && current->order.fire && !current->crash;
    if (const std::optional<QString> status = m_referee->status();
        status && !m_planner.isCrashing() && !aims)
        return *status;
    if (current) {
        const std::optional<QString> score = m_referee->forecast(current->order);
        const QString words = !aims                 ? adviceOn(match(), *current)
                              : !score              ? forecastIn(*current, m_names)
                              : comesHome(*current) ? tr("Your own beam comes home! %1").arg(*score)
                                                    : *score;
        return m_referee->isShared() ? tr("%1 is planning. %2").arg(m_names[m_seat], words) : words;
    }
    return isOut() && !isFinished() ? tr("You are out. Watch the others, or skip to the result.")
                                    : QString();
}

QString DuelGame::slowMotion() const {
    const Account* killer =
        m_kill && !m_playback.isResolving() ? m_story.killerOf(m_kill->victim()) : nullptr;
    return killer != nullptr ? tr("Slow motion: %1").arg(titleOf(*killer, m_names)) : QString();
}

QString DuelGame::verdict() const {
    return isFinished() ? verdictOn(match(), m_names, m_referee->ownSeat()) : QString();
}

QString DuelGame::nextPilot() const {
    return isOurMove() && !m_pilotReady && !m_review.isOpen() ? m_names[m_seat] : QString();
}

QColor DuelGame::pilotInk() const {
    return seatColour(m_seat);
}

int DuelGame::secondsLeft() const {
    constexpr int noClock = -1;
    const std::optional<double> left = m_referee->secondsLeft();
    return left && !isResolving() && !isFinished()
               ? static_cast<int>(std::ceil(std::max(0.0, *left)))
               : noClock;
}

void DuelGame::publish() {
    m_planner.setActive(isOurMove() && m_pilotReady && !m_review.isOpen());
    m_results.set(isFinished() ? m_fates.rows(match(), m_names) : QList<ResultRow>());
    m_storyRows.set(isResolving() ? QList<StoryRow>() : m_story.rows(m_names));
    if (canPause() || secondsLeft() < 0) {
        m_deadline.stop();
    } else if (!m_deadline.isActive()) {
        m_deadline.start();
    }
    emit changed();
}

} // namespace fanlight::duel
