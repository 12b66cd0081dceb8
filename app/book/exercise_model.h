#pragma once

#include "app/kit/answer_model.h"
#include "model/questions/exercise.h"

#include <QVariantMap>

namespace fanlight::book {

/// An exercise with fresh numbers, the reader's answer, and then the working.
class ExerciseModel : public fanlight::kit::AnswerModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask a Chapter for it")
    Q_PROPERTY(QString exerciseId READ exerciseId CONSTANT)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(bool right READ isRight NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// Empty until an answer has been checked, or the reader has asked how.
    Q_PROPERTY(QString working READ working NOTIFY changed)

public:
    /// `kept` is an earlier `state`, or empty.
    ExerciseModel(const model::Exercise& exercise, const QVariantMap& kept, QObject* parent);

    [[nodiscard]] QVariantMap state() const;
    [[nodiscard]] bool isRight() const {
        return m_outcome == Outcome::Right && m_complaint.isEmpty();
    }
    [[nodiscard]] QString verdict() const;

    [[nodiscard]] QString exerciseId() const { return QString::fromLatin1(m_exercise.id); }
    [[nodiscard]] const model::Problem& problem() const { return m_problem; }
    [[nodiscard]] QString prompt() const { return m_problem.prompt; }
    [[nodiscard]] QString working() const {
        return m_outcome != Outcome::Open ? m_problem.working.join(u'\n') : QString();
    }

    Q_INVOKABLE void check();
    Q_INVOKABLE void showWorking();
    Q_INVOKABLE void renew();

private:
    /// The settings hold these by their numbers.
    enum class Outcome : std::uint8_t { Open, Right, Wrong, Shown, Copied };

    void pose(int seed);

    const model::Exercise& m_exercise;
    int m_seed = 0;
    model::Problem m_problem;
    QString m_complaint; ///< Why what was last checked is not a number.
    Outcome m_outcome = Outcome::Open;
};

} // namespace fanlight::book
