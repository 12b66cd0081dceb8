#include "app/ui/painting/legend.h"

#include "app/ui/painting/colours.h"

#include <QPainter>

namespace fanlight::ui {
namespace {

constexpr double sampleWidth = 16;
constexpr double sampleGap = 6;

} // namespace

Legend::Legend(const chapters::Plot& plot, double width, double scale) : m_scale(scale) {
    const QFontMetricsF metrics(labelFont(scale));
    const double margin = 12 * scale;
    const double rowHeight = 21 * scale;
    QPointF next(margin, 8 * scale);
    for (const chapters::Series& series : plot.series) {
        if (series.name.isEmpty())
            continue;
        const double entryWidth =
            (sampleWidth + sampleGap) * scale + metrics.horizontalAdvance(series.name);
        if (next.x() > margin && next.x() + entryWidth > width - margin)
            next = {margin, next.y() + rowHeight};
        m_series.append(&series);
        m_boxes.append({next, QSizeF(entryWidth, rowHeight - 1)});
        next.rx() += entryWidth + 16 * scale;
    }
    m_height = m_series.isEmpty() ? (plot.markers.empty() ? 0 : next.y())
                                  : next.y() + rowHeight + 3 * scale;
}

QList<QRectF> Legend::paint(QPainter& painter) const {
    for (qsizetype i = 0; i < m_series.size(); ++i) {
        const chapters::Style& style = m_series[i]->style;
        const QRectF& box = m_boxes[i];
        const bool isBand = style.width == 0;
        painter.setPen(QPen(colourOf(style.ink, isBand ? 0.4 : 1),
                            (isBand ? 10 : std::max(2.0, style.width)) * m_scale,
                            style.dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(box.left(), box.center().y()),
                         QPointF(box.left() + sampleWidth * m_scale, box.center().y()));
        painter.setPen(colourOf(style.ink));
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | int{Qt::TextDontClip},
                         m_series[i]->name);
    }
    return m_boxes;
}

} // namespace fanlight::ui
