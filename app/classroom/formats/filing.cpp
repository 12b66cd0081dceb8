#include "app/classroom/formats/filing.h"

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/matching.h"
#include "app/classroom/pupil_copy.h"
#include "model/files/storage.h"

#include <QDir>

namespace fanlight::classroom {

namespace {

/// Moodle and Teams name each pupil's folder, and so say who really sent the work.
const Pupil* findSender(const SchoolClass& group, const HandIn& handIn) {
    const QString path = handIn.source.section(u"_assignsubmission"_s, 0, 0);
    const Pupil* byFolder = group.findNamedIn(path.section(u'/', 0, -2));
    return byFolder != nullptr ? byFolder : group.findNamedIn(path);
}

const Pupil* findOwner(const SchoolClass& group, const HandIn& handIn) {
    for (const Pupil* pupil : {group.findById(handIn.work.pupilId),
                               group.findNamedIn(handIn.work.name), findSender(group, handIn)})
        if (pupil != nullptr)
            return pupil;
    return nullptr;
}

class Filer {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::Filer)

public:
    Filer(MarkBook& book, const Lesson* open, const QString& shownId)
        : m_book(book), m_open(open), m_shownId(shownId), m_classes(book.classes()),
          m_homework(book.allHomework()) {
        if (open != nullptr)
            m_openMatcher.emplace(*open);
    }

    /// With `isSure`, only where the hand-in itself says. It is empty if there is no such place.
    QString findHomework(const HandIn& handIn, bool isSure) {
        const std::vector<Homework> fitting = findFitting(handIn.work);
        for (const Homework& homework : fitting)
            if (m_book.holdsWork(homework.id, handIn.work.id))
                return homework.id;
        if (std::ranges::count(fitting, handIn.work.homeworkId, &Homework::id) > 0)
            return handIn.work.homeworkId;
        std::vector<QString> named;
        for (const SchoolClass& group : m_classes)
            if (findOwner(group, handIn) != nullptr)
                named.push_back(group.id);
        if (named.size() == 1)
            return placeInClass(named.front(), fitting, handIn.work);
        if (isSure)
            return {};
        // A stranger or a namesake most likely goes with the rest of their zip.
        const auto rank = [&](const Homework& it) {
            return std::tuple(std::ranges::count(named, it.classId),
                              m_counts[{handIn.archive, it.id}], it.id == m_shownId);
        };
        const auto best = std::ranges::max_element(fitting, {}, rank);
        if (best != fitting.end() && (fitting.size() == 1 || rank(*best) > std::tuple(0, 0, false)))
            return best->id;
        return placeInClass({}, fitting, handIn.work);
    }

    void add(const HandIn& handIn, const QString& homeworkId, Filed& filed) {
        constexpr int mostInOneHomework = 500;
        const Homework& homework = *std::ranges::find(m_homework, homeworkId, &Homework::id);
        const bool isKnown = m_book.holdsWork(homeworkId, handIn.work.id);
        if (!m_sizes.contains(homeworkId))
            m_sizes[homeworkId] = std::ssize(m_book.resultsOf(homeworkId));
        if (!isKnown && ++m_sizes[homeworkId] > mostInOneHomework)
            return filed.problems.append(
                tr("%1 is not marked, because one class can have only %L2 hand-ins for a lesson.")
                    .arg(handIn.source)
                    .arg(mostInOneHomework));
        ++m_counts[{handIn.archive, homeworkId}];
        ++(m_book.addHandIn(homeworkId, handIn) ? filed.added : filed.known);
        const auto group = std::ranges::find(m_classes, homework.classId, &SchoolClass::id);
        const Pupil* owner = group != m_classes.end() ? findOwner(*group, handIn) : nullptr;
        if (owner == nullptr || isKnown)
            return;
        const Pupil* sender = findSender(*group, handIn);
        if (sender != nullptr && sender != owner) {
            // It may be a wrong name or a friend's file, so it counts for neither.
            m_book.setOwner(homeworkId, handIn.work.id, u""_s);
            filed.problems.append(tr("%1 handed in work that is under the name %2. It counts for "
                                     "nobody until you pick it and choose “This is…”.")
                                      .arg(sender->name(), owner->name()));
        } else if (owner->id != handIn.work.pupilId) {
            m_book.setOwner(homeworkId, handIn.work.id, owner->id);
        }
    }

    [[nodiscard]] QStringList listFilled() const {
        std::map<QString, int> totals;
        for (const auto& [place, count] : m_counts)
            if (count > 0)
                totals[place.second] += count;
        QStringList ids;
        for (const auto& total : totals)
            ids.append(total.first);
        std::ranges::stable_sort(ids, std::greater{},
                                 [&](const QString& id) { return totals[id]; });
        return ids;
    }

private:
    /// The newest first.
    std::vector<Homework> findFitting(const Work& work) {
        std::vector<Homework> fitting;
        for (const Homework& homework : m_homework) {
            const bool isLikely = homework.lessonId == work.lessonId || homework.id == m_shownId ||
                                  (m_open != nullptr && homework.lessonId == m_open->id);
            if (!isLikely)
                continue;
            if (!m_matchers.contains(homework.id))
                m_matchers.try_emplace(homework.id,
                                       m_lessons[homework.id] = m_book.lessonOf(homework.id));
            if (m_matchers.at(homework.id).recognises(work))
                fitting.insert(fitting.begin(), homework);
        }
        return fitting;
    }

    /// It sets the lesson for that class, if that has not been done.
    QString placeInClass(const QString& classId, const std::vector<Homework>& fitting,
                         const Work& work) {
        if (const auto own = std::ranges::find(fitting, classId, &Homework::classId);
            own != fitting.end())
            return own->id;
        const bool answersOpen = m_openMatcher && m_openMatcher->recognises(work);
        if (!answersOpen && fitting.empty())
            return {};
        const Lesson& lesson = answersOpen ? *m_open : m_lessons.at(fitting.front().id);
        checkReady(lesson);
        return m_homework.emplace_back(m_book.addHomework(lesson, classId)).id;
    }

    MarkBook& m_book;
    const Lesson* m_open;
    std::optional<AnswerMatcher> m_openMatcher;
    QString m_shownId;
    std::vector<SchoolClass> m_classes;
    std::vector<Homework> m_homework;
    // These three are by the homework's id.
    std::map<QString, Lesson> m_lessons;
    std::map<QString, AnswerMatcher> m_matchers;
    std::map<QString, std::ptrdiff_t> m_sizes;
    std::map<std::pair<QString, QString>, int> m_counts; ///< By the archive and the homework.
};

} // namespace

Filed fileHandIns(MarkBook& book, const std::vector<HandIn>& handIns, const Lesson* open,
                  const QString& shownId) {
    Filer filer(book, open, shownId);
    Filed filed;
    std::vector<const HandIn*> unsure;
    for (const HandIn& handIn : handIns) {
        if (const QString id = filer.findHomework(handIn, true); !id.isEmpty())
            filer.add(handIn, id, filed);
        else
            unsure.push_back(&handIn);
    }
    for (const HandIn* handIn : unsure) {
        if (const QString id = filer.findHomework(*handIn, false); !id.isEmpty())
            filer.add(*handIn, id, filed);
        else
            filed.problems.append(
                tr("%1 is for “%2”, which is not in your mark book. To mark it, first open the "
                   "lesson.")
                    .arg(handIn->source, handIn->work.title.simplified().left(80)));
    }
    filed.homeworkIds = filer.listFilled();
    for (const QString& id : std::as_const(filed.homeworkIds))
        book.markHomework(id);
    return filed;
}

Filed fileUnder(MarkBook& book, const std::vector<HandIn>& handIns, const QString& homeworkId) {
    Filer filer(book, nullptr, {});
    Filed filed;
    for (const HandIn& handIn : handIns)
        filer.add(handIn, homeworkId, filed);
    book.markHomework(homeworkId);
    return filed;
}

void claimWork(MarkBook& book, const SchoolClass& group) {
    for (const Homework& homework : book.allHomework()) {
        const auto isUnowned = [](const Result& it) { return it.pupilId.isEmpty(); };
        if ((!homework.classId.isEmpty() && homework.classId != group.id) ||
            std::ranges::none_of(book.resultsOf(homework.id), isUnowned))
            continue;
        QString ownId = homework.classId == group.id ? homework.id : QString();
        for (const HandIn& handIn : book.handInsOf(homework.id)) {
            const Pupil* owner = findOwner(group, handIn);
            if (owner == nullptr)
                continue;
            if (ownId.isEmpty()) {
                const Lesson lesson = book.lessonOf(homework.id);
                const std::vector<Homework> set = book.findSettingsOf(lesson);
                const auto own = std::ranges::find(set, group.id, &Homework::classId);
                ownId = own != set.end() ? own->id : book.addHomework(lesson, group.id).id;
            }
            if (ownId != homework.id)
                book.moveHandIn(homework.id, ownId, handIn.work.id);
            book.setOwner(ownId, handIn.work.id, owner->id);
        }
        book.markHomework(ownId);
        if (book.markHomework(homework.id).results.empty() && homework.classId.isEmpty())
            book.removeHomework(homework.id);
    }
}

void migrateMarking(MarkBook& book, const QString& folder, const Lesson& lesson) {
    QStringList moved;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.fanlight"_s}, QDir::Files)) {
        try {
            QStringList warnings;
            const auto root = files::readJson(file.filePath());
            root.checkFormat("fanlight-marking", 1);
            const HandIn handIn{root["source"].text(), readHandIn(root["handIn"], warnings)};
            for (const QString& id : fileHandIns(book, {handIn}, &lesson, {}).homeworkIds) {
                for (const files::JsonNode& node : root["verdicts"].itemsIfAny(10 * maxSlides))
                    book.putGrade(id, {handIn.work.id, node["answer"].text()},
                                  {node["right"].flagOr(false) ? maxMarks : 0});
                book.markHomework(id);
                moved.append(file.filePath());
            }
        } catch (const files::InputError&) {
            // It is left where it is.
        }
    }
    if (!moved.isEmpty())
        book.file().save();
    for (const QString& path : std::as_const(moved))
        QFile::remove(path);
}

} // namespace fanlight::classroom
