#pragma once

#include "app/ui/lab/gauges.h"
#include "app/ui/painting/plot_painter.h"
#include "app/ui/shell/image_item.h"

#include <QPointer>

namespace fanlight::ui {

/// The profile or the spectrum of the detector on show.
class DetectorPlot : public fanlight::ui::ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::ui::Gauges* gauges READ gauges WRITE setGauges NOTIFY settingsChanged)
    Q_PROPERTY(bool spectrum MEMBER m_spectrum NOTIFY settingsChanged)

public:
    using ImageItem::ImageItem;

    [[nodiscard]] Gauges* gauges() const { return m_gauges; }
    void setGauges(Gauges* gauges);

signals:
    void settingsChanged();

protected:
    void paint(QImage& image) override;

private:
    QPointer<Gauges> m_gauges;
    bool m_spectrum = false;
    PlotPainter m_painter;
};

} // namespace fanlight::ui
