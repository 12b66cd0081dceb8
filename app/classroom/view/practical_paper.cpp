#include "app/classroom/view/practical_paper.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/lettering.h"
#include "model/scene/fields.h"

#include <qcustomplot.h>

namespace fanlight::classroom {

using namespace kit;
using model::Role;

namespace {

constexpr double centimetre = Pages::centimetre;

void printTable(Pages& pages, const QStringList& headings) {
    constexpr int readings = 8;
    constexpr double rowHeight = 32;
    const QRectF box = pages.take(rowHeight * (readings + 1));
    QPainter& painter = pages.painter();
    const double width = box.width() / static_cast<double>(headings.size());
    painter.setBrush(Qt::NoBrush);
    for (int column = 0; column < headings.size(); ++column) {
        painter.setPen(QPen(colourOf(Role::Muted), 0.8));
        for (int row = 0; row <= readings; ++row)
            painter.drawRect(
                QRectF(box.left() + column * width, box.top() + row * rowHeight, width, rowHeight));
        painter.setPen(colourOf(Role::Text));
        writeLine(painter, box.topLeft() + QPointF((column + 0.5) * width, 22), headings[column],
                  16 / 14.0, 0.5);
    }
}

/// An axis on which each tick is a whole number of centimetres from the last.
struct PaperAxis {
    PaperAxis(const model::Axis& axis, int room)
        : step(axis.tickStep > 0 ? axis.tickStep : scene::roundSize((axis.max - axis.min) / 5)),
          first(std::floor(axis.min / step + 1e-9)),
          ticks(static_cast<int>(std::ceil(axis.max / step - 1e-9) - first)) {
        for (const int each : {2, 4, 5})
            spacing = each * ticks <= room ? each : spacing;
    }

    [[nodiscard]] int length() const { return ticks * spacing; }
    [[nodiscard]] QString numberAt(int tick) const {
        return model::number((first + tick) * step, step >= 1 ? 0 : step >= 0.1 ? 1 : 2);
    }

    double step;
    double first;
    int ticks;
    int spacing = 1; ///< In centimetres.
};

void printGraphPaper(Pages& pages, const model::Plot& plot) {
    const PaperAxis x(plot.x, 16);
    const PaperAxis y(plot.y, 15);
    const QRectF strip = pages.take(y.length() * centimetre + 96);
    const QRectF grid(strip.left() + 76, strip.top() + 38, x.length() * centimetre,
                      y.length() * centimetre);
    QPainter& painter = pages.painter();
    for (int line = 0; line <= 5 * std::max(x.length(), y.length()); ++line) {
        const double along = line * centimetre / 5;
        painter.setPen(
            QPen(colourOf(Role::Glass, line % 5 == 0 ? 0.7 : 0.3), line % 5 == 0 ? 0.8 : 0.4));
        if (line <= 5 * x.length())
            painter.drawLine(
                QLineF(grid.left() + along, grid.top(), grid.left() + along, grid.bottom()));
        if (line <= 5 * y.length())
            painter.drawLine(
                QLineF(grid.left(), grid.bottom() - along, grid.right(), grid.bottom() - along));
    }
    painter.setPen(QPen(colourOf(Role::Text), 1.3));
    painter.drawPolyline(QPolygonF({grid.topLeft(), grid.bottomLeft(), grid.bottomRight()}));
    for (int tick = 0; tick <= x.ticks; ++tick)
        writeLine(painter, grid.bottomLeft() + QPointF(tick * x.spacing * centimetre, 20),
                  x.numberAt(tick), 1.1, 0.5);
    for (int tick = 0; tick <= y.ticks; ++tick)
        writeLine(painter, grid.bottomLeft() + QPointF(-8, 5 - tick * y.spacing * centimetre),
                  y.numberAt(tick), 1.1, 1);
    writeLine(painter, {grid.center().x(), grid.bottom() + 44}, plot.x.title, 1.15, 0.5);
    writeLine(painter, {strip.left(), grid.top() - 16}, plot.y.title, 1.15);
}

} // namespace

void printPracticalPaper(Pages& pages, const model::FigureOutput& practical) {
    pages.skip(12);
    printTable(pages, practical.tables.front().headings);
    for (const model::Panel& panel : practical.panels)
        if (const auto* plot = std::get_if<model::Plot>(&panel.content))
            printGraphPaper(pages, *plot);
}

} // namespace fanlight::classroom
