#pragma once

#include "app/classroom/formats/hand_in_file.h"
#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/formats/submissions.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "model/files/storage.h"
#include "tests/support/paths.h"

#include <numbers>

namespace fanlight::tests {

inline classroom::Lesson lessonIn(const QByteArray& bytes) {
    QStringList warnings;
    return classroom::readLesson(files::JsonNode::parse(bytes, "lesson"), warnings);
}

/// It has one slide of each kind.
inline classroom::Lesson sampleLesson() {
    return lessonIn(files::readFile(inTests("samples/lesson-v2.json")));
}

/// A pupil's work on the sample, from their copy alone. Every third makes the same mistakes.
inline classroom::Work simulatedWork(const classroom::Lesson& copy, int pupil) {
    using namespace classroom;
    constexpr double degree = std::numbers::pi / 180;
    const bool errs = pupil % 3 == 0;
    Work work = newWork(copy, QString("Pupil %1").arg(pupil), pupil);
    const auto type = [&](int slide, double number) {
        work.answers[slide].text = QString::number(number);
        work.answers[slide].number = number;
    };
    work.answers[1].option = errs ? 0 : 1;
    const double angle = filledIn(copy.slides[2].note, copy.slides[2], pupil)
                             .section(' ', 4, 4)
                             .chopped(2)
                             .toDouble();
    type(2, errs ? angle : std::asin(std::sin(angle * degree) / 1.5) / degree);
    work.answers[3].text = pupil == 29 ? "=SUM(A1) <b>slower</b>" : "It slows down.";
    work.answers[4].option = errs ? 1 : 0;
    // The practical is done as on screen: the image is sharp where the figure says so.
    auto practical = std::get<model::FigureSetting>(pictureFor(copy.slides[5], pupil));
    practical.values.set("help", 1);
    double near = 8;
    double far = 50;
    for (int step = 0; step < 10; ++step) {
        practical.values.set("v", (near + far) / 2);
        const QString advice = practical.figure->show(practical.values).description;
        if (advice.contains("sharp"))
            break;
        (advice.contains("near") ? near : far) = practical.values["v"];
    }
    const double focalLength = 1 / (1 / practical.values["u"] + 1 / practical.values["v"]);
    type(5, errs ? focalLength / 100 : focalLength);
    work.answers[6].changes.moves = {{0, {errs ? -20.0 : -15.0, 0}, 90}};
    for (std::size_t slide = 0; slide < copy.slides.size(); ++slide)
        stamp(work.answers[slide], copy.slides[slide]);
    return work;
}

} // namespace fanlight::tests
