#include "app/classroom/matching.h"

#include "app/classroom/identity.h"
#include "model/text/typed_number.h"

namespace fanlight::classroom {

using enum MatchedAnswer::Kind;

/// Pairs one pupil's answers with slides, from the surest evidence down.
class AnswerMatcher::Pairing {
public:
    Pairing(const AnswerMatcher& matcher, const Work& work)
        : answers(work.answers), matches(matcher.m_lesson.slides.size()), m_matcher(matcher),
          m_slides(matcher.m_lesson.slides), m_answerOf(m_slides.size(), none) {
        std::ranges::copy(work.earlier, std::back_inserter(answers));
        isTaken.resize(answers.size());
        pairBy(&Answer::slideId, [this](int slide) { return m_slides[slide].id; });
        pairBy(&Answer::slide, [this](int slide) { return m_slides[slide].formerly.fingerprint; });
        pairBy(&Answer::slide, [this](int slide) { return m_matcher.m_fingerprints[slide]; });
    }

    /// A slide that has no answer by now may have been edited before it had an id.
    void pairTheRest() {
        for (int slide = 0; slide < std::ssize(m_slides); ++slide) {
            if (matches[slide].kind != Missing || m_slides[slide].formerly.fingerprint.isEmpty())
                continue;
            const std::vector<int> left = answersWhere(
                [&](const Answer& answer) { return answer.kind == &m_slides[slide].kind(); });
            const auto own = std::ranges::find_if(
                left, [&](int answer) { return isAloneBetweenNeighbours(slide, answer); });
            if (own != left.end())
                pair(slide, *own, Changed);
        }
        for (int slide = 0; slide < std::ssize(m_slides); ++slide)
            if (matches[slide].kind == Missing && !m_slides[slide].formerly.fingerprint.isEmpty())
                offer(slide, answersWhere([&](const Answer& answer) {
                          return answer.kind == &m_slides[slide].kind();
                      }));
    }

    std::vector<Answer> answers;
    std::vector<bool> isTaken; ///< By answer.
    std::vector<MatchedAnswer> matches;
    std::vector<int> shared; ///< The answers that several slides may each be the owner of.

private:
    static constexpr int none = -1;

    template <class Test>
    [[nodiscard]] std::vector<int> answersWhere(const Test& holds) const {
        std::vector<int> found;
        for (int answer = 0; answer < std::ssize(answers); ++answer)
            if (!isTaken[answer] && holds(answers[answer]))
                found.push_back(answer);
        return found;
    }

    void pairBy(QString Answer::*key, const std::function<QString(int slide)>& keyOfSlide) {
        std::map<QString, std::vector<int>> slidesByKey;
        for (int slide = 0; slide < std::ssize(m_slides); ++slide)
            if (matches[slide].kind == Missing && !keyOfSlide(slide).isEmpty())
                slidesByKey[keyOfSlide(slide)].push_back(slide);
        for (const auto& entry : slidesByKey) {
            const std::vector<int>& slides = entry.second;
            const std::vector<int> found =
                answersWhere([&](const Answer& answer) { return answer.*key == entry.first; });
            if (slides.size() == 1 && found.size() == 1) {
                pair(slides.front(), found.front(), kindOfMatch(slides.front(), found.front()));
                continue;
            }
            for (const int slide : slides)
                offer(slide, found);
            for (const int answer : found) {
                isTaken[answer] = true;
                shared.push_back(answer);
            }
        }
    }

    [[nodiscard]] MatchedAnswer::Kind kindOfMatch(int slide, int index) const {
        const Answer& answer = answers[index];
        const bool readsTheSame = answer.slide == m_matcher.m_fingerprints[slide];
        if (answer.givens.isEmpty())
            return readsTheSame ? Same : Changed;
        if (answer.givens != m_matcher.m_givens[slide] || answer.kind != &m_slides[slide].kind())
            return Changed;
        return readsTheSame ? Same : Reworded;
    }

    /// Whether each is the only one of its kind that is left between the same two paired slides.
    [[nodiscard]] bool isAloneBetweenNeighbours(int slide, int answer) const {
        const questions::Kind* ask = answers[answer].kind;
        int before = slide - 1;
        int after = slide + 1;
        for (; before >= 0 && m_answerOf[before] == none; --before)
            if (&m_slides[before].kind() == ask)
                return false;
        for (; after < std::ssize(m_slides) && m_answerOf[after] == none; ++after)
            if (&m_slides[after].kind() == ask)
                return false;
        const int first = before < 0 ? 0 : m_answerOf[before] + 1;
        const int end =
            after == std::ssize(m_slides) ? static_cast<int>(answers.size()) : m_answerOf[after];
        for (int other = first; other < end; ++other)
            if (other != answer && !isTaken[other] && answers[other].kind == ask)
                return false;
        return answer >= first && answer < end;
    }

    /// The answer, in the terms of the slide as it now stands.
    [[nodiscard]] Answer restated(Answer answer, int index) const {
        const Slide& slide = m_slides[index];
        const bool wasFormer = answer.slide == slide.formerly.fingerprint;
        if (answer.slideId.isEmpty())
            answer.unit = wasFormer ? slide.formerly.unit : slide.question.unit;
        if (!answer.option)
            return answer;
        if (answer.optionId.isEmpty() && wasFormer)
            answer.optionId = slide.formerly.optionIds.value(*answer.option);
        if (!answer.optionId.isEmpty() || answer.slide != m_matcher.m_fingerprints[index])
            answer.option = static_cast<int>(slide.question.optionIds.indexOf(answer.optionId));
        return answer;
    }

    void pair(int slide, int answer, MatchedAnswer::Kind kind) {
        matches[slide] = {kind, {restated(answers[answer], slide)}};
        m_answerOf[slide] = answer;
        isTaken[answer] = true;
    }

    void offer(int slide, const std::vector<int>& found) {
        for (const int answer : found) {
            matches[slide].kind = Unsure;
            matches[slide].candidates.push_back(restated(answers[answer], slide));
        }
    }

    const AnswerMatcher& m_matcher;
    const std::vector<Slide>& m_slides;
    std::vector<int> m_answerOf; ///< By slide.
};

AnswerMatcher::AnswerMatcher(const Lesson& lesson) : m_lesson(lesson) {
    for (const Slide& slide : lesson.slides) {
        m_fingerprints.append(fingerprintOf(slide));
        m_givens.append(digestOfGivens(slide));
    }
}

bool AnswerMatcher::recognises(const Work& work) const {
    const auto known = std::ranges::count(Pairing(*this, work).isTaken, true);
    return known > 0 && (work.lessonId == m_lesson.id || 2 * known >= std::ssize(work.answers));
}

std::vector<MatchedAnswer> AnswerMatcher::match(const Work& work) const {
    Pairing pairing(*this, work);
    pairing.pairTheRest();
    return pairing.matches;
}

Work AnswerMatcher::carryOver(const Work& work) const {
    Pairing pairing(*this, work);
    pairing.pairTheRest();
    Work carried = work;
    carried.title = m_lesson.title;
    carried.lessonId = m_lesson.id;
    if (!m_lesson.setFor.homeworkId.isEmpty())
        carried.homeworkId = m_lesson.setFor.homeworkId;
    carried.answers.clear();
    carried.earlier.clear();
    for (std::size_t index = 0; index < m_lesson.slides.size(); ++index) {
        const Slide& slide = m_lesson.slides[index];
        const auto& [kind, candidates] = pairing.matches[index];
        Answer answer = kind == Missing || kind == Unsure ? Answer() : candidates.front();
        if (answer.option == -1)
            answer.option.reset();
        // The field now has another unit beside it, so the answer says which one it is in.
        if (const auto typed = model::parseNumber(answer.text);
            typed && answer.kind->input == Input::Number && answer.unit != slide.question.unit) {
            if (typed->unit.isEmpty())
                answer.text += u' ' + answer.unit;
            answer.number = model::convertAmount(answer.number.value_or(typed->value), answer.unit,
                                                 slide.question.unit);
        }
        const QString givens = answer.givens;
        stamp(answer, slide);
        // Until the pupil looks at it again, it is still an answer to the old values.
        if (kind == Changed && answer.isGiven())
            answer.givens = givens.isEmpty() ? digestOf({}) : givens;
        carried.answers.push_back(answer);
    }
    for (int index = 0; index < std::ssize(pairing.answers); ++index)
        if ((!pairing.isTaken[index] || std::ranges::count(pairing.shared, index) > 0) &&
            pairing.answers[index].isGiven() && std::ssize(carried.earlier) < maxSlides)
            carried.earlier.push_back(pairing.answers[index]);
    return carried;
}

} // namespace fanlight::classroom
