#include "app/classroom/view/pen_layer.h"

#include "app/kit/painting/colours.h"

#include <QCursor>
#include <QPainter>

namespace fanlight::classroom {

using namespace kit;

PenLayer::PenLayer(QQuickItem* parent) : PaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(Qt::CrossCursor);
    setSmooth(false);
}

void PenLayer::erase() {
    m_strokes.clear();
    emit subjectChanged();
}

void PenLayer::paint(QPaintDevice& device) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    // The rim keeps a stroke clear on any picture.
    for (const auto& [role, width] :
         {std::pair(model::Role::Paper, 6.0), std::pair(model::Role::Enemy, 3.5)}) {
        painter.setPen(
            QPen(colourOf(role), width * unit(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& stroke : std::as_const(m_strokes))
            painter.drawPolyline(stroke);
    }
}

void PenLayer::mousePressEvent(QMouseEvent* event) {
    m_strokes.append(QPolygonF({event->position(), event->position() + QPointF(0.1, 0)}));
    emit subjectChanged();
}

void PenLayer::mouseMoveEvent(QMouseEvent* event) {
    if (!m_strokes.isEmpty())
        m_strokes.last().append(event->position());
    emit subjectChanged();
}

} // namespace fanlight::classroom
