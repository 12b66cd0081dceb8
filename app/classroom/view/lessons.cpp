#include "app/classroom/view/lessons.h"

#include "app/classroom/view/worksheet.h"
#include "app/files/storage.h"
#include "app/files/text_length.h"
#include "app/kit/language.h"
#include "app/platform/file_dialog.h"

using namespace Qt::StringLiterals;

namespace fanlight::classroom {

using namespace kit;
using namespace bench;
using chapters::FigureSetting;

namespace {

Lesson lessonIn(const QByteArray& bytes, const QString& source) {
    QStringList warnings;
    return readLesson(files::JsonNode::parse(bytes, source), warnings);
}

Lesson shippedLesson(const QString& name) {
    return lessonIn(files::readFile(localisedResource(u"lessons"_s, name + u".json"_s)), name);
}

} // namespace

Lessons::Lessons(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_file(services,
             {u"lesson"_s, [this] { return m_lesson.title; },
              [this] { return m_saved != m_lesson; }, [this] { return writeLesson(m_lesson); },
              [this] { m_saved = m_lesson; },
              [this](const QByteArray& bytes, const QString& source) {
                  load(lessonIn(bytes, source), true);
              }},
             this) {
    QList<ShippedRow> rows;
    for (const QString& name : resourcesIn(u"lessons"_s))
        rows.append({name, shippedLesson(name).title});
    m_shipped.set(rows);
    connect(m_bench.editor(), &Editor::historyChanged, this, &Lessons::changed);
    m_file.recover();
}

void Lessons::setCurrent(int index) {
    rememberSlideState();
    showSlide(index);
}

kit::Subject Lessons::liveSubject() const {
    return m_figure != nullptr ? m_figure->subject() : m_bench.subject();
}

LiveSlide Lessons::turnTo(int index) {
    setCurrent(index);
    return {m_figure,  m_figure != nullptr ? nullptr : &m_bench,
            &m_gauges, note(),
            answer(),  !answer().isEmpty()};
}

void Lessons::rememberSlideState() {
    if (count() > 0)
        m_unsavedStates[m_current] = differs() ? std::optional(liveSubject()) : std::nullopt;
}

void Lessons::revert() {
    if (count() > 0)
        m_unsavedStates[m_current].reset();
    showSlide(m_current);
}

void Lessons::showSlide(int index) {
    m_current = std::max(0, std::min(index, count() - 1));
    // QML is still destroying the last slide's views, so its model is kept until the next change.
    if (FigureModel* oldest = std::exchange(m_previousFigure, std::exchange(m_figure, nullptr)))
        oldest->deleteLater();
    if (count() > 0) {
        const auto& subject = m_lesson.slides[m_current].subject;
        const auto live = m_unsavedStates[m_current].value_or(Subject{subject}).content;
        if (const auto* setting = std::get_if<FigureSetting>(&subject)) {
            m_figure = new FigureModel(*setting->figure, setting->values, this);
            m_figure->adopt(std::get<FigureSetting>(live).values);
            connect(m_figure, &FigureModel::changed, this, &Lessons::changed);
        } else {
            m_bench.editor()->load(std::get<scene::Document>(live));
        }
    }
    emit slideChanged();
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
    if (files::isLongerThan(to, scene::maxTextLength)) {
        m_services.notices()->showError(
            tr("A text can have at most %Ln characters", nullptr, scene::maxTextLength));
        return false;
    }
    text = to;
    publish();
    return true;
}

bool Lessons::differs() const {
    if (m_figure != nullptr || count() == 0)
        return m_figure != nullptr && m_figure->isTouched();
    const auto* scene = std::get_if<scene::Document>(&m_lesson.slides[m_current].subject);
    return scene != nullptr && *scene != m_bench.document();
}

void Lessons::show(const Lesson& lesson, const platform::FileOrigin& origin,
                   const QStringList& warnings) {
    m_file.replace(origin, [this, lesson, warnings] {
        load(lesson, false);
        m_services.notices()->showWarnings(warnings);
    });
}

void Lessons::load(const Lesson& lesson, bool modified) {
    m_lesson = lesson;
    m_saved = modified ? std::nullopt : std::optional(lesson);
    m_removed.clear();
    m_unsavedStates.assign(lesson.slides.size(), std::nullopt);
    showSlide(0);
}

void Lessons::startFrom(const QString& shipped) {
    show(shippedLesson(shipped));
}

void Lessons::capture(const kit::Subject& subject) {
    m_captured = {subject.content};
    emit changed();
}

void Lessons::addCaptured(const QString& note) {
    if (!m_captured)
        return;
    if (count() == maxSlides)
        return m_services.notices()->showError(
            tr("A lesson can have at most %Ln slides.", nullptr, maxSlides));
    if (!setText(m_captured->note, note))
        return;
    insert(count(), *m_captured);
    m_services.notices()->showMessage(tr("Added as slide %L1. It is under Lessons.").arg(count()));
    dropCaptured();
}

void Lessons::dropCaptured() {
    m_captured.reset();
    emit changed();
}

void Lessons::insert(int index, Slide slide) {
    rememberSlideState();
    m_lesson.slides.insert(m_lesson.slides.begin() + index, std::move(slide));
    m_unsavedStates.emplace(m_unsavedStates.begin() + index);
    showSlide(index);
}

void Lessons::keepChanges() {
    if (count() > 0)
        m_lesson.slides[m_current].subject = liveSubject().content;
    revert();
}

void Lessons::move(int by) {
    if (m_current + by < 0 || m_current + by >= count())
        return;
    rememberSlideState();
    std::swap(m_lesson.slides[m_current], m_lesson.slides[m_current + by]);
    std::swap(m_unsavedStates[m_current], m_unsavedStates[m_current + by]);
    showSlide(m_current + by);
}

void Lessons::remove() {
    if (count() == 0)
        return;
    m_removed.emplace_back(m_current, m_lesson.slides[m_current]);
    m_lesson.slides.erase(m_lesson.slides.begin() + m_current);
    m_unsavedStates.erase(m_unsavedStates.begin() + m_current);
    showSlide(m_current);
}

void Lessons::restore() {
    if (m_removed.empty() || count() == maxSlides)
        return;
    auto [index, slide] = std::move(m_removed.back());
    m_removed.pop_back();
    insert(std::min(index, count()), std::move(slide));
}

void Lessons::print(bool answers) {
    m_services.saveAs(platform::fileNameFor(
                          (answers ? tr("%1, answers") : tr("%1, worksheet"))
                              .arg(files::charactersWithin(m_file.name().section(u'.', 0, 0), 44)),
                          u"pdf"_s),
                      [lesson = m_lesson, answers](const QString& path) {
                          files::writeFile(path, worksheetOf(lesson, answers));
                      });
}

void Lessons::publish() {
    QList<SlideRow> rows;
    for (const Slide& slide : m_lesson.slides)
        rows.append(
            {slide.title().isEmpty() ? tr("Lab scene") : slide.title(), slide.note.simplified()});
    m_slides.set(rows);
    m_file.touch();
    emit changed();
}

} // namespace fanlight::classroom
