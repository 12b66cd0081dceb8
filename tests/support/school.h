#pragma once

#include "app/classroom/formats/filing.h"
#include "app/classroom/identity.h"
#include "tests/support/lessons.h"

// A teacher's classes and lessons, and pupils whose marks are known beforehand.
namespace fanlight::tests {

/// Its pupils are in no other class, but for the first, who has a namesake in each.
inline classroom::SchoolClass schoolClass(int index, int size = 30) {
    const QStringList first = QString("Zoë Amir Li Ann José Fatima Ben Olga Tariq Mia").split(' ');
    const QStringList last =
        QString("Müller Khan O’Neill Brown Silva Chen Novak Okoro Rossi Haddad "
                "Berg Costa Diaz Evans Fox")
            .split(' ');
    std::vector<classroom::Pupil> pupils;
    for (int place = 0; place < size; ++place) {
        const int all = place == 0 ? 0 : 30 * index + place;
        pupils.push_back({first[all % 10], last[all / 10 % 15],
                          QString("p%1.%2@school.example").arg(index).arg(place)});
    }
    classroom::SchoolClass group{classroom::newId(), QString("%1B").arg(7 + index)};
    updateList(group, pupils, QDate::currentDate());
    return group;
}

/// The sample, out of 5; a ray at a mirror, out of 2; and a number and an explanation, out of 5.
inline std::vector<classroom::Lesson> schoolLessons() {
    classroom::Lesson sample = sampleLesson();
    sample.pupils = 30;
    classroom::Lesson mirror =
        lessonIn(files::readFile(inSource("resources/lessons/en/13-ray-diagrams.json")));
    mirror.slides.resize(1);
    return {
        sample, mirror,
        lessonIn(R"({"format": "fanlight-lesson", "version": 3, "title": "=Waves <i>", "slides": [
        {"ask": "number", "note": "A wave of {f} Hz goes at 340 m/s. Find its wavelength.", "value": "340 / f", "unit": "m",
         "marks": 2, "skill": "waves", "vary": [{"name": "f", "from": 400, "to": 990, "step": 10}]},
        {"ask": "written", "note": "Explain.", "marks": 3, "skill": "diffraction"}]})")};
}

/// A pupil whose number divides by three makes each lesson's slip. The others are right.
inline classroom::Work schoolWork(const classroom::Lesson& copy, int number) {
    using namespace classroom;
    if (copy.slides.size() > 2)
        return simulatedWork(copy, number);
    const bool errs = number % 3 == 0;
    Work work = newWork(copy, QString("Pupil %1").arg(number), number);
    const scene::Scope givens = givensFor(copy.slides[0], number);
    if (copy.slides.size() == 1) {
        const double angle = optics::radians(errs ? 90 - givens["i"] : givens["i"]);
        work.answers[0].drawing = {.rays = {{{0, 0}, {6 * std::sin(angle), 6 * std::cos(angle)}}},
                                   .normals = {{{0, -4}, {0, 4}}}};
    } else {
        work.answers[0].number = errs ? givens["f"] / 340 : 340 / givens["f"];
        work.answers[0].text = QString::number(work.answers[0].number.value());
        work.answers[1].text = QString("It spreads, because of gap %1.").arg(number);
    }
    return work;
}

/// What that work earns before the teacher has read any of it.
inline int schoolScore(int lesson, int number) {
    return number % 3 == 0 ? std::array{0, 1, 0}.at(lesson) : std::array{4, 2, 2}.at(lesson);
}

inline classroom::HandIn handInFrom(const classroom::Pupil& pupil, const classroom::Lesson& copy,
                                    const QString& homeworkId) {
    classroom::Work work = schoolWork(copy, pupil.number);
    std::tie(work.name, work.pupilId, work.homeworkId) =
        std::tuple(pupil.firstName, pupil.id, homeworkId);
    return {pupil.name() + ".fanlight", work};
}

/// Sets the three lessons in turn, until each class has had that many, and takes in all the work.
inline void teach(classroom::MarkBook& book, int classes, int lessonsEach) {
    using namespace classroom;
    const std::vector<Lesson> lessons = schoolLessons();
    for (int index = 0; index < classes; ++index) {
        const SchoolClass group = schoolClass(index % 5);
        book.putClass(group);
        for (int week = 0; week < lessonsEach; ++week) {
            const Lesson copy = pupilCopyOf(lessons[week % 3]);
            const QString id = book.addHomework(lessons[week % 3], group.id).id;
            for (const Pupil& pupil : group.pupils)
                book.addHandIn(id, handInFrom(pupil, copy, id));
            book.markHomework(id);
        }
    }
}

} // namespace fanlight::tests
