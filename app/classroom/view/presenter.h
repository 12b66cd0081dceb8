#pragma once

#include "app/bench/bench.h"
#include "app/bench/gauges.h"
#include "app/classroom/lesson.h"
#include "app/kit/figures/figure_model.h"

#include <QPointer>
#include <QWindow>

namespace fanlight::classroom {

/// What is on the screen for one slide: a figure, or else a bench with its gauges.
struct LiveSlide {
    QPointer<kit::FigureModel> figure;
    bench::Bench* bench = nullptr;
    bench::Gauges* gauges = nullptr;
    QString note;
    QString answer;
    std::optional<bool> concealed; ///< Empty leaves the readouts as the teacher had them.
    model::Mask mask = model::Mask::answers(); ///< What concealing hides.
    QStringList options;
    std::optional<int> right;
};

/// Anything that can be presented: the chapters' figures, the lab's bench, or a lesson.
struct Deck {
    int count = 0;
    std::function<LiveSlide(int index)> turnTo;
    const Lesson* lesson = nullptr; ///< If that is what it is.
};

/// Shows a deck to a room, one slide at a time.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(bool active READ isActive NOTIFY activeChanged)
    Q_PROPERTY(fanlight::kit::FigureModel* figure READ figure NOTIFY slideChanged)
    Q_PROPERTY(fanlight::bench::Bench* bench READ bench NOTIFY slideChanged)
    Q_PROPERTY(fanlight::bench::Gauges* gauges READ gauges NOTIFY slideChanged)
    Q_PROPERTY(QString note READ note NOTIFY slideChanged)
    Q_PROPERTY(QString answer READ answer NOTIFY slideChanged)
    Q_PROPERTY(QString position READ position NOTIFY slideChanged)
    Q_PROPERTY(bool concealed READ isConcealed WRITE conceal NOTIFY concealedChanged)

public:
    /// The window that it fills the screen with. Without one, it presents at the size there is.
    void setWindow(QWindow* window) { m_window = window; }

    [[nodiscard]] bool isActive() const { return m_deck.count > 0; }
    [[nodiscard]] kit::FigureModel* figure() const { return m_slide.figure; }
    [[nodiscard]] bench::Bench* bench() const { return m_slide.bench; }
    [[nodiscard]] bench::Gauges* gauges() const { return m_slide.gauges; }
    [[nodiscard]] QString note() const { return m_slide.note; }
    [[nodiscard]] QString answer() const { return m_slide.answer; }
    [[nodiscard]] const LiveSlide& slide() const { return m_slide; }
    [[nodiscard]] const Lesson* lesson() const { return m_deck.lesson; }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] QString position() const;
    [[nodiscard]] bool isConcealed() const { return m_concealed; }
    void conceal(bool concealed);

    void start(Deck deck, int index);
    Q_INVOKABLE void stop();
    /// On a slide whose answer is still hidden, forward shows it first.
    Q_INVOKABLE void step(int by);
    Q_INVOKABLE void useNextScreen();

signals:
    void activeChanged();
    void stopped();
    void slideChanged();
    void concealedChanged();
    /// The teacher has shown what this slide was hiding.
    void revealed();

private:
    void show(int index);
    void setMask(const model::Mask& mask) const;

    QPointer<QWindow> m_window;
    std::shared_ptr<void> m_fullScreen;
    Deck m_deck;
    int m_index = 0;
    LiveSlide m_slide;
    bool m_concealed = false;
};

} // namespace fanlight::classroom
