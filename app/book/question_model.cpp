#include "app/book/question_model.h"

namespace fanlight::book {

QuestionModel::QuestionModel(const model::Prediction& question, std::optional<double> kept,
                             QObject* parent)
    : AnswerModel(parent), m_prediction(question) {
    show(question.question(), {});
    if (kept && m_question.range && *kept >= range().min && *kept <= range().max)
        m_response.number = kept;
    else if (kept && *kept >= 0 && *kept <= static_cast<double>(options().size() - 1))
        m_response.option = qRound(*kept);
    if (m_response.number || m_response.option)
        lock();
    // The right option is then in plain sight, so the first choice stands.
    if (!m_question.range)
        connect(this, &AnswerModel::edited, this, &QuestionModel::submit);
}

const questions::Key& QuestionModel::key() const {
    if (!m_key)
        m_key = m_prediction.key();
    return *m_key;
}

bool QuestionModel::isRight() const {
    return m_isLocked && m_question.kind->judge(m_question, key(), m_response).verdict ==
                             questions::Verdict::Right;
}

QString QuestionModel::rightAnswer() const {
    const std::optional<int> option = key().option;
    return option ? options().value(*option)
                  : model::withUnit(model::number(key().number(), 0), m_question.unit);
}

QString QuestionModel::verdict() const {
    if (!m_isLocked)
        return {};
    if (!m_question.range && !isRight())
        return m_question.replies.value(chosen()) + u' ' + solution();
    const QString outcome = !m_question.range ? tr("You are right: “%1”.")
                            : isRight()       ? tr("Well judged: it is %1.")
                                              : tr("In fact it is %1.");
    return outcome.arg(rightAnswer()) + u' ' + m_prediction.why;
}

QString QuestionModel::solution() const {
    return tr("The answer is “%1”.").arg(rightAnswer()) + u' ' + m_prediction.why;
}

void QuestionModel::lock() {
    m_isLocked = true;
    if (m_question.range)
        m_response.number = guessed();
    else
        m_revealed = key().option.value_or(-1);
}

void QuestionModel::submit() {
    lock();
    emit answerChanged(m_response.number.value_or(chosen()));
    emit changed();
}

void QuestionModel::askAgain() {
    m_revealed = -1;
    show(m_question, {.number = m_response.number});
    emit answerChanged({});
}

} // namespace fanlight::book
