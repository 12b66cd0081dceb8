#include "app/classroom/view/mark_book.h"

#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/platform/file_dialog.h"
#include "app/platform/keeping.h"
#include "model/files/storage.h"

namespace fanlight::classroom {

MarkBook::MarkBook(kit::Services& services, const Lesson& lesson, QObject* parent)
    : QObject(parent), m_services(services), m_lesson(lesson),
      m_shelf(services.settings().folder() + u"/marking"_s) {
    m_stage.fixParts();
}

void MarkBook::setShown(bool shown) {
    m_isShown = shown;
    if (shown) {
        loadKept();
        markAll();
    }
    emit changed();
}

void MarkBook::loadKept() {
    if (std::exchange(m_isLoaded, true))
        return;
    MarkingShelf::Contents kept = m_shelf.load(m_lesson);
    m_kept = std::move(kept.handIns);
    m_verdicts = std::move(kept.verdicts);
}

std::vector<HandIn> MarkBook::handIns() const {
    std::vector<HandIn> all = m_kept;
    std::ranges::copy(m_submissions.handIns, std::back_inserter(all));
    return all;
}

void MarkBook::keep(const std::function<void()>& write) {
    try {
        write();
    } catch (const files::InputError& error) {
        m_services.notices()->showError(
            tr("Your marking is not being kept, so save it as CSV before you leave. %1")
                .arg(platform::whyNotKept(error.message())));
    }
}

void MarkBook::gather(const std::function<void()>& addToPile) {
    loadKept();
    const auto known = std::ssize(m_submissions.handIns);
    addToPile();
    const std::vector<HandIn> added(m_submissions.handIns.begin() + known,
                                    m_submissions.handIns.end());
    // Dropping the same files again on another day is no duplicate worth a word.
    std::erase_if(m_kept, [&](const HandIn& it) {
        return std::ranges::count(added, it.work, &HandIn::work) > 0;
    });
    keep([&] {
        for (const std::size_t index : findHandInsFor(m_lesson, added))
            m_shelf.add(added[index]);
    });
    m_cleared.reset();
    setShown(true);
}

void MarkBook::addFiles(const QStringList& paths) {
    gather([&] {
        for (const QString& path : paths.mid(0, maxHandIns + 1))
            m_submissions.addFile(path);
    });
}

void MarkBook::add(const QByteArray& bytes, const QString& source) {
    gather([&] { m_submissions.add(bytes, source); });
}

void MarkBook::askForFiles() {
    platform::askWhichToOpen(this, m_services.recentFiles()->folder(),
                             [this](const QStringList& paths) { addFiles(paths); });
}

void MarkBook::addCodes(const QString& text) {
    if (text.contains(u"#data=", Qt::CaseInsensitive))
        add(text.toUtf8(), tr("The pasted text"));
    else
        m_services.notices()->showError(
            tr("That is not a pupil’s code. Each begins with “fanlight:#data=”."));
}

void MarkBook::close() {
    m_isShown = m_isLoaded = false;
    m_cleared.reset();
    forget();
}

void MarkBook::clear() {
    m_cleared = {handIns(), m_verdicts};
    for (const std::size_t index : findHandInsFor(m_lesson, m_cleared->handIns))
        m_shelf.remove(m_cleared->handIns[index].work.id);
    forget();
}

void MarkBook::undoClear() {
    if (!m_cleared)
        return;
    const MarkingShelf::Contents cleared = *m_cleared;
    gather([&] { m_submissions.handIns = cleared.handIns; });
    m_verdicts = cleared.verdicts;
    keep([this] {
        for (const auto& [key, verdict] : m_verdicts)
            m_shelf.judge(key.first, key.second, verdict);
    });
    markAll();
}

void MarkBook::forget() {
    m_kept.clear();
    m_submissions = {};
    m_verdicts.clear();
    m_row = m_column = 0;
    markAll();
}

void MarkBook::markAll() {
    try {
        const std::vector<HandIn> all = handIns();
        if (!all.empty() && m_marked != m_lesson) {
            checkReady(m_lesson);
            m_marked = m_lesson;
        }
        m_marking = all.empty() ? Marking() : mark(m_marked, all, m_verdicts);
    } catch (const files::InputError& error) {
        m_marking = {.problems = {error.message()}};
    }
    QList<QuestionColumn> columns;
    for (const int slide : m_marking.questions) {
        const int right = countOf(m_marking, slide, Verdict::Right);
        const auto judged = std::ssize(m_marking.pupils) -
                            countOf(m_marking, slide, Verdict::Open) -
                            countOf(m_marking, slide, Verdict::Unmarked);
        columns.append(
            {slide, judged > 0 ? model::withUnit(model::number(100.0 * right / judged, 0), u"%"_s)
                               : QString()});
    }
    m_columns.set(columns);
    QList<PupilRow> rows;
    for (const MarkedPupil& each : m_marking.pupils) {
        rows.append(
            {m_marked.usesNumbers() ? tr("%L1  %2").arg(each.pupil).arg(each.name) : each.name,
             tr("%L1 / %L2").arg(each.score).arg(m_marking.outOf)});
        for (const int slide : m_marking.questions) {
            rows.last().answers.append(each.marks[slide].shown.left(40).simplified());
            rows.last().verdicts.append(nameOf(each.marks[slide].verdict));
        }
    }
    m_pupils.set(rows);
    select(m_row, m_column);
}

void MarkBook::select(int row, int column) {
    constexpr std::size_t mostMistakes = 3;
    m_row = std::max(0, std::min<int>(row, std::ssize(m_marking.pupils) - 1));
    m_column = std::max(0, std::min(column, columnCount() - 1));
    QList<MistakeRow> rows;
    m_stage.clear();
    m_pad.setTask(nullptr);
    if (!isEmpty()) {
        for (const auto& [answer, count] : mistakesOn(m_marking, slideIndex()))
            if (rows.size() < static_cast<qsizetype>(mostMistakes))
                rows.append(
                    {answer.simplified(), count, 1.0 * count / std::ssize(m_marking.pupils)});
        m_services.notices()->attempt([&] {
            if (slide().kind().input == Input::Drawing) {
                m_pad.setTask(workOutKey(slide(), pupil().pupil).task);
                m_pad.show(pupil().marks[slideIndex()].answer.drawing, true);
                return m_pad.giveFeedback(kit::RayPad::Feedback::Light);
            }
            const Exhibit left =
                withChanges(pictureFor(slide(), pupil().pupil),
                            pupil().marks[slideIndex()].answer.changes, maskOf(slide()));
            if (slide().hasPicture)
                m_stage.show(left, left, {.controls = QStringList()});
        });
    }
    m_mistakes.set(rows);
    emit changed();
}

QString MarkBook::summary() const {
    if (isEmpty())
        return {};
    double total = 0;
    int open = 0;
    for (const MarkedPupil& each : m_marking.pupils) {
        total += each.score;
        open += each.open;
    }
    const QString scores = tr("Handed in: %L1. Mean score: %2 out of %L3.")
                               .arg(m_marking.pupils.size())
                               .arg(model::number(total / std::ssize(m_marking.pupils), 1))
                               .arg(m_marking.outOf);
    return open > 0 ? scores + u' ' + tr("Answers left for you to mark: %L1.").arg(open) : scores;
}

QString MarkBook::question() const {
    return isEmpty() ? QString()
                     : tr("%L1.  %2")
                           .arg(slideIndex() + 1)
                           .arg(filledIn(slide().note, slide(), pupil().pupil));
}

QString MarkBook::given() const {
    if (isEmpty())
        return {};
    const Mark& mark = pupil().marks[slideIndex()];
    return tr("%1: %2").arg(pupil().name, mark.shown.isEmpty() ? tr("no answer")
                                          : mark.answer.option && !mark.mistake.isEmpty()
                                              ? filledIn(mark.mistake, slide(), pupil().pupil)
                                              : mark.shown);
}

QString MarkBook::remark() const {
    return isEmpty() ? QString() : pupil().marks[slideIndex()].remark;
}

QString MarkBook::key() const {
    return isEmpty() ? QString() : keyFor(slide(), pupil().pupil);
}

QString MarkBook::verdict() const {
    return isEmpty() ? QString() : nameOf(pupil().marks[slideIndex()].verdict);
}

void MarkBook::judge(bool right) {
    if (isEmpty())
        return;
    const bool wasOpen = isForTeacher(pupil().marks[slideIndex()].verdict);
    const Verdict verdict = right ? Verdict::Right : Verdict::Wrong;
    m_verdicts[{pupil().id, pupil().marks[slideIndex()].key}] = verdict;
    keep([&] { m_shelf.judge(pupil().id, pupil().marks[slideIndex()].key, verdict); });
    // Written answers are read down the class, so the next one comes up.
    for (int row = m_row + 1; wasOpen && row < std::ssize(m_marking.pupils); ++row) {
        if (isForTeacher(m_marking.pupils[row].marks[slideIndex()].verdict)) {
            m_row = row;
            break;
        }
    }
    markAll();
}

void MarkBook::saveCsv() {
    m_services.saveAs(platform::fileNameFor(tr("%1, marks").arg(m_marked.title), u"csv"_s),
                      [bytes = markBookOf(m_marked, m_marking)](const QString& path) {
                          files::writeFile(path, bytes);
                      });
}

} // namespace fanlight::classroom
