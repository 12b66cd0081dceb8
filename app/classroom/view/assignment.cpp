#include "app/classroom/view/assignment.h"

#include "app/classroom/feedback.h"
#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/identity.h"
#include "app/classroom/marking.h"
#include "app/classroom/matching.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/view/school_words.h"
#include "app/classroom/view/shipped_lessons.h"
#include "app/platform/clipboard.h"
#include "app/platform/file_dialog.h"
#include "model/figure/books.h"
#include "model/files/storage.h"
#include "model/text/text_length.h"
#include "model/text/typed_value.h"

#include <QGuiApplication>
#include <QRandomGenerator>

namespace fanlight::classroom {

const platform::DeclaredSettings workSettings("lessons", "work studied");

Assignment::Assignment(kit::Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_shelf(services.settings().folder() + u"/work"_s) {
    m_stage.fixParts();
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(400);
    connect(&m_keeping, &QTimer::timeout, this, &Assignment::flush);
    connect(m_stage.bench().editor(), &bench::Editor::refused, services.notices(),
            &kit::Notices::showMessage);
    connect(&m_stage, &SlideStage::moved, this, [this] {
        change([this](Answer& it) { it.changes = changesIn(m_stage.picture(), m_given); });
    });
    connect(&m_answer, &kit::AnswerModel::edited, this, &Assignment::takeResponse);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &Assignment::flush);
    // Whoever starts the program may be another pupil, so the last lesson opens at its first page.
    try {
        if (const QString name = services.settings().text("lessons/work"); !name.isEmpty())
            m_run = {m_shelf.load(name).lesson};
    } catch (const files::InputError& error) {
        services.notices()->showError(error.message());
        services.settings().store("lessons/work", {});
    }
    listKept();
}

QString Assignment::pupil() const {
    return numbers() > 0 && !isAlone() ? tr("%1, number %L2").arg(work().name).arg(work().pupil)
                                       : work().name;
}

QString Assignment::setFor() const {
    const Register& list = lesson().setFor;
    return list.pupils.empty() ? QString()
           : list.due.isValid()
               ? tr("For %1. It is due on %2.").arg(list.className, dayText(list.due))
               : tr("For %1.").arg(list.className);
}

QString Assignment::note() const {
    return isOnSlide() ? filledIn(slide().note, slide(), work().pupil) : QString();
}

void Assignment::open(const Lesson& pupilCopy, bool isTrial) {
    close();
    m_run = {pupilCopy};
    fillInIds(m_run.lesson);
    m_isOffered = true;
    m_isTrial = isTrial;
    listKept();
    showSlide();
}

QString Assignment::studiedLesson() const {
    return isStarted() ? m_services.settings().value(u"lessons/studied"_s).toMap().key(work().id)
                       : QString();
}

void Assignment::study(const QString& shipped) {
    open(pupilCopyOf(shippedLesson(shipped)));
    QVariantMap studied = m_services.settings().value(u"lessons/studied"_s).toMap();
    const QString begun = studied.value(shipped).toString();
    const std::vector<WorkShelf::Entry> kept = m_shelf.entries(&lesson());
    if (std::ranges::count(kept, begun, &WorkShelf::Entry::name) > 0)
        return carryOn(begun);
    m_run.work = newWork(lesson(), tr("On my own"),
                         1 + QRandomGenerator::global()->bounded(lesson().pupils));
    studied[shipped] = work().id;
    m_services.settings().store("lessons/studied", studied);
    turnTo(0);
}

QString Assignment::markAlone() const {
    return isAlone() ? describeVerdicts(shippedLesson(studiedLesson()), work(), Reader::Pupil)
                     : QString();
}

void Assignment::close() {
    flush();
    m_services.settings().store("lessons/work", {});
    m_run = {};
    m_stored.clear();
    m_isOffered = false;
    m_isTrial = false;
    m_isLocked = false;
    m_isKept = true;
    m_goalsMet.clear();
    listKept();
    showSlide();
}

void Assignment::forget() {
    m_isKept = true;
    m_shelf.remove(m_run);
    leave();
}

void Assignment::leave() {
    if (isPacked() && m_packed)
        return open(*m_packed);
    // Behind the work lies the teacher's editor, which is no place for a pupil.
    const int chapter =
        m_services.settings().number("reading/lastChapter", 0, 0, model::chapterCount);
    if (!m_isTrial)
        emit m_services.pageWanted(isAlone() && chapter > 0 ? QString::number(chapter) : u"home"_s);
    close();
}

QString Assignment::begin(const QString& name, const QString& number) {
    if (name.simplified().isEmpty() || model::isLongerThan(name.simplified(), longestPupilName))
        return tr("Type your name, in up to %L1 letters.").arg(longestPupilName);
    const auto typed =
        numbers() == 0
            ? model::TypedValue{lesson().usesNumbers() ? drawNumber(lesson(), name) : 1.0}
            : readTypedValue(number, model::stepper("pupil", tr("Your number"), 1, numbers(), 1));
    if (!typed.problem.isEmpty())
        return typed.problem;
    m_run.work = newWork(lesson(), name.simplified(), qRound(typed.value));
    turnTo(0);
    return {};
}

void Assignment::beginAs(int index) {
    const Register::Entry pupil = lesson().setFor.pupils.at(index);
    for (const WorkShelf::Entry& kept : m_shelf.entries(&lesson()))
        if (const std::optional<Work> begun = findKept(kept.name);
            !m_isTrial && begun && begun->pupilId == pupil.id &&
            begun->homeworkId == lesson().setFor.homeworkId)
            return carryOn(kept.name);
    m_run.work = newWork(lesson(), pupil.name, pupil.number);
    m_run.work.pupilId = pupil.id;
    turnTo(0);
}

std::optional<Work> Assignment::findKept(const QString& workId) const {
    try {
        return m_shelf.load(workId).work;
    } catch (const files::InputError&) {
        return std::nullopt;
    }
}

void Assignment::setLocked(bool isLocked) {
    if (std::exchange(m_isLocked, isLocked) != isLocked)
        showSlide();
}

void Assignment::carryOn(const QString& name) {
    flush();
    try {
        KeptWork kept = m_shelf.load(name);
        // The copy that has just been opened may be a corrected one.
        const bool isCorrected = m_isOffered && kept.lesson != lesson();
        if (isCorrected)
            kept = {lesson(), AnswerMatcher(lesson()).carryOver(kept.work), kept.at};
        take(kept, false);
        if (isCorrected)
            m_services.notices()->showMessage(
                tr("This is another version of the lesson. Your answers have come with you."));
    } catch (const files::InputError& error) {
        m_services.notices()->showError(error.message());
        listKept();
    }
}

void Assignment::take(const KeptWork& kept, bool isTrial) {
    close();
    m_run = kept;
    m_isTrial = isTrial;
    m_stored = kept.work.answers;
    judgeGoals();
    turnTo(m_run.at);
}

void Assignment::judgeGoals() {
    m_goalsMet.clear();
    for (int index = 0; index < count(); ++index)
        if (meetsGoal(index))
            m_goalsMet.insert(index);
}

QJsonObject Assignment::session() const {
    if (!isActive())
        return {};
    return {
        {u"trial"_s, m_isTrial},
        {isStarted() ? u"work"_s : u"lesson"_s, isStarted() ? jsonOf(m_run) : jsonOf(lesson())}};
}

void Assignment::resume(const files::JsonNode& session) {
    QStringList warnings;
    const bool isTrial = session["trial"].flagOr(false);
    if (session["work"].exists())
        take(readKeptWork(session["work"]), isTrial);
    else if (session["lesson"].exists())
        open(readLesson(session["lesson"], warnings), isTrial);
    else
        close();
}

bool Assignment::mergeStoredAnswers() {
    if (!isStarted() || m_isTrial)
        return false;
    Work stored;
    try {
        const KeptWork kept = m_shelf.load(work().id);
        stored = kept.lesson == lesson() ? kept.work : AnswerMatcher(lesson()).carryOver(kept.work);
    } catch (const files::InputError&) {
        // It has not been kept yet, so no other window has it.
        return false;
    }
    const std::vector<Answer> before = m_run.work.answers;
    m_run.work.earlier = stored.earlier;
    for (std::size_t i = 0; i < m_stored.size(); ++i)
        if (before[i] == m_stored[i])
            m_run.work.answers[i] = stored.answers[i];
    m_stored = stored.answers;
    if (m_run.work.answers == before)
        return false;
    m_run.work.time = std::max(m_run.work.time, stored.time);
    judgeGoals();
    return true;
}

void Assignment::keepSoon() {
    m_isKept = false;
    if (!m_keeping.isActive())
        m_keeping.start();
}

bool Assignment::flush() {
    if (mergeStoredAnswers())
        showSlide();
    if (m_isKept || m_isTrial)
        return true;
    m_keeping.stop();
    m_services.notices()->attemptToKeep(
        m_hasWarned,
        tr("Your work cannot be kept on this computer, so hand it in before you leave. %1"),
        [this] {
            m_shelf.keep(m_run);
            m_stored = m_run.work.answers;
            m_services.settings().store("lessons/work", work().id);
            m_isKept = true;
        });
    return m_isKept;
}

void Assignment::turnTo(int index) {
    if (!isStarted())
        return;
    mergeStoredAnswers();
    m_run.at = std::clamp(index, 0, count());
    keepSoon();
    showSlide();
}

model::Mask Assignment::mask() const {
    model::Mask mask = maskOf(slide());
    if (m_isLocked)
        mask.controls.emplace();
    if (!slide().kind().isFinal)
        return mask;
    if (answer().isGiven())
        return {.controls = mask.controls};
    mask.controls.emplace();
    return mask;
}

void Assignment::showSlide() {
    try {
        m_answer.pad()->setTask(nullptr);
        if (isOnSlide() && slide().kind().input == Input::Drawing) {
            m_stage.clear();
            m_answer.pad()->setTask(workOutKey(slide(), work().pupil).task);
        } else if (isOnSlide() && slide().hasPicture) {
            m_given = pictureFor(slide(), work().pupil);
            m_stage.show(
                m_given,
                withChanges(m_given, answer().changes, m_isLocked ? maskOf(slide()) : mask()),
                mask());
        } else {
            m_stage.clear();
        }
    } catch (const files::InputError& error) {
        m_stage.clear();
        m_services.notices()->showError(error.message());
    }
    emit placeChanged();
    publish();
}

bool Assignment::meetsGoal(int index) const {
    const Slide& goal = lesson().slides[index];
    std::optional<questions::Key> key;
    return goal.kind().input == Input::Picture &&
           judge(work().answers[index], goal, work().pupil, key).verdict == Verdict::Right;
}

void Assignment::change(const std::function<void(Answer&)>& edit) {
    if (!isOnSlide() || m_isLocked)
        return;
    const Answer before = answer();
    edit(m_run.work.answers[m_run.at]);
    if (answer() == before)
        return;
    stamp(m_run.work.answers[m_run.at], slide());
    m_run.work.time = QDateTime::currentDateTimeUtc();
    if (meetsGoal(m_run.at))
        m_goalsMet.insert(m_run.at);
    else
        m_goalsMet.remove(m_run.at);
    keepSoon();
    publish();
}

void Assignment::takeResponse() {
    const questions::Response given = m_answer.response();
    if (model::isLongerThan(given.text, scene::maxTextLength))
        return m_services.notices()->showError(
            tr("An answer can have at most %L1 characters.").arg(scene::maxTextLength));
    change([&](Answer& it) {
        std::tie(it.option, it.text, it.number) = std::tie(given.option, given.text, given.number);
        it.drawing = given.drawing;
    });
    if (isOnSlide() && slide().kind().isFinal)
        m_stage.setMask(mask());
}

void Assignment::reset() {
    change([](Answer& it) { it.changes = {}; });
    showSlide();
}

void Assignment::saveHandIn() {
    flush();
    m_services.saveAs(
        platform::fileNameFor(tr("%1, %2").arg(work().name, title()), u"fanlight"_s),
        [bytes = writeHandIn(work())](const QString& path) { files::writeFile(path, bytes); });
}

void Assignment::copyCode() {
    flush();
    m_services.notices()->attempt([&] {
        platform::copyText(codeOf(work()),
                           m_services.reportCopy(
                               tr("The code is copied. Paste it where your teacher asked for it."),
                               tr("Use “Save my answers” instead.")));
    });
}

void Assignment::listKept() {
    QList<KeptRow> rows;
    for (const auto& [name, title, pupil] : m_isTrial
                                                ? std::vector<WorkShelf::Entry>()
                                                : m_shelf.entries(isActive() ? &lesson() : nullptr))
        rows.append({name, title, pupil});
    m_keptRows.set(rows);
    QList<NameRow> names;
    for (const Register::Entry& pupil : lesson().setFor.pupils)
        names.append({pupil.name});
    m_names.set(names);
}

void Assignment::publish() {
    QList<StepRow> rows;
    m_unanswered = 0;
    for (const Answer& each : work().answers) {
        const int index = static_cast<int>(rows.size());
        const Slide& asked = lesson().slides[index];
        const Input input = asked.kind().input;
        const bool isDone = input == Input::Picture  ? m_goalsMet.contains(index)
                            : input == Input::Number ? each.number.has_value()
                                                     : each.isGiven();
        rows.append({filledIn(asked.note, asked, work().pupil).simplified(),
                     isDone ? asked.kind().summarise(asked.question, each.response()) : QString(),
                     asked.asks(), isDone});
        m_unanswered += rows.last().asks && !isDone ? 1 : 0;
    }
    m_steps.set(rows);
    m_isGood = isOnSlide() && rows[m_run.at].done;
    Question question = isOnSlide() ? slide().kind().withoutKey(slide().question) : Question();
    for (QString& option : question.options)
        option = filledIn(option, slide(), work().pupil);
    const Answer given = isOnSlide() ? answer() : Answer();
    m_answer.show(question, given.response(),
                  m_isLocked || (isOnSlide() && slide().kind().isFinal && given.isGiven()));
    m_status =
        isOnSlide() ? slide().kind().status(question, given.response(), m_isGood) : QString();
    if (const questions::DrawingTask* task = m_answer.pad()->task())
        m_status = describeTask(*task);
    if (isOnSlide() && given.isGiven() && given.givens != digestOfGivens(slide()) &&
        slide().asks()) {
        m_isGood = false;
        m_status = tr("This question has changed since you answered it. Check your answer.");
    }
    emit changed();
}

} // namespace fanlight::classroom
