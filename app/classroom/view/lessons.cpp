#include "app/classroom/view/lessons.h"

#include "app/classroom/feedback.h"
#include "app/classroom/identity.h"
#include "app/classroom/pupil_copy.h"
#include "app/classroom/slide_values.h"
#include "app/classroom/view/shipped_lessons.h"
#include "app/platform/background.h"
#include "app/platform/file_dialog.h"
#include "model/files/storage.h"
#include "model/text/text_length.h"
#include "model/text/typed_value.h"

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

Lessons::Lessons(Services& services, net::Servers& servers, QObject* parent)
    : QObject(parent), m_services(services), m_servers(servers),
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
    connect(&m_marking, &MarkingDesk::wanted, this, [this] {
        m_assignment.close();
        enterView(u"mark"_s);
        emit m_services.pageWanted(u"lessons"_s);
    });
    connect(&m_overview, &ClassOverview::homeworkWanted, this,
            [this](const QString& homeworkId, const QString& pupilId) {
                enterView(u"mark"_s);
                m_marking.show(homeworkId, pupilId);
            });
    connect(&m_classEditor, &ClassEditor::saved, &m_overview, &ClassOverview::showClass);
    connect(&m_classEditor, &ClassEditor::saved, &m_handOut, &HandOut::chooseClass);
    fillInIds(m_lesson);
    m_saved = m_lesson;
    m_file.recover();
}

Lessons::~Lessons() {
    m_marking.close();
    m_file.flush();
}

void Lessons::setView(const QString& view) {
    if (view == u"mark" && m_view != view)
        m_marking.show();
    enterView(view);
}

void Lessons::enterView(const QString& view) {
    if (view != u"mark")
        m_marking.close();
    m_overview.setShown(view == u"book");
    if (view != u"write")
        m_collector.start();
    if (std::exchange(m_view, view) != view)
        emit viewChanged();
}

bool Lessons::flush() {
    m_marking.review()->finishComment();
    m_livePupil.flush();
    const bool isKept = m_assignment.flush();
    const bool isReported = m_scorm.isActive() && m_scorm.flush();
    return m_keeper.sync() && (isKept || isReported);
}

void Lessons::openPacked(const QByteArray& bytes) {
    QStringList warnings;
    const Lesson packed =
        readLesson(files::JsonNode::parse(bytes, tr("This page’s lesson")), warnings);
    const Lesson copy = packed.isPupilCopy ? packed : pupilCopyOf(packed);
    m_assignment.setPacked(copy);
    if (const auto lms = packed.isPupilCopy ? std::nullopt : platform::connectToLms())
        return m_scorm.start(packed, *lms);
    // After a reload, the pupil is already back in their work.
    if (!m_assignment.isStarted() || !m_assignment.isPacked())
        m_assignment.open(copy);
    if (!packed.isPupilCopy)
        m_services.notices()->showError(
            tr("This lesson was not opened from your school’s site, so it cannot "
               "report your score. At the end, save your answers for your teacher."));
}

RowModel* Lessons::shipped() {
    if (std::exchange(m_listsShipped, true))
        return &m_shipped;
    platform::takeSteps(
        this, [this, ids = shippedLessonIds(), rows = QList<ShippedRow>()]() mutable {
            const QString& id = ids.at(rows.size());
            const Lesson lesson = shippedLesson(id);
            // Several lessons begin with the same figure, and each needs a picture of its own.
            const auto pictured = std::ranges::find_if(lesson.slides, [&](const Slide& it) {
                return it.hasPicture && std::ranges::none_of(rows, [&](const ShippedRow& row) {
                           return row.subject.title() == it.title();
                       });
            });
            rows.append({id, lesson.title,
                         pictured != lesson.slides.end() ? Subject{pictured->subject} : Subject()});
            m_shipped.set(rows);
            return rows.size() < ids.size();
        });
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
    enterView(u"write"_s);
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
    enterView(u"write"_s);
    setCurrent(0);
}

QJsonObject Lessons::session() const {
    return {{u"file"_s, m_file.session()},
            {u"slide"_s, m_current},
            {u"view"_s, m_view},
            {u"homework"_s, m_marking.homeworkId()},
            {u"class"_s, m_overview.classId()},
            {u"live"_s, m_livePupil.session()},
            {u"assignment"_s, m_livePupil.isActive() ? QJsonObject() : m_assignment.session()}};
}

void Lessons::resume(const files::JsonNode& session) {
    m_file.resume(session["file"]);
    setCurrent(session["slide"].whole(0, maxSlides));
    m_overview.showClass(session["class"].id());
    enterView(session["view"].textOr(u"write"_s, 5));
    if (m_view == u"mark")
        m_marking.show(session["homework"].id());
    m_assignment.resume(session["assignment"]);
    if (const files::JsonNode live = session["live"]; live.exists() && live["code"].exists())
        m_livePupil.ask(live["code"].text(), QUrl(live["site"].text()));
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
        enterView(u"write"_s);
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
    return describeVerdicts(m_lesson, m_assignment.work(), Reader::Teacher);
}

QString Lessons::fileName(const QString& detail, const QString& suffix) const {
    const QString name = m_file.name().endsWith(u".fanlight") || m_file.name().endsWith(u".json")
                             ? m_file.name().section(u'.', 0, -2)
                             : m_file.name();
    return platform::fileNameFor(
        tr("%1, %2").arg(model::charactersWithin(name, std::max<qsizetype>(20, 56 - detail.size())),
                         detail),
        suffix);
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
