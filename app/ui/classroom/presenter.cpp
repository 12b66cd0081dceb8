#include "app/ui/classroom/presenter.h"

#include "app/ui/classroom/lessons.h"
#include "app/ui/lab/lab.h"
#include "app/ui/reading/chapter_text.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

using namespace Qt::StringLiterals;

namespace fanlight::ui {

Presenter::Presenter(Shell& shell, QQmlEngine* engine)
    : QObject(engine), m_shell(shell), m_engine(engine) {
    for (int chapter = 1; chapter <= chapterCount; ++chapter)
        m_figures += idsIn(chapter, u"figure"_s);
}

void Presenter::setWindow(QWindow* window) {
    m_window = window;
}

QString Presenter::position() const {
    return count() > 1 ? u"%1 / %2"_s.arg(m_index + 1).arg(count()) : QString();
}

int Presenter::count() const {
    return m_source == Source::Lesson     ? singletonOf<Lessons>(m_engine)->count()
           : m_source == Source::Chapters ? static_cast<int>(m_figures.size())
                                          : 1;
}

void Presenter::conceal(bool concealed) {
    m_concealed = concealed;
    if (m_figure)
        m_figure->conceal(concealed);
    emit concealedChanged();
}

void Presenter::start() {
    if (m_shell.page() == u"lab")
        return begin(Source::Lab, 0);
    if (m_shell.page() == u"lessons" && singletonOf<Lessons>(m_engine)->count() > 0)
        return begin(Source::Lesson, singletonOf<Lessons>(m_engine)->current());
    const QStringList here = idsIn(std::max(1, m_shell.chapter()), u"figure"_s);
    startAt(here.contains(m_inSight) ? m_inSight : here.first());
}

void Presenter::startAt(const QString& figure) {
    begin(Source::Chapters, static_cast<int>(m_figures.indexOf(figure)));
}

void Presenter::begin(Source source, int index) {
    if (isActive())
        return;
    m_source = source;
    if (source == Source::Lab)
        singletonOf<Lab>(m_engine)->bench()->keepInFrame();
    show(index);
    emit activeChanged();
    if (m_window) {
        m_windowed = m_window->geometry();
        m_windowStates = m_window->windowStates();
        m_window->showFullScreen();
    }
}

void Presenter::show(int index) {
    if (m_figure)
        m_figure->conceal(false);
    m_index = index;
    m_figure = nullptr;
    m_bench = nullptr;
    m_gauges = nullptr;
    m_note = m_answer = {};
    if (m_source == Source::Chapters) {
        m_figure = FigureModel::kept(m_engine, m_figures[index]);
    } else if (m_source == Source::Lab) {
        m_bench = singletonOf<Lab>(m_engine)->bench();
        m_gauges = singletonOf<Lab>(m_engine)->gauges();
    } else if (m_source == Source::Lesson) {
        Lessons& lessons = *singletonOf<Lessons>(m_engine);
        lessons.setCurrent(index);
        m_figure = lessons.figure();
        m_bench = m_figure ? nullptr : lessons.bench();
        m_gauges = lessons.gauges();
        m_note = lessons.note();
        m_answer = lessons.answer();
        m_concealed = !m_answer.isEmpty();
    }
    conceal(m_concealed && isActive());
    emit slideChanged();
}

void Presenter::stop() {
    if (!isActive())
        return;
    if (m_bench != nullptr)
        m_bench->keepInFrame();
    m_source = Source::None;
    emit activeChanged();
    show(0);
    if (m_window) {
        m_window->setWindowStates(m_windowStates);
        m_window->setGeometry(m_windowed);
    }
}

void Presenter::step(int by) {
    if (by > 0 && m_concealed && !m_answer.isEmpty())
        conceal(false);
    else if (m_index + by >= 0 && m_index + by < count())
        show(m_index + by);
}

void Presenter::useNextScreen() {
    if (!m_window)
        return;
    const QList<QScreen*> screens = QGuiApplication::screens();
    QScreen* next = screens[(screens.indexOf(m_window->screen()) + 1) % screens.size()];
    m_window->showNormal();
    m_window->setScreen(next);
    m_window->setGeometry(next->geometry());
    m_window->showFullScreen();
}

} // namespace fanlight::ui
