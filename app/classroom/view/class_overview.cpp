#include "app/classroom/view/class_overview.h"

#include "app/classroom/typed_date.h"
#include "app/classroom/view/school_words.h"
#include "app/platform/file_dialog.h"
#include "model/files/storage.h"

namespace fanlight::classroom {

void Weaknesses::show(const Attainment& attainment) {
    constexpr int most = 4;
    QList<BarRow> skills;
    for (const auto& [name, marks] : rankSkills(attainment))
        skills.append({tr("%1  %2").arg(percentText(marks), name), marks.share()});
    m_skills.set(skills.mid(0, most));
    QList<BarRow> slips;
    const std::vector<Mistake> ranked = rankSlips(attainment);
    for (const auto& [name, count] : ranked)
        slips.append(
            {tr("%L1 × %2").arg(count).arg(name), 1.0 * count / std::max(1, ranked.front().count)});
    m_slips.set(slips.mid(0, most));
}

ClassOverview::ClassOverview(kit::Services& services, MarkKeeper& keeper, QObject* parent)
    : QObject(parent), m_services(services), m_keeper(keeper) {
    connect(&keeper, &MarkKeeper::changed, this, &ClassOverview::reload);
    connect(&m_grid, &MarkGrid::selected, this, &ClassOverview::follow);
}

void ClassOverview::setShown(bool shown) {
    m_isShown = shown;
    if (!shown)
        return;
    m_keeper.sync();
    reload();
}

void ClassOverview::showClass(const QString& id) {
    m_group = {id};
    reload();
}

QStringList ClassOverview::classes() const {
    QStringList names;
    std::ranges::transform(m_classes, std::back_inserter(names), nameClass);
    return names;
}

int ClassOverview::current() const {
    return static_cast<int>(std::ranges::find(m_classes, m_group.id, &SchoolClass::id) -
                            m_classes.begin());
}

void ClassOverview::setCurrent(int index) {
    if (index >= 0 && index < std::ssize(m_classes))
        showClass(m_classes[index].id);
}

void ClassOverview::reload() {
    if (!m_isShown)
        return;
    const auto columns = std::ssize(m_homework);
    const bool isAnother = m_group.name.isEmpty();
    m_homework.clear();
    m_services.notices()->attempt([this] {
        const MarkBook& book = m_keeper.book();
        const std::vector<Homework> all = book.allHomework();
        m_classes = book.classes();
        if (std::ranges::count(all, QString(), &Homework::classId) > 0)
            m_classes.emplace_back();
        m_group = m_classes.empty() ? SchoolClass() : m_classes[current() % m_classes.size()];
        for (const Homework& homework : all)
            if (homework.classId == m_group.id)
                m_homework.push_back({homework, book.resultsOf(homework.id)});
    });
    QSet<QString> strangers;
    for (HomeworkResults& column : m_homework) {
        for (Result& result : column.results) {
            if (!result.pupilId.isEmpty())
                continue;
            result.pupilId = u'?' + result.name.toCaseFolded();
            if (!strangers.contains(result.pupilId))
                m_group.pupils.push_back(
                    {.firstName = result.name, .id = result.pupilId, .joined = QDate(9999, 1, 1)});
            strangers.insert(result.pupilId);
        }
    }
    m_rows = m_group.present();
    publish();
    if (isAnother || columns != std::ssize(m_homework))
        m_grid.place(m_grid.row(), m_grid.columnCount() - 1);
    follow();
}

void ClassOverview::publish() {
    QList<GridColumn> columns;
    Attainment attainment;
    QList<GridRow> rows;
    std::vector<Attainment::Marks> totals(m_rows.size());
    for (const Pupil& pupil : m_rows)
        rows.append({m_group.nameOf(pupil)});
    for (const auto& [homework, results] : m_homework) {
        Attainment::Marks marks;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const Result* result = findResult(results, m_rows[row].id);
            if (result == nullptr) {
                const bool isMissing = homework.isOverdueFrom(m_rows[row]);
                rows[row].texts.append(isMissing ? tr("missing") : QString());
                rows[row].verdicts.append(isMissing ? u"missing"_s : u"blank"_s);
                continue;
            }
            const QString score = tr("%L1/%L2").arg(result->score).arg(result->outOf);
            rows[row].texts.append(homework.isLate(result->time) ? tr("%1 late").arg(score)
                                                                 : score);
            rows[row].verdicts.append(result->open > 0 ? u"open"_s : u"scored"_s);
            attainment += result->attainment;
            for (Attainment::Marks* sum : {&marks, &totals[row]})
                *sum = {sum->earned + result->score, sum->outOf + result->marked().outOf};
        }
        columns.append({nameLesson(homework), percentText(marks)});
    }
    for (qsizetype row = 0; row < rows.size(); ++row)
        rows[row].score = percentText(totals[row]);
    m_grid.set(columns, rows);
    m_ofClass.show(attainment);
}

void ClassOverview::follow() {
    Attainment attainment;
    for (const HomeworkResults& column : m_homework)
        if (const Result* result =
                m_rows.empty() ? nullptr : findResult(column.results, m_rows[m_grid.row()].id))
            attainment += result->attainment;
    m_ofPupil.show(attainment);
    emit changed();
}

const HomeworkResults* ClassOverview::picked() const {
    return m_grid.column() < std::ssize(m_homework) ? &m_homework[m_grid.column()] : nullptr;
}

QString ClassOverview::pupil() const {
    return m_grid.row() < std::ssize(m_rows) ? m_group.nameOf(m_rows[m_grid.row()]) : QString();
}

QString ClassOverview::pupilSummary() const {
    if (m_grid.row() >= std::ssize(m_rows))
        return {};
    const Pupil& own = m_rows[m_grid.row()];
    int done = 0;
    int late = 0;
    int missing = 0;
    for (const auto& [homework, results] : m_homework) {
        const Result* result = findResult(results, own.id);
        done += result != nullptr ? 1 : 0;
        late += result != nullptr && homework.isLate(result->time) ? 1 : 0;
        missing += result == nullptr && homework.isOverdueFrom(own) ? 1 : 0;
    }
    return tr("Handed in: %L1. Late: %L2. Missing: %L3.").arg(done).arg(late).arg(missing);
}

QString ClassOverview::homework() const {
    return picked() != nullptr ? nameLesson(picked()->homework) : QString();
}

QString ClassOverview::homeworkSummary() const {
    if (picked() == nullptr)
        return {};
    int done = 0;
    int owed = 0;
    int open = 0;
    for (const Pupil& each : m_rows) {
        const Result* result = findResult(picked()->results, each.id);
        done += result != nullptr ? 1 : 0;
        owed += result != nullptr || picked()->homework.isOwedBy(each) ? 1 : 0;
        open += result != nullptr ? result->open : 0;
    }
    const QString count = tr("Handed in: %L1 of %L2.").arg(done).arg(owed);
    return open > 0 ? count + u' ' + tr("Answers left for you to mark: %L1.").arg(open) : count;
}

QString ClassOverview::due() const {
    return picked() != nullptr ? dayText(picked()->homework.due) : QString();
}

QString ClassOverview::typeDue(const QString& text) {
    const TypedDate typed = readTypedDate(text, QDate::currentDate());
    if (picked() != nullptr && typed.problem.isEmpty())
        m_keeper.edit([homework = picked()->homework, &typed](MarkBook& book) mutable {
            homework.due = typed.date;
            book.putHomework(homework);
        });
    return typed.problem;
}

void ClassOverview::openHomework() {
    if (picked() != nullptr)
        emit homeworkWanted(QString(picked()->homework.id),
                            m_rows.empty() ? QString() : QString(m_rows[m_grid.row()].id));
}

void ClassOverview::removeClass() {
    if (!m_classes.empty())
        m_keeper.remove(nameClass(m_group),
                        [id = m_group.id](MarkBook& book) { return book.removeClass(id); });
}

void ClassOverview::saveTable(const QString& suffix) {
    const Table table = tabulateClass(m_group, m_homework);
    m_services.saveAs(
        platform::fileNameFor(tr("%1, marks").arg(nameClass(m_group)), suffix),
        [table](const QString& path) { files::writeFile(path, writeTable(table, path)); });
}

} // namespace fanlight::classroom
