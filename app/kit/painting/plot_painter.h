#pragma once

#include "model/drawing/plot.h"

#include <QRectF>

#include <memory>

class QCPPainter;
class QCustomPlot;
class QPaintDevice;
class QPainter;

namespace fanlight::kit {

/// Draws plots with QCustomPlot. The legend and the markers' names go above the curves, where
/// they cannot collide with them. It holds a widget, so it belongs to the GUI thread.
class PlotPainter {
public:
    PlotPainter();
    ~PlotPainter();
    Q_DISABLE_COPY_MOVE(PlotPainter)

    /// Returns the boxes of the legend's entries and the markers' names.
    QList<QRectF> paint(QPaintDevice& device, const model::Plot& plot, double scale, bool active);
    /// At the painter's origin. A still has no handles.
    QList<QRectF> paint(QCPPainter& painter, QSize size, const model::Plot& plot, double scale,
                        std::optional<bool> active = {});
    [[nodiscard]] QPointF pixelOf(optics::Vec2 values) const;

    /// The values at a pixel of the plot last painted.
    [[nodiscard]] optics::Vec2 valuesAt(QPointF pixel) const;

private:
    void addSeries(const model::Series& series, const QRectF& area, double scale);
    void paintMarks(QPainter& painter, const model::Plot& plot, const QRectF& area, double scale,
                    std::optional<bool> active) const;

    std::unique_ptr<QCustomPlot> m_widget;
};

} // namespace fanlight::kit
