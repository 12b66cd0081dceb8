#include "app/book/practice_run.h"

#include "app/book/chapter_text.h"

namespace fanlight::book {

const platform::DeclaredSettings practiceSettings("practice");

PracticeRun::PracticeRun(platform::Settings& settings, Learners& learners, QObject* parent)
    : QObject(parent), m_settings(settings), m_learners(learners) {
    connect(&learners, &Learners::turned, this, &PracticeRun::resume);
    resume();
}

QString PracticeRun::title() const {
    if (const model::Skill* skill = model::findSkill(m_plan.subject))
        return skill->name();
    return isTest() ? testTitle(m_plan.subject.toInt()) : tr("Five-minute review");
}

QString PracticeRun::testTitle(int book) {
    return tr("Test on “%1”").arg(model::bookTitle(book));
}

QString PracticeRun::keyFor(const QString& subject) const {
    return m_learners.keyFor("practice", u"run-"_s + subject);
}

void PracticeRun::load(const QString& subject) {
    constexpr int most = 30;
    const QVariantMap kept = m_settings.value(keyFor(subject)).toMap();
    m_plan = {subject, kept[u"exercises"_s].toStringList().mid(0, most)};
    if (!std::ranges::all_of(m_plan.exercises,
                             [](const QString& id) { return model::findExercise(id) != nullptr; }))
        m_plan = {};
    m_at = std::clamp(kept[u"at"_s].toInt(), 0, count());
    m_isShown = count() > 0 && kept[u"shown"_s].toBool();
    m_states = kept[u"states"_s].toList();
    m_firstTries = kept[u"tries"_s].toList();
    m_states.resize(count());
    m_firstTries.resize(count());
}

void PracticeRun::resume() {
    load(m_settings.value(m_learners.keyFor("practice", u"last"_s)).toString());
    showCurrent();
}

void PracticeRun::keep() {
    if (count() == 0)
        return;
    m_settings.store(m_learners.keyFor("practice", u"last"_s), m_plan.subject);
    m_settings.store(keyFor(m_plan.subject), QVariantMap{{u"exercises"_s, m_plan.exercises},
                                                         {u"at"_s, m_at},
                                                         {u"shown"_s, m_isShown},
                                                         {u"states"_s, m_states},
                                                         {u"tries"_s, m_firstTries}});
}

void PracticeRun::start(const Plan& plan) {
    load(plan.subject);
    // What needs a review may have changed since one was only looked at.
    const bool isStale = plan.subject == u"review" && triedCount() == 0 &&
                         std::ranges::none_of(m_states, [](const QVariant& it) {
                             return it.toMap().contains(u"drawing"_s);
                         });
    if (!isUnfinished() || isStale) {
        m_plan = plan;
        m_at = 0;
        m_states = m_firstTries = QVariantList(count());
    }
    m_isShown = count() > 0;
    showCurrent();
    keep();
}

void PracticeRun::leave() {
    m_isShown = false;
    showCurrent();
    keep();
}

void PracticeRun::turnTo(int index) {
    m_at = std::clamp(index, 0, count());
    showCurrent();
    keep();
    if (m_at == count())
        emit ended();
}

void PracticeRun::showCurrent() {
    if (ExerciseModel* before = std::exchange(m_exercise, nullptr)) {
        before->disconnect(this);
        emit exerciseChanged();
        before->deleteLater();
    }
    if (m_isShown && isUnfinished()) {
        m_exercise = new ExerciseModel(*model::findExercise(m_plan.exercises[m_at]),
                                       m_states[m_at].toMap(), this, isTest());
        m_states[m_at] = m_exercise->state();
        connect(m_exercise, &ExerciseModel::changed, this, [this] {
            m_states[m_at] = m_exercise->state();
            keep();
            listSteps();
        });
        connect(m_exercise, &ExerciseModel::tried, this, [this](bool isRight) {
            if (m_firstTries[m_at].isNull())
                m_firstTries[m_at] = isRight;
            m_learners.noteTry(m_exercise->exercise(), isRight);
        });
    }
    listSteps();
    emit placeChanged();
    emit exerciseChanged();
}

void PracticeRun::listSteps() {
    QList<RunRow> rows;
    for (const QString& id : std::as_const(m_plan.exercises)) {
        const model::Skill& skill = *model::findExercise(id)->skill;
        const QVariant first = m_firstTries[rows.size()];
        rows.append({skill.name(), !first.isNull(), first.toBool(),
                     ExerciseModel::wasRight(m_states[rows.size()].toMap())});
    }
    m_steps.set(rows);
    emit scored();
}

} // namespace fanlight::book
