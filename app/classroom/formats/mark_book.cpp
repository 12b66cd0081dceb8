#include "app/classroom/formats/mark_book.h"

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/identity.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace fanlight::classroom {

namespace {

QString indexSection() {
    return u"book"_s;
}

QString commentSection() {
    return u"comments"_s;
}

QString serverSection() {
    return u"servers"_s;
}

QString binSection() {
    return u"bin"_s;
}

QString workSection(const QString& homeworkId) {
    return u"work/"_s + homeworkId;
}

/// It is apart from the work, so that an overview reads little and a new mark writes little.
QString marksSection(const QString& homeworkId) {
    return u"marks/"_s + homeworkId;
}

QDate dateIn(const QJsonValue& text) {
    return QDate::fromString(text.toString(), Qt::ISODate);
}

QDateTime timeIn(const QJsonValue& milliseconds) {
    return QDateTime::fromMSecsSinceEpoch(milliseconds.toInteger()).toUTC();
}

Homework readHomework(const QString& id, const QJsonValue& json) {
    return {id,
            json[u"class"].toString(),
            json[u"lessonId"].toString(),
            json[u"title"].toString(),
            timeIn(json[u"set"]),
            dateIn(json[u"due"])};
}

QJsonObject jsonOf(const Result& result) {
    QJsonObject skills;
    for (const auto& [id, marks] : result.attainment.skills)
        skills[id] = QJsonArray{marks.earned, marks.outOf};
    QJsonObject slips;
    for (const auto& [id, count] : result.attainment.slips)
        slips[id] = count;
    return {{u"pupil"_s, result.pupilId},
            {u"name"_s, result.name},
            {u"time"_s, result.time.toMSecsSinceEpoch()},
            {u"score"_s, result.score},
            {u"outOf"_s, result.outOf},
            {u"open"_s, result.open},
            {u"waiting"_s, result.waiting},
            {u"skills"_s, skills},
            {u"slips"_s, slips}};
}

Result readResult(const QJsonValue& json) {
    const auto count = [](const QJsonValue& it) { return std::clamp(it.toInt(), 0, 10'000); };
    Result result{json[u"pupil"].toString(), json[u"name"].toString(), timeIn(json[u"time"]),
                  count(json[u"score"]),     count(json[u"outOf"]),    count(json[u"open"])};
    result.waiting = count(json[u"waiting"]);
    for (const QString& id : json[u"skills"].toObject().keys())
        result.attainment.skills[id] = {count(json[u"skills"][id][0]),
                                        count(json[u"skills"][id][1])};
    for (const QString& id : json[u"slips"].toObject().keys())
        result.attainment.slips[id] = count(json[u"slips"][id]);
    return result;
}

} // namespace

const Result* findResult(const std::vector<Result>& results, const QString& pupilId) {
    const Result* latest = nullptr;
    for (const Result& result : results)
        if (result.pupilId == pupilId && (latest == nullptr || result.time > latest->time))
            latest = &result;
    return latest;
}

bool MarkedHomework::counts(std::size_t index) const {
    const Result& result = results[index];
    return result.pupilId.isEmpty() || findResult(results, result.pupilId) == &result;
}

std::vector<Pupil> MarkedHomework::missing() const {
    std::vector<Pupil> pupils = group.pupils;
    std::erase_if(pupils, [this](const Pupil& it) {
        return !homework.isOwedBy(it) || findResult(results, it.id) != nullptr;
    });
    return pupils;
}

void MarkBook::merge(const QByteArray& other, const QString& source) {
    const QStringList mixed = m_file.merge(other, source);
    for (const Homework& homework : allHomework())
        if (mixed.contains(workSection(homework.id)) || mixed.contains(marksSection(homework.id)))
            markHomework(homework.id);
}

void MarkBook::addCopy(const QByteArray& other, const QString& source) {
    merge(other, source);
    MarkBook copy({});
    copy.m_file.merge(other, source);
    // What is in the bin may be newer than the copy.
    for (const Binned& binned : listBin())
        if (!copy.m_file.readOne(indexSection(), binned.key).isNull())
            putBack(binned.id);
    for (const SchoolClass& group : copy.classes())
        if (findClass(group.id).id.isEmpty())
            restore(copy.removeClass(group.id));
    for (const Homework& homework : copy.allHomework())
        if (!findHomework(homework.id))
            restore(copy.removeHomework(homework.id));
}

void MarkBook::keepInBin(const QString& name, const Removed& removed) {
    QJsonArray records;
    for (const auto& [section, key, value] : removed)
        records.append(QJsonArray{section, key, value});
    const QString id = newId();
    const std::vector<Binned> earlier = listBin();
    const qint64 time =
        std::max(QDateTime::currentMSecsSinceEpoch(),
                 earlier.empty() ? 0 : earlier.front().time.toMSecsSinceEpoch() + 1);
    m_file.put({binSection(), id,
                QJsonObject{{u"name"_s, name}, {u"time"_s, time}, {u"key"_s, records.at(0)[1]}}});
    m_file.put({binSection() + u'/' + id, u"records"_s, records});
}

std::vector<Binned> MarkBook::listBin() const {
    const QJsonObject stored = m_file.read(binSection());
    std::vector<Binned> all;
    for (const QString& id : stored.keys())
        all.push_back({id, stored[id][u"name"].toString(), timeIn(stored[id][u"time"]),
                       stored[id][u"key"].toString()});
    std::ranges::sort(all, std::greater{},
                      [](const Binned& it) { return it.time.toMSecsSinceEpoch(); });
    return all;
}

void MarkBook::putBack(const QString& id) {
    Removed removed;
    for (const QJsonValue record :
         m_file.put({binSection() + u'/' + id, u"records"_s, {}}).value.toArray())
        removed.push_back({record[0].toString(), record[1].toString(), record[2]});
    m_file.put({binSection(), id, {}});
    restore(removed);
}

void MarkBook::emptyBin(const QDateTime& before) {
    for (const Binned& binned : listBin()) {
        if (binned.time >= before)
            continue;
        m_file.put({binSection() + u'/' + binned.id, u"records"_s, {}});
        m_file.put({binSection(), binned.id, {}});
    }
}

void MarkBook::restore(const Removed& removed) {
    QSet<QString> sections;
    for (const RecordFile::Record& record : removed)
        if (m_file.readOne(record.section, record.key).isNull())
            sections.insert(m_file.put(record).section);
    for (const Homework& homework : allHomework())
        if (sections.contains(workSection(homework.id)))
            markHomework(homework.id);
}

void MarkBook::removeRecords(const QString& section, const QString& prefix, Removed& removed) {
    for (const QString& key : m_file.read(section, prefix).keys())
        removed.push_back(m_file.put({section, prefix + key, {}}));
}

std::vector<SchoolClass> MarkBook::classes() const {
    std::vector<SchoolClass> all;
    for (const QString& id : m_file.read(indexSection(), u"class/"_s).keys())
        all.push_back(findClass(id));
    // "7B" comes before "10A".
    static const QRegularExpression number(uR"(\d+)"_s);
    const auto order = [](const SchoolClass& it) {
        return std::pair(number.match(it.name).captured().toLongLong(), it.name.toCaseFolded());
    };
    std::ranges::sort(all, {}, order);
    return all;
}

SchoolClass MarkBook::findClass(const QString& id) const {
    const QJsonValue json = m_file.readOne(indexSection(), u"class/"_s + id);
    if (json.isNull())
        return {};
    const QJsonObject stored = m_file.read(u"class/"_s + id);
    QStringList ids = stored.keys();
    std::ranges::stable_sort(ids, {},
                             [&](const QString& it) { return stored[it][u"place"].toInt(); });
    SchoolClass group{id, json[u"name"].toString()};
    for (const QString& pupilId : std::as_const(ids)) {
        const QJsonValue pupil = stored[pupilId];
        group.pupils.push_back({pupil[u"first"].toString(), pupil[u"last"].toString(),
                                pupil[u"email"].toString(), pupilId,
                                std::clamp(pupil[u"number"].toInt(), 1, maxPupils),
                                dateIn(pupil[u"joined"]), pupil[u"left"].toBool()});
    }
    return group;
}

void MarkBook::putClass(const SchoolClass& group) {
    m_file.put({indexSection(), u"class/"_s + group.id, QJsonObject{{u"name"_s, group.name}}});
    for (int place = 0; const Pupil& pupil : group.pupils)
        m_file.put({u"class/"_s + group.id, pupil.id,
                    QJsonObject{{u"first"_s, pupil.firstName},
                                {u"last"_s, pupil.lastName},
                                {u"email"_s, pupil.email},
                                {u"number"_s, pupil.number},
                                {u"joined"_s, pupil.joined.toString(Qt::ISODate)},
                                {u"left"_s, pupil.hasLeft},
                                {u"place"_s, place++}}});
}

MarkBook::Removed MarkBook::removeClass(const QString& id) {
    Removed removed{m_file.put({indexSection(), u"class/"_s + id, {}})};
    removeRecords(u"class/"_s + id, {}, removed);
    for (const Homework& homework : allHomework())
        if (homework.classId == id)
            std::ranges::move(removeHomework(homework.id), std::back_inserter(removed));
    return removed;
}

std::vector<Homework> MarkBook::allHomework() const {
    const QJsonObject stored = m_file.read(indexSection(), u"homework/"_s);
    std::vector<Homework> all;
    for (auto each = stored.begin(); each != stored.end(); ++each)
        all.push_back(readHomework(each.key(), *each));
    std::ranges::stable_sort(all, {},
                             [](const Homework& it) { return it.set.toMSecsSinceEpoch(); });
    return all;
}

std::optional<Homework> MarkBook::findHomework(const QString& id) const {
    const QJsonValue json = m_file.readOne(indexSection(), u"homework/"_s + id);
    return json.isNull() ? std::nullopt : std::optional(readHomework(id, json));
}

std::vector<Homework> MarkBook::findSettingsOf(const Lesson& lesson) const {
    std::vector<Homework> found = allHomework();
    std::erase_if(found, [&](const Homework& it) {
        if (it.lessonId != lesson.id)
            return true;
        // A lesson that was written over an old one still has its id.
        const QJsonArray slides =
            m_file.readOne(workSection(it.id), u"lesson"_s)[u"slides"].toArray();
        const auto isKept = [&](const QJsonValue& slide) {
            return std::ranges::count(lesson.slides, slide[u"id"].toString(), &Slide::id) > 0;
        };
        return 2 * std::count_if(slides.begin(), slides.end(), isKept) < slides.size();
    });
    return found;
}

Homework MarkBook::addHomework(const Lesson& lesson, const QString& classId, QDate due) {
    Homework homework{
        newId(), classId, lesson.id, lesson.title.simplified(), QDateTime::currentDateTimeUtc(),
        due};
    putHomework(homework);
    putLesson(homework.id, lesson);
    return homework;
}

void MarkBook::putHomework(const Homework& homework) {
    m_file.put({indexSection(), u"homework/"_s + homework.id,
                QJsonObject{{u"class"_s, homework.classId},
                            {u"lessonId"_s, homework.lessonId},
                            {u"title"_s, homework.title},
                            {u"set"_s, homework.set.toMSecsSinceEpoch()},
                            {u"due"_s, homework.due.toString(Qt::ISODate)}}});
}

MarkBook::Removed MarkBook::removeHomework(const QString& id) {
    Removed removed{m_file.put({indexSection(), u"homework/"_s + id, {}})};
    removeRecords(workSection(id), {}, removed);
    removeRecords(marksSection(id), {}, removed);
    return removed;
}

Lesson MarkBook::lessonOf(const QString& homeworkId) const {
    QStringList warnings;
    return readLesson(
        files::JsonNode::of(m_file.readOne(workSection(homeworkId), u"lesson"_s), m_file.path()),
        warnings);
}

void MarkBook::putLesson(const QString& homeworkId, const Lesson& lesson) {
    m_file.put({workSection(homeworkId), u"lesson"_s, jsonOf(lesson)});
    if (std::optional<Homework> homework = findHomework(homeworkId)) {
        homework->title = lesson.title.simplified();
        putHomework(*homework);
    }
    if (!resultsOf(homeworkId).empty())
        markHomework(homeworkId);
}

std::vector<HandIn> MarkBook::handInsOf(const QString& homeworkId) const {
    std::vector<HandIn> all;
    QStringList warnings;
    for (const QJsonValue stored : m_file.read(workSection(homeworkId), u"hand-in/"_s)) {
        Work work = readHandIn(files::JsonNode::of(stored[u"work"], m_file.path()), warnings);
        work.pupilId =
            m_file.readOne(marksSection(homeworkId), u"owner/"_s + work.id).toString(work.pupilId);
        all.push_back({stored[u"source"].toString(), work});
    }
    return all;
}

bool MarkBook::holdsWork(const QString& homeworkId, const QString& workId) const {
    return !m_file.readOne(workSection(homeworkId), u"hand-in/"_s + workId).isNull();
}

bool MarkBook::addHandIn(const QString& homeworkId, const HandIn& handIn) {
    const QString key = u"hand-in/"_s + handIn.work.id;
    const QJsonValue earlier = m_file.readOne(workSection(homeworkId), key)[u"work"];
    const QJsonObject work = jsonOf(handIn.work);
    if (earlier == work ||
        QDateTime::fromString(earlier[u"time"].toString(), Qt::ISODateWithMs) > handIn.work.time)
        return false;
    m_file.put({workSection(homeworkId), key,
                QJsonObject{{u"source"_s, handIn.source}, {u"work"_s, work}}});
    return true;
}

void MarkBook::setOwner(const QString& homeworkId, const QString& workId, const QString& pupilId) {
    m_file.put({marksSection(homeworkId), u"owner/"_s + workId, pupilId});
}

MarkBook::Removed MarkBook::removeHandIn(const QString& homeworkId, const QString& workId) {
    Removed removed;
    removeRecords(workSection(homeworkId), u"hand-in/"_s + workId, removed);
    removeRecords(marksSection(homeworkId), u"owner/"_s + workId, removed);
    removeRecords(marksSection(homeworkId), u"grade/"_s + workId, removed);
    return removed;
}

void MarkBook::moveHandIn(const QString& from, const QString& to, const QString& workId) {
    for (RecordFile::Record& record : removeHandIn(from, workId)) {
        record.section = record.section == workSection(from) ? workSection(to) : marksSection(to);
        m_file.put(record);
    }
}

Grades MarkBook::gradesOf(const QString& homeworkId) const {
    const QJsonObject stored = m_file.read(marksSection(homeworkId), u"grade/"_s);
    Grades grades;
    for (auto each = stored.begin(); each != stored.end(); ++each) {
        Grade& grade = grades[{each.key().section(u'/', 0, 0), each.key().section(u'/', 1, -2)}];
        if (each.key().endsWith(u"/marks"))
            grade.marks = std::max(0, each->toInt());
        else
            grade.comment = each->toString();
    }
    return grades;
}

void MarkBook::putGrade(const QString& homeworkId, const Grades::key_type& answer,
                        const Grade& grade) {
    // One window's comment and another's mark on the same answer must both stand.
    const QString key = u"grade/%1/%2/"_s.arg(answer.first, answer.second);
    m_file.put({marksSection(homeworkId), key + u"marks"_s,
                grade.marks ? QJsonValue(*grade.marks) : QJsonValue()});
    m_file.put({marksSection(homeworkId), key + u"comment"_s,
                grade.comment.isEmpty() ? QJsonValue() : QJsonValue(grade.comment)});
}

MarkedHomework MarkBook::markHomework(const QString& id) {
    const std::optional<Homework> homework = findHomework(id);
    if (!homework)
        return {};
    MarkedHomework marked{*homework, findClass(homework->classId)};
    std::vector<HandIn> handIns = handInsOf(id);
    std::vector<Work> works;
    for (HandIn& handIn : handIns) {
        const Pupil* pupil = marked.group.findById(handIn.work.pupilId);
        handIn.work.pupilId = pupil != nullptr ? pupil->id : QString();
        if (pupil != nullptr)
            handIn.work.name = marked.group.nameOf(*pupil);
        works.push_back(handIn.work);
    }
    if (const QJsonValue stored = m_file.readOne(workSection(id), u"lesson"_s);
        stored != m_last.storedLesson || works != m_last.works) {
        const Lesson lesson = lessonOf(id);
        m_last = {stored, works, lesson, mark(lesson, handIns)};
    }
    marked.lesson = m_last.lesson;
    marked.marking = withGrades(m_last.marking, gradesOf(id));
    QJsonArray results;
    for (const MarkedPupil& pupil : marked.marking.pupils) {
        const HandIn& handIn =
            *std::ranges::find(handIns, pupil.id, [](const HandIn& it) { return it.work.id; });
        marked.sources.append(handIn.source);
        marked.results.push_back({handIn.work.pupilId, pupil.name, handIn.work.time, pupil.score,
                                  marked.marking.outOf, pupil.open,
                                  assess(marked.lesson, marked.marking, pupil)});
        for (const int slide : marked.marking.questions)
            marked.results.back().waiting +=
                isForTeacher(pupil.marks[slide].verdict) ? marked.marking.worth[slide] : 0;
        results.append(jsonOf(marked.results.back()));
    }
    m_file.put({marksSection(id), u"results"_s, results.isEmpty() ? QJsonValue() : results});
    return marked;
}

std::vector<Result> MarkBook::resultsOf(const QString& homeworkId) const {
    std::vector<Result> results;
    for (const QJsonValue each : m_file.readOne(marksSection(homeworkId), u"results"_s).toArray())
        results.push_back(readResult(each));
    return results;
}

std::vector<ServerKey> MarkBook::serverKeys() const {
    const QJsonObject stored = m_file.read(serverSection());
    std::vector<ServerKey> keys;
    for (auto each = stored.begin(); each != stored.end(); ++each) {
        const QJsonValue json = *each;
        keys.push_back({each.key(), json[u"site"].toString(),
                        QByteArray::fromHex(json[u"seed"].toString().toLatin1()),
                        json[u"epoch"].toString(), json[u"collected"].toInteger()});
    }
    return keys;
}

void MarkBook::putServerKey(const ServerKey& key) {
    m_file.put({serverSection(), key.id,
                QJsonObject{{u"site"_s, key.site},
                            {u"seed"_s, QString::fromLatin1(key.seed.toHex())},
                            {u"epoch"_s, key.epoch},
                            {u"collected"_s, key.collected}}});
}

QStringList MarkBook::comments() const {
    std::multimap<qint64, QString> latestFirst;
    for (const QJsonValue each : m_file.read(commentSection()))
        latestFirst.emplace(-each[u"used"].toInteger(), each[u"text"].toString());
    QStringList texts;
    for (const auto& entry : latestFirst)
        texts.append(entry.second);
    return texts;
}

void MarkBook::rememberComment(const QString& text) {
    m_file.put({commentSection(), digestOf({text}),
                QJsonObject{{u"text"_s, text}, {u"used"_s, QDateTime::currentMSecsSinceEpoch()}}});
}

void MarkBook::forgetComment(const QString& text) {
    m_file.put({commentSection(), digestOf({text}), {}});
}

} // namespace fanlight::classroom
