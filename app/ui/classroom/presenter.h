#pragma once

#include "app/ui/figures/figure_model.h"
#include "app/ui/lab/bench.h"
#include "app/ui/lab/gauges.h"
#include "app/ui/shell/shell.h"

#include <QPointer>

class QWindow;

namespace fanlight::ui {

/// One thing at a time, for a room: the chapters' figures, the lab's bench, or a lesson's slides.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool active READ isActive NOTIFY activeChanged)
    Q_PROPERTY(fanlight::ui::FigureModel* figure READ figure NOTIFY slideChanged)
    Q_PROPERTY(fanlight::ui::Bench* bench READ bench NOTIFY slideChanged)
    Q_PROPERTY(fanlight::ui::Gauges* gauges READ gauges NOTIFY slideChanged)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY slideChanged)
    Q_PROPERTY(QString answer MEMBER m_answer NOTIFY slideChanged)
    Q_PROPERTY(QString position READ position NOTIFY slideChanged)
    Q_PROPERTY(bool concealed READ isConcealed WRITE conceal NOTIFY concealedChanged)

public:
    Presenter(Shell& shell, QQmlEngine* engine);
    static Presenter* create(QQmlEngine* engine, QJSEngine*) {
        return singletonOf<Presenter>(engine);
    }

    /// The window that it fills the screen with. Without one, it presents at the size there is.
    void setWindow(QWindow* window);

    [[nodiscard]] bool isActive() const { return m_source != Source::None; }
    /// One of these two is null.
    [[nodiscard]] FigureModel* figure() const { return m_figure; }
    [[nodiscard]] Bench* bench() const { return m_bench; }
    [[nodiscard]] Gauges* gauges() const { return m_gauges; }
    [[nodiscard]] QString position() const;
    [[nodiscard]] bool isConcealed() const { return m_concealed; }
    void conceal(bool concealed);

    /// With what the present page shows.
    Q_INVOKABLE void start();
    Q_INVOKABLE void startAt(const QString& figure);
    /// Says which figure the reader has scrolled to.
    Q_INVOKABLE void noteInSight(const QString& figure) { m_inSight = figure; }
    Q_INVOKABLE void stop();
    /// On a slide whose answer is still hidden, forward shows it first.
    Q_INVOKABLE void step(int by);
    Q_INVOKABLE void useNextScreen();

signals:
    void activeChanged();
    void slideChanged();
    void concealedChanged();

private:
    enum class Source { None, Chapters, Lab, Lesson };

    void begin(Source source, int index);
    void show(int index);
    [[nodiscard]] int count() const;

    Shell& m_shell;
    QQmlEngine* m_engine;
    QPointer<QWindow> m_window;
    QRect m_windowed;
    Qt::WindowStates m_windowStates;
    QStringList m_figures;
    QString m_inSight;
    Source m_source = Source::None;
    int m_index = 0;
    QPointer<FigureModel> m_figure;
    Bench* m_bench = nullptr;
    Gauges* m_gauges = nullptr;
    QString m_note;
    QString m_answer;
    bool m_concealed = false;
};

} // namespace fanlight::ui
