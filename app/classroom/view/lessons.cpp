#include "app/classroom/view/lessons.h"

#include "app/classroom/identity.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/view/shipped_lessons.h"
#include "app/classroom/view/worksheet.h"
#include "app/platform/file_dialog.h"
#include "model/files/storage.h"
#include "model/links/link.h"
#include "model/text/text_length.h"
#include "model/text/typed_value.h"

#include <QJsonDocument>

namespace fanlight::classroom {

using namespace kit;

namespace {

/// A scene's view follows the window's shape, so it is left out.
bool showTheSame(Exhibit one, Exhibit other) {
    for (Exhibit* picture : {&one, &other})
        if (auto* document = std::get_if<scene::Document>(picture))
            document->view.reset();
    return one == other;
}

} // namespace

Lessons::Lessons(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_file(services,
             {u"lesson"_s, [this] { return m_lesson.title; },
              [this] { return m_saved != m_lesson; }, [this] { return writeLesson(m_lesson); },
              [this] { markSaved(); },
              [this](const QByteArray& bytes, const QString& source) {
                  QStringList warnings;
                  load(readLesson(files::JsonNode::parse(bytes, source), warnings), true);
              }},
             this) {
    connect(&m_stage, &SlideStage::moved, this, &Lessons::followStage);
    connect(m_stage.bench().editor(), &bench::Editor::refused, services.notices(),
            &Notices::showError);
    fillInIds(m_lesson);
    m_saved = m_lesson;
    m_file.recover();
}

RowModel* Lessons::shipped() {
    if (m_shipped.rowCount() == 0) {
        QList<ShippedRow> rows;
        for (const QString& id : shippedLessonIds()) {
            const Lesson lesson = shippedLesson(id);
            // Several lessons begin with the same figure, and each needs a picture of its own.
            const auto pictured = std::ranges::find_if(lesson.slides, [&](const Slide& it) {
                return it.hasPicture && std::ranges::none_of(rows, [&](const ShippedRow& row) {
                           return row.subject.title() == it.title();
                       });
            });
            rows.append({id, lesson.title,
                         pictured != lesson.slides.end() ? Subject{pictured->subject} : Subject()});
        }
        m_shipped.set(rows);
    }
    return &m_shipped;
}

const Slide& Lessons::slide() const {
    static const Slide none{.hasPicture = false};
    return count() > 0 ? m_lesson.slides[m_current] : none;
}

bool Lessons::differs() const {
    return slide().hasPicture && !showTheSame(slide().subject, m_revertTo[m_current]);
}

LiveSlide Lessons::turnTo(int index) {
    m_isPreviewing = false;
    m_markBook.setShown(false);
    if (!m_presented)
        m_presented.emplace();
    setCurrent(index);
    model::Mask mask = maskOf(slide());
    const bool hidesAnything = mask.hidesAnything();
    mask.controls.reset();
    QStringList options =
        slide().kind().input == Input::Options ? slide().question.options : QStringList();
    for (QString& option : options)
        option = filledIn(option, slide(), 0);
    QString key = options.isEmpty() ? keyFor(slide(), 0) : filledIn(answer(), slide(), 0);
    if (slide().kind().isPractical) {
        QStringList lines{tr("Each pupil has their own answer, which is in the answer key."),
                          filledIn(answer(), slide(), 0)};
        lines.removeAll(QString());
        key = lines.join(u'\n');
    }
    return {m_stage.figure(),
            m_stage.shownBench(),
            m_stage.gauges(),
            filledIn(note(), slide(), 0),
            key,
            hidesAnything || !key.isEmpty(),
            hidesAnything ? mask : model::Mask::answers(),
            options,
            slide().question.right};
}

void Lessons::stopPresenting() {
    if (std::exchange(m_presented, std::nullopt))
        setCurrent(m_current);
}

void Lessons::followStage() {
    if (m_stage.isEmpty())
        return;
    if (m_presented) {
        m_presented->insert_or_assign(m_current, m_stage.picture());
    } else if (Exhibit live = m_stage.picture(); !showTheSame(live, slide().subject)) {
        m_lesson.slides[m_current].subject = std::move(live);
        publish();
    }
}

void Lessons::markSaved() {
    m_saved = m_lesson;
    m_revertTo.clear();
    std::ranges::transform(m_lesson.slides, std::back_inserter(m_revertTo), &Slide::subject);
    emit changed();
}

void Lessons::revert() {
    if (count() > 0)
        m_lesson.slides[m_current].subject = m_revertTo[m_current];
    setCurrent(m_current);
}

void Lessons::setCurrent(int index) {
    m_current = std::max(0, std::min(index, count() - 1));
    if (slide().hasPicture)
        m_stage.show(slide().subject, m_presented && m_presented->contains(m_current)
                                          ? m_presented->at(m_current)
                                          : slide().subject);
    else
        m_stage.clear();
    publish();
}

void Lessons::editSlide(const std::function<void(Slide&)>& change) {
    if (count() == 0)
        return;
    const Exhibit before = slide().subject;
    change(m_lesson.slides[m_current]);
    if (slide().subject != before)
        setCurrent(m_current);
    else
        publish();
}

void Lessons::setPreviewing(bool previewing) {
    if (std::exchange(m_isPreviewing, previewing) != previewing)
        publish();
}

void Lessons::setNote(const QString& note) {
    if (count() > 0)
        setText(m_lesson.slides[m_current].note, note);
}

void Lessons::setAnswer(const QString& answer) {
    if (count() > 0)
        setText(m_lesson.slides[m_current].answer, answer);
}

bool Lessons::setText(QString& text, const QString& to) {
    if (model::isLongerThan(to, scene::maxTextLength)) {
        m_services.notices()->showError(
            tr("A text can have at most %Ln characters", nullptr, scene::maxTextLength));
        return false;
    }
    text = to;
    publish();
    return true;
}

QString Lessons::typePupils(const QString& text) {
    const auto typed = readTypedValue(
        text, model::stepper("pupils", tr("The size of the class"), 1, maxPupils, usualPupils));
    if (typed.problem.isEmpty())
        m_lesson.pupils = qRound(typed.value);
    publish();
    return typed.problem;
}

void Lessons::show(const Lesson& lesson, const platform::FileOrigin& origin,
                   const QStringList& warnings) {
    if (lesson.isPupilCopy) {
        m_assignment.open(lesson);
        return m_services.notices()->showWarnings(warnings);
    }
    m_file.replace(origin, [this, lesson, warnings] {
        m_assignment.close();
        load(lesson, false);
        m_services.notices()->showWarnings(warnings);
    });
}

void Lessons::load(const Lesson& lesson, bool modified) {
    m_lesson = lesson;
    fillInIds(m_lesson);
    m_removed.clear();
    m_current = 0;
    markSaved();
    if (modified)
        m_saved.reset();
    m_markBook.close();
    setCurrent(0);
}

QJsonObject Lessons::session() const {
    return {{u"file"_s, m_file.session()},
            {u"slide"_s, m_current},
            {u"marking"_s, m_markBook.isShown()},
            {u"assignment"_s, m_assignment.session()}};
}

void Lessons::resume(const files::JsonNode& session) {
    m_file.resume(session["file"]);
    setCurrent(session["slide"].whole(0, maxSlides));
    m_markBook.setShown(session["marking"].flagOr(false) && count() > 0);
    m_assignment.resume(session["assignment"]);
}

void Lessons::startFrom(const QString& shipped) {
    show(shippedLesson(shipped));
}

void Lessons::capture(const kit::Subject& subject) {
    m_captured = {subject.content};
    emit changed();
}

void Lessons::addCaptured(const QString& note) {
    if (!m_captured || !setText(m_captured->note, note) || !insert(count(), *m_captured))
        return;
    m_services.notices()->showMessage(tr("Added as slide %L1. It is under Teach.").arg(count()));
    dropCaptured();
}

bool Lessons::canReplace() const {
    if (!m_captured || count() == 0)
        return false;
    const auto figureOf = [](const Slide& it) {
        return it.figure() != nullptr ? it.figure()->figure : nullptr;
    };
    return !slide().hasPicture || figureOf(slide()) == figureOf(*m_captured);
}

void Lessons::replaceWithCaptured() {
    if (!canReplace())
        return;
    setPicture({m_captured.value_or(slide()).subject});
    dropCaptured();
    emit m_services.pageWanted(u"lessons"_s);
}

void Lessons::dropCaptured() {
    m_captured.reset();
    emit changed();
}

void Lessons::setPicture(const Subject& subject) {
    if (count() == 0)
        return;
    Slide& replaced = m_lesson.slides[m_current];
    replaced.subject = subject.content;
    if (!std::exchange(replaced.hasPicture, true))
        m_revertTo[m_current] = replaced.subject;
    setCurrent(m_current);
}

void Lessons::add(Slide slide, bool asks) {
    if (insert(std::min(m_current + 1, count()), std::move(slide)) && asks)
        m_editor.setAsk(u"choice"_s);
}

void Lessons::addText(bool asks) {
    add({.hasPicture = false}, asks);
}

void Lessons::addPicture(const Subject& subject, bool asks) {
    add({subject.content}, asks);
}

void Lessons::editInLab() {
    if (slide().document() != nullptr)
        emit m_services.labWanted({m_stage.picture()});
}

bool Lessons::insert(int index, Slide slide) {
    if (count() == maxSlides) {
        m_services.notices()->showError(
            tr("A lesson can have at most %Ln slides.", nullptr, maxSlides));
        return false;
    }
    // One that is being put back keeps its id, and with it its pupils' answers.
    if (slide.id.isEmpty() || std::ranges::count(m_lesson.slides, slide.id, &Slide::id) > 0)
        slide = withNewIds(std::move(slide));
    m_revertTo.insert(m_revertTo.begin() + index, slide.subject);
    m_lesson.slides.insert(m_lesson.slides.begin() + index, std::move(slide));
    setCurrent(index);
    return true;
}

void Lessons::move(int by) {
    if (m_current + by < 0 || m_current + by >= count())
        return;
    std::swap(m_lesson.slides[m_current], m_lesson.slides[m_current + by]);
    std::swap(m_revertTo[m_current], m_revertTo[m_current + by]);
    setCurrent(m_current + by);
}

void Lessons::remove() {
    if (count() == 0)
        return;
    m_removed.emplace_back(m_current, m_lesson.slides[m_current]);
    m_lesson.slides.erase(m_lesson.slides.begin() + m_current);
    m_revertTo.erase(m_revertTo.begin() + m_current);
    setCurrent(m_current);
}

void Lessons::restore() {
    if (!m_removed.empty() &&
        insert(std::min(m_removed.back().first, count()), m_removed.back().second))
        m_removed.pop_back();
    emit changed();
}

std::optional<Lesson> Lessons::pupilCopy() {
    m_complaint.clear();
    try {
        return pupilCopyOf(m_lesson);
    } catch (const files::InputError& error) {
        m_services.notices()->showError(error.message());
        const auto isFaulty = [this](const Slide& it) {
            return !problemWith(it, pupils()).isEmpty();
        };
        setCurrent(static_cast<int>(std::ranges::find_if(m_lesson.slides, isFaulty) -
                                    m_lesson.slides.begin()));
        m_complaint = error.message();
        return std::nullopt;
    }
}

void Lessons::tryAsPupil() {
    if (const auto copy = pupilCopy())
        m_assignment.open(*copy, true);
}

QString Lessons::markTrial() const {
    const Work& work = m_assignment.work();
    QStringList lines;
    for (std::size_t i = 0; i < std::min(work.answers.size(), m_lesson.slides.size()); ++i) {
        std::optional<questions::Key> key;
        if (!m_lesson.slides[i].asks())
            continue;
        const questions::Judgement judgement =
            judge(work.answers[i], m_lesson.slides[i], work.pupil, key);
        const Verdict verdict = judgement.verdict;
        if (verdict == Verdict::Wrong && key && key->task) {
            lines.append(tr("Slide %L1 would get %2 marks. %3")
                             .arg(i + 1)
                             .arg(judgement.shown, judgement.hint));
            continue;
        }
        lines.append((verdict == Verdict::Right   ? tr("Slide %L1 would be marked right.")
                      : isForTeacher(verdict)     ? tr("Slide %L1 would be left for you to mark.")
                      : verdict == Verdict::Wrong ? tr("Slide %L1 would be marked wrong.")
                                                  : tr("Slide %L1 is not answered."))
                         .arg(i + 1));
    }
    return lines.join(u'\n');
}

QString Lessons::fileName(const QString& pattern, const QString& suffix) const {
    return platform::fileNameFor(
        pattern.arg(model::charactersWithin(m_file.name().section(u'.', 0, 0), 44)), suffix);
}

void Lessons::savePupilCopy() {
    if (const auto copy = pupilCopy())
        m_services.saveAs(fileName(tr("%1, for pupils"), u"fanlight"_s),
                          [bytes = writeLesson(*copy)](const QString& path) {
                              files::writeOwnFile(path, bytes);
                          });
}

QString Lessons::pupilLink() {
    try {
        if (const auto copy = pupilCopy())
            return model::writeFragment(
                {.file = QJsonDocument(jsonOf(*copy)).toJson(QJsonDocument::Compact)});
    } catch (const files::InputError& error) {
        m_services.notices()->showError(error.message());
    }
    return {};
}

void Lessons::print(bool answers) {
    if (!isReady())
        return;
    m_services.saveAs(fileName(answers ? tr("%1, answers") : tr("%1, worksheet"), u"pdf"_s),
                      [lesson = m_lesson, answers](const QString& path) {
                          files::writeFile(path,
                                           answers ? answerKeyOf(lesson) : worksheetOf(lesson));
                      });
}

void Lessons::publish() {
    m_services.notices()->withdraw(std::exchange(m_complaint, {}));
    QList<SlideRow> rows;
    for (const Slide& each : m_lesson.slides)
        rows.append({!each.note.trimmed().isEmpty() ? each.note.simplified()
                     : !each.title().isEmpty()      ? each.title()
                     : each.hasPicture              ? tr("Lab scene")
                                                    : tr("Empty slide"),
                     each.asks() ? each.kind().words().title : QString(),
                     each.hasPicture,
                     {each.subject}});
    m_slides.set(rows);
    m_stage.setMask(m_isPreviewing ? maskOf(slide()) : model::Mask());
    m_editor.follow();
    m_file.touch();
    emit changed();
}

} // namespace fanlight::classroom
