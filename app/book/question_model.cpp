#include "app/book/question_model.h"

namespace fanlight::book {

using namespace chapters;

QuestionModel::QuestionModel(const Question& question, std::optional<double> kept, QObject* parent)
    : QObject(parent), m_question(question) {
    const double least = range() != nullptr ? range()->min : 0;
    const double most =
        range() != nullptr ? range()->max : static_cast<double>(options().size() - 1);
    m_answered = kept && *kept >= least && *kept <= most;
    m_given = m_answered ? kept.value_or(least) : least;
}

QStringList QuestionModel::options() const {
    QStringList texts;
    if (const auto* all = std::get_if<std::vector<Question::Option>>(&m_question.form))
        for (const Question::Option& option : *all)
            texts.append(option.text);
    return texts;
}

double QuestionModel::guessPlace() const {
    return range() != nullptr ? (m_given - range()->min) / (range()->max - range()->min) : 0;
}

QString QuestionModel::shown(double answer) const {
    return range() != nullptr ? withUnit(number(answer, 0), range()->unit)
                              : options().value(qRound(answer));
}

QString QuestionModel::verdict() const {
    if (!m_answered)
        return {};
    if (range() == nullptr && !isRight())
        return solution();
    const QString outcome = range() == nullptr ? tr("You are right: “%1”.")
                            : isRight()        ? tr("Well judged: it is %1.")
                                               : tr("In fact it is %1.");
    return outcome.arg(shown(answer())) + u' ' + m_question.why;
}

QString QuestionModel::solution() const {
    return tr("The answer is “%1”.").arg(shown(answer())) + u' ' + m_question.why;
}

double QuestionModel::answer() const {
    if (!m_answer)
        m_answer = m_question.answer();
    return *m_answer;
}

void QuestionModel::slide(double position) {
    m_given = range()->snapped(optics::mix(range()->min, range()->max, position));
    emit changed();
}

void QuestionModel::step(int steps) {
    m_given = range()->snapped(m_given + steps * range()->step);
    emit changed();
}

void QuestionModel::pick(int option) {
    // The right option is now in plain sight, so the first choice stands.
    if (m_answered)
        return;
    m_given = option;
    submit();
}

void QuestionModel::submit() {
    m_answered = true;
    emit answerChanged(m_given);
    emit changed();
}

void QuestionModel::askAgain() {
    m_answered = false;
    emit answerChanged({});
    emit changed();
}

} // namespace fanlight::book
