#pragma once

#include "app/bench/gauges.h"
#include "app/kit/painted_item.h"
#include "app/kit/painting/plot_painter.h"

#include <QPointer>

namespace fanlight::bench {

/// One of the gauges' plots.
class GaugePlot : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::bench::Gauges* gauges READ gauges WRITE setGauges NOTIFY subjectChanged)
    Q_PROPERTY(int which MEMBER m_which NOTIFY subjectChanged)

public:
    [[nodiscard]] Gauges* gauges() const { return m_gauges; }
    void setGauges(Gauges* gauges);
    /// How far along the plot's x axis a pixel is, from 0 to 1.
    Q_INVOKABLE [[nodiscard]] double shareAt(double x) const;

protected:
    void paint(QPaintDevice& device) override;

private:
    QPointer<Gauges> m_gauges;
    int m_which = 0;
    kit::PlotPainter m_painter;
    optics::Opening m_axis{0, 1}; ///< Where it was last painted, in pixels.
};

} // namespace fanlight::bench
