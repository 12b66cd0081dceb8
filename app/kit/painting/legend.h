#pragma once

#include "model/drawing/plot.h"

#include <QRectF>

class QColor;
class QPainter;

namespace fanlight::kit {

/// Curves that only colour would tell apart each get a small shape of their own.
[[nodiscard]] std::optional<int> badgeOf(const model::Plot& plot, const model::Series& series);
void paintBadge(QPainter& painter, int badge, QPointF at, const QColor& colour, double scale);

/// The names of a plot's series, flowing in rows along its top. The plot must outlive it.
class Legend {
public:
    Legend(const model::Plot& plot, double width, double scale);

    [[nodiscard]] double height() const { return m_height; }
    /// Returns each entry's box.
    QList<QRectF> paint(QPainter& painter) const;

private:
    const model::Plot& m_plot;
    QList<const model::Series*> m_series;
    QList<QRectF> m_boxes;
    double m_scale;
    double m_height = 0;
};

} // namespace fanlight::kit
