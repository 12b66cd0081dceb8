#pragma once

#include "app/bench/gauges.h"
#include "app/kit/image_item.h"
#include "app/kit/painting/plot_painter.h"

#include <QPointer>

namespace fanlight::bench {

/// The profile or the spectrum of the detector on show.
class DetectorPlot : public fanlight::kit::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::bench::Gauges* gauges READ gauges WRITE setGauges NOTIFY settingsChanged)
    Q_PROPERTY(bool spectrum MEMBER m_spectrum NOTIFY settingsChanged)

public:
    using kit::ImageItem::ImageItem;

    [[nodiscard]] Gauges* gauges() const { return m_gauges; }
    void setGauges(Gauges* gauges);

signals:
    void settingsChanged();

protected:
    void paint(QImage& image) override;

private:
    QPointer<Gauges> m_gauges;
    bool m_spectrum = false;
    kit::PlotPainter m_painter;
};

} // namespace fanlight::bench
