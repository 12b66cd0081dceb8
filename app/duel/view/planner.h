#pragma once

#include "app/duel/view/match_text.h"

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
    Q_PROPERTY(bool moored READ isMoored NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// From 0 to 1 through the turn. Until it is set, it follows the heaviest hit.
    Q_PROPERTY(double moment READ moment WRITE setMoment NOTIFY changed)
    Q_PROPERTY(QString time READ time NOTIFY changed)
    /// Whether the course crashes, or the beam comes home.
    Q_PROPERTY(bool dangerous READ isDangerous NOTIFY changed)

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
    [[nodiscard]] bool canArm() const { return m_active && ship().canFire() && !isMoored(); }
    /// A moored ship is always armed, and has no course to choose.
    [[nodiscard]] bool isMoored() const { return !m_match.ships.empty() && ship().isMoored(); }
    [[nodiscard]] bool isCrashing() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] double moment() const;
    void setMoment(double moment);
    [[nodiscard]] QString time() const { return timeInTurn(moment()); }
    [[nodiscard]] bool isDangerous() const;
    /// Whether the order has been changed since the turn began.
    [[nodiscard]] bool isTouched() const { return m_touched; }

    void steer(Order order);
    /// By key presses: `left` and `faster` are −1, 0 or 1.
    void nudge(int left, int faster, bool fine);
    /// Anticlockwise.
    Q_INVOKABLE void turnBy(double degrees);
    Q_INVOKABLE void toggleArmed();

signals:
    void changed();

private:
    void replan();

    Match m_match;
    int m_seat = 0;
    Order m_order;
    std::optional<Plan> m_plan;
    std::optional<int> m_substep;
    bool m_active = false;
    bool m_touched = false;
};

} // namespace fanlight::duel
