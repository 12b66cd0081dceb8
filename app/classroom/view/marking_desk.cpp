#include "app/classroom/view/marking_desk.h"

#include "app/classroom/formats/filing.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/formats/mark_tables.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/view/marked_work.h"
#include "app/classroom/view/school_words.h"
#include "app/platform/file_dialog.h"
#include "model/files/storage.h"
#include "model/text/text_length.h"

namespace fanlight::classroom {

MarkingDesk::MarkingDesk(kit::Services& services, MarkKeeper& keeper, const Lesson& open,
                         QObject* parent)
    : QObject(parent), m_services(services), m_keeper(keeper), m_open(open) {
    connect(&keeper, &MarkKeeper::changed, this, &MarkingDesk::reload);
}

void MarkingDesk::show(const QString& homeworkId, const QString& pupilId) {
    close();
    m_isShown = true;
    const QString before = m_wantedId;
    m_keeper.edit([&](MarkBook& book) {
        if (!homeworkId.isEmpty()) {
            m_wantedId = homeworkId;
        } else if (!m_open.slides.empty()) {
            migrateMarking(book, m_services.settings().folder() + u"/marking"_s, m_open);
            const std::vector<Homework> set = book.findSettingsOf(m_open);
            if (std::ranges::count(set, m_wantedId, &Homework::id) == 0)
                m_wantedId = set.empty() ? QString() : set.back().id;
        } else if (const std::vector<Homework> all = book.allHomework();
                   !all.empty() && !book.findHomework(m_wantedId)) {
            m_wantedId = all.back().id;
        }
        if (m_wantedId != before)
            m_problems.clear();
    });
    const Result* own = pupilId.isEmpty() ? nullptr : findResult(m_marked.results, pupilId);
    m_grid.select(own != nullptr ? static_cast<int>(own - m_marked.results.data()) : 0, 0);
}

void MarkingDesk::close() {
    m_review.finishComment();
    m_isShown = false;
}

void MarkingDesk::reload() {
    if (!m_isShown)
        return;
    const QString picked = isEmpty() ? QString() : marking().pupils[m_grid.row()].id;
    m_marked = {};
    m_settingIds.clear();
    m_classNames.clear();
    m_isOutdated = false;
    try {
        MarkBook& book = m_keeper.book();
        // The first hand-in may have come by itself.
        if (const std::vector<Homework> set = book.findSettingsOf(m_open);
            m_wantedId.isEmpty() && !set.empty())
            m_wantedId = set.back().id;
        m_marked = book.markHomework(m_wantedId);
        for (const Homework& homework : book.findSettingsOf(isSet() ? m_marked.lesson : m_open)) {
            m_settingIds.append(homework.id);
            m_classNames.append(nameClass(book.findClass(homework.classId)));
        }
        Lesson open = m_open;
        open.pupils = m_marked.lesson.pupils;
        m_isOutdated =
            std::ranges::count(book.findSettingsOf(open), homeworkId(), &Homework::id) > 0 &&
            jsonOf(open) != jsonOf(m_marked.lesson);
    } catch (const files::InputError& error) {
        m_marked.marking.problems = {error.message()};
    }
    publish();
    // Hand-ins from another window must not change whose answer is being marked.
    if (const auto row = std::ranges::find(marking().pupils, picked, &MarkedPupil::id);
        row != marking().pupils.end())
        m_grid.place(static_cast<int>(row - marking().pupils.begin()), m_grid.column());
    m_review.follow();
    emit changed();
}

void MarkingDesk::publish() {
    QList<GridColumn> columns;
    for (const int slide : marking().questions) {
        Attainment::Marks marks;
        for (const MarkedPupil& pupil : marking().pupils) {
            marks.earned += pupil.marks[slide].earned;
            marks.outOf +=
                isForTeacher(pupil.marks[slide].verdict) ? 0 : std::max(1, marking().worth[slide]);
        }
        columns.append({tr("Q%L1").arg(slide + 1), percentText(marks)});
    }
    QList<GridRow> rows;
    for (const MarkedPupil& each : marking().pupils) {
        const Result& result = m_marked.results[rows.size()];
        const QString name = m_marked.group.id.isEmpty() && m_marked.lesson.usesNumbers()
                                 ? tr("%L1  %2").arg(each.pupil).arg(each.name)
                                 : each.name;
        rows.append({!m_marked.counts(rows.size())           ? tr("%1 (replaced)").arg(name)
                     : m_marked.homework.isLate(result.time) ? tr("%1 (late)").arg(name)
                                                             : name,
                     tr("%L1 / %L2").arg(each.score).arg(marking().outOf)});
        for (const int slide : marking().questions) {
            const Mark& mark = each.marks[slide];
            rows.last().texts.append(
                marking().worth[slide] > 1 && !isForTeacher(mark.verdict) &&
                        mark.verdict != Verdict::Blank
                    ? tr("%L1 of %L2").arg(mark.earned).arg(marking().worth[slide])
                    : mark.shown.left(40).simplified());
            rows.last().verdicts.append(stateOf(mark));
        }
    }
    m_grid.set(columns, rows);
}

void MarkingDesk::takeIn(const Submissions& submissions) {
    m_review.finishComment();
    const QString shownId = m_isShown ? homeworkId() : QString();
    Filed filed;
    m_keeper.edit([&](MarkBook& book) {
        filed = fileHandIns(book, submissions.handIns, m_open.slides.empty() ? nullptr : &m_open,
                            shownId);
    });
    const QStringList problems = submissions.problems + filed.problems;
    if (filed.homeworkIds.isEmpty() && !m_isShown) {
        if (!problems.isEmpty())
            m_services.notices()->showWarnings(problems);
        return;
    }
    if (!filed.homeworkIds.isEmpty() && !filed.homeworkIds.contains(shownId))
        show(filed.homeworkIds.first());
    m_problems = problems;
    if (filed.homeworkIds.size() > 1) {
        m_services.notices()->showMessage(tr("New hand-ins: %L1, for %L2 pieces of homework. The "
                                             "mark book has them all.")
                                              .arg(filed.added)
                                              .arg(filed.homeworkIds.size()));
    } else if (filed.added == 0 && filed.known > 0) {
        m_services.notices()->showMessage(tr("The mark book had those hand-ins already."));
    }
    emit wanted();
    emit changed();
}

void MarkingDesk::addFiles(const QStringList& paths) {
    Submissions submissions;
    for (const QString& path : paths.mid(0, maxHandIns + 1))
        submissions.addFile(path);
    takeIn(submissions);
}

void MarkingDesk::add(const QByteArray& bytes, const QString& source) {
    Submissions submissions;
    submissions.add(bytes, source);
    takeIn(submissions);
}

void MarkingDesk::askForFiles() {
    platform::askWhichToOpen(this, m_services.recentFiles()->folder(),
                             [this](const QStringList& paths) { addFiles(paths); });
}

void MarkingDesk::addCodes(const QString& text) {
    if (text.contains(u"#data=", Qt::CaseInsensitive))
        add(text.toUtf8(), tr("The pasted text"));
    else
        m_services.notices()->showError(
            tr("That is not a pupil’s code. Each begins with “fanlight:#data=”."));
}

QString MarkingDesk::title() const {
    if (!isSet())
        return {};
    const QString title = nameLesson(m_marked.homework);
    return m_marked.group.id.isEmpty() ? title : tr("%1: %2").arg(m_marked.group.name, title);
}

QString MarkingDesk::summary() const {
    QStringList sentences;
    if (m_marked.homework.due.isValid())
        sentences << tr("Due on %1.").arg(dayText(m_marked.homework.due));
    if (isEmpty())
        return sentences.join(u' ');
    double total = 0;
    int open = 0;
    int count = 0;
    for (std::size_t index = 0; const MarkedPupil& each : marking().pupils) {
        if (!m_marked.counts(index++))
            continue;
        total += each.score;
        open += each.open;
        ++count;
    }
    sentences.prepend(tr("Handed in: %L1. Mean score: %2 out of %L3.")
                          .arg(count)
                          .arg(model::number(total / std::max(1, count), 1))
                          .arg(marking().outOf));
    if (open > 0)
        sentences << tr("Answers left for you to mark: %L1.").arg(open);
    return sentences.join(u' ');
}

QString MarkingDesk::missing() const {
    QStringList absent;
    for (const Pupil& pupil : m_marked.missing())
        absent.append(m_marked.group.nameOf(pupil));
    QStringList strangers;
    for (const Result& result : m_marked.results)
        if (result.pupilId.isEmpty() && !m_marked.group.id.isEmpty())
            strangers.append(result.name);
    QStringList lines;
    if (!absent.isEmpty())
        lines << (m_marked.homework.due >= QDate::currentDate() ? tr("Not in yet (%L1): %2.")
                                                                : tr("Missing (%L1): %2."))
                     .arg(absent.size())
                     .arg(absent.join(tr(", ")));
    if (!strangers.isEmpty())
        lines << tr("Not matched to the class list: %1. Pick their work, and choose “This is…”.")
                     .arg(strangers.join(tr(", ")));
    return lines.join(u'\n');
}

void MarkingDesk::useOpenLesson() {
    m_keeper.edit([this](MarkBook& book) {
        Lesson open = m_open;
        open.pupils = std::max(open.pupils, m_marked.lesson.pupils);
        checkReady(open);
        book.putLesson(homeworkId(), open);
    });
}

std::vector<Pupil> MarkingDesk::listOwners() const {
    std::vector<Pupil> pupils = m_marked.group.present();
    std::stable_partition(pupils.begin(), pupils.end(), [this](const Pupil& it) {
        return findResult(m_marked.results, it.id) == nullptr;
    });
    return pupils;
}

QStringList MarkingDesk::owners() const {
    QStringList names;
    for (const Pupil& pupil : listOwners())
        names.append(m_marked.group.nameOf(pupil));
    return names;
}

void MarkingDesk::giveTo(int owner) {
    const std::vector<Pupil> pupils = listOwners();
    if (isEmpty() || owner < 0 || owner >= std::ssize(pupils))
        return;
    m_problems.clear();
    m_keeper.edit([&, work = marking().pupils[m_grid.row()].id](MarkBook& book) {
        book.setOwner(homeworkId(), work, pupils[owner].id);
    });
}

void MarkingDesk::removeHandIn() {
    if (isEmpty())
        return;
    m_review.finishComment();
    const MarkedPupil pupil = marking().pupils[m_grid.row()];
    m_keeper.remove(tr("%1’s hand-in").arg(pupil.name),
                    [&](MarkBook& book) { return book.removeHandIn(homeworkId(), pupil.id); });
}

void MarkingDesk::clear() {
    m_review.finishComment();
    m_problems.clear();
    if (isSet())
        m_keeper.remove(title(),
                        [this](MarkBook& book) { return book.removeHomework(homeworkId()); });
    emit changed();
}

QString MarkingDesk::fileName(const QString& pattern, const QString& suffix) const {
    return platform::fileNameFor(pattern.arg(model::charactersWithin(title(), 44)), suffix);
}

void MarkingDesk::saveTable(const QString& suffix) {
    m_review.finishComment();
    m_services.saveAs(fileName(tr("%1, marks"), suffix),
                      [table = tabulateHomework(m_marked)](const QString& path) {
                          files::writeFile(path, writeTable(table, path));
                      });
}

void MarkingDesk::returnWork(bool isOneFile) {
    m_review.finishComment();
    m_services.saveAs(fileName(tr("%1, marked"), isOneFile ? u"pdf"_s : u"zip"_s),
                      [marked = m_marked, isOneFile](const QString& path) {
                          files::writeFile(path, isOneFile ? printMarkedWork(marked)
                                                           : zipMarkedWork(marked));
                      });
}

} // namespace fanlight::classroom
