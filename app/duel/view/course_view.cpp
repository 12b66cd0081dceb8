#include "app/duel/view/course_view.h"

#include "app/kit/painting/diagram_painter.h"

#include <QPainter>

namespace fanlight::duel {

using namespace kit;

void CourseView::setStage(ArenaStage* stage) {
    if (m_stage)
        disconnect(m_stage, nullptr, this, nullptr);
    m_stage = stage;
    if (stage != nullptr)
        connect(stage, &ArenaStage::changed, this, &CourseView::refresh);
    refresh();
    emit subjectChanged();
}

void CourseView::refresh() {
    const std::optional<model::Diagram> overlay = m_stage ? m_stage->overlay() : std::nullopt;
    if (!overlay) {
        setSize({0, 0});
        return;
    }
    m_diagram = *overlay;
    const optics::Box& box = m_diagram.view;
    const QRectF wanted(QPointF(box.min.x, -box.max.y), QPointF(box.max.x, -box.min.y));
    const QRectF area = wanted.intersected({{}, m_stage->viewSize()}).toAlignedRect();
    m_diagram.view = {{area.left(), -area.bottom()}, {area.right(), -area.top()}};
    setPosition(area.topLeft());
    setSize(area.size());
    polish();
}

void CourseView::paint(QPaintDevice& device) {
    QPainter painter(&device);
    const render::Viewport viewport(m_diagram.view, size());
    paintDiagram(painter, m_diagram, viewport, unit());
    for (const model::Handle& handle : m_diagram.handles)
        paintHandle(painter, viewport.toPixel(handle.at), unit(), false);
}

} // namespace fanlight::duel
