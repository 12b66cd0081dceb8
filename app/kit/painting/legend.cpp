#include "app/kit/painting/legend.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/lettering.h"

#include <QPainter>

namespace fanlight::kit {
namespace {

constexpr double sampleWidth = 16;
constexpr double sampleGap = 6;

} // namespace

std::optional<int> badgeOf(const model::Plot& plot, const model::Series& series) {
    const auto isPlain = [](const model::Series& each) {
        return !each.name.isEmpty() && !each.points.empty() && each.style.width > 0 &&
               !each.style.dashed;
    };
    if (!isPlain(series) || std::ranges::count_if(plot.series, isPlain) < 2)
        return std::nullopt;
    return static_cast<int>(std::count_if(plot.series.data(), &series, isPlain));
}

void paintBadge(QPainter& painter, int badge, QPointF at, const QColor& colour, double scale) {
    // A square, a triangle, a diamond and an inverted triangle; then the same four, hollow.
    const int corners = badge % 2 == 0 ? 4 : 3;
    const double turn = std::array{0.25, -0.5, 0.0, 0.5}[badge % 4] * optics::pi;
    QPolygonF shape;
    for (int i = 0; i < corners; ++i) {
        const optics::Vec2 spoke =
            optics::directionAt(turn + 2 * optics::pi * i / corners) * (4.6 * scale);
        shape.append(at + QPointF(spoke.x, spoke.y));
    }
    painter.setPen(QPen(colour, 1.4 * scale));
    painter.setBrush(badge % 8 < 4 ? colour : colourOf(model::Role::Paper));
    painter.drawPolygon(shape);
}

Legend::Legend(const model::Plot& plot, double width, double scale) : m_plot(plot), m_scale(scale) {
    const QFont font = labelFont(scale);
    const double margin = 12 * scale;
    const double rowHeight = 21 * scale;
    QPointF next(margin, 8 * scale);
    for (const model::Series& series : plot.series) {
        if (series.name.isEmpty())
            continue;
        const double entryWidth =
            (sampleWidth + sampleGap) * scale + measureText(font, series.name).width();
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
        const model::Style& style = m_series[i]->style;
        const QRectF& box = m_boxes[i];
        const bool isBand = style.width == 0;
        painter.setPen(QPen(legibleColourOf(style.ink, isBand ? 0.4 : 1),
                            (isBand ? 10 : std::max(2.0, style.width)) * m_scale,
                            style.dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(box.left(), box.center().y()),
                         QPointF(box.left() + sampleWidth * m_scale, box.center().y()));
        if (const auto badge = badgeOf(m_plot, *m_series[i]))
            paintBadge(painter, *badge, {box.left() + sampleWidth * m_scale / 2, box.center().y()},
                       legibleColourOf(style.ink), m_scale);
        painter.setPen(legibleColourOf(style.ink, 1, 4.5));
        writeText(painter, box, Qt::AlignRight | Qt::AlignVCenter, m_series[i]->name);
    }
    return m_boxes;
}

} // namespace fanlight::kit
