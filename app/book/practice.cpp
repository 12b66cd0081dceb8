#include "app/book/practice.h"

#include "app/book/ages.h"
#include "app/book/chapter_text.h"

#include <QRandomGenerator>

namespace fanlight::book {

using model::Mastery, model::Skill;

namespace {

/// Beside each best score is the length of its test. The released tests all had ten questions.
QString lengthKey(const QString& book) {
    return book + u"-of"_s;
}
constexpr int releasedLength = 10;

std::vector<const Skill*> skillsInReadingOrder() {
    std::vector<const Skill*> all = model::skills();
    std::ranges::stable_sort(all, {}, [order = model::allChapters()](const Skill* it) {
        return order.indexOf(it->chapter);
    });
    return all;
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

int Practice::bookEndingAt(int chapter) {
    return model::pageAfter(chapter).toInt() == 0 ? model::bookOf(chapter) : 0;
}

QVariantMap Practice::bestScores() const {
    return m_settings.value(m_learners.keyFor("practice", u"tests"_s)).toMap();
}

void Practice::noteScore() {
    if (!m_run.isTest() || m_run.triedCount() == 0)
        return;
    QVariantMap best = bestScores();
    const QString book = m_run.subject();
    if (m_run.score() * best.value(lengthKey(book), releasedLength).toInt() <
        best.value(book).toInt() * m_run.count())
        return;
    best[book] = m_run.score();
    best[lengthKey(book)] = m_run.count();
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
    std::vector<const Skill*> all = skillsInReadingOrder();
    for (const Skill* skill : all)
        if (const Mastery own = m_learners.masteryOf(*skill); own.isDue(QDate::currentDate()))
            return {u"review"_s, tr("Five-minute review"),
                    (own.missed.isEmpty() ? tr("It is a while since you practised “%1”.")
                                          : tr("It brings back what went wrong in “%1”."))
                        .arg(skill->name())};
    const auto level = [this](const Skill* skill) { return m_learners.masteryOf(*skill).level; };
    const int chapter = m_settings.number("reading/lastChapter", 0, 0, model::chapterCount);
    for (const Skill* skill : all)
        if (skill->chapter == chapter && level(skill) < 2)
            return practise(skill, tr("It goes with the chapter that you are reading."));
    std::erase_if(
        all, [age = readersAge(m_settings)](const Skill* it) { return !suits(age, it->chapter); });
    for (const int book : model::books)
        if (!bestScores().contains(QString::number(book)) &&
            std::ranges::all_of(all, [&](const Skill* it) {
                return model::bookOf(it->chapter) != book || level(it) > 0;
            }))
            return {QString::number(book), tr("Take a test"),
                    tr("You have practised every skill in “%1”.").arg(model::bookTitle(book))};
    const QList<int> order = model::allChapters();
    const Skill* weakest = std::ranges::min(all, {}, [&](const Skill* it) {
        const int book = model::bookOf(it->chapter);
        // A beginner can draw a reflection before they can work out a refraction.
        return std::tuple(level(it), chapter > 0 && book != model::bookOf(chapter),
                          order.indexOf(it->chapter) < order.indexOf(chapter),
                          chapter == 0 && (!it->isDrawn || book == model::laserBook));
    });
    return practise(weakest, level(weakest) == 0 ? tr("Try something new.")
                                                 : tr("This is your lowest level."));
}

void Practice::refresh() {
    QList<SkillRow> rows;
    bool isAnyStarted = false;
    for (const Skill* skill : skillsInReadingOrder()) {
        const Mastery own = m_learners.masteryOf(*skill);
        const bool isDue = own.isDue(QDate::currentDate());
        isAnyStarted = isAnyStarted || own.isStarted();
        rows.append({QLatin1StringView(skill->id), skill->name(),
                     model::chapterName(skill->chapter), own.level,
                     isDue ? tr("%1, to review").arg(own.levelName()) : own.levelName(), isDue});
    }
    m_skills.set(rows);
    QList<TestRow> tests;
    const QVariantMap best = bestScores();
    for (const int book : model::books) {
        const QString key = QString::number(book);
        tests.append({book, PracticeRun::testTitle(book),
                      best.contains(key)
                          ? tr("Best: %L1 of %L2")
                                .arg(best[key].toInt())
                                .arg(best.value(lengthKey(key), releasedLength).toInt())
                          : QString()});
    }
    m_tests.set(tests);
    m_next = suggest();
    m_isBegun = isAnyStarted || m_run.count() > 0;
    m_isReviewable = isAnyStarted && m_next.subject != u"review";
    emit changed();
}

QStringList Practice::planTest(int book, optics::Random& random) const {
    const int age = readersAge(m_settings);
    QList<QList<const model::Exercise*>> chapters;
    for (const int chapter : model::chaptersOf(book)) {
        QList<const model::Exercise*> own;
        for (const model::Exercise& exercise : model::exercises())
            if (exercise.skill->chapter == chapter && suits(age, chapter) && suits(age, exercise))
                own.append(&exercise);
        if (!own.isEmpty())
            chapters.append(own);
    }
    return model::planTest(chapters, random);
}

void Practice::start(const QString& subject) {
    optics::Random random(QRandomGenerator::global()->generate());
    const auto suitsReader = [age = readersAge(m_settings)](const model::Exercise& it) {
        return suits(age, it);
    };
    QStringList plan;
    if (const Skill* skill = model::findSkill(subject)) {
        const std::vector<const model::Exercise*> own = listExercises(*skill);
        // Someone who picks a skill that is wholly for older readers still gets it.
        const bool isAnySuited =
            std::ranges::any_of(own, [&](const model::Exercise* it) { return suitsReader(*it); });
        for (const model::Exercise* exercise : own)
            if (!isAnySuited || suitsReader(*exercise))
                plan.append(QLatin1StringView(exercise->id));
    } else if (subject.toInt() > 0) {
        plan = planTest(subject.toInt(), random);
    } else {
        plan = model::planReview([this](const Skill& it) { return m_learners.masteryOf(it); },
                                 QDate::currentDate(), random, suitsReader);
    }
    m_run.start({subject, plan});
}

} // namespace fanlight::book
