#pragma once

#include "app/kit/answer_model.h"
#include "model/questions/prediction.h"

namespace fanlight::book {

/// A prediction: the question, and the reader's answer. A figure settles it.
class QuestionModel : public fanlight::kit::AnswerModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask a Chapter for it")
    Q_PROPERTY(QString questionId READ questionId CONSTANT)
    Q_PROPERTY(QString prompt READ prompt CONSTANT)
    Q_PROPERTY(bool right READ isRight NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)

public:
    QuestionModel(const model::Prediction& question, std::optional<double> kept, QObject* parent);

    [[nodiscard]] QString questionId() const { return m_prediction.id; }
    [[nodiscard]] QString prompt() const { return m_prediction.prompt; }
    [[nodiscard]] bool isAnswered() const { return m_isLocked; }
    [[nodiscard]] bool isRight() const;
    /// How the prediction fared, and why.
    [[nodiscard]] QString verdict() const;
    /// The answer, and the reason for it.
    [[nodiscard]] QString solution() const;

    Q_INVOKABLE void submit();
    Q_INVOKABLE void askAgain();

signals:
    /// It is invalid when the question is asked again.
    void answerChanged(const QVariant& answer);

private:
    void lock();
    [[nodiscard]] const questions::Key& key() const;
    [[nodiscard]] QString rightAnswer() const;

    const model::Prediction& m_prediction;
    mutable std::optional<questions::Key> m_key; ///< Working it out may take many traces.
};

} // namespace fanlight::book
