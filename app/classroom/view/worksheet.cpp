#include "app/classroom/view/worksheet.h"

#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/view/practical_paper.h"
#include "app/classroom/view/printed_picture.h"
#include "app/kit/export/still.h"
#include "app/kit/painting/colours.h"
#include "model/questions/drawing/drawing_check.h"

#include <qcustomplot.h>

namespace fanlight::classroom {

using namespace kit;
using model::Role;

namespace {

constexpr double smallSize = 15;

QString blankFor(const QString& label, const QString& unit) {
    return tr("%1: %2").arg(label, model::withUnit(u"______________"_s, unit));
}

QByteArray pdfOf(const Lesson& lesson, const std::function<void(Pages&)>& fill) {
    const UsingTheme paper(Theme::Light);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        Pages pages(&file, lesson.title);
        fill(pages);
    }
    return file.data();
}

/// `below` is the room to keep on the same page for what follows.
void printQuestion(Pages& pages, const QString& note, const PrintedPicture& picture, double below) {
    pages.skip(24);
    pages.keepTogether(pages.heightOf(note) + picture.height + 36 + below);
    pages.write(note);
    pages.skip(8);
    if (!picture.panels.empty())
        paintPanels(pages.painter(), picture.panels, pages.take(picture.height), 1.5);
    if (!picture.scale.isEmpty())
        pages.write(picture.scale, 13, Role::Muted);
    QStringList readings;
    for (const model::Readout& readout : picture.readouts)
        if (!readout.label.isEmpty())
            readings.append(readout.shown == u"?" ? blankFor(readout.label, readout.unit)
                                                  : tr("%1: %2").arg(readout.label, readout.shown));
    pages.skip(readings.isEmpty() ? 4 : 14);
    pages.writeColumns(readings, 17);
}

QString numbered(const Lesson& lesson, const Slide& slide, int pupil) {
    return tr("%L1.  %2")
        .arg(&slide - lesson.slides.data() + 1)
        .arg(filledIn(slide.note, slide, pupil));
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

void printDrawing(Pages& pages, const Lesson& lesson, const Slide& slide, int pupil) {
    const auto task = workOutKey(slide, pupil).task;
    printQuestion(pages, numbered(lesson, slide, pupil), printTask(*task, false, pages.width()),
                  90);
    pages.write(tr("%1  Marks: %L2.").arg(describeTask(*task)).arg(task->marks()), smallSize,
                Role::Muted);
    if (task->wanted.nature)
        pages.rule();
}

void printForPupil(Pages& pages, const Lesson& lesson, const Slide& slide, int pupil) {
    const questions::Kind& kind = slide.kind();
    if (kind.input == Input::Drawing)
        return printDrawing(pages, lesson, slide, pupil);
    const bool hasOptions = kind.input == Input::Options;
    const Exhibit picture = pictureFor(pupilCopyOf(slide), pupil);
    const bool isDrawn = slide.hasPicture && slide.mask.rays != model::RaysShown::All;
    const int lines = kind.linesOnPaper - (isDrawn && kind.input == Input::Paragraph ? 1 : 0);
    printQuestion(pages, numbered(lesson, slide, pupil),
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
}

QString valuesFor(const Slide& slide, int pupil) {
    QStringList givens;
    for (const Varied& varied : slide.varied)
        givens.append(filledIn(u"%1 = {%1}"_s.arg(varied.name), slide, pupil));
    QStringList parts{givens.join(u", "_s), slide.kind().input == Input::Number
                                                ? rightAnswerText(slide, pupil)
                                            : slide.kind().input == Input::Drawing
                                                ? describeOutcome(*workOutKey(slide, pupil).task)
                                                : QString()};
    parts.removeAll(QString());
    return tr("%L1:  %2").arg(pupil).arg(parts.join(u"  →  "_s));
}

void printForTeacher(Pages& pages, const Lesson& lesson, const Slide& slide) {
    const bool isPractical = slide.kind().isPractical;
    const bool differs = slide.isPersonal();
    Exhibit picture = pictureFor(slide, 1);
    if (auto* setting = std::get_if<model::FigureSetting>(&picture);
        setting != nullptr && setting->figure->isPractical)
        setting->values.set("reveal", 1);
    const QString key = keyFor(slide, 1);
    printQuestion(pages, numbered(lesson, slide, 1),
                  slide.kind().input == Input::Drawing
                      ? printTask(*workOutKey(slide, 1).task, true, pages.width())
                  : slide.hasPicture && !isPractical ? printedPictureOf(picture, {}, pages.width())
                                                     : PrintedPicture(),
                  pages.heightOf(key));
    if (!key.isEmpty())
        pages.write(differs ? tr("For pupil %L1: %2").arg(1).arg(key) : key, Pages::textSize,
                    Role::P);
    if (slide.kind().hasTolerance())
        pages.write(tr("It counts within %1.")
                        .arg(amountText(slide.question.tolerance,
                                        slide.question.isPercent ? u"%"_s : slide.question.unit)),
                    smallSize, Role::Muted);
    if (!differs)
        return;
    QStringList values;
    for (int pupil = 1; pupil <= lesson.pupils; ++pupil)
        values.append(valuesFor(slide, pupil));
    pages.skip(8);
    pages.keepTogether(5 * smallSize);
    pages.write(tr("By pupil’s number"), smallSize, Role::Muted);
    pages.writeColumns(values, smallSize);
}

} // namespace

QByteArray worksheetOf(const Lesson& lesson) {
    const bool varies =
        std::ranges::any_of(lesson.slides, [](const Slide& it) { return !it.varied.empty(); });
    return pdfOf(lesson, [&](Pages& pages) {
        for (int pupil = 1; pupil <= (varies ? lesson.pupils : 1); ++pupil) {
            if (pupil > 1)
                pages.newPage();
            pages.write(lesson.title, 28);
            pages.skip(10);
            QString heading = tr("Name: ______________________________");
            if (lesson.usesNumbers())
                heading +=
                    u"      "_s + (varies ? tr("Number: %L1").arg(pupil) : tr("Number: ______"));
            pages.write(heading, Pages::textSize, Role::Muted);
            for (const Slide& slide : lesson.slides)
                printForPupil(pages, lesson, slide, pupil);
        }
    });
}

QByteArray answerKeyOf(const Lesson& lesson) {
    return pdfOf(lesson, [&](Pages& pages) {
        pages.write(lesson.title, 28);
        pages.write(tr("Answer key"), Pages::textSize, Role::Muted);
        for (const Slide& slide : lesson.slides)
            printForTeacher(pages, lesson, slide);
    });
}

} // namespace fanlight::classroom
