#pragma once

#include "app/duel/view/planning_aids.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::duel {

/// The order that a pilot is choosing.
class Planner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to a DuelGame")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool armed READ isArmed NOTIFY changed)
    Q_PROPERTY(bool canArm READ canArm NOTIFY changed)
    Q_PROPERTY(bool crashing READ isCrashing NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    void begin(const Match& match, int seat, const Order& order);
    /// While it is not active, the order is hidden and cannot be changed.
    void setActive(bool active);

    [[nodiscard]] bool isActive() const { return m_active; }
    /// Empty unless it is active.
    [[nodiscard]] std::optional<Plan> plan() const;
    [[nodiscard]] const Ship& ship() const { return m_match.ships[m_seat]; }
    [[nodiscard]] const Order& order() const { return m_order; }
    [[nodiscard]] bool isArmed() const { return m_active && m_order.fire; }
    [[nodiscard]] bool canArm() const { return m_active && ship().canFire(); }
    [[nodiscard]] bool isCrashing() const;
    [[nodiscard]] QString summary() const;

    void steer(Order order);
    /// By key presses: `left` and `faster` are −1, 0 or 1.
    void nudge(int left, int faster, bool fine);
    Q_INVOKABLE void toggleArmed();

signals:
    void changed();

private:
    Match m_match;
    int m_seat = 0;
    Order m_order;
    bool m_active = false;
};

} // namespace fanlight::duel
