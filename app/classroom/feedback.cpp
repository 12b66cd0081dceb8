#include "app/classroom/feedback.h"

#include "app/classroom/marking.h"
#include "app/classroom/slide_values.h"

namespace fanlight::classroom {

namespace {

QString tellTeacher(int number, const questions::Judgement& judged, bool isDrawn) {
    if (judged.verdict == Verdict::Wrong && isDrawn)
        return tr("Slide %L1 would get %2 marks. %3").arg(number).arg(judged.shown, judged.hint);
    return (judged.verdict == Verdict::Right   ? tr("Slide %L1 would be marked right.")
            : isForTeacher(judged.verdict)     ? tr("Slide %L1 would be left for you to mark.")
            : judged.verdict == Verdict::Wrong ? tr("Slide %L1 would be marked wrong.")
                                               : tr("Slide %L1 is not answered."))
        .arg(number);
}

QString tellPupil(int number, const questions::Judgement& judged, const QString& why) {
    return judged.verdict == Verdict::Right ? tr("Question %L1 is right.").arg(number)
           : isForTeacher(judged.verdict)
               ? tr("Question %L1: compare your answer with this one. %2").arg(number).arg(why)
               : tr("Question %L1 is not right. %2").arg(number).arg(why);
}

} // namespace

QString describeVerdicts(const Lesson& lesson, const Work& work, Reader reader) {
    QStringList lines;
    for (int index = 0; index < std::min(std::ssize(work.answers), std::ssize(lesson.slides));
         ++index) {
        const Slide& slide = lesson.slides[index];
        if (!slide.asks() || (reader == Reader::Pupil && !work.answers[index].isGiven()))
            continue;
        std::optional<questions::Key> key;
        const questions::Judgement judged = judge(work.answers[index], slide, work.pupil, key);
        const bool isDrawn = slide.kind().input == Input::Drawing;
        lines.append(
            reader == Reader::Teacher
                ? tellTeacher(index + 1, judged, isDrawn)
                : tellPupil(index + 1, judged, isDrawn ? judged.hint : keyFor(slide, work.pupil)));
    }
    return lines.join(reader == Reader::Teacher ? u"\n"_s : u"\n\n"_s);
}

} // namespace fanlight::classroom
