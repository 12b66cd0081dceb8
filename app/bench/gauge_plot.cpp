#include "app/bench/gauge_plot.h"

namespace fanlight::bench {

void GaugePlot::setGauges(Gauges* gauges) {
    m_gauges = gauges;
    if (gauges != nullptr)
        connect(gauges, &Gauges::changed, this, &QQuickItem::polish);
    emit subjectChanged();
}

void GaugePlot::paint(QPaintDevice& device) {
    if (const auto plots = m_gauges ? m_gauges->plots() : std::vector<model::Plot>();
        m_which < std::ssize(plots)) {
        const model::Plot& plot = plots[m_which];
        m_painter.paint(device, plot, unit(), false);
        m_axis = {m_painter.pixelOf({plot.x.min, 0}).x(), m_painter.pixelOf({plot.x.max, 0}).x()};
    }
}

double GaugePlot::shareAt(double x) const {
    return m_axis.width() > 0 ? (x - m_axis.from) / m_axis.width() : 0.5;
}

} // namespace fanlight::bench
