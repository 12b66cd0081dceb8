#pragma once

#include "app/duel/view/referee.h"
#include <QtQml/qqmlregistration.h>

namespace fanlight::duel {

/// Exercises of one turn against drones, each to be tried as often as the pilot likes.
class Practice : public fanlight::duel::Referee {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(bool passed READ hasPassed NOTIFY changed)
    /// The Medal that the turn has won.
    Q_PROPERTY(int medal READ medal NOTIFY changed)
    Q_PROPERTY(bool last READ isLast NOTIFY changed)
    /// The one that explains this exercise, or 0.
    Q_PROPERTY(int chapter READ chapter NOTIFY changed)

public:
    Q_INVOKABLE void retry();
    virtual void next() = 0;

    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual QString task() const = 0;
    /// Empty until the turn has been flown.
    [[nodiscard]] QString outcome() const {
        return m_recording.turns.empty() ? QString() : judgement();
    }
    [[nodiscard]] bool hasPassed() const { return m_passed; }
    [[nodiscard]] virtual bool isLast() const = 0;
    [[nodiscard]] virtual int medal() const { return 0; }
    [[nodiscard]] virtual int chapter() const { return 0; }

    [[nodiscard]] const Recording& recording() const override { return m_recording; }
    [[nodiscard]] std::optional<int> seatToPlan() const override {
        return m_recording.turns.empty() ? ownSeat() : std::nullopt;
    }
    void submit(const Order& order) override;
    [[nodiscard]] std::optional<int> ownSeat() const override { return 0; }
    [[nodiscard]] std::optional<QString> status() const override { return QString(); }

private:
    /// Returns whether that order passes.
    virtual bool judge(const Order& order) = 0;
    [[nodiscard]] virtual QString judgement() const = 0;

    Recording m_recording;
    bool m_passed = false;
};

} // namespace fanlight::duel
