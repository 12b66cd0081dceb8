#include "app/duel/view/planner.h"

#include "app/duel/view/match_text.h"

namespace fanlight::duel {

void Planner::begin(const Match& match, int seat, const Order& order) {
    m_match = match;
    m_seat = seat;
    m_order = order;
    emit changed();
}

void Planner::setActive(bool active) {
    if (std::exchange(m_active, active) != active)
        emit changed();
}

std::optional<Plan> Planner::plan() const {
    return m_active ? std::optional(Plan(m_match, m_seat, m_order)) : std::nullopt;
}

bool Planner::isCrashing() const {
    const std::optional<Plan> current = plan();
    return current && current->crash;
}

QString Planner::summary() const {
    return m_active ? summaryOf(m_order) : QString();
}

void Planner::steer(Order order) {
    if (!m_active)
        return;
    order.fire = m_order.fire;
    m_order = legalised(ship(), order);
    emit changed();
}

void Planner::nudge(int left, int faster, bool fine) {
    steer({m_order.turn + left * (fine ? 87 : 873), m_order.speed + faster * (fine ? 44 : 440)});
}

void Planner::toggleArmed() {
    m_order.fire = canArm() && !m_order.fire;
    emit changed();
}

} // namespace fanlight::duel
