#pragma once

#include "app/duel/navigation.h"
#include "app/duel/recording.h"

#include <QObject>

namespace fanlight::duel {

/// Gathers each turn's orders, from this computer or from elsewhere. A DuelGame shows the result.
class Referee : public QObject {
    Q_OBJECT

public:
    /// The turns that have been settled.
    [[nodiscard]] virtual const Recording& recording() const = 0;
    [[nodiscard]] virtual Match opening() const {
        return startMatch(recording().seed, recording().seats(), recording().rules);
    }
    /// The order that a pilot starts from, on the first turn.
    [[nodiscard]] virtual Order firstOrder(int seat) const { return openingOrder(opening(), seat); }

    /// The seat whose order this computer is to give next, if any.
    [[nodiscard]] virtual std::optional<int> seatToPlan() const = 0;
    virtual void submit(const Order& order) = 0;
    /// Empty unless exactly one person plays here.
    [[nodiscard]] virtual std::optional<int> ownSeat() const = 0;
    /// Whether several people take turns at this computer, and hide their orders from each other.
    [[nodiscard]] virtual bool isShared() const { return false; }
    /// Whether a course that crashes may be committed.
    [[nodiscard]] virtual bool allowsCrashes() const { return true; }
    /// Whether the match waits for a menu.
    [[nodiscard]] virtual bool canPause() const { return true; }

    [[nodiscard]] virtual std::optional<double> secondsLeft() const { return std::nullopt; }
    /// Time that was spent planning.
    virtual void spend(double /*seconds*/) {}
    /// What takes the place of the usual advice.
    [[nodiscard]] virtual std::optional<QString> status() const { return std::nullopt; }
    /// What takes the place of the usual forecast of a shot.
    [[nodiscard]] virtual std::optional<QString> forecast(const Order& /*order*/) const {
        return std::nullopt;
    }
    /// A word on who is in that seat, or nothing.
    [[nodiscard]] virtual QString presenceOf(int seat) const {
        return recording().pilots[seat].bot ? tr("bot") : QString();
    }

signals:
    void changed();
    /// The recording is of another match.
    void restarted();
};

} // namespace fanlight::duel
