#include "app/book/exercise_model.h"

#include <QRandomGenerator>

namespace fanlight::book {

ExerciseModel::ExerciseModel(const model::Exercise& exercise, const QVariantMap& kept,
                             QObject* parent)
    : AnswerModel(parent), m_exercise(exercise) {
    pose(kept.value(u"seed"_s).toInt());
    // A later release may make other numbers from the same seed.
    if (!qFuzzyCompare(kept.value(u"answer"_s).toDouble(), m_problem.answer)) {
        m_problem = {};
        renew();
        return;
    }
    write(kept.value(u"typed"_s).toString());
    m_complaint = kept.value(u"query"_s).toString();
    m_outcome = static_cast<Outcome>(
        std::clamp(kept.value(u"outcome"_s).toInt(), 0, static_cast<int>(Outcome::Copied)));
}

QVariantMap ExerciseModel::state() const {
    constexpr int longest = 100;
    return {{u"seed"_s, m_seed},
            {u"answer"_s, m_problem.answer},
            {u"typed"_s, typed().left(longest)},
            {u"query"_s, m_complaint},
            {u"outcome"_s, static_cast<int>(m_outcome)}};
}

void ExerciseModel::pose(int seed) {
    optics::Random random(m_seed = seed);
    m_problem = m_exercise.pose(random);
    m_question = m_problem.question();
}

QString ExerciseModel::verdict() const {
    if (!m_complaint.isEmpty() || m_outcome == Outcome::Open)
        return m_complaint;
    return (m_outcome == Outcome::Right   ? tr("Right: it is %1.")
            : m_outcome == Outcome::Wrong ? tr("Not quite: it is %1. Here is how.")
            : m_outcome == Outcome::Shown ? tr("It is %1. Here is how.")
                                          : tr("Yes, it is %1. Now try it with new numbers."))
        .arg(m_problem.shownAnswer());
}

void ExerciseModel::check() {
    m_complaint = m_question.kind->interpret(m_question, m_response);
    // Once the working has given the answer away, typing it in proves nothing.
    const bool isUnaided = m_outcome == Outcome::Open || m_outcome == Outcome::Right;
    if (m_complaint.isEmpty())
        m_outcome = m_question.kind->judge(m_question, m_problem.key(), m_response).verdict !=
                            questions::Verdict::Right
                        ? Outcome::Wrong
                    : isUnaided ? Outcome::Right
                                : Outcome::Copied;
    emit changed();
}

void ExerciseModel::showWorking() {
    m_complaint.clear();
    m_outcome = Outcome::Shown;
    emit changed();
}

void ExerciseModel::renew() {
    constexpr int mostDraws = 100;
    const QString before = m_problem.prompt;
    for (int draw = 0; draw < mostDraws && m_problem.prompt == before; ++draw)
        pose(QRandomGenerator::global()->bounded(std::numeric_limits<int>::max()));
    m_response = {};
    m_complaint.clear();
    m_outcome = Outcome::Open;
    emit changed();
}

} // namespace fanlight::book
