#include "app/bench/bench_marks.h"

#include "app/bench/gesture.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/kit/painting/lettering.h"
#include "model/scene/images/image_marks.h"
#include "model/text/words.h"

#include <QPainter>

namespace fanlight::bench {

using namespace kit;
using namespace scene;
using model::Role;

namespace {

void paintSilhouette(QPainter& painter, const Bench& bench, const Element& element,
                     const QPen& pen) {
    const Silhouette shown = element.silhouette(bench.viewport().view(), bench.pixel());
    QPolygonF pixels = bench.viewport().toPixels(shown.outline.points);
    if (shown.closed)
        pixels.append(pixels.first());
    painter.setPen(pen);
    painter.drawPolyline(pixels);
}

void paintPadlock(QPainter& painter, QPointF at, double scale) {
    painter.setPen(QPen(colourOf(Role::Accent), 1.8 * scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(at + QPointF(-3.5, -9) * scale, QSizeF(7, 12) * scale),
                            3.5 * scale, 3.5 * scale);
    painter.fillRect(QRectF(at + QPointF(-6, -3) * scale, QSizeF(12, 9) * scale),
                     colourOf(Role::Accent));
}

/// The foci and principal planes of the selected lens, mirror or group of lenses.
void paintCardinalPoints(QPainter& painter, Bench& bench, double scale) {
    const Editor& editor = *bench.editor();
    constexpr int mostParts = 16;
    // An object's own marks already show them.
    const auto points = editor.selected() <= mostParts && !has<Object>(bench.document())
                            ? findCardinalPoints(bench.document(), editor.selection())
                            : std::nullopt;
    if (!points)
        return;
    model::Diagram marks{.view = bench.viewport().view()};
    drawCardinalPoints({marks, bench.pixel()}, *points, 60 * bench.pixel());
    paintDiagram(painter, marks, bench.viewport(), scale);
}

void paintWorking(QPainter& painter, Bench& bench, double scale) {
    if (bench.selection().empty() || bench.isMasked() || !formsImages(bench.document()) ||
        bench.waves()->isOn())
        return;
    model::Diagram marks{.view = bench.viewport().view()};
    drawWorking({marks, bench.pixel(), bench.isInked(), bench.document().unit},
                *buildImaging(bench.document()), bench.selection());
    paintDiagram(painter, marks, bench.viewport(), scale);
}

} // namespace

void paintInsetCloser(QPainter& painter, const Bench& bench, const model::Inset& inset,
                      double scale) {
    const QPointF at = bench.viewport().toPixel(placeCloser(inset, bench.pixel()));
    painter.setPen(QPen(colourOf(Role::Muted), scale));
    painter.setBrush(colourOf(Role::Paper));
    painter.drawEllipse(at, 10 * scale, 10 * scale);
    painter.setPen(QPen(colourOf(Role::Text), 1.6 * scale));
    for (const QPointF arm : {QPointF(4, 4), QPointF(4, -4)})
        painter.drawLine(at - arm * scale, at + arm * scale);
}

void paintGrid(QPainter& painter, const Bench& bench, double scale) {
    const render::Viewport viewport = bench.viewport();
    const double step = gridStep(bench.pixel());
    const Vec2 first{std::ceil(viewport.view().min.x / step),
                     std::ceil(viewport.view().min.y / step)};
    const Vec2 count = viewport.view().size() / step;
    const int size = qRound(2 * scale);
    QList<QRectF> dots;
    for (int column = 0; column <= count.x; ++column) {
        for (int row = 0; row <= count.y; ++row) {
            const QPoint at =
                viewport.toPixel(Vec2{first.x + column, first.y + row} * step).toPoint();
            dots.append(QRect(at.x() - size / 2, at.y() - size / 2, size, size));
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Role::Muted, 0.3));
    painter.drawRects(dots);
}

void paintSelection(QPainter& painter, Bench& bench, double scale, std::optional<Uid> hovered) {
    const Editor& editor = *bench.editor();

    const render::Viewport viewport = bench.viewport();
    for (const Element& each : bench.document().parts) {
        if (each.uid == hovered)
            paintSilhouette(painter, bench, each, QPen(colourOf(Role::Accent, 0.45), 2 * scale));
        if (isIn(editor.selection(), each))
            paintSilhouette(painter, bench, each, QPen(colourOf(Role::Accent), 1.5 * scale));
        if (editor.fixesParts() && !editor.isFixed(each.uid))
            paintHandle(painter, viewport.toPixel(each.pivot()), scale, each.uid == hovered);
        if (each.locked && (each.uid == hovered || isIn(editor.selection(), each)))
            paintPadlock(painter, viewport.toPixel(each.pivot()) + QPointF(18, -18) * scale, scale);
    }
    paintCardinalPoints(painter, bench, scale);
    paintWorking(painter, bench, scale);
    const std::vector<Handle> handles = editor.handles(bench.pixel());
    painter.setPen(QPen(colourOf(Role::Accent, 0.6), scale));
    for (const Handle& handle : handles)
        if (handle.tether)
            painter.drawLine(viewport.toPixel(handle.at), viewport.toPixel(*handle.tether));
    painter.setPen(QPen(colourOf(Role::Accent), 2 * scale));
    painter.setBrush(colourOf(Role::Paper));
    for (const Handle& handle : handles) {
        const double radius = (handle.side || handle.tether ? 4 : 5.5) * scale;
        painter.drawEllipse(viewport.toPixel(handle.at), radius, radius);
    }
}

void paintTurningHandle(QPainter& painter, Bench& bench, double scale,
                        std::optional<QPointF> pointer) {
    const Editor& editor = *bench.editor();
    const std::optional<Vec2> handle = turningHandleOf(editor, bench.pixel());
    if (!handle)
        return;
    const QPointF pivot =
        bench.viewport().toPixel(findPivot(editor.document(), editor.selection()));
    const QPointF at = pointer.value_or(bench.viewport().toPixel(*handle));
    painter.setPen(QPen(colourOf(Role::Accent, 0.5), scale, Qt::DotLine));
    painter.drawLine(pivot, at);

    const double radius = 11 * scale;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Role::Accent));
    painter.drawEllipse(at, radius, radius);
    painter.setPen(QPen(colourOf(Role::Paper), 1.8 * scale));
    painter.drawArc(QRectF(at - QPointF(5.5, 5.5) * scale, QSizeF(11, 11) * scale), 80 * 16,
                    270 * 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Role::Paper));
    painter.drawPolygon(QPolygonF(
        {at + QPointF(0, -9) * scale, at + QPointF(5, -5) * scale, at + QPointF(0, -1.8) * scale}));
    if (const Element* element = editor.onlyElement(); element != nullptr && pointer) {
        painter.setFont(labelFont(scale));
        paintLabel(painter, {at + QPointF(20, -30) * scale, QSizeF(56, 20) * scale},
                   model::inDegrees(optics::radians(element->heading().value_or(0))),
                   colourOf(Role::Accent));
    }
}

void paintMarquee(QPainter& painter, const QRectF& box) {
    painter.setPen(colourOf(Role::Accent, 0.8));
    painter.setBrush(colourOf(Role::Accent, 0.08));
    painter.drawRect(box);
}

void paintProbe(QPainter& painter, const Bench& bench, const Probe& probe, double scale) {
    const render::Viewport viewport = bench.viewport();
    painter.setPen(QPen(colourOf(Role::Accent, 0.45), 5 * scale));
    if (const auto seen = clipped(probe.path, viewport.view()))
        painter.drawLine(viewport.toPixel(seen->from), viewport.toPixel(seen->to));
    painter.setPen(QPen(colourOf(Role::Text), scale, Qt::DashLine));
    for (const auto& meeting : {probe.start, probe.end}) {
        if (meeting && viewport.view().contains(meeting->at)) {
            const Vec2 reach = meeting->normal * (48 * bench.pixel());
            painter.drawLine(viewport.toPixel(meeting->at - reach),
                             viewport.toPixel(meeting->at + reach));
        }
    }
}

} // namespace fanlight::bench
