#include "app/book/exercise_model.h"

#include "chapters/figure/typed_value.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace fanlight::book {

ExerciseModel::ExerciseModel(const chapters::Exercise& exercise, QObject* parent)
    : QObject(parent), m_exercise(exercise), m_random(QRandomGenerator::global()->generate64()) {
    renew();
}

QString ExerciseModel::unit() const {
    return QString(m_problem.unit).replace(u'%', QLocale().percent());
}

void ExerciseModel::check() {
    // The range is what tells 1,500 from 1.5. It is far too wide to give the answer away.
    const double most = m_problem.answer < 100 ? 1e3 - 1 : 1e6;
    const chapters::Parameter range =
        chapters::slider("answer", tr("Your answer"), 0, most, 0.5, 0, m_problem.unit);
    static const QRegularExpression thousandsGap(QStringLiteral(R"((?<=\d)\s(?=\d{3}(\D|$)))"),
                                                 QRegularExpression::UseUnicodePropertiesOption);
    const chapters::TypedValue given = readTypedValue(QString(m_typed).remove(thousandsGap), range);
    m_worked = m_worked || given.problem.isEmpty();
    m_right = given.problem.isEmpty() && m_problem.accepts(given.value);
    m_verdict = !given.problem.isEmpty() ? given.problem
                : m_right                ? tr("Right: it is %1.").arg(m_problem.shownAnswer())
                          : tr("Not quite: it is %1. Here is how.").arg(m_problem.shownAnswer());
    emit changed();
}

void ExerciseModel::showWorking() {
    m_worked = true;
    m_verdict = tr("It is %1. Here is how.").arg(m_problem.shownAnswer());
    emit changed();
}

void ExerciseModel::renew() {
    for (const QString before = m_problem.prompt; m_problem.prompt == before;)
        m_problem = m_exercise.pose(m_random);
    m_typed.clear();
    m_verdict.clear();
    m_right = false;
    m_worked = false;
    emit changed();
}

} // namespace fanlight::book
