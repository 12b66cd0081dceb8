#include "app/ui/figures/panel_view.h"

#include "app/render/raster.h"
#include "app/ui/painting/colours.h"
#include "app/ui/painting/diagram_painter.h"

#include <QCursor>
#include <QPainter>

namespace fanlight::ui {

using namespace chapters;

PanelView::PanelView(QQuickItem* parent) : ImageItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setSmooth(false);
}

void PanelView::setPanel(PanelModel* panel) {
    if (m_panel)
        disconnect(m_panel, nullptr, this, nullptr);
    m_panel = panel;
    if (panel != nullptr)
        connect(panel, &PanelModel::changed, this, &QQuickItem::polish);
    setBackdrop(panel != nullptr && !panel->isLit() ? wellColour : QColor(Qt::transparent));
    setCursor(isDraggable() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    polish();
    emit panelChanged();
}

QList<QPointF> PanelView::handlePixels() const {
    QList<QPointF> pixels;
    if (const auto* diagram = m_panel->content<Diagram>())
        for (const Handle& handle : diagram->handles)
            pixels.append(viewportOf(*diagram, size(), unit()).toPixel(handle.at));
    return pixels;
}

bool PanelView::isDraggable() const {
    if (!m_panel)
        return false;
    const auto* plot = m_panel->content<Plot>();
    return plot != nullptr ? bool(plot->drag) : !handlePixels().isEmpty();
}

void PanelView::paint(QImage& image) {
    if (!m_panel)
        return;
    if (const auto* plot = m_panel->content<Plot>()) {
        if (!m_plotPainter)
            m_plotPainter.emplace();
        m_labelBoxes = m_plotPainter->paint(image, *plot, unit(), m_held.has_value());
    } else if (const auto* diagram = m_panel->content<Diagram>()) {
        render::rasterise([&] {
            QPainter painter(&image);
            m_labelBoxes =
                paintDiagram(painter, *diagram, viewportOf(*diagram, size(), unit()), unit());
            for (qsizetype i = 0; const QPointF pixel : handlePixels())
                paintHandle(painter, pixel, unit(), m_held == i++);
        });
    }
}

void PanelView::mousePressEvent(QMouseEvent* event) {
    if (!isDraggable()) {
        event->ignore();
        return;
    }
    m_held = 0;
    m_grip = {};
    const QList<QPointF> handles = handlePixels();
    if (!handles.isEmpty()) {
        const auto away = [&](QPointF pixel) { return QLineF(pixel, event->position()).length(); };
        const auto nearest = std::ranges::min_element(handles, {}, away);
        m_held = nearest - handles.begin();
        if (away(*nearest) < 2 * handleRadius(unit()))
            m_grip = *nearest - event->position();
    }
    setKeepMouseGrab(true);
    setCursor(Qt::ClosedHandCursor);
    polish();
    mouseMoveEvent(event);
}

void PanelView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_held || !m_panel)
        return;
    const QPointF pixel = event->position() + m_grip;
    if (const auto* plot = m_panel->content<Plot>(); plot != nullptr && m_plotPainter)
        m_panel->figure().drag(plot->drag, m_plotPainter->valuesAt(pixel));
    else if (const auto* diagram = m_panel->content<Diagram>())
        m_panel->figure().drag(diagram->handles[*m_held].drag,
                               viewportOf(*diagram, size(), unit()).toScene(pixel));
}

void PanelView::mouseUngrabEvent() {
    m_held.reset();
    setKeepMouseGrab(false);
    setCursor(isDraggable() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    polish();
}

} // namespace fanlight::ui
