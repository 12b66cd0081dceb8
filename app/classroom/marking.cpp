#include "app/classroom/marking.h"

#include "app/classroom/identity.h"
#include "app/classroom/matching.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"

#include <QJsonDocument>
#include <set>

namespace fanlight::classroom {

namespace {

class Marker {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::Marker)

public:
    explicit Marker(const Lesson& lesson) : m_lesson(lesson) {}

    Mark markOf(const MatchedAnswer& match, int index, int pupil) {
        using enum MatchedAnswer::Kind;
        if (match.kind == Missing)
            return {{.remark = tr("This question was not in their copy.")}};
        QStringList shown;
        std::set<Verdict> verdicts;
        Mark mark;
        for (const Answer& candidate : match.candidates) {
            const Slide& slide = m_lesson.slides[index];
            mark = {judge(candidate, slide, pupil, m_keys[{index, slide.isPersonal() ? pupil : 1}]),
                    candidate};
            verdicts.insert(mark.verdict);
            shown.append(mark.shown.isEmpty() ? tr("none") : mark.shown);
        }
        if (match.kind == Unsure && verdicts != std::set{Verdict::Blank}) {
            shown.removeDuplicates();
            return {{.verdict = Verdict::Open,
                     .shown = shown.join(tr(", or ")),
                     .remark = tr("Their hand-in does not say which answer is to this question.")}};
        }
        if (match.kind == Changed && mark.verdict == Verdict::Wrong) {
            mark.verdict = Verdict::Open;
            mark.remark =
                tr("It is wrong as the question now stands, but they had another version.");
        }
        return mark;
    }

private:
    const Lesson& m_lesson;
    std::map<std::pair<int, int>, std::optional<questions::Key>> m_keys;
};

bool areOnePupils(const Work& a, const Work& b) {
    return !a.pupilId.isEmpty() && a.pupilId == b.pupilId;
}

/// One for each piece of work that belongs to the lesson.
std::vector<const HandIn*> sifted(const std::vector<HandIn>& handIns, const AnswerMatcher& matcher,
                                  QStringList& problems) {
    std::vector<const HandIn*> kept;
    for (const HandIn& handIn : handIns) {
        const Work& work = handIn.work;
        const auto twin =
            std::ranges::find(kept, work.id, [](const HandIn* it) { return it->work.id; });
        if (!matcher.recognises(work)) {
            problems.append(tr("%1 is for another lesson, “%2”, and is not marked.")
                                .arg(handIn.source, work.title.simplified().left(80)));
        } else if (twin == kept.end()) {
            kept.push_back(&handIn);
        } else if ((*twin)->work.answers == work.answers) {
            problems.append(tr("%1 is a duplicate of %2, and is marked once.")
                                .arg(handIn.source, (*twin)->source));
        } else {
            const HandIn* earlier =
                work.time >= (*twin)->work.time ? std::exchange(*twin, &handIn) : &handIn;
            problems.append(tr("%1 is a duplicate of %2, which is later and is the one marked.")
                                .arg(earlier->source, (*twin)->source));
        }
    }
    std::ranges::stable_sort(kept, [](const HandIn* a, const HandIn* b) {
        return a->work.pupil != b->work.pupil
                   ? a->work.pupil < b->work.pupil
                   : a->work.name.toCaseFolded().localeAwareCompare(b->work.name.toCaseFolded()) <
                         0;
    });
    std::map<QString, const HandIn*> named;
    for (const HandIn* handIn : kept)
        if (const auto [first, isNew] = named.emplace(handIn->work.name.toCaseFolded(), handIn);
            !isNew &&
            (handIn->work.pupilId.isEmpty() || areOnePupils(first->second->work, handIn->work)))
            problems.append((areOnePupils(first->second->work, handIn->work)
                                 ? tr("%1 and %2 are both under the name %3. The later one counts.")
                                 : tr("%1 and %2 both have the name %3. Both are marked."))
                                .arg(first->second->source, handIn->source, handIn->work.name));
    return kept;
}

QString digestOfAnswers(const std::vector<Answer>& answers) {
    QStringList facts;
    for (const Answer& answer : answers) {
        facts << answer.text.simplified() << answer.optionId;
        if (!answer.drawing.isEmpty())
            facts << QString::fromUtf8(
                QJsonDocument(jsonOf(answer.drawing)).toJson(QJsonDocument::Compact));
        for (const double value : answer.changes.values)
            facts << QString::number(value);
        for (const auto& [part, at, angle] : answer.changes.moves)
            facts << QString::number(at.x) << QString::number(at.y) << QString::number(angle);
    }
    return digestOf(facts);
}

/// The teacher's grade for another answer by that pupil to the same slide. Null if there is none.
const Grade* findEarlierGrade(const Grades& grades, const QString& workId, const QString& key) {
    const QString slide = key.section(u'-', 0, -2) + u'-';
    const auto next = grades.lower_bound({workId, slide});
    return next != grades.end() && next->first.first == workId &&
                   next->first.second.startsWith(slide)
               ? &next->second
               : nullptr;
}

QString describeEarlierGrade(const Grade& grade) {
    QStringList sentences;
    if (grade.marks)
        sentences << tr("Marks that you gave their earlier answer: %L1.").arg(*grade.marks);
    if (!grade.comment.isEmpty())
        sentences << tr("Your comment on their earlier answer: %1").arg(grade.comment);
    return sentences.join(u' ');
}

QString describeEdit(MatchedAnswer::Kind kind) {
    using enum MatchedAnswer::Kind;
    if (kind == Missing)
        return tr("Question %L1 was not in every pupil’s copy.");
    if (kind == Unsure)
        return tr("Question %L1 cannot be told from another in some hand-ins, so those answers are "
                  "left for you.");
    return kind == Reworded
               ? tr("Question %L1 has changed since it was handed out, in its words alone.")
               : tr("Question %L1 has changed since it was handed out. Answers that are wrong as "
                    "it "
                    "now stands are left for you.");
}

} // namespace

questions::Judgement judge(const Answer& answer, const Slide& slide, int pupil,
                           std::optional<questions::Key>& key) {
    if (!answer.isGiven())
        return {};
    try {
        if (!key)
            key = workOutKey(slide, pupil);
        questions::Response response = answer.response();
        if (slide.kind().input == Input::Picture)
            response.number =
                evaluate(slide.question.value, slide, pupil,
                         withChanges(pictureFor(slide, pupil), answer.changes, maskOf(slide)));
        return slide.kind().judge(slide.question, *key, response);
    } catch (const files::InputError&) {
        // Only a number beyond the class's size can have no right answer.
        return {Verdict::Open, answer.text.trimmed()};
    }
}

QString nameOf(Verdict verdict) {
    return files::words("blank right wrong open unmarked").at(static_cast<int>(verdict));
}

int countMarks(const Slide& slide) {
    const int own = slide.kind().countMarks(slide.question, subjectFor(slide, 1));
    return slide.kind().input == Input::Drawing ? own : own * slide.marks;
}

int marksEarned(const questions::Judgement& judgement, int worth) {
    // Other values may ask more of a drawing, but a wrong one never has full marks.
    return judgement.verdict == Verdict::Right ? std::max(1, worth)
           : judgement.verdict == Verdict::Wrong
               ? std::min(judgement.partMarks, std::max(0, worth - 1))
               : 0;
}

Marking mark(Lesson lesson, const std::vector<HandIn>& handIns) {
    fillInIds(lesson);
    Marking marking;
    for (const Slide& slide : lesson.slides) {
        if (slide.asks())
            marking.questions.push_back(static_cast<int>(marking.worth.size()));
        marking.outOf += marking.worth.emplace_back(countMarks(slide));
    }
    const AnswerMatcher matcher(lesson);
    Marker marker(lesson);
    std::set<std::pair<int, MatchedAnswer::Kind>> edits;
    std::map<int, const HandIn*> numbered;
    for (const HandIn* handIn : sifted(handIns, matcher, marking.problems)) {
        const Work& work = handIn->work;
        if (const auto [first, isNew] = numbered.emplace(work.pupil, handIn);
            !isNew && lesson.usesNumbers() && work.homeworkId.isEmpty() &&
            !areOnePupils(first->second->work, work))
            marking.problems.append(
                tr("%1 and %2 both used the number %L3, so they had the same values.")
                    .arg(first->second->work.name, work.name)
                    .arg(work.pupil));
        MarkedPupil& pupil =
            marking.pupils.emplace_back(MarkedPupil{work.id, work.name, work.pupil});
        const std::vector<MatchedAnswer> matches = matcher.match(work);
        pupil.marks.resize(matches.size());
        for (const int slide : marking.questions) {
            Mark& mark = pupil.marks[slide] = marker.markOf(matches[slide], slide, work.pupil);
            edits.emplace(slide, matches[slide].kind);
            mark.key = lesson.slides[slide].id + u'-' + digestOfAnswers(matches[slide].candidates);
        }
    }
    for (const auto& [slide, kind] : edits)
        if (kind != MatchedAnswer::Kind::Same)
            marking.problems.append(describeEdit(kind).arg(slide + 1));
    return withGrades(std::move(marking), {});
}

Marking withGrades(Marking marking, const Grades& grades) {
    for (MarkedPupil& pupil : marking.pupils) {
        pupil.score = pupil.open = 0;
        for (const int slide : marking.questions) {
            Mark& mark = pupil.marks[slide];
            const int worth = marking.worth[slide];
            if (const auto own = grades.find({pupil.id, mark.key}); own != grades.end()) {
                mark.comment = own->second.comment;
                if (const std::optional<int> marks = own->second.marks) {
                    // The program has no reason to give for marks that the teacher takes away.
                    if (mark.verdict == Verdict::Right)
                        mark.mistake.clear();
                    if (!mark.answer.drawing.isEmpty())
                        mark.shown = tr("%L1 of %L2").arg(std::min(*marks, worth)).arg(worth);
                    mark.verdict = *marks >= std::max(1, worth) ? Verdict::Right : Verdict::Wrong;
                    mark.partMarks = *marks;
                }
            } else if (const Grade* earlier = findEarlierGrade(grades, pupil.id, mark.key)) {
                marking.problems.append(
                    tr("%2 has changed question %L1 since you marked it. Mark it again.")
                        .arg(slide + 1)
                        .arg(pupil.name));
                mark.remark = describeEarlierGrade(*earlier);
            }
            mark.earned = marksEarned(mark, worth);
            pupil.score += worth > 0 ? mark.earned : 0;
            pupil.open += worth > 0 && isForTeacher(mark.verdict) ? 1 : 0;
        }
    }
    return marking;
}

QString describeAnswer(const Mark& mark, const Slide& slide, int pupil) {
    if (mark.shown.isEmpty())
        return tr("no answer");
    if (!mark.answer.drawing.isEmpty())
        return mark.verdict == Verdict::Right || mark.mistake.isEmpty() ? tr("a drawing")
                                                                        : mark.mistake;
    return mark.answer.option && !mark.mistake.isEmpty() ? filledIn(mark.mistake, slide, pupil)
                                                         : mark.shown;
}

std::vector<Mistake> mistakesOn(const Marking& marking, int slide) {
    std::vector<Mistake> mistakes;
    for (const MarkedPupil& pupil : marking.pupils) {
        const Mark& mark = pupil.marks[slide];
        if (mark.verdict != Verdict::Wrong || mark.mistake.isEmpty())
            continue;
        const auto known = std::ranges::find(mistakes, mark.mistake, &Mistake::answer);
        ++(known != mistakes.end() ? *known : mistakes.emplace_back(Mistake{mark.mistake})).count;
    }
    std::ranges::stable_sort(mistakes, std::greater{}, &Mistake::count);
    return mistakes;
}

int countOf(const Marking& marking, int slide, Verdict verdict) {
    return static_cast<int>(std::ranges::count(
        marking.pupils, verdict, [&](const MarkedPupil& it) { return it.marks[slide].verdict; }));
}

} // namespace fanlight::classroom
