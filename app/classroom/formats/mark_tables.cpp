#include "app/classroom/formats/mark_tables.h"

#include "app/classroom/formats/workbook.h"
#include "model/files/csv.h"

namespace fanlight::classroom {

namespace {

QVariantList pupilHeadings() {
    return {tr("First name"), tr("Last name"), tr("Email address")};
}

QVariantList pupilCells(const Pupil* pupil) {
    return pupil != nullptr ? QVariantList{pupil->firstName, pupil->lastName, pupil->email}
                            : QVariantList(3);
}

} // namespace

Table tabulateMarking(const Lesson& lesson, const Marking& marking) {
    Table rows{{tr("Name"), tr("Number"), tr("Score"), tr("Out of"), tr("Left to mark")}};
    for (const int slide : marking.questions)
        rows[0] << (lesson.slides[slide].kind().carriesMark ? tr("Q%1 mark") : tr("Q%1 prediction"))
                       .arg(slide + 1)
                << tr("Q%1 answer").arg(slide + 1);
    for (const MarkedPupil& pupil : marking.pupils) {
        rows.append({pupil.name, pupil.pupil, pupil.score, marking.outOf, pupil.open});
        for (const int slide : marking.questions) {
            const Mark& mark = pupil.marks[slide];
            rows.last() << (isForTeacher(mark.verdict) ? QVariant() : QVariant(mark.earned))
                        << (mark.number ? QVariant(*mark.number) : QVariant(mark.shown));
        }
    }
    return rows;
}

Table tabulateHomework(const MarkedHomework& marked) {
    Table answers = tabulateMarking(marked.lesson, marked.marking);
    const bool hasClass = !marked.group.id.isEmpty();
    const auto hasComment = [](const MarkedPupil& it) {
        return std::ranges::any_of(it.marks,
                                   [](const Mark& mark) { return !mark.comment.isEmpty(); });
    };
    if (!hasClass && std::ranges::none_of(marked.marking.pupils, hasComment))
        return answers;
    Table rows{answers[0] + pupilHeadings() + QVariantList{tr("Status"), tr("Feedback comments")}};
    for (qsizetype index = 0; index < std::ssize(marked.results); ++index) {
        const Result& result = marked.results[index];
        const Pupil* pupil = marked.group.findById(result.pupilId);
        // An import takes a pupil's last row, so only the one that counts has their address.
        const bool counts = marked.counts(index);
        QStringList comments;
        for (const int slide : marked.marking.questions)
            if (const QString& text = marked.marking.pupils[index].marks[slide].comment;
                !text.isEmpty())
                comments.append(tr("Q%1: %2").arg(QString::number(slide + 1), text.simplified()));
        rows.append(answers[index + 1] + pupilCells(counts ? pupil : nullptr) +
                    QVariantList{!counts                               ? tr("Replaced")
                                 : marked.homework.isLate(result.time) ? tr("Late")
                                                                       : tr("Handed in"),
                                 comments.join(u' ')});
    }
    for (const Pupil& pupil : marked.missing()) {
        QVariantList row{pupil.name(), pupil.number, {}, marked.marking.outOf};
        row.resize(answers[0].size());
        rows.append(
            row + pupilCells(&pupil) +
            QVariantList{marked.homework.isOverdueFrom(pupil) ? tr("Missing") : tr("Not in yet"),
                         {}});
    }
    return rows;
}

Table tabulateClass(const SchoolClass& group, const std::vector<HomeworkResults>& all) {
    Table rows{pupilHeadings()};
    for (const auto& [homework, results] : all)
        rows[0]
            << (results.empty()
                    ? homework.title
                    : tr("%1 (out of %2)").arg(homework.title, QString::number(results[0].outOf)));
    rows[0] << tr("Missing") << tr("Late") << tr("Left to mark");
    for (const Pupil& pupil : group.present()) {
        rows.append(pupilCells(&pupil));
        int missing = 0;
        int late = 0;
        int open = 0;
        for (const auto& [homework, results] : all) {
            const Result* result = findResult(results, pupil.id);
            rows.last() << (result != nullptr ? QVariant(result->score) : QVariant());
            missing += result == nullptr && homework.isOverdueFrom(pupil) ? 1 : 0;
            late += result != nullptr && homework.isLate(result->time) ? 1 : 0;
            open += result != nullptr ? result->open : 0;
        }
        rows.last() << missing << late << open;
    }
    return rows;
}

QByteArray writeTable(const Table& table, const QString& path) {
    return path.endsWith(u".xlsx", Qt::CaseInsensitive) ? writeWorkbook(table)
                                                        : files::writeCsv(table);
}

} // namespace fanlight::classroom
