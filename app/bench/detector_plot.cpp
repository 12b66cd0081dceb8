#include "app/bench/detector_plot.h"

namespace fanlight::bench {

void DetectorPlot::setGauges(Gauges* gauges) {
    m_gauges = gauges;
    if (gauges != nullptr)
        connect(gauges, &Gauges::changed, this, &QQuickItem::polish);
    polish();
    emit settingsChanged();
}

void DetectorPlot::paint(QImage& image) {
    if (const auto* reading = m_gauges ? m_gauges->reading() : nullptr)
        m_painter.paint(image,
                        m_spectrum ? scene::spectrumPlot(*reading) : scene::profilePlot(*reading),
                        unit(), false);
}

} // namespace fanlight::bench
