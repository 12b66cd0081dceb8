#include "app/classroom/view/worksheet.h"

#include "app/classroom/goal_solver.h"
#include "app/classroom/marking.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/view/practical_paper.h"
#include "app/classroom/view/printed_picture.h"
#include "app/kit/painting/colours.h"
#include "model/questions/drawing/drawing_check.h"

#include <qcustomplot.h>

namespace fanlight::classroom {

using namespace kit;
using model::Role;

namespace {

constexpr double smallSize = 15;

QString numbered(int number, const Slide& slide, int pupil) {
    return tr("%L1.  %2").arg(number).arg(filledIn(wordsOnPaper(slide), slide, pupil));
}

void printOptions(Pages& pages, const Slide& slide, int pupil) {
    for (int option = 0; option < slide.question.options.size(); ++option) {
        pages.skip(4);
        pages.keepTogether(2 * Pages::textSize);
        pages.painter().setPen(QPen(colourOf(Role::Text), 1));
        pages.painter().setBrush(Qt::NoBrush);
        pages.painter().drawRect(QRectF(pages.take(0).topLeft() + QPointF(2, 4), QSizeF(16, 16)));
        pages.write(letterOf(option) + u"   "_s +
                        filledIn(slide.question.options[option], slide, pupil),
                    Pages::textSize, Role::Text, 30);
    }
}

void printDrawing(Pages& pages, int number, const Slide& slide, int pupil) {
    const auto task = workOutKey(slide, pupil).task;
    printQuestion(pages, numbered(number, slide, pupil), printTask(*task, false, pages.width()),
                  90);
    pages.write(tr("%1  Marks: %L2.").arg(describeTask(*task)).arg(task->marks()), smallSize,
                Role::Muted);
    if (task->wanted.nature)
        pages.rule();
}

void printForPupil(Pages& pages, int number, const Slide& slide, int pupil) {
    const questions::Kind& kind = slide.kind();
    if (kind.input == Input::Drawing)
        return printDrawing(pages, number, slide, pupil);
    const bool hasOptions = kind.input == Input::Options;
    const Exhibit picture = pictureFor(pupilCopyOf(slide), pupil);
    const bool isDrawn = slide.hasPicture && slide.mask.rays != model::RaysShown::All;
    const int lines = kind.linesOnPaper - (isDrawn && kind.input == Input::Paragraph ? 1 : 0);
    printQuestion(pages, numbered(number, slide, pupil),
                  slide.hasPicture ? printedPictureOf(picture, maskOf(slide), pages.width())
                                   : PrintedPicture(),
                  hasOptions ? 30.0 * static_cast<double>(slide.question.options.size())
                             : 38.0 * lines + 40);
    if (hasOptions)
        printOptions(pages, slide, pupil);
    for (int line = 0; line < lines; ++line)
        pages.rule();
    if (const auto* setting = std::get_if<model::FigureSetting>(&picture); kind.isPractical)
        printPracticalPaper(pages, setting->figure->show(setting->values));
    if (kind.input == Input::Number) {
        pages.skip(18);
        pages.write(blankFor(tr("Answer"), slide.question.unit));
    }
    if (countMarks(slide) > 0)
        pages.write(tr("Marks: %L1.").arg(countMarks(slide)), smallSize, Role::Muted);
}

QString describeSolution(const std::optional<GoalSolution>& solution) {
    return solution ? solution->words : tr("A search found no way to meet this goal");
}

QString valuesFor(const Slide& slide, const Register::Entry& pupil) {
    QStringList givens;
    for (const Varied& varied : slide.varied)
        givens.append(filledIn(u"%1 = {%1}"_s.arg(varied.name), slide, pupil.number));
    const Input input = slide.kind().input;
    QStringList parts{givens.join(u", "_s),
                      input == Input::Number ? rightAnswerText(slide, pupil.number)
                      : input == Input::Drawing
                          ? describeOutcome(*workOutKey(slide, pupil.number).task)
                      : input == Input::Picture ? describeSolution(solveGoal(slide, pupil.number))
                                                : QString()};
    parts.removeAll(QString());
    return tr("%1:  %2").arg(pupil.name.isEmpty() ? model::number(pupil.number, 0) : pupil.name,
                             parts.join(u"  →  "_s));
}

/// Those of the class list, or else everyone by number alone.
std::vector<Register::Entry> listPupils(const Lesson& lesson, const PaperOptions& options) {
    std::vector<Register::Entry> pupils = options.pupils;
    for (int number = 1; options.pupils.empty() && number <= lesson.pupils; ++number)
        pupils.push_back({.number = number});
    return pupils;
}

void printForTeacher(Pages& pages, int number, const Slide& slide,
                     const std::vector<Register::Entry>& pupils) {
    Exhibit picture = pictureFor(slide, 1);
    QStringList lines{keyFor(slide, 1)};
    if (slide.kind().input == Input::Picture) {
        const std::optional<GoalSolution> solution = solveGoal(slide, 1);
        picture = withChanges(picture, solution ? solution->changes : Changes(), maskOf(slide));
        lines.prepend((solution ? tr("One solution, which the picture shows. %1.") : u"%1."_s)
                          .arg(describeSolution(solution)));
    }
    lines.removeAll(QString());
    const QString key = lines.join(u'\n');
    printQuestion(pages, numbered(number, slide, 1),
                  slide.kind().input == Input::Drawing
                      ? printTask(*workOutKey(slide, 1).task, true, pages.width())
                  : slide.hasPicture && !slide.kind().isPractical
                      ? printedPictureOf(picture, {}, pages.width())
                      : PrintedPicture(),
                  pages.heightOf(key) + 4 * smallSize);
    if (!key.isEmpty())
        pages.write(pupils.empty() ? key : tr("For pupil %L1: %2").arg(1).arg(key), Pages::textSize,
                    Role::P);
    if (slide.kind().hasTolerance())
        pages.write(tr("It counts within %1.")
                        .arg(amountText(slide.question.tolerance,
                                        slide.question.isPercent ? u"%"_s : slide.question.unit)),
                    smallSize, Role::Muted);
    if (pupils.empty())
        return;
    QStringList values;
    for (const Register::Entry& pupil : pupils)
        values.append(valuesFor(slide, pupil));
    pages.skip(8);
    pages.keepTogether(5 * smallSize);
    pages.write(tr("For each pupil"), smallSize, Role::Muted);
    pages.writeColumns(values, smallSize);
}

std::vector<Slide> listPrinted(const Lesson& lesson, const PaperOptions& options) {
    std::vector<Slide> slides = lesson.slides;
    std::erase_if(slides, [&](const Slide& it) { return options.leftOut.contains(it.id); });
    return slides;
}

void printSheet(Pages& pages, const Lesson& lesson, const PaperOptions& options,
                const Register::Entry& pupil) {
    const std::vector<Slide> slides = listPrinted(lesson, options);
    const auto isPractical = [](const Slide& it) { return it.kind().isPractical; };
    const QString number = options.isOneEach ? tr("Number: %L1").arg(pupil.number)
                           : std::ranges::any_of(slides, isPractical) ? tr("Number: ______")
                                                                      : QString();
    pages.newSheet(!options.isOneEach ? QString() : pupil.name.isEmpty() ? number : pupil.name);
    pages.write(lesson.title, 28);
    pages.skip(10);
    pages.write(tr("Name: %1").arg(pupil.name.isEmpty() ? QString(30, u'_') : pupil.name) +
                    u"      "_s + number,
                Pages::textSize, Role::Muted);
    for (int count = 1; const Slide& slide : slides)
        printForPupil(pages, count++, slide, pupil.number);
}

void printKey(Pages& pages, const Lesson& lesson, const PaperOptions& options) {
    pages.newSheet(tr("Answer key"));
    pages.write(lesson.title, 28);
    pages.write(tr("Answer key"), Pages::textSize, Role::Muted);
    for (int count = 1; const Slide& slide : listPrinted(lesson, options))
        printForTeacher(pages, count++, slide,
                        slide.kind().isPractical || (options.isOneEach && slide.isPersonal())
                            ? listPupils(lesson, options)
                            : std::vector<Register::Entry>());
}

Register::Entry findFirstPupil(const Lesson& lesson, const PaperOptions& options) {
    return options.isOneEach ? listPupils(lesson, options).front() : Register::Entry();
}

} // namespace

QString wordsOnPaper(const Slide& slide) {
    if (!slide.onPaper.trimmed().isEmpty())
        return slide.onPaper;
    QString text = slide.note;
    const auto reword = [&](const QString& onScreen, const QString& onPaper) {
        const QRegularExpression word(uR"(\b(%1)\b)"_s.arg(onScreen),
                                      QRegularExpression::CaseInsensitiveOption);
        for (auto match = word.match(text); match.hasMatch();
             match = word.match(text, match.capturedStart() + onPaper.size()))
            text.replace(match.capturedStart(), match.capturedLength(),
                         match.captured().front().isUpper()
                             ? onPaper.left(1).toUpper() + onPaper.mid(1)
                             : onPaper);
    };
    // A prediction's second half asks for a trial that paper cannot give.
    text.remove(QRegularExpression(
        tr(" ?Choose, and then [^.]*\\.", "a pattern for what a worksheet leaves out")));
    reword(tr("drag", "the words that a worksheet changes, with | between them"),
           tr("move", "in place of drag"));
    reword(tr("(double-)?click( on)?|tap on",
              "the words that a worksheet changes, with | between them"),
           tr("choose", "in place of click"));
    if (slide.kind().input == Input::Picture)
        text += u' ' + tr("Show your answer on the picture, or write it below.");
    return text;
}

QByteArray worksheetOf(const Lesson& lesson, const PaperOptions& options) {
    return printPdf(lesson.title, [&](Pages& pages) {
        for (const Register::Entry& pupil :
             options.isOneEach ? listPupils(lesson, options) : std::vector<Register::Entry>(1))
            printSheet(pages, lesson, options, pupil);
    });
}

QByteArray answerKeyOf(const Lesson& lesson, const PaperOptions& options) {
    return printPdf(lesson.title, [&](Pages& pages) { printKey(pages, lesson, options); });
}

PagePreview previewPage(const Lesson& lesson, const PaperOptions& options, bool isKey, int page) {
    const UsingTheme paper(Theme::Light);
    PagePreview preview;
    {
        Pages pages(&preview.image, page, lesson.title);
        if (isKey)
            printKey(pages, lesson, options);
        else
            printSheet(pages, lesson, options, findFirstPupil(lesson, options));
        preview.pages = pages.count();
    }
    preview.sheets =
        options.isOneEach && !isKey ? static_cast<int>(listPupils(lesson, options).size()) : 1;
    return preview;
}

} // namespace fanlight::classroom
