#include "app/book/learners.h"

#include "model/questions/prediction.h"
#include "model/text/text_length.h"

namespace fanlight::book {
namespace {

constexpr int maxLearners = 100;
constexpr int longestName = 40;

const platform::DeclaredSettings learnerSettings("learners", "current name#", maxLearners);
const platform::DeclaredSettings skillSettings("skills");

QString nameKey(int learner) {
    return u"learners/name%1"_s.arg(learner);
}

} // namespace

int Learners::current() const {
    return m_settings.number("learners/current", 1, 1, maxLearners);
}

QString Learners::nameOf(int learner) const {
    return model::firstCharacters(m_settings.value(nameKey(learner)).toString(), longestName);
}

QStringList Learners::others() const {
    QStringList names;
    for (int learner = 1; learner <= maxLearners; ++learner)
        if (learner != current() && !nameOf(learner).isEmpty())
            names.append(nameOf(learner));
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString Learners::keyFor(const char* group, const QString& id) const {
    return QLatin1StringView(group) + u'/' +
           (current() == 1 ? id : u"%1.%2"_s.arg(current()).arg(id));
}

model::Mastery Learners::masteryOf(const model::Skill& skill) const {
    const QVariantMap kept =
        m_settings.value(keyFor("skills", QLatin1StringView(skill.id))).toMap();
    model::Mastery mastery{std::clamp(kept[u"level"_s].toInt(), 0, model::topLevel),
                           QDate::fromString(kept[u"since"_s].toString(), Qt::ISODate),
                           kept[u"missed"_s].toStringList()};
    mastery.missed.removeIf([&](const QString& id) {
        const model::Exercise* exercise = model::findExercise(id);
        return exercise == nullptr || exercise->skill != &skill;
    });
    return mastery;
}

void Learners::noteTry(const model::Exercise& exercise, bool isRight) {
    model::Mastery mastery = masteryOf(*exercise.skill);
    mastery.note(QLatin1StringView(exercise.id), isRight, QDate::currentDate());
    m_settings.store(keyFor("skills", QLatin1StringView(exercise.skill->id)),
                     QVariantMap{{u"level"_s, mastery.level},
                                 {u"since"_s, mastery.since.toString(Qt::ISODate)},
                                 {u"missed"_s, mastery.missed}});
    emit changed();
}

void Learners::turnTo(int learner) {
    m_settings.store("learners/current", learner);
    emit turned();
    emit changed();
}

QString Learners::giveName(const QString& typed) {
    const QString wanted = typed.simplified();
    if (wanted.isEmpty() || model::isLongerThan(wanted, longestName))
        return tr("Type your name, in up to %L1 letters.").arg(longestName);
    for (int learner = 1; learner <= maxLearners; ++learner) {
        if (learner != current() && nameOf(learner).compare(wanted, Qt::CaseInsensitive) == 0) {
            turnTo(learner);
            return {};
        }
    }
    // One place stays free, for whoever has no name.
    if (name().isEmpty() && others().size() + 1 >= maxLearners)
        return tr("This device has room for %L1 names. Someone must be forgotten first.")
            .arg(maxLearners - 1);
    m_settings.store(nameKey(current()), wanted);
    emit changed();
    return {};
}

void Learners::makeWay() {
    for (int learner = 1; learner <= maxLearners; ++learner)
        if (nameOf(learner).isEmpty())
            return turnTo(learner);
}

void Learners::forget() {
    QStringList runs = files::words("last tests run-review run-1 run-2");
    for (const model::Skill* skill : model::skills()) {
        m_settings.store(keyFor("skills", QLatin1StringView(skill->id)), {});
        runs.append(u"run-"_s + QLatin1StringView(skill->id));
    }
    for (const model::Exercise& exercise : model::exercises())
        m_settings.store(keyFor("exercises", QLatin1StringView(exercise.id)), {});
    for (const model::Prediction& prediction : model::predictions())
        m_settings.store(keyFor("answers", prediction.id), {});
    for (const QString& id : std::as_const(runs))
        m_settings.store(keyFor("practice", id), {});
    m_settings.store(nameKey(current()), {});
    makeWay();
}

} // namespace fanlight::book
