#pragma once

#include "app/duel/drill.h"
#include "app/duel/view/practice.h"

#include <QCoreApplication>

namespace fanlight::duel {

/// The first flight: one drill after another.
class Tutorial : public Practice {
    Q_DECLARE_TR_FUNCTIONS(fanlight::duel::Tutorial)

public:
    Tutorial() { begin(Drill::Aim); }

    void begin(Drill drill);
    void next() override;

    [[nodiscard]] Drill drill() const { return m_drill; }
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString task() const override;
    [[nodiscard]] bool isLast() const override { return m_drill == Drill::Sweep; }

    [[nodiscard]] Match opening() const override { return openingOf(m_drill); }
    /// Straight on, since steering clear is what a drill teaches.
    [[nodiscard]] Order firstOrder(int seat) const override {
        const Ship ship = opening().ships[seat];
        return {0, ship.speed, ship.isMoored()};
    }
    [[nodiscard]] bool allowsCrashes() const override { return false; }
    [[nodiscard]] std::optional<QString> forecast(const Order& order) const override {
        return passes(m_drill, order) ? tr("On target!") : QString();
    }

private:
    bool judge(const Order& order) override { return passes(m_drill, order); }
    [[nodiscard]] QString judgement() const override;

    Drill m_drill = Drill::Aim;
};

} // namespace fanlight::duel
