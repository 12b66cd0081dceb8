#include "app/classroom/formats/scorm_session.h"

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/identity.h"
#include "app/classroom/matching.h"
#include "model/links/link.h"
#include "model/text/text_length.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <numeric>

namespace fanlight::classroom {

namespace {

constexpr int scormStateVersion = 1;

/// If the teacher uploads a package with other values, an old answer no longer meets this.
QString keyInState(const Answer& answer) {
    return digestOf({answer.slideId, answer.givens});
}

/// Six figures are far finer than a hand draws, and take a third of the room.
QJsonValue roundNumbers(const QJsonValue& value) {
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 6).toDouble();
    QJsonArray items = value.toArray();
    for (QJsonValueRef item : items)
        item = roundNumbers(item);
    QJsonObject members = value.toObject();
    for (QJsonValueRef member : members)
        member = roundNumbers(member);
    return value.isArray() ? items : value.isObject() ? members : value;
}

/// Without what the lesson itself can supply.
QJsonObject shortenAnswer(const Answer& answer) {
    QJsonObject json = jsonOf(answer);
    for (const QString& key : files::words("slide ask id givens option"))
        json.remove(key);
    if (json.contains(u"drawing"))
        json[u"drawing"] = roundNumbers(json[u"drawing"]);
    return json;
}

Answer restoreAnswer(QJsonObject json, const Answer& blank, const Slide& slide) {
    json[u"slide"] = blank.slide;
    json[u"ask"] = QLatin1StringView(blank.kind->name);
    QStringList warnings;
    Answer answer = readAnswer(files::JsonNode::of(json, {}), warnings);
    if (const auto option = slide.question.optionIds.indexOf(answer.optionId); option >= 0)
        answer.option = static_cast<int>(option);
    stamp(answer, slide);
    return answer;
}

/// An LMS gives "Brown, Ann".
QString nameFromLms(const QString& given) {
    const QString name = (given.section(u',', 1) + u' ' + given.section(u',', 0, 0)).simplified();
    return name.isEmpty() ? tr("Pupil") : model::firstCharacters(name, longestPupilName);
}

} // namespace

ScormSession::ScormSession(const Lesson& lesson, const platform::Lms& lms)
    : m_lesson(lesson), m_lms(lms),
      m_resumed(newWork(lesson, nameFromLms(lms.get(u"cmi.core.student_name"_s)),
                        drawNumber(lesson, lms.get(u"cmi.core.student_id"_s)))),
      m_isReview(lms.get(u"cmi.core.lesson_mode"_s) == u"review"), m_keys(lesson.slides.size()) {
    for (const Slide& slide : lesson.slides)
        m_outOf +=
            m_worth.emplace_back(slide.kind().input == Input::Paragraph ? 0 : countMarks(slide));
    readState(lms.get(u"cmi.suspend_data"_s));
    m_slide = std::clamp(lms.get(u"cmi.core.lesson_location"_s).toInt(), 0,
                         static_cast<int>(lesson.slides.size()));
    m_isHandedIn = m_isHandedIn || m_isReview;
    m_clock.start();
}

void ScormSession::readState(const QString& state) {
    try {
        QStringList warnings;
        const auto root = files::JsonNode::parse(
            model::readLink(u"#data=%1&v=1"_s.arg(state), warnings).file, {});
        static_cast<void>(root["v"].whole(1, scormStateVersion));
        Work work = m_resumed;
        work.id = QString::fromLatin1(root["id"].bytes(6).toHex());
        work.pupil = root["pupil"].whole(1, maxPupils);
        work.time = QDateTime::fromMSecsSinceEpoch(root["time"].value().toInteger()).toUTC();
        for (int index = 0; Answer & answer : work.answers) {
            const QJsonValue stored = root["answers"].value()[keyInState(answer)];
            if (stored.isDouble())
                m_leftOut[index] = std::clamp(stored.toInt(), 0, m_worth[index]);
            else if (stored.isObject())
                answer = restoreAnswer(stored.toObject(), answer, m_lesson.slides[index]);
            ++index;
        }
        m_isHandedIn = root["done"].flagOr(false);
        m_resumed = work;
    } catch (const files::InputError&) {
        // A new attempt has no state.
        m_leftOut.clear();
    }
}

void ScormSession::addLocalWork(const Work& local) {
    const Work carried = AnswerMatcher(m_lesson).carryOver(local);
    const bool isLatest = carried.time >= m_resumed.time && !m_isHandedIn;
    for (int index = 0; index < std::ssize(carried.answers); ++index)
        if (isLatest || m_leftOut.contains(index))
            m_resumed.answers[index] = carried.answers[index];
    if (isLatest)
        m_resumed.time = carried.time;
}

questions::Judgement ScormSession::judgeAnswer(const Work& work, int slide) {
    return judge(work.answers[slide], m_lesson.slides[slide], work.pupil, m_keys[slide]);
}

QString ScormSession::packState(const Work& work, const std::vector<int>& earned) {
    QJsonObject answers;
    std::multimap<qsizetype, int, std::greater<>> longestFirst;
    for (int index = 0; index < std::ssize(work.answers); ++index) {
        const Answer& answer = work.answers[index];
        if (answer.isGiven()) {
            const QJsonObject json = shortenAnswer(answer);
            answers[keyInState(answer)] = json;
            longestFirst.emplace(QJsonDocument(json).toJson(QJsonDocument::Compact).size(), index);
            m_leftOut.remove(index);
        } else if (m_leftOut.contains(index)) {
            answers[keyInState(answer)] = earned[index];
        }
    }
    for (auto next = longestFirst.begin();; ++next) {
        const QJsonObject root{
            {u"v"_s, scormStateVersion}, {u"id"_s, work.id},
            {u"pupil"_s, work.pupil},    {u"time"_s, work.time.toMSecsSinceEpoch()},
            {u"done"_s, m_isHandedIn},   {u"answers"_s, answers}};
        QString state = QString::fromLatin1(
            qCompress(QJsonDocument(root).toJson(QJsonDocument::Compact), 9)
                .mid(4)
                .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
        if (state.size() <= longestScormState || next == longestFirst.end())
            return state;
        answers[keyInState(work.answers[next->second])] = m_leftOut[next->second] =
            earned[next->second];
    }
}

bool ScormSession::report(const Work& work, int slide) {
    std::vector<int> earned;
    earned.reserve(work.answers.size());
    for (int index = 0; index < std::ssize(work.answers); ++index)
        earned.push_back(m_worth[index] == 0 ? 0
                         : work.answers[index].isGiven()
                             ? marksEarned(judgeAnswer(work, index), m_worth[index])
                             : m_leftOut.value(index));
    m_score = std::reduce(earned.begin(), earned.end());
    if (m_isReview)
        return true;
    const qint64 seconds = m_clock.elapsed() / 1000;
    QList<std::pair<QString, QString>> values{
        {u"cmi.suspend_data"_s, packState(work, earned)},
        {u"cmi.core.lesson_location"_s, QString::number(slide)},
        {u"cmi.core.exit"_s, u"suspend"_s},
        {u"cmi.core.session_time"_s, QString::asprintf("%04lld:%02lld:%02lld", seconds / 3600,
                                                       seconds / 60 % 60, seconds % 60)},
        {u"cmi.core.lesson_status"_s, m_isHandedIn ? u"completed"_s : u"incomplete"_s}};
    // The score is sent as they go, since some pupils will never press the last button.
    if (m_outOf > 0)
        values += {{u"cmi.core.score.min"_s, u"0"_s},
                   {u"cmi.core.score.max"_s, u"100"_s},
                   {u"cmi.core.score.raw"_s,
                    QString::number(std::round(10'000.0 * m_score / m_outOf) / 100)}};
    bool isTaken = true;
    for (const auto& [name, value] : std::as_const(values))
        isTaken = m_lms.set(name, value) && isTaken;
    return m_lms.commit() && isTaken;
}

void ScormSession::reportAnswers(const Work& work) {
    constexpr int longestResponse = 255;
    int count = m_lms.get(u"cmi.interactions._count"_s).toInt();
    for (int slide = 0; slide < std::ssize(work.answers); ++slide) {
        if (!work.answers[slide].isGiven())
            continue;
        const questions::Judgement judged = judgeAnswer(work, slide);
        QString rest = judged.shown.simplified();
        // A long answer goes on in further parts, so that the teacher can read all of it.
        for (int part = 1; part == 1 || !rest.isEmpty(); ++part) {
            const QString start = model::charactersWithin(rest, longestResponse);
            rest = start.isEmpty() ? QString() : rest.mid(start.size());
            const QString prefix = u"cmi.interactions.%1."_s.arg(count++);
            // An LMS need not take these, so a refusal is no failure.
            m_lms.set(prefix + u"id"_s,
                      part == 1 ? u"Q%1"_s.arg(slide + 1) : u"Q%1-%2"_s.arg(slide + 1).arg(part));
            m_lms.set(prefix + u"type"_s, u"fill-in"_s);
            m_lms.set(prefix + u"student_response"_s, start);
            m_lms.set(prefix + u"result"_s, isForTeacher(judged.verdict)       ? u"neutral"_s
                                            : judged.verdict == Verdict::Right ? u"correct"_s
                                                                               : u"wrong"_s);
        }
    }
}

bool ScormSession::handIn(const Work& work) {
    if (m_isHandedIn)
        return true;
    if (!std::exchange(m_hasReportedAnswers, true))
        reportAnswers(work);
    m_isHandedIn = true;
    m_isHandedIn = report(work, static_cast<int>(work.answers.size()));
    return m_isHandedIn;
}

} // namespace fanlight::classroom
