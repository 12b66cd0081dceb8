#pragma once

#include "app/ui/arena/referee.h"

namespace fanlight::ui {

/// A match on this computer: one person or several, and bots that think on another thread.
class LocalReferee : public Referee {
public:
    explicit LocalReferee(const duel::Recording& recording);

    [[nodiscard]] const duel::Recording& recording() const override { return m_played.recording; }
    [[nodiscard]] std::optional<int> seatToPlan() const override;
    void submit(const duel::Order& order) override { take(order); }
    [[nodiscard]] std::optional<int> ownSeat() const override;
    [[nodiscard]] bool isShared() const override;
    [[nodiscard]] std::optional<double> secondsLeft() const override;
    void spend(double seconds) override;

private:
    void beginTurn();
    void take(const std::optional<duel::Order>& order);
    void settleIfReady();

    duel::RecordedMatch m_played;
    std::vector<int> m_toPlan;
    duel::Orders m_orders;
    bool m_botsAreThinking = false;
    double m_spent = 0;
};

} // namespace fanlight::ui
