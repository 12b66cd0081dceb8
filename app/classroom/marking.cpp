#include "app/classroom/marking.h"

#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/texts.h"
#include "app/files/csv.h"

#include <set>

#include <QCoreApplication>

namespace fanlight::classroom {

using namespace Qt::StringLiterals;

namespace {

/// Pupils' numbers differ, so wrong ones are compared by how they stand to the right one.
QString slipIn(double given, double right) {
    const auto isAbout = [&](double value) {
        return std::abs(given - value) <= 0.04 * std::abs(value);
    };
    if (right == 0)
        return {};
    if (isAbout(-right))
        return tr("The right size, with the wrong sign");
    if (isAbout(1 / right))
        return tr("One over the right answer");
    if (isAbout(2 * right) || isAbout(right / 2))
        return isAbout(2 * right) ? tr("Twice the right answer") : tr("Half the right answer");
    const double power = std::round(std::log10(std::abs(given / right)));
    if (power != 0 && std::isfinite(power) && isAbout(right * std::pow(10, power)))
        return tr("Out by a power of ten");
    return {};
}

class Marker {
    Q_DECLARE_TR_FUNCTIONS(fanlight::classroom::Marker)

public:
    explicit Marker(const Lesson& lesson) : m_lesson(lesson) {
        for (const Slide& slide : lesson.slides)
            m_fingerprints.append(fingerprintOf(slide));
    }

    [[nodiscard]] const QString& fingerprint(int slide) const { return m_fingerprints[slide]; }
    /// The slides that were marked as they now stand, although pupils had another version.
    [[nodiscard]] const std::set<int>& changed() const { return m_changed; }

    [[nodiscard]] bool recognises(const Work& work) const {
        const auto known = std::ranges::count_if(
            work.answers, [&](const Answer& it) { return m_fingerprints.contains(it.slide); });
        return known > 0 && 2 * known >= std::ssize(work.answers);
    }

    /// By slide. Slides may have been moved, added or reworded since they were handed out.
    std::vector<Answer> answersIn(const Work& work) {
        std::vector<Answer> rest = work.answers;
        std::vector<Answer> answers(m_lesson.slides.size());
        for (int slide = 0; slide < std::ssize(answers); ++slide)
            if (const auto found = std::ranges::find(rest, fingerprint(slide), &Answer::slide);
                found != rest.end())
                answers[slide] = std::exchange(*found, {});
        for (int slide = 0; slide < std::ssize(answers); ++slide) {
            const Ask ask = m_lesson.slides[slide].asks();
            if (!answers[slide].slide.isEmpty() || ask == Ask::Nothing)
                continue;
            m_changed.insert(slide);
            if (slide < std::ssize(rest) && rest[slide].ask == ask)
                answers[slide] = rest[slide];
        }
        return answers;
    }

    Mark markOf(const Answer& answer, int index, int pupil) {
        const Slide& slide = m_lesson.slides[index];
        if (!answer.isGiven())
            return {Verdict::Blank, answer};
        if (hasOptions(slide.asks()))
            return markOption(answer, slide);
        if (slide.asks() == Ask::Written)
            return {Verdict::Open, answer, answer.text.trimmed()};
        try {
            if (slide.asks() != Ask::Goal)
                return markNumber(answer, answer.number, index, pupil);
            const Picture left =
                withChanges(pictureFor(slide, pupil), answer.changes, maskOf(slide));
            return markNumber(answer, evaluate(slide.question.value, slide, pupil, left), index,
                              pupil);
        } catch (const files::InputError&) {
            // Only a number beyond the class's size can have no right answer.
            return {Verdict::Open, answer, answer.text.trimmed()};
        }
    }

private:
    static Mark markOption(const Answer& answer, const Slide& slide) {
        const int option = answer.option.value_or(maxOptions);
        const Verdict verdict = !slide.question.right            ? Verdict::Open
                                : slide.question.right == option ? Verdict::Right
                                                                 : Verdict::Wrong;
        return {verdict, answer, letterOf(option),
                tr("%1: %2").arg(letterOf(option), slide.question.options.value(option))};
    }

    Mark markNumber(const Answer& answer, std::optional<double> given, int index, int pupil) {
        const Slide& slide = m_lesson.slides[index];
        const bool isGoal = slide.asks() == Ask::Goal;
        if (!given || !std::isfinite(*given))
            return {Verdict::Wrong, answer, isGoal ? tr("none") : answer.text.trimmed(),
                    isGoal ? tr("No reading") : tr("Not a number")};
        const bool differs = !slide.varied.empty() || slide.asks() == Ask::Practical;
        const std::pair key(index, differs ? pupil : 1);
        if (!m_rightNumbers.contains(key))
            m_rightNumbers.emplace(key, rightNumber(slide, pupil));
        const double right = m_rightNumbers[key];
        const QString shown = amountText(*given, slide.question.unit);
        QString mistake = slipIn(*given, right);
        if (mistake.isEmpty())
            mistake = !differs && !isGoal                  ? shown
                      : std::abs(*given) > std::abs(right) ? tr("Too large")
                                                           : tr("Too small");
        return {slide.question.accepts(*given, right) ? Verdict::Right : Verdict::Wrong, answer,
                shown, mistake};
    }

    const Lesson& m_lesson;
    QStringList m_fingerprints;
    std::set<int> m_changed;
    std::map<std::pair<int, int>, double> m_rightNumbers;
};

/// One for each piece of work that belongs to the lesson.
std::vector<const HandIn*> sifted(const std::vector<HandIn>& handIns, const Marker& marker,
                                  QStringList& problems) {
    std::vector<const HandIn*> kept;
    for (const HandIn& handIn : handIns) {
        const Work& work = handIn.work;
        const auto twin =
            std::ranges::find(kept, work.id, [](const HandIn* it) { return it->work.id; });
        if (!marker.recognises(work)) {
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
            !isNew)
            problems.append(tr("%1 and %2 both have the name %3. Both are marked.")
                                .arg(first->second->source, handIn->source, handIn->work.name));
    return kept;
}

bool carriesMark(const Slide& slide) {
    return slide.asks() != Ask::Nothing && slide.asks() != Ask::Prediction;
}

} // namespace

QString nameOf(Verdict verdict) {
    return files::words("blank right wrong open").at(static_cast<int>(verdict));
}

std::vector<std::size_t> findHandInsFor(const Lesson& lesson, const std::vector<HandIn>& handIns) {
    const Marker marker(lesson);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < handIns.size(); ++index)
        if (marker.recognises(handIns[index].work))
            found.push_back(index);
    return found;
}

Marking mark(const Lesson& lesson, const std::vector<HandIn>& handIns, const Verdicts& verdicts) {
    Marking marking{.outOf = static_cast<int>(std::ranges::count_if(lesson.slides, carriesMark))};
    for (int slide = 0; slide < std::ssize(lesson.slides); ++slide)
        if (lesson.slides[slide].asks() != Ask::Nothing)
            marking.questions.push_back(slide);
    Marker marker(lesson);
    for (const HandIn* handIn : sifted(handIns, marker, marking.problems)) {
        const Work& work = handIn->work;
        MarkedPupil& pupil =
            marking.pupils.emplace_back(MarkedPupil{work.id, work.name, work.pupil});
        const std::vector<Answer> answers = marker.answersIn(work);
        pupil.marks.resize(answers.size());
        for (const int slide : marking.questions) {
            Mark& mark = pupil.marks[slide] = marker.markOf(answers[slide], slide, work.pupil);
            if (const auto own = verdicts.find({work.id, marker.fingerprint(slide)});
                own != verdicts.end())
                mark.verdict = own->second;
            if (carriesMark(lesson.slides[slide])) {
                pupil.score += mark.verdict == Verdict::Right ? 1 : 0;
                pupil.open += mark.verdict == Verdict::Open ? 1 : 0;
            }
        }
    }
    for (const int slide : marker.changed())
        marking.problems.append(
            tr("Question %L1 has changed since it was handed out. It is marked as it now stands.")
                .arg(slide + 1));
    return marking;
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

QByteArray markBookOf(const Lesson& lesson, const Marking& marking) {
    QList<QVariantList> rows{
        {tr("Name"), tr("Number"), tr("Score"), tr("Out of"), tr("Left to mark")}};
    for (const int slide : marking.questions)
        rows[0] << (carriesMark(lesson.slides[slide]) ? tr("Q%1 mark") : tr("Q%1 prediction"))
                       .arg(slide + 1)
                << tr("Q%1 answer").arg(slide + 1);
    for (const MarkedPupil& pupil : marking.pupils) {
        rows.append({pupil.name, pupil.pupil, pupil.score, marking.outOf, pupil.open});
        for (const int slide : marking.questions) {
            const Mark& mark = pupil.marks[slide];
            rows.last() << (mark.verdict == Verdict::Open
                                ? QVariant()
                                : QVariant(mark.verdict == Verdict::Right ? 1 : 0))
                        << (mark.answer.number ? QVariant(*mark.answer.number)
                                               : QVariant(mark.shown));
        }
    }
    return files::writeCsv(rows);
}

} // namespace fanlight::classroom
