#pragma once

#include "app/bench/bench.h"
#include "app/bench/gauges.h"
#include "app/classroom/lesson.h"
#include "app/kit/figures/figure_model.h"

namespace fanlight::classroom {

/// One slide's picture, live: a figure, a bench, or neither.
class SlideStage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of whatever shows a slide")
    Q_PROPERTY(fanlight::kit::FigureModel* figure READ figure NOTIFY replaced)
    Q_PROPERTY(fanlight::bench::Bench* bench READ shownBench NOTIFY replaced)
    Q_PROPERTY(fanlight::bench::Gauges* gauges READ gauges CONSTANT)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY replaced)

public:
    explicit SlideStage(QObject* parent);

    [[nodiscard]] kit::FigureModel* figure() const { return m_figure; }
    [[nodiscard]] bench::Bench& bench() { return m_bench; }
    /// Null unless a scene is shown.
    [[nodiscard]] bench::Bench* shownBench() { return m_showsScene ? &m_bench : nullptr; }
    [[nodiscard]] bench::Gauges* gauges() { return &m_gauges; }
    [[nodiscard]] bool isEmpty() const { return m_figure == nullptr && !m_showsScene; }
    /// As it stands, with a scene's present view in it.
    [[nodiscard]] Exhibit picture() const;

    void show(const Exhibit& start, const Exhibit& live, const model::Mask& mask = {});
    void clear();
    void setMask(const model::Mask& mask);
    /// From now on no part can be added, removed or reshaped, or moved unless the mask allows it.
    void fixParts();

signals:
    void replaced();
    /// Someone has changed the picture.
    void moved();

private:
    void dropFigure();

    kit::FigureModel* m_figure = nullptr;
    kit::FigureModel* m_previousFigure = nullptr;
    bench::Bench m_bench{this};
    bench::Gauges m_gauges{m_bench, this};
    scene::Document m_start;
    bool m_showsScene = false;
};

} // namespace fanlight::classroom
