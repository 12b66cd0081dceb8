#include "app/classroom/live_lesson.h"

#include "app/classroom/identity.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"

#include <QJsonArray>

namespace fanlight::classroom {

namespace {

/// A question that the teacher asks aloud gets four bare letters.
Slide withLetters(Slide slide) {
    slide.question = {};
    slide.question.kind = &questions::kindNamed("choice");
    for (int option = 0; option < 4; ++option) {
        slide.question.options.emplaceBack();
        slide.question.optionIds.append(digestOf({letterOf(option)}));
    }
    return slide;
}

} // namespace

Board readBoard(const QJsonObject& json) {
    Board board{json[u"slide"].toString(),
                json[u"held"].toBool(true),
                json[u"closed"].toVariant().toStringList(),
                {},
                json[u"removed"].toVariant().toStringList(),
                json[u"homework"].toBool()};
    for (const QString& place : json[u"votes"].toObject().keys())
        board.votes[place] = json[u"votes"][place].toString();
    return board;
}

QJsonObject jsonOf(const Board& board) {
    QJsonObject votes;
    for (const auto& [place, id] : board.votes.asKeyValueRange())
        votes[place] = id;
    return {{u"slide"_s, board.slide},
            {u"held"_s, board.isHeld},
            {u"closed"_s, QJsonArray::fromStringList(board.closed)},
            {u"votes"_s, votes},
            {u"removed"_s, QJsonArray::fromStringList(board.removed)},
            {u"homework"_s, board.isHomework}};
}

Lesson makeLiveLesson(const Lesson& presented, const Board& board) {
    Lesson live{.title = presented.title, .pupils = presented.pupils, .id = digestOf({u"live"_s})};
    QMap<QString, QString> votes = board.votes;
    for (Slide slide : presented.slides) {
        const scene::Scope shown = givensFor(slide, 0);
        for (Varied& varied : slide.varied)
            varied.from = varied.to = shown[varied.name];
        // A question that is not finished can still be looked at, and options need no key for a
        // vote.
        if (slide.kind().input != Input::Options && !problemWith(slide, 1).isEmpty())
            slide.question = {&questions::kindNamed("nothing")};
        const QString vote = votes.take(slide.id);
        if (!vote.isEmpty())
            slide.id = vote;
        live.slides.push_back(slide.asks() || vote.isEmpty() ? slide : withLetters(slide));
    }
    for (const QString& id : presented.slides.empty() ? votes.values() : QStringList())
        live.slides.push_back(withLetters(
            {.note = tr("Listen to the question, and choose."), .hasPicture = false, .id = id}));
    if (std::ssize(live.slides) > maxSlides)
        live.slides.resize(maxSlides);
    return live;
}

const Answer* findAnswer(const Work& work, const QString& slideId) {
    for (const std::vector<Answer>* answers : {&work.answers, &work.earlier})
        for (const Answer& answer : *answers)
            if (answer.slideId == slideId && answer.isGiven())
                return &answer;
    return nullptr;
}

Work fitToLesson(Work work, const Lesson& lesson) {
    const Work before = work;
    work.answers.clear();
    for (const Slide& slide : lesson.slides) {
        Answer& answer = work.answers.emplace_back();
        stamp(answer, slide);
        // An answer to a question that has been changed since is no answer to this one.
        if (const Answer* given = findAnswer(before, slide.id);
            given != nullptr && given->slide == answer.slide)
            answer = *given;
    }
    work.earlier.insert(work.earlier.begin(), before.answers.begin(), before.answers.end());
    std::erase_if(work.earlier, [&](const Answer& it) {
        return !it.isGiven() || std::ranges::count(lesson.slides, it.slideId, &Slide::id) > 0;
    });
    work.earlier.resize(std::min<std::size_t>(work.earlier.size(), maxSlides));
    return work;
}

} // namespace fanlight::classroom
