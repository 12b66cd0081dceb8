#include "app/kit/export/still.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/kit/painting/lettering.h"
#include "app/kit/painting/plot_painter.h"
#include "app/render/composer.h"
#include "app/render/offscreen.h"
#include "model/figure/flattened_volume.h"
#include "model/figure/masking.h"
#include "model/figure/scene_report.h"

#include <qcustomplot.h>

namespace fanlight::kit {
namespace {

using namespace model;

constexpr double margin = 16;
constexpr double gap = 8;

void write(QPainter& painter, const QRectF& box, const QString& text, double size,
           const QColor& colour, int flags = Qt::AlignLeft) {
    painter.setFont(labelFont(size / 14, text));
    painter.setPen(colour);
    painter.drawText(box, flags | Qt::AlignVCenter | Qt::TextDontClip, text);
}

void paintPanel(QCPPainter& painter, const Diagram& diagram, QSizeF size, double sharpness) {
    const render::Viewport viewport = fitViewport(diagram, size, 1);
    const UsingTheme theme(themeFor(diagram));
    painter.fillRect(QRectF({}, size), colourOf(Role::Paper));
    if (glows(diagram)) {
        constexpr QSizeF largest(4096, 4096);
        const QSizeF wanted = size * sharpness;
        optics::Picture picture = diagram.light.value_or(optics::Picture{});
        picture.view = viewport.view();
        const QSize pixels = wanted.scaled(wanted.boundedTo(largest), Qt::KeepAspectRatio)
                                 .toSize()
                                 .expandedTo({16, 16});
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF({}, size),
                          render::OffscreenRenderer().finished(render::Composer().compose(
                              picture, pixels, render::qualityTiers.back())));
    }
    paintDiagram(painter, diagram, viewport, 1);
}

void paintPanel(QCPPainter& painter, const Volume& volume, QSizeF size, double sharpness) {
    paintPanel(painter, flattened(volume), size, sharpness);
}

void paintPanel(QCPPainter& painter, const Plot& plot, QSizeF size, double) {
    painter.fillRect(QRectF({}, size), colourOf(Role::Paper));
    PlotPainter().paint(painter, size.toSize(), plot, 1);
}

void paintPanel(QCPPainter& painter, const Bars& bars, QSizeF size, double) {
    painter.fillRect(QRectF({}, size), colourOf(Role::Paper));
    QRectF line(14, 10, size.width() - 28, 20);
    write(painter, line, bars.title, 14, colourOf(Role::Text));
    line.translate(0, bars.title.isEmpty() ? 8 : 28);
    for (const QStringList& row : bars.cells) {
        const bool isHeading = &row == bars.cells.data();
        const double width = line.width() / static_cast<double>(row.size());
        for (int column = 0; const QString& words : row)
            write(painter, {line.left() + width * column++, line.top(), width, line.height()},
                  words, 14, colourOf(isHeading ? Role::Muted : Role::Text), Qt::AlignRight);
        line.translate(0, isHeading ? 36 : 24);
    }
    if (!bars.note.isEmpty()) {
        write(painter, line, bars.note, 14, colourOf(Role::Muted));
        line.translate(0, 20);
    }
    const double step = std::clamp(
        (size.height() - line.top()) / std::max<double>(1, std::ssize(bars.bars)), 26.0, 48.0);
    for (const Bars::Bar& bar : bars.bars) {
        if (line.top() + 25 > size.height())
            break;
        write(painter, line, bar.name, 14, legibleColourOf(bar.ink, 1, 4.5));
        write(painter, line, bar.amount, 14, colourOf(Role::Text), Qt::AlignRight);
        painter.fillRect(QRectF(line.left(), line.bottom(), line.width() * std::min(1.0, bar.share),
                                std::min(9.0, step - 23)),
                         legibleColourOf(bar.ink));
        line.translate(0, step);
    }
}

void paintReadouts(QPainter& painter, const FigureOutput& output, bool answers, QRectF row) {
    for (const Readout& readout : output.readouts) {
        const QString shown = answers ? readout.shown : u"________"_s;
        const double width = std::max(QFontMetricsF(labelFont(1)).horizontalAdvance(readout.label),
                                      QFontMetricsF(labelFont(20 / 14.0)).horizontalAdvance(shown));
        if (readout.label.isEmpty() || width > row.width())
            continue;
        write(painter, {row.topLeft(), QSizeF(width, 18)}, readout.label, 14,
              colourOf(Role::Muted));
        write(painter, {row.topLeft() + QPointF(0, 18), QSizeF(width, 26)}, shown, 20,
              colourOf(readout.role));
        row.setLeft(row.left() + width + 26);
    }
}

void removeLedger(std::vector<Readout>& readouts) {
    for (const Readout& line : scene::ledgerReadouts({}))
        std::erase_if(readouts,
                      [&](const Readout& it) { return std::string_view(it.id) == line.id; });
}

} // namespace

FigureOutput Still::output(QSizeF panels) const {
    FigureOutput whole;
    if (const auto* setting = std::get_if<model::FigureSetting>(&subject.content)) {
        whole = setting->figure->show(setting->values);
    } else {
        scene::Document document = std::get<scene::Document>(subject.content);
        document.display.diagram = document.display.diagram || theme != Theme::Dark;
        whole =
            scene::reportOn(std::move(document), panels.width(), panels.height(), paperColour());
        // Blanks for the ledger would look like questions.
        if (!answers)
            removeLedger(whole.readouts);
    }
    return answers ? whole : masked(std::move(whole), model::Mask::answers());
}

bool Still::needsGraphics() const {
    const UsingTheme chosen(theme);
    return std::ranges::any_of(output().panels, [](const Panel& panel) {
        const auto* diagram = std::get_if<Diagram>(&panel.content);
        return diagram != nullptr && glows(*diagram);
    });
}

void paintPanels(QCPPainter& painter, const std::vector<Panel>& panels, const QRectF& area,
                 double sharpness) {
    double total = 0;
    for (const Panel& panel : panels)
        total += panel.width;
    const double room = area.width() - gap * static_cast<double>(panels.size() - 1);
    for (double left = area.left(); const Panel& panel : panels) {
        const QSizeF own(std::round(room * panel.width / total), area.height());
        painter.save();
        painter.translate(left, area.top());
        painter.setClipRect(QRectF({}, own));
        std::visit([&](const auto& content) { paintPanel(painter, content, own, sharpness); },
                   panel.content);
        painter.restore();
        left += own.width() + gap;
    }
}

void paintStill(QCPPainter& painter, const Still& still, QSizeF size, double sharpness) {
    const UsingTheme theme(still.theme);
    if (!still.captioned) {
        painter.fillRect(QRectF({}, size), colourOf(Role::Paper));
        return paintPanels(painter, still.output(size).panels, {{}, size}, sharpness);
    }
    const QRectF inner = QRectF({}, size).adjusted(margin, margin, -margin, -margin);
    const QRectF area = inner.adjusted(0, 36, 0, still.answers ? -100 : -54);
    FigureOutput output = still.output(area.size());
    if (std::holds_alternative<scene::Document>(still.subject.content))
        removeLedger(output.readouts);
    painter.fillRect(QRectF({}, size), QColor(paletteOf(still.theme).card));
    const QString title = printable(still.subject.title()).simplified();
    const QFontMetricsF metrics(labelFont(19 / 14.0, title));
    painter.setPen(colourOf(Role::Text));
    writeLine(painter, inner.topLeft() + QPointF(0, 20),
              metrics.elidedText(title, Qt::ElideRight, inner.width()), 19 / 14.0);

    paintPanels(painter, output.panels, area, sharpness);
    paintReadouts(painter, output, still.answers,
                  {area.bottomLeft() + QPointF(0, 10), QSizeF(area.width(), 44)});
    write(painter, {area.bottomLeft() + QPointF(0, 58), QSizeF(area.width(), 42)},
          output.description, 16, QColor(paletteOf(still.theme).prose), Qt::TextWordWrap);
}

} // namespace fanlight::kit
