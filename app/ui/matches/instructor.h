#pragma once

#include "app/duel/drill.h"
#include "app/ui/arena/referee.h"
#include <QtQml/qqmlregistration.h>

namespace fanlight::ui {

/// The first flight: one turn to a drill, each to be tried as often as the learner likes.
class Instructor : public fanlight::ui::Referee {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(bool passed READ hasPassed NOTIFY changed)
    Q_PROPERTY(bool last READ isLast NOTIFY changed)

public:
    Instructor() { begin(duel::Drill::Steer); }

    void begin(duel::Drill drill);
    Q_INVOKABLE void retry() { begin(m_drill); }
    Q_INVOKABLE void next();

    [[nodiscard]] duel::Drill drill() const { return m_drill; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString task() const;
    /// Empty until the turn has been flown.
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] bool hasPassed() const { return m_passed; }
    [[nodiscard]] bool isLast() const { return m_drill == duel::Drill::Fan; }

    [[nodiscard]] const duel::Recording& recording() const override { return m_recording; }
    [[nodiscard]] duel::Match opening() const override { return duel::openingOf(m_drill); }
    /// Straight on, since steering clear is what a drill teaches.
    [[nodiscard]] duel::Order firstOrder(int seat) const override {
        return duel::holdCourse(opening().ships[seat]);
    }
    [[nodiscard]] std::optional<int> seatToPlan() const override {
        return m_recording.turns.empty() ? ownSeat() : std::nullopt;
    }
    void submit(const duel::Order& order) override;
    [[nodiscard]] std::optional<int> ownSeat() const override { return 0; }
    [[nodiscard]] std::optional<QString> status() const override { return QString(); }

private:
    duel::Drill m_drill = duel::Drill::Steer;
    duel::Recording m_recording;
    bool m_passed = false;
};

} // namespace fanlight::ui
