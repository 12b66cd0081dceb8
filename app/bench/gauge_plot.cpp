#include "app/bench/gauge_plot.h"

namespace fanlight::bench {

void GaugePlot::setGauges(Gauges* gauges) {
    m_gauges = gauges;
    if (gauges != nullptr)
        connect(gauges, &Gauges::changed, this, &QQuickItem::polish);
    emit subjectChanged();
}

void GaugePlot::paint(QImage& image) {
    if (const auto plots = m_gauges ? m_gauges->plots() : std::vector<model::Plot>();
        m_which < std::ssize(plots))
        m_painter.paint(image, plots[m_which], unit(), false);
}

} // namespace fanlight::bench
