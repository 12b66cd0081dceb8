#pragma once

#include "app/duel/drill.h"
#include "app/duel/view/referee.h"
#include <QtQml/qqmlregistration.h>

namespace fanlight::duel {

/// The first flight: one turn to a drill, each to be tried as often as the learner likes.
class Tutorial : public fanlight::duel::Referee {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(bool passed READ hasPassed NOTIFY changed)
    Q_PROPERTY(bool last READ isLast NOTIFY changed)

public:
    Tutorial() { begin(Drill::Steer); }

    void begin(Drill drill);
    void retry() { begin(m_drill); }
    void next();

    [[nodiscard]] Drill drill() const { return m_drill; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString task() const;
    /// Empty until the turn has been flown.
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] bool hasPassed() const { return m_passed; }
    [[nodiscard]] bool isLast() const { return m_drill == Drill::Fan; }

    [[nodiscard]] const Recording& recording() const override { return m_recording; }
    [[nodiscard]] Match opening() const override { return openingOf(m_drill); }
    /// Straight on, since steering clear is what a drill teaches.
    [[nodiscard]] Order firstOrder(int seat) const override {
        return holdCourse(opening().ships[seat]);
    }
    [[nodiscard]] std::optional<int> seatToPlan() const override {
        return m_recording.turns.empty() ? ownSeat() : std::nullopt;
    }
    void submit(const Order& order) override;
    [[nodiscard]] std::optional<int> ownSeat() const override { return 0; }
    [[nodiscard]] std::optional<QString> status() const override { return QString(); }

private:
    Drill m_drill = Drill::Steer;
    Recording m_recording;
    bool m_passed = false;
};

} // namespace fanlight::duel
