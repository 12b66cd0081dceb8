#include "app/kit/painting/plot_painter.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/kit/painting/label_layout.h"
#include "app/kit/painting/legend.h"
#include "app/kit/painting/lettering.h"
#include "model/text/words.h"

#include <qcustomplot.h>

namespace fanlight::kit {
namespace {

using namespace model;

QString tickLabel(double tick, const QString& suffix) {
    const double tidy = std::abs(tick) < 1e-12 ? 0 : tick;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString amount = locale.toString(tidy, 'g', 6).replace(u'-', u'−');
    return suffix == u"%" ? model::withUnit(amount, suffix) : amount + suffix;
}

QSharedPointer<QCPAxisTicker> tickerFor(const Axis& axis) {
    if (axis.logarithmic)
        return QSharedPointer<QCPAxisTickerLog>::create();
    if (axis.tickStep == 0)
        return QSharedPointer<QCPAxisTicker>::create();
    auto fixed = QSharedPointer<QCPAxisTickerFixed>::create();
    fixed->setTickStep(axis.tickStep);
    return fixed;
}

/// Writes an axis's numbers `gap` away from it, and its title beyond them. QCustomPlot would lay
/// them all out again for each frame.
void labelAxis(QPainter& painter, const QCPAxis& drawn, const Axis& axis, int gap, double scale) {
    const QRect area = drawn.axisRect()->rect();
    const QRectF whole = drawn.parentPlot()->viewport();
    const bool isAlong = drawn.orientation() == Qt::Horizontal;
    const bool isLeft = drawn.axisType() == QCPAxis::atLeft;
    QFont font = labelFont(scale);
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    painter.setPen(colourOf(Role::Muted));
    double widest = 0;
    for (const double tick : drawn.tickVector()) {
        const QString text = tickLabel(tick, axis.suffix);
        const QSizeF size = measureText(font, text);
        const double at = drawn.coordToPixel(tick);
        const QPointF corner =
            isAlong ? QPointF(at - size.width() / 2, area.bottom() + gap)
                    : QPointF(isLeft ? area.left() - gap - size.width() : area.right() + gap,
                              at - size.height() / 2);
        const QRectF box(corner.toPoint(), size);
        if (isAlong && (box.left() < whole.left() || box.right() > whole.right()))
            continue;
        writeText(painter, box, Qt::AlignCenter, text);
        widest = std::max(widest, isAlong ? size.height() : size.width());
    }
    if (axis.title.isEmpty())
        return;
    font = labelFont(scale, axis.title);
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    const QSizeF size = measureText(font, axis.title);
    const int out = gap + qRound(widest + 4 * scale + size.height() / 2);
    painter.save();
    painter.translate(
        isAlong ? QPoint(area.center().x(), area.bottom() + out)
                : QPoint(isLeft ? area.left() - out : area.right() + out, area.center().y()));
    painter.rotate(isAlong ? 0 : isLeft ? -90 : 90);
    writeText(painter, {QPointF(-size.width() / 2, -size.height() / 2).toPoint(), size},
              Qt::AlignCenter, axis.title);
    painter.restore();
}

void configure(QCPAxis& drawn, const Axis& axis) {
    drawn.setVisible(true);
    drawn.setScaleType(axis.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setRange(axis.min, axis.max);
    drawn.setTicker(tickerFor(axis));
    drawn.setTickLabels(false);
    drawn.setBasePen(drawn.orientation() == Qt::Horizontal ? QPen(colourOf(Role::Muted, 0.6))
                                                           : QPen(Qt::NoPen));
    drawn.setTickPen(Qt::NoPen);
    drawn.setSubTicks(false);
    drawn.grid()->setPen(QPen(ruleColour()));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
}

template <class Colour>
QLinearGradient spectrumAcross(const QRectF& area, const QCPRange& range, Colour colourAt) {
    constexpr int stops = 96;
    QLinearGradient gradient(area.topLeft(), area.topRight());
    for (int i = 0; i <= stops; ++i)
        gradient.setColorAt(double(i) / stops, colourAt(range.lower + range.size() * i / stops));
    return gradient;
}

void setPoints(QCPGraph& graph, const std::vector<Vec2>& points) {
    QVector<QCPGraphData> data;
    for (const Vec2 point : points)
        data.append({point.x, point.y});
    graph.data()->set(data, true);
    graph.setAdaptiveSampling(false);
}

} // namespace

PlotPainter::PlotPainter() : m_widget(std::make_unique<QCustomPlot>()) {
    m_widget->setBackground(QBrush(Qt::transparent));
    m_widget->axisRect()->setAutoMargins(QCP::msNone);
    m_widget->setAutoAddPlottableToLegend(false);
    m_widget->setPlottingHints(QCP::phNone);
}

PlotPainter::~PlotPainter() = default;

QList<QRectF> PlotPainter::paint(QPaintDevice& device, const Plot& plot, double scale,
                                 bool active) {
    QCPPainter painter(&device);
    return paint(painter,
                 (QSizeF(device.width(), device.height()) / device.devicePixelRatio()).toSize(),
                 plot, scale, active);
}

QList<QRectF> PlotPainter::paint(QCPPainter& curves, QSize size, const Plot& plot, double scale,
                                 std::optional<bool> active) {
    const Legend legend(plot, size.width(), scale);
    const double stripHeight = plot.spectrumBelow ? 20 * scale : 0;
    const double markerHeight = 22 * scale;
    const auto sideFor = [&](const Axis& axis) { return (axis.title.isEmpty() ? 56 : 72) * scale; };
    const QMarginsF margins(sideFor(plot.y), legend.height() + markerHeight,
                            plot.right ? sideFor(*plot.right) + 4 * scale : 24 * scale,
                            56 * scale + stripHeight);
    const QRectF area = QRect({}, size).marginsRemoved(margins.toMargins());

    m_widget->setViewport(QRect({}, size));
    m_widget->axisRect()->setMargins(margins.toMargins());
    configure(*m_widget->xAxis, plot.x);
    configure(*m_widget->yAxis, plot.y);
    configure(*m_widget->yAxis2, plot.right.value_or(plot.y));
    m_widget->yAxis2->setVisible(plot.right.has_value());
    m_widget->clearGraphs();
    for (const Series& series : plot.series)
        addSeries(series, area, scale);

    curves.save();
    m_widget->toPainter(&curves, size.width(), size.height());
    curves.restore();

    QPainter& painter = curves;
    painter.setRenderHint(QPainter::Antialiasing);
    labelAxis(painter, *m_widget->xAxis, plot.x,
              qRound((plot.spectrumBelow ? 9 : 13) * scale + stripHeight), scale);
    labelAxis(painter, *m_widget->yAxis, plot.y, qRound(8 * scale), scale);
    if (plot.right)
        labelAxis(painter, *m_widget->yAxis2, *plot.right, qRound(8 * scale), scale);
    painter.setFont(labelFont(scale));
    if (plot.spectrumBelow)
        painter.fillRect(QRectF(area.left(), area.bottom() + 2, area.width(), stripHeight),
                         spectrumAcross(area, m_widget->xAxis->range(), [](double wavelength) {
                             return colourOf(swatchOf(wavelength));
                         }));
    QList<QRectF> boxes = legend.paint(painter);
    const QFontMetricsF metrics(painter.font());
    LabelLayout row({4, legend.height(), size.width() - 8.0, metrics.height()}, 6 * scale);
    for (const Marker& marker : plot.markers) {
        const double x = m_widget->xAxis->coordToPixel(marker.x);
        painter.setPen(QPen(colourOf(marker.ink, 0.75), scale, Qt::DashLine));
        painter.drawLine(QPointF(x, area.top() - 3), QPointF(x, area.bottom()));
        boxes.append(row.place(
            {x, 0}, {},
            {measureText(painter.font(), marker.name).width() + 6 * scale, metrics.height()}));
        paintLabel(painter, boxes.back(), marker.name, colourOf(marker.ink));
    }
    paintMarks(painter, plot, area, scale, active);
    return boxes;
}

void PlotPainter::addSeries(const Series& series, const QRectF& area, double scale) {
    const Style& style = series.style;
    QCPGraph& graph = *m_widget->addGraph(m_widget->xAxis,
                                          series.onRightAxis ? m_widget->yAxis2 : m_widget->yAxis);
    setPoints(graph, series.points);
    const QBrush ink = series.spectral
                           ? QBrush(spectrumAcross(area, m_widget->xAxis->range(),
                                                   [](double wavelength) {
                                                       return legibleColourOf(hueOf(wavelength));
                                                   }))
                           : QBrush(legibleColourOf(style.ink, style.opacity));
    graph.setPen(QPen(ink, style.width * scale * paletteOf(currentTheme()).boldness,
                      style.width == 0 ? Qt::NoPen
                      : style.dashed   ? Qt::DashLine
                                       : Qt::SolidLine,
                      Qt::FlatCap, Qt::BevelJoin));
    if (style.fill > 0)
        graph.setBrush(colourOf(style.ink, style.fill));
    if (!series.floor.empty()) {
        QCPGraph& floor = *m_widget->addGraph();
        setPoints(floor, series.floor);
        floor.setPen(Qt::NoPen);
        graph.setChannelFillGraph(&floor);
    }
}

void PlotPainter::paintMarks(QPainter& painter, const Plot& plot, const QRectF& area, double scale,
                             std::optional<bool> active) const {
    for (const Series& series : plot.series) {
        const std::optional<int> badge = badgeOf(plot, series);
        for (int i = 0; badge && i < 3; ++i) {
            const Vec2 point =
                series.points[static_cast<std::size_t>((0.12 + 0.3 * i + 0.045 * *badge) *
                                                       double(series.points.size() - 1)) %
                              series.points.size()];
            const QPointF at(
                m_widget->xAxis->coordToPixel(point.x),
                (series.onRightAxis ? m_widget->yAxis2 : m_widget->yAxis)->coordToPixel(point.y));
            if (area.adjusted(0, -1, 0, 1).contains(at))
                paintBadge(painter, *badge, at, legibleColourOf(series.style.ink), scale);
        }
    }
    if (plot.cursor) {
        const double x = m_widget->xAxis->coordToPixel(*plot.cursor);
        painter.setPen(QPen(colourOf(Role::Accent, 0.8), 1.5 * scale));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        if (active)
            paintHandle(painter, {x, area.bottom() + (plot.spectrumBelow ? 12 * scale : 0)},
                        0.8 * scale, *active);
    }
    for (const Dot& dot : plot.dots) {
        const QCPAxis& axis = dot.onRightAxis ? *m_widget->yAxis2 : *m_widget->yAxis;
        if (!axis.range().contains(dot.at.y))
            continue;
        const QPointF centre(m_widget->xAxis->coordToPixel(dot.at.x), axis.coordToPixel(dot.at.y));
        if (const double arm = 4.5 * scale; dot.isCross) {
            painter.setPen(QPen(legibleColourOf(dot.ink), 1.8 * scale));
            for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)})
                painter.drawLine(centre - reach, centre + reach);
            continue;
        }
        if (plot.drag && !plot.cursor && active) {
            paintHandle(painter, centre, scale, *active);
            continue;
        }
        painter.setPen(QPen(colourOf(Role::Paper), 2 * scale));
        painter.setBrush(colourOf(dot.ink));
        painter.drawEllipse(centre, 5.5 * scale, 5.5 * scale);
    }
}

QPointF PlotPainter::pixelOf(Vec2 values) const {
    return {m_widget->xAxis->coordToPixel(values.x), m_widget->yAxis->coordToPixel(values.y)};
}

optics::Vec2 PlotPainter::valuesAt(QPointF pixel) const {
    return {m_widget->xAxis->pixelToCoord(pixel.x()), m_widget->yAxis->pixelToCoord(pixel.y())};
}

} // namespace fanlight::kit
