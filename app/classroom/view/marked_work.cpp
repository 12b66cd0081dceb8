#include "app/classroom/view/marked_work.h"

#include "app/classroom/slide_values.h"
#include "app/classroom/view/pages.h"
#include "app/classroom/view/printed_picture.h"
#include "app/platform/file_dialog.h"

#include <QRegularExpression>

namespace fanlight::classroom {

namespace {

QString describeMarks(const Mark& mark, int worth) {
    if (isForTeacher(mark.verdict))
        return tr("Not marked yet.");
    if (worth > 0)
        return tr("Marks: %L1 of %L2.").arg(mark.earned).arg(worth);
    return mark.verdict == Verdict::Right ? tr("Your prediction was right. It carries no mark.")
                                          : tr("A prediction carries no mark.");
}

/// What is the same for many pupils is worked out once.
class MarkedWorkPrinter {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::MarkedWorkPrinter)

public:
    explicit MarkedWorkPrinter(const MarkedHomework& marked) : m_marked(marked) {}

    void print(Pages& pages, const MarkedPupil& pupil) {
        using model::Role;
        pages.newSheet(pupil.name);
        pages.write(m_marked.lesson.title, 28);
        pages.skip(6);
        pages.write((pupil.open > 0
                         ? tr("%3: %L1 out of %L2 so far. Some answers are not marked yet.")
                         : tr("%3: %L1 out of %L2"))
                        .arg(pupil.score)
                        .arg(m_marked.marking.outOf)
                        .arg(pupil.name),
                    22);
        for (const int index : m_marked.marking.questions) {
            const Slide& slide = m_marked.lesson.slides[index];
            const Mark& mark = pupil.marks[index];
            const bool isDrawn = slide.kind().input == Input::Drawing;
            printQuestion(
                pages, tr("%L1.  %2").arg(index + 1).arg(filledIn(slide.note, slide, pupil.pupil)),
                isDrawn && !mark.answer.drawing.isEmpty()
                    ? printTask(*workOutKey(slide, pupil.pupil).task, true, pages.width(),
                                mark.answer.drawing)
                    : PrintedPicture(),
                4 * Pages::textSize);
            if (!isDrawn || mark.verdict != Verdict::Right)
                pages.write((isDrawn && !mark.shown.isEmpty() ? u"%1."_s : tr("Your answer: %1"))
                                .arg(describeAnswer(mark, slide, pupil.pupil)));
            pages.write(describeMarks(mark, m_marked.marking.worth[index]), Pages::textSize,
                        mark.verdict == Verdict::Right ? Role::P : Role::Loss);
            if (!mark.comment.isEmpty())
                pages.write(tr("Your teacher says: %1").arg(mark.comment), Pages::textSize,
                            Role::Blue);
            if (mark.verdict == Verdict::Right)
                continue;
            if (isDrawn && !mark.hint.isEmpty())
                pages.write(mark.hint, 16, Role::Muted);
            const std::pair place(index, slide.isPersonal() ? pupil.pupil : 1);
            if (!m_keys.contains(place))
                m_keys[place] = keyFor(slide, pupil.pupil);
            if (!m_keys[place].isEmpty())
                pages.write(tr("The answer: %1").arg(m_keys[place]), 16, Role::Muted);
        }
    }

private:
    const MarkedHomework& m_marked;
    std::map<std::pair<int, int>, QString> m_keys;
};

} // namespace

QByteArray printMarkedWork(const MarkedHomework& marked) {
    MarkedWorkPrinter printer(marked);
    return printPdf(marked.lesson.title, [&](Pages& pages) {
        for (const MarkedPupil& pupil : marked.marking.pupils)
            printer.print(pages, pupil);
    });
}

QByteArray zipMarkedWork(const MarkedHomework& marked) {
    static const QRegularExpression moodle(uR"([^/]*_\d+_assignsubmission_)"_s);
    MarkedWorkPrinter printer(marked);
    ZipFiles files;
    QSet<QString> names;
    for (const MarkedPupil& pupil : marked.marking.pupils) {
        const QString sender = moodle.match(marked.sources[std::ssize(files)]).captured();
        const QString stem = sender.isEmpty() ? platform::fileNameFor(pupil.name, {}).chopped(1)
                                              : sender + u"file_"_s + tr("Marked");
        QString name = stem;
        for (int count = 2; names.contains(name.toCaseFolded()); ++count)
            name = u"%1 %2"_s.arg(stem, QString::number(count));
        names.insert(name.toCaseFolded());
        files.emplace_back(name + u".pdf"_s, printPdf(marked.lesson.title, [&](Pages& pages) {
                               printer.print(pages, pupil);
                           }));
    }
    return writeZip(files);
}

} // namespace fanlight::classroom
