#include "app/duel/view/planner.h"

namespace fanlight::duel {

void Planner::begin(const Match& match, int seat, const Order& order) {
    m_match = match;
    m_seat = seat;
    m_order = order;
    m_substep.reset();
    m_touched = false;
    replan();
}

void Planner::replan() {
    m_plan.emplace(m_match, m_seat, m_order);
    m_plan->substep = m_substep.value_or(m_plan->substep);
    emit changed();
}

void Planner::setActive(bool active) {
    if (std::exchange(m_active, active) != active)
        emit changed();
}

std::optional<Plan> Planner::plan() const {
    return m_active ? m_plan : std::nullopt;
}

bool Planner::isCrashing() const {
    const std::optional<Plan> current = plan();
    return current && current->crash;
}

QString Planner::summary() const {
    return m_active ? summaryOf(m_order) : QString();
}

double Planner::moment() const {
    return m_plan ? 1.0 * m_plan->substep / optics::substepsPerTurn : 1;
}

void Planner::setMoment(double moment) {
    m_substep = qRound(std::clamp(moment, 0.0, 1.0) * optics::substepsPerTurn);
    if (m_active)
        replan();
}

bool Planner::isDangerous() const {
    const std::optional<Plan> current = plan();
    return current && (current->crash || comesHome(*current));
}

void Planner::steer(Order order) {
    if (!m_active)
        return;
    order.fire = m_order.fire;
    m_order = isMoored() ? assistAim(m_match, m_seat, legalised(ship(), order))
                         : legalised(ship(), order);
    m_touched = true;
    replan();
}

void Planner::nudge(int left, int faster, bool fine) {
    steer({m_order.turn + left * (fine ? 87 : 873), m_order.speed + faster * (fine ? 44 : 440)});
}

void Planner::turnBy(double degrees) {
    steer({m_order.turn + qRound(optics::radians(degrees) / tick), m_order.speed});
}

void Planner::toggleArmed() {
    if (!canArm())
        return;
    m_order.fire = !m_order.fire;
    steer(m_order);
}

} // namespace fanlight::duel
