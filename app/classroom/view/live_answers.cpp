#include "app/classroom/view/live_answers.h"

#include "app/classroom/marking.h"
#include "app/classroom/slide_values.h"

namespace fanlight::classroom {

void LiveAnswers::take(const QString& slot, LiveReport report, const Board& board, net::Time now) {
    if (board.removed.contains(slot))
        return;
    const auto [place, isNew] = m_attendees.try_emplace(slot);
    Attendee& attendee = place->second;
    for (Answer& answer : report.work.answers)
        if (!isNew && board.closed.contains(answer.slideId)) {
            const Answer* before = findAnswer(attendee.report.work, answer.slideId);
            answer = before != nullptr ? *before : Answer();
        }
    if (isNew || report.slide != attendee.report.slide ||
        report.work.answers != attendee.report.work.answers)
        attendee.since = now;
    attendee.report = std::move(report);
}

QStringList LiveAnswers::listCounted() const {
    QMap<QString, QString> byName;
    for (const auto& [slot, attendee] : m_attendees) {
        QString& counted = byName[attendee.report.work.name.toCaseFolded()];
        if (counted.isEmpty() ||
            m_attendees.at(counted).report.work.time < attendee.report.work.time)
            counted = slot;
    }
    return byName.values();
}

int LiveAnswers::countPupils(const QString& slideId) const {
    return static_cast<int>(std::ranges::count_if(listCounted(), [&](const QString& slot) {
        return m_present.contains(slot) ||
               findAnswer(m_attendees.at(slot).report.work, slideId) != nullptr;
    }));
}

int LiveAnswers::countAnswers(const QString& slideId) const {
    return static_cast<int>(std::ranges::count_if(listCounted(), [&](const QString& slot) {
        return findAnswer(m_attendees.at(slot).report.work, slideId) != nullptr;
    }));
}

questions::Judgement LiveAnswers::judgeOnce(Attendee& attendee, const Slide& slide) {
    const Answer* answer = findAnswer(attendee.report.work, slide.id);
    if (answer == nullptr)
        return {};
    auto& [known, judgement] = attendee.judged[slide.id];
    if (std::optional<questions::Key> key; std::exchange(known, *answer) != *answer)
        judgement = judge(*answer, slide, attendee.report.work.pupil, key);
    return judgement;
}

QList<OptionRow> LiveAnswers::tally(const Slide& slide, bool showsRight) {
    const bool hasOptions = slide.kind().input == Input::Options;
    QList<OptionRow> rows;
    for (int option = 0; hasOptions && option < slide.question.options.size(); ++option)
        rows.append({letterOf(option), filledIn(slide.question.options[option], slide, 0), 0, 0,
                     showsRight && slide.question.right == option});
    for (const QString& slot : listCounted()) {
        Attendee& attendee = m_attendees.at(slot);
        const Answer* answer = findAnswer(attendee.report.work, slide.id);
        if (answer != nullptr && hasOptions && answer->option.value_or(maxOptions) < rows.size())
            ++rows[answer->option.value_or(0)].votes;
        if (answer == nullptr || hasOptions ||
            (slide.kind().input == Input::Drawing && !showsRight))
            continue;
        const questions::Judgement judged = judgeOnce(attendee, slide);
        const bool isRight = judged.verdict == Verdict::Right;
        const QString text = slide.kind().input != Input::Drawing
                                 ? judged.shown.simplified().left(400)
                             : isRight ? tr("Right")
                                       : judged.mistake;
        const auto same = std::ranges::find_if(rows, [&](const OptionRow& it) {
            return it.text.compare(text, Qt::CaseInsensitive) == 0 &&
                   it.correct == (showsRight && isRight);
        });
        ++(same != rows.end()
               ? *same
               : rows.emplaceBack(OptionRow{.text = text, .correct = showsRight && isRight}))
              .votes;
    }
    // Their order must not give away whose they are.
    if (!hasOptions)
        std::ranges::sort(rows, {},
                          [](const OptionRow& it) { return std::pair(-it.votes, it.text); });
    const double total = std::max(1, countAnswers(slide.id));
    for (OptionRow& row : rows)
        row.share = row.votes / total;
    return rows;
}

std::vector<kit::RayPad::Layer> LiveAnswers::layDrawings(const Slide& slide, bool showsRight) {
    std::vector<kit::RayPad::Layer> layers;
    for (const QString& slot : listCounted()) {
        Attendee& attendee = m_attendees.at(slot);
        if (const Answer* answer = findAnswer(attendee.report.work, slide.id))
            layers.push_back({answer->drawing,
                              {},
                              !showsRight ? model::Role::Own
                              : judgeOnce(attendee, slide).verdict == Verdict::Right
                                  ? model::Role::P
                                  : model::Role::Loss});
    }
    return layers;
}

QList<AttendeeRow> LiveAnswers::listPupils(const Lesson& lesson, const Board& board,
                                           net::Time now) {
    constexpr net::Time minute = 60'000;
    const QStringList counted = listCounted();
    QList<AttendeeRow> rows;
    for (auto& [slot, attendee] : m_attendees) {
        const LiveReport& report = attendee.report;
        const auto slide = std::ranges::find(lesson.slides, report.slide, &Slide::id);
        const bool isOnSlide = slide != lesson.slides.end();
        const bool isAsked = isOnSlide && slide->asks() && !board.closed.contains(slide->id);
        const Verdict verdict = isAsked ? judgeOnce(attendee, *slide).verdict : Verdict::Open;
        const bool isPresent = m_present.contains(slot);
        const net::Time idle = (now - attendee.since) / minute;
        const bool isStalled =
            isPresent && idle >= 2 && (verdict == Verdict::Blank || verdict == Verdict::Wrong);
        QStringList facts;
        if (!isPresent)
            facts << tr("away");
        if (report.isStuck)
            facts << tr("asks for help");
        if (!board.isHeld)
            facts << (isOnSlide ? tr("slide %L1").arg(slide - lesson.slides.begin() + 1)
                                : tr("finished"));
        if (isStalled)
            facts << tr("no change for %L1 minutes").arg(idle);
        else if (isAsked)
            facts << (verdict == Verdict::Blank ? tr("no answer yet") : tr("answered"));
        if (!counted.contains(slot))
            facts << tr("a second device with this name, which is not counted");
        rows.append({slot, report.work.name, facts.join(tr(", ")),
                     isPresent && (report.isStuck || isStalled), isPresent});
    }
    std::ranges::sort(rows, {}, [](const AttendeeRow& it) {
        return std::tuple(!it.stuck, it.name.toCaseFolded(), it.slot);
    });
    return rows;
}

} // namespace fanlight::classroom
