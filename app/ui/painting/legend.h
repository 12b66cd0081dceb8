#pragma once

#include "chapters/figure/plot.h"

#include <QRectF>

class QPainter;

namespace fanlight::ui {

/// The names of a plot's series, flowing in rows along its top. The plot must outlive it.
class Legend {
public:
    Legend(const chapters::Plot& plot, double width, double scale);

    [[nodiscard]] double height() const { return m_height; }
    /// Returns each entry's box.
    QList<QRectF> paint(QPainter& painter) const;

private:
    QList<const chapters::Series*> m_series;
    QList<QRectF> m_boxes;
    double m_scale;
    double m_height = 0;
};

} // namespace fanlight::ui
