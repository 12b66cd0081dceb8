#include "app/book/practice.h"

#include "app/book/chapter_text.h"

#include <QRandomGenerator>

namespace fanlight::book {

using model::Mastery, model::Skill;

namespace {

constexpr int partCount = chapterCount / chaptersInAPart;

int partOf(const Skill& skill) {
    return (skill.chapter - 1) / chaptersInAPart + 1;
}

} // namespace

Practice::Practice(platform::Settings& settings, QObject* parent)
    : QObject(parent), m_settings(settings) {
    connect(&m_learners, &Learners::changed, this, &Practice::refresh);
    connect(&m_run, &PracticeRun::placeChanged, this, &Practice::refresh);
    connect(&m_run, &PracticeRun::ended, this, &Practice::noteScore);
    refresh();
}

QString Practice::nameOf(const QString& skill) {
    const Skill* found = model::findSkill(skill);
    return found != nullptr ? found->name() : QString();
}

int Practice::partEndingAt(int chapter) {
    return chapter % chaptersInAPart == 0 ? chapter / chaptersInAPart : 0;
}

QVariantMap Practice::bestScores() const {
    return m_settings.value(m_learners.keyFor("practice", u"tests"_s)).toMap();
}

void Practice::noteScore() {
    if (!m_run.isTest() || m_run.triedCount() == 0)
        return;
    QVariantMap best = bestScores();
    best[m_run.subject()] = std::max(best[m_run.subject()].toInt(), m_run.score());
    m_settings.store(m_learners.keyFor("practice", u"tests"_s), best);
    refresh();
}

Practice::Suggestion Practice::suggest() const {
    if (m_run.isUnfinished() && m_run.triedCount() > 0)
        return {
            m_run.subject(), tr("Carry on: %1").arg(m_run.title()),
            tr("You stopped at question %L1 of %L2.").arg(m_run.current() + 1).arg(m_run.count())};
    const auto practise = [](const Skill* skill, const QString& reason) {
        return Suggestion{QLatin1StringView(skill->id), tr("Practise: %1").arg(skill->name()),
                          reason};
    };
    const std::vector<const Skill*>& all = model::skills();
    for (const Skill* skill : all)
        if (const Mastery own = m_learners.masteryOf(*skill); own.isDue(QDate::currentDate()))
            return {u"review"_s, tr("Five-minute review"),
                    (own.missed.isEmpty() ? tr("It is a while since you practised “%1”.")
                                          : tr("It brings back what went wrong in “%1”."))
                        .arg(skill->name())};
    const auto level = [this](const Skill* skill) { return m_learners.masteryOf(*skill).level; };
    const int chapter = m_settings.number("reading/lastChapter", 0, 0, chapterCount);
    for (const Skill* skill : all)
        if (skill->chapter == chapter && level(skill) < 2)
            return practise(skill, tr("It goes with the chapter that you are reading."));
    for (int part = 1; part <= partCount; ++part)
        if (!bestScores().contains(QString::number(part)) &&
            std::ranges::all_of(
                all, [&](const Skill* it) { return partOf(*it) != part || level(it) > 0; }))
            return {QString::number(part), tr("Take a test"),
                    tr("You have practised every skill in ten chapters.")};
    const Skill* weakest = std::ranges::min(all, {}, [&](const Skill* it) {
        // A beginner can draw a reflection before they can work out a refraction.
        return std::tuple(level(it), it->chapter < chapter,
                          chapter == 0 && (!it->isDrawn || partOf(*it) == 1));
    });
    return practise(weakest, level(weakest) == 0 ? tr("Try something new.")
                                                 : tr("This is your lowest level."));
}

void Practice::refresh() {
    QList<SkillRow> rows;
    bool isAnyStarted = false;
    for (const Skill* skill : model::skills()) {
        const Mastery own = m_learners.masteryOf(*skill);
        const bool isDue = own.isDue(QDate::currentDate());
        isAnyStarted = isAnyStarted || own.isStarted();
        rows.append({QLatin1StringView(skill->id), skill->name(), skill->chapter, own.level,
                     isDue ? tr("%1, to review").arg(own.levelName()) : own.levelName(), isDue});
    }
    m_skills.set(rows);
    QList<TestRow> tests;
    for (int part = 1; part <= partCount; ++part) {
        const QVariant best = bestScores().value(QString::number(part));
        tests.append({part,
                      tr("Test on chapters %L1 to %L2")
                          .arg((part - 1) * chaptersInAPart + 1)
                          .arg(part * chaptersInAPart),
                      best.isValid() ? tr("Best: %L1 of %L2").arg(best.toInt()).arg(chaptersInAPart)
                                     : QString()});
    }
    m_tests.set(tests);
    m_next = suggest();
    m_isBegun = isAnyStarted || m_run.count() > 0;
    m_isReviewable = isAnyStarted && m_next.subject != u"review";
    emit changed();
}

void Practice::start(const QString& subject) {
    optics::Random random(QRandomGenerator::global()->generate());
    QStringList plan;
    if (const Skill* skill = model::findSkill(subject)) {
        for (const model::Exercise* exercise : listExercises(*skill))
            plan.append(QLatin1StringView(exercise->id));
    } else if (const int last = subject.toInt() * chaptersInAPart; last > 0) {
        plan = model::planTest(last - chaptersInAPart + 1, last, random);
    } else {
        plan = model::planReview([this](const Skill& it) { return m_learners.masteryOf(it); },
                                 QDate::currentDate(), random);
    }
    m_run.start({subject, plan});
}

} // namespace fanlight::book
