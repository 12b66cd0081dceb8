#include "app/classroom/view/answer_review.h"

#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "model/text/search.h"
#include "model/text/text_length.h"

namespace fanlight::classroom {

AnswerReview::AnswerReview(kit::Services& services, MarkKeeper& keeper,
                           const MarkedHomework& marked, MarkGrid& grid, QObject* parent)
    : QObject(parent), m_services(services), m_keeper(keeper), m_marked(marked), m_grid(grid) {
    m_stage.fixParts();
    m_saving.setSingleShot(true);
    m_saving.setInterval(500);
    connect(&m_saving, &QTimer::timeout, this, [this] { saveComment(false); });
    connect(&grid, &MarkGrid::leaving, this, &AnswerReview::finishComment);
    connect(&grid, &MarkGrid::selected, this, &AnswerReview::follow);
}

void AnswerReview::follow() {
    constexpr int mostMistakes = 3;
    QList<BarRow> mistakes;
    QList<ClassAnswerRow> answers;
    m_comments.clear();
    if (!isEmpty()) {
        const std::vector<MarkedPupil>& pupils = m_marked.marking.pupils;
        for (const auto& [answer, count] : mistakesOn(m_marked.marking, slideIndex()))
            mistakes.append({tr("%L1 × %2").arg(count).arg(answer.simplified()),
                             1.0 * count / std::ssize(pupils)});
        for (const MarkedPupil& each : pupils) {
            const Mark& own = each.marks[slideIndex()];
            answers.append({each.name, describeAnswer(own, slide(), each.pupil),
                            isForTeacher(own.verdict) ? -1 : own.earned, own.comment});
        }
    }
    m_mistakes.set(mistakes.mid(0, mostMistakes));
    m_answers.set(answers);
    m_services.notices()->attempt([&] {
        m_comments = m_keeper.book().comments();
        std::ranges::stable_sort(m_comments, std::greater{}, [&](const QString& text) {
            return std::ranges::count(answers, text, &ClassAnswerRow::comment);
        });
        showPicture();
    });
    emit changed();
}

void AnswerReview::showPicture() {
    const auto wanted =
        isEmpty() ? std::nullopt
                  : std::optional(std::tuple(slide(), pupil().pupil, mark().answer, overlay()));
    // A new mark or comment changes no picture, but it may change the colours in an overlay.
    if (std::exchange(m_pictured, wanted) == wanted && (overlay() == 0 || !m_pad.isActive()))
        return;
    m_stage.clear();
    m_pad.setTask(nullptr);
    m_key = isEmpty() ? QString() : keyFor(slide(), pupil().pupil);
    if (isEmpty() || !slide().hasPicture)
        return;
    if (slide().kind().input != Input::Drawing) {
        const Exhibit left =
            withChanges(pictureFor(slide(), pupil().pupil), mark().answer.changes, maskOf(slide()));
        return m_stage.show(left, left, {.controls = QStringList()});
    }
    m_pad.setTask(workOutKey(slide(), pupil().pupil).task);
    if (overlay() == 0) {
        m_pad.show(mark().answer.drawing, true);
        return m_pad.giveFeedback(kit::RayPad::Feedback::Light);
    }
    std::vector<kit::RayPad::Layer> layers;
    std::map<QList<double>, std::vector<optics::Line>> givenRays;
    for (const MarkedPupil& each : m_marked.marking.pupils) {
        const scene::Scope values = givensFor(slide(), each.pupil);
        const Mark& own = each.marks[slideIndex()];
        if (own.answer.drawing.isEmpty() ||
            (overlay() == 2 && values != givensFor(slide(), pupil().pupil)))
            continue;
        if (!givenRays.contains(values.values()))
            givenRays[values.values()] = workOutKey(slide(), each.pupil).task->givenRays;
        layers.push_back({own.answer.drawing, givenRays[values.values()],
                          own.verdict == Verdict::Right ? model::Role::P : model::Role::Loss});
    }
    m_pad.show({}, true);
    m_pad.overlay(layers);
}

void AnswerReview::setOverlay(int overlay) {
    m_overlay = overlay;
    follow();
}

QString AnswerReview::question() const {
    return isEmpty() ? QString()
                     : tr("%L1.  %2")
                           .arg(slideIndex() + 1)
                           .arg(filledIn(slide().note, slide(), pupil().pupil));
}

QString AnswerReview::given() const {
    return isEmpty()
               ? QString()
               : tr("%1: %2").arg(pupil().name, describeAnswer(mark(), slide(), pupil().pupil));
}

int AnswerReview::worth() const {
    return isEmpty() ? 1 : std::max(1, m_marked.marking.worth[slideIndex()]);
}

int AnswerReview::earned() const {
    return isEmpty() || isForTeacher(mark().verdict) ? -1 : mark().earned;
}

QString AnswerReview::comment() const {
    return m_draft ? m_draft->text : isEmpty() ? QString() : mark().comment;
}

void AnswerReview::setComment(const QString& text) {
    if (isEmpty())
        return;
    if (model::isLongerThan(text, longestComment))
        return m_services.notices()->showError(
            tr("A comment can have at most %L1 characters.").arg(longestComment));
    m_draft = {m_marked.homework.id, {pupil().id, mark().key}, text};
    if (!m_saving.isActive())
        m_saving.start();
    emit changed();
}

void AnswerReview::saveComment(bool remembers) {
    m_saving.stop();
    if (!m_draft)
        return;
    const Draft draft = *m_draft;
    if (remembers)
        m_draft.reset();
    m_keeper.edit([&](MarkBook& book) {
        Grade grade = book.gradesOf(draft.homeworkId)[draft.answer];
        grade.comment = draft.text.trimmed();
        book.putGrade(draft.homeworkId, draft.answer, grade);
        if (remembers && !grade.comment.isEmpty())
            book.rememberComment(grade.comment);
    });
}

void AnswerReview::finishComment() {
    saveComment(true);
}

QStringList AnswerReview::suggestions() const {
    constexpr int most = 4;
    const model::SearchWords typed(m_draft ? m_draft->text : QString());
    QStringList found;
    for (const QString& text : m_comments)
        if (found.size() < most && !comment().contains(text) &&
            (typed.isEmpty() || typed.areIn(text)))
            found.append(text);
    return found;
}

void AnswerReview::useComment(const QString& text) {
    // Words that were being typed only searched for it. A finished comment is added to.
    const QString before = m_draft ? QString() : comment();
    setComment(before.isEmpty() ? text : before + u' ' + text);
    saveComment(false);
    m_draft.reset();
    m_keeper.edit([&](MarkBook& book) { book.rememberComment(text); });
}

void AnswerReview::forgetComment(const QString& text) {
    m_keeper.edit([&](MarkBook& book) { book.forgetComment(text); });
}

void AnswerReview::grade(int marks, bool movesOn) {
    finishComment();
    if (isEmpty() || marks < 0 || marks > worth())
        return;
    const bool wasOpen = movesOn && isForTeacher(mark().verdict);
    const QString homeworkId = m_marked.homework.id;
    const Grades::key_type answer{pupil().id, mark().key};
    m_keeper.edit([&](MarkBook& book) {
        book.putGrade(homeworkId, answer, {marks, book.gradesOf(homeworkId)[answer].comment});
    });
    const std::vector<MarkedPupil>& pupils = m_marked.marking.pupils;
    for (int row = m_grid.row() + 1; wasOpen && !isEmpty() && row < std::ssize(pupils); ++row)
        if (isForTeacher(pupils[row].marks[slideIndex()].verdict))
            return m_grid.select(row, m_grid.column());
}

} // namespace fanlight::classroom
