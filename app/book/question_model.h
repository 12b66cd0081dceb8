#pragma once

#include "chapters/questions/question.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace fanlight::book {

/// A prediction: the question, and the reader's answer. A figure settles it.
class QuestionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Ask a Chapter for it")
    Q_PROPERTY(QString questionId READ questionId CONSTANT)
    Q_PROPERTY(QString prompt READ prompt CONSTANT)
    Q_PROPERTY(QStringList options READ options CONSTANT)
    Q_PROPERTY(QString guess READ guess NOTIFY changed)
    Q_PROPERTY(double guessPlace READ guessPlace NOTIFY changed)
    Q_PROPERTY(bool answered READ isAnswered NOTIFY changed)
    Q_PROPERTY(bool right READ isRight NOTIFY changed)
    Q_PROPERTY(int picked READ picked NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// The option that is right, once the reader has answered. Otherwise −1.
    Q_PROPERTY(int revealed READ revealed NOTIFY changed)

public:
    QuestionModel(const chapters::Question& question, std::optional<double> kept, QObject* parent);

    [[nodiscard]] QString questionId() const { return m_question.id; }
    [[nodiscard]] QString prompt() const { return m_question.prompt; }
    /// Empty when the answer is a guess to drag.
    [[nodiscard]] QStringList options() const;
    [[nodiscard]] QString guess() const { return shown(m_given); }
    [[nodiscard]] double guessPlace() const;
    [[nodiscard]] bool isAnswered() const { return m_answered; }
    [[nodiscard]] bool isRight() const { return m_answered && m_question.isRight(m_given); }
    [[nodiscard]] int picked() const { return m_answered ? qRound(m_given) : -1; }
    /// How the prediction fared, and why.
    [[nodiscard]] QString verdict() const;
    /// The answer, and the reason for it.
    [[nodiscard]] QString solution() const;
    [[nodiscard]] int revealed() const { return m_answered ? qRound(answer()) : -1; }

    Q_INVOKABLE void slide(double position);
    Q_INVOKABLE void step(int steps);
    Q_INVOKABLE void pick(int option);
    Q_INVOKABLE void submit();
    Q_INVOKABLE void askAgain();

signals:
    void changed();
    /// It is invalid when the question is asked again.
    void answerChanged(const QVariant& answer);

private:
    [[nodiscard]] const chapters::Parameter* range() const {
        return std::get_if<chapters::Parameter>(&m_question.form);
    }
    [[nodiscard]] double answer() const;
    [[nodiscard]] QString shown(double answer) const;

    const chapters::Question& m_question;
    double m_given = 0;
    bool m_answered = false;
    mutable std::optional<double> m_answer;
};

} // namespace fanlight::book
