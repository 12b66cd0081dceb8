#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/formats/lesson_page.h"
#include "app/classroom/formats/mark_tables.h"
#include "app/classroom/formats/submissions.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/view/shipped_lessons.h"
#include "app/classroom/view/worksheet.h"
#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/files/storage.h"
#include "model/links/link.h"

#include <QFileInfo>

namespace fanlight::cli {
namespace {

using classroom::Lesson, classroom::Marking, classroom::Verdict;

void listLessons() {
    QJsonArray list;
    for (const QString& id : classroom::shippedLessonIds())
        list.append(QJsonObject{{u"id"_s, id}, {u"title"_s, classroom::shippedLesson(id).title}});
    printJson(list);
}

Lesson lessonNamed(const QString& name) {
    if (const QString id = name.trimmed().toLower();
        !QFileInfo::exists(name) && classroom::shippedLessonIds().contains(id))
        return classroom::shippedLesson(id);
    QStringList warnings;
    const bool isLink = model::isLink(name);
    const QByteArray bytes = isLink ? model::readLink(name, warnings).file : files::readFile(name);
    Lesson lesson = classroom::readLesson(
        files::JsonNode::parse(bytes, isLink ? model::linkName() : name), warnings);
    printWarnings(warnings);
    return lesson;
}

QJsonObject reportOf(const Marking& marking, const QStringList& problems) {
    QJsonArray pupils;
    for (const classroom::MarkedPupil& pupil : marking.pupils) {
        QJsonArray answers;
        for (const int slide : marking.questions)
            answers.append(
                QJsonObject{{u"slide"_s, slide + 1},
                            {u"answer"_s, pupil.marks[slide].shown},
                            {u"marks"_s, pupil.marks[slide].earned},
                            {u"verdict"_s, classroom::nameOf(pupil.marks[slide].verdict)}});
        pupils.append(QJsonObject{{u"name"_s, pupil.name},
                                  {u"number"_s, pupil.pupil},
                                  {u"score"_s, pupil.score},
                                  {u"answers"_s, answers}});
    }
    QJsonArray questions;
    for (const int slide : marking.questions) {
        QJsonArray mistakes;
        for (const auto& [answer, count] : mistakesOn(marking, slide))
            mistakes.append(QJsonObject{{u"answer"_s, answer}, {u"count"_s, count}});
        questions.append(QJsonObject{{u"slide"_s, slide + 1},
                                     {u"right"_s, countOf(marking, slide, Verdict::Right)},
                                     {u"mistakes"_s, mistakes}});
    }
    return {{u"outOf"_s, marking.outOf},
            {u"pupils"_s, pupils},
            {u"questions"_s, questions},
            {u"problems"_s, QJsonArray::fromStringList(problems)}};
}

void markHandIns(const Lesson& lesson, const QStringList& handIns, const QString& out) {
    if (handIns.isEmpty())
        throw InputError(u"--mark: name at least one hand-in. See --help."_s);
    classroom::Submissions submissions;
    for (int count = 1; const QString& handIn : handIns) {
        if (model::isLink(handIn))
            submissions.add(handIn.toUtf8(), u"code %1"_s.arg(count++));
        else
            submissions.addFile(handIn);
    }
    const Marking marking = mark(lesson, submissions.handIns);
    const QStringList problems = submissions.problems + marking.problems;
    printWarnings(problems);
    if (marking.pupils.empty())
        throw InputError(u"none of the hand-ins could be marked"_s);
    if (!out.isEmpty())
        files::writeFile(out, classroom::writeTable(tabulateMarking(lesson, marking), out));
    printJson(reportOf(marking, problems));
}

QByteArray pageHolding(const Lesson& lesson) {
    QByteArray page;
    makeLessonPage(lesson, nullptr, [&](const QByteArray& made) { page = made; });
    if (page.isEmpty())
        throw InputError(classroom::whyNoLessonPage());
    return page;
}

classroom::PaperOptions paperOptions(const QCommandLineParser& parser, const Lesson& lesson) {
    classroom::PaperOptions options{.isOneEach = parser.isSet(u"one-each"_s)};
    if (!parser.isSet(u"slides"_s))
        return options;
    for (const classroom::Slide& slide : lesson.slides)
        options.leftOut.insert(slide.id);
    for (const QString& range : parser.value(u"slides"_s).split(u',')) {
        const int first = range.section(u'-', 0, 0).toInt();
        const int last = range.section(u'-', -1).toInt();
        if (first < 1 || first > last || last > std::ssize(lesson.slides) || range.count(u'-') > 1)
            throw InputError(
                u"--slides: must be numbers from 1 to %1, as in 1,3-5"_s.arg(lesson.slides.size()));
        for (int number = first; number <= last; ++number)
            options.leftOut.remove(lesson.slides[number - 1].id);
    }
    return options;
}

} // namespace

void lessonCommand(QCommandLineParser& parser) {
    // Output is the same in every locale.
    QLocale::setDefault(QLocale::c());
    parser.addPositionalArgument(u"LESSON"_s, u"A file, a link, or an id from --list."_s,
                                 u"LESSON [HAND-IN...]"_s);
    parser.addOptions(
        {{u"list"_s, u"List the lessons that come with the program."_s},
         {u"pupil-copy"_s, u"Write a copy with no answers in it."_s, u"FILE"_s},
         {u"web-page"_s, u"Write that copy as one web page, which holds the program."_s, u"FILE"_s},
         {u"scorm"_s, u"Write a SCORM 1.2 package. It holds the answers, to mark itself."_s,
          u"FILE"_s},
         {u"worksheet"_s, u"Write the worksheet, as a PDF. It needs a display."_s, u"FILE"_s},
         {u"key"_s, u"Write the answer key, as a PDF. It needs a display."_s, u"FILE"_s},
         {u"slides"_s, u"Put only these slides on paper, such as 1,3-5."_s, u"LIST"_s},
         {u"one-each"_s, u"Print a sheet for each pupil, with their own values."_s},
         {u"mark"_s, u"Mark the hand-ins that follow: files, zips of them, or pupils' codes."_s},
         {u"out"_s, u"Also write the marks as CSV, or for Excel if it ends in .xlsx."_s,
          u"FILE"_s}});
    const QStringList words = parseArguments(parser, 2 + classroom::maxHandIns);
    if (parser.isSet(u"list"_s))
        return listLessons();
    const QStringList outputs = files::words("pupil-copy web-page scorm worksheet key");
    const bool marks = parser.isSet(u"mark"_s);
    if (words.size() < 2 || !(marks || std::ranges::any_of(outputs, [&](const QString& it) {
                                  return parser.isSet(it);
                              })))
        throw InputError(
            u"lesson: give --list, or a lesson with --pupil-copy, --web-page, --scorm, --worksheet, --key or --mark. See --help."_s);
    if (!marks && (words.size() > 2 || parser.isSet(u"out"_s)))
        throw InputError(u"lesson: hand-ins and --out need --mark. See --help."_s);
    for (const QString& option : outputs + files::words("out"))
        for (const QString& input : words.mid(1))
            if (QFileInfo::exists(input) && QFileInfo(input) == QFileInfo(parser.value(option)))
                throw InputError(u"--%1: writing there would destroy %2"_s.arg(option, input));
    const Lesson lesson = lessonNamed(words[1]);
    checkReady(lesson);
    const classroom::PaperOptions paper = paperOptions(parser, lesson);
    if (parser.isSet(u"web-page"_s))
        files::writeFile(parser.value(u"web-page"_s), pageHolding(pupilCopyOf(lesson)));
    if (parser.isSet(u"scorm"_s)) {
        files::writeFile(parser.value(u"scorm"_s), writeScormPackage(lesson, pageHolding(lesson)));
        printMessage(
            u"The SCORM package holds the lesson's answers, and a determined pupil could read them."_s);
    }
    if (parser.isSet(u"pupil-copy"_s))
        files::writeOwnFile(parser.value(u"pupil-copy"_s), writeLesson(pupilCopyOf(lesson)));
    if (parser.isSet(u"worksheet"_s) || parser.isSet(u"key"_s))
        Application::addGraphics(true);
    if (parser.isSet(u"worksheet"_s))
        files::writeFile(parser.value(u"worksheet"_s), worksheetOf(lesson, paper));
    if (parser.isSet(u"key"_s))
        files::writeFile(parser.value(u"key"_s), answerKeyOf(lesson, paper));
    if (marks)
        markHandIns(lesson, words.mid(2), parser.value(u"out"_s));
    else
        printJson(QJsonObject{{u"slides"_s, static_cast<int>(lesson.slides.size())}});
}

} // namespace fanlight::cli
