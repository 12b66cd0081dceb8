#pragma once

#include "app/duel/challenge.h"
#include "app/duel/view/practice.h"
#include "app/kit/row_model.h"
#include "app/platform/settings.h"

namespace fanlight::duel {

struct TrickShotRow {
    QString name;
    int medal = 0;
    QString medalName;
    FANLIGHT_ROLES(name, medal, medalName)
};

/// The challenges, and the medals won in them.
class TrickShots : public fanlight::duel::Practice {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(fanlight::kit::RowModel* rows READ rows CONSTANT)

public:
    explicit TrickShots(platform::Settings& settings);

    void begin(int index);
    [[nodiscard]] int index() const { return m_index; }
    void next() override { begin(m_index + 1); }

    [[nodiscard]] kit::RowModel* rows() { return &m_rows; }
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString task() const override;
    [[nodiscard]] bool isLast() const override { return m_index + 1 == std::ssize(challenges()); }
    [[nodiscard]] int chapter() const override;
    [[nodiscard]] int medal() const override {
        return hasPassed() ? static_cast<int>(medalFor(challenge().scoreOf(m_attempt), m_par)) : 0;
    }

    [[nodiscard]] Match opening() const override { return challenge().opening(); }
    /// The last attempt, so that it can be improved on.
    [[nodiscard]] Order firstOrder(int /*seat*/) const override { return m_attempt; }
    [[nodiscard]] std::optional<QString> forecast(const Order& order) const override;

private:
    [[nodiscard]] const Challenge& challenge() const { return challenges()[m_index]; }
    bool judge(const Order& order) override;
    [[nodiscard]] QString judgement() const override;
    [[nodiscard]] QString standingOf(double score) const;
    void listMedals();

    platform::Settings& m_settings;
    int m_index = 0;
    double m_par = 0;
    Order m_attempt;
    kit::Rows<TrickShotRow> m_rows{this};
};

} // namespace fanlight::duel
