#include "app/kit/drawing/ray_pad_view.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"

#include <QCursor>
#include <QPainter>
#include <QPainterPath>

namespace fanlight::kit {

using model::Role, optics::Line, optics::Vec2;
using Tool = RayPad::Tool;

RayPadView::RayPadView(QQuickItem* parent) : PaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    setSmooth(false);
    connect(this, &QQuickItem::activeFocusChanged, this, [this](bool hasFocus) {
        if (!hasFocus && m_hand == Hand::Keys)
            m_pointer.reset();
        refresh();
    });
}

void RayPadView::setPad(RayPad* pad) {
    if (m_pad)
        disconnect(m_pad, nullptr, this, nullptr);
    m_pad = pad;
    const auto follow = [this] {
        setCursor(canDraw() ? Qt::CrossCursor : Qt::ArrowCursor);
        if (!m_pressed)
            dropLine();
        emit subjectChanged();
    };
    if (pad != nullptr)
        connect(pad, &RayPad::changed, this, follow);
    follow();
}

double RayPadView::aspect() const {
    const Vec2 size = m_pad && m_pad->isActive() ? m_pad->task()->view.size() : Vec2{1, 1};
    return size.y / size.x;
}

render::Viewport RayPadView::viewport() const {
    return render::Viewport::fitting(m_pad->task()->view, size());
}

double RayPadView::reach() const {
    // Large text does not make a hand any less steady.
    const double pixels = (m_hand == Hand::Finger ? 15 : 9) * std::min(unit(), 1.25);
    return pixels / viewport().scale();
}

questions::Ruler RayPadView::ruler() const {
    return {*m_pad->task(), m_pad->drawing(), reach()};
}

bool RayPadView::actsAtOnce() const {
    return m_pad->tool() == Tool::Eraser ||
           (m_pad->tool() == Tool::Image && m_pad->task()->isImageATip());
}

std::optional<Line> RayPadView::lineInHand() const {
    if (!canDraw() || !m_pointer || m_pad->tool() == Tool::Eraser)
        return std::nullopt;
    if (actsAtOnce())
        return m_pressed
                   ? std::optional(m_pad->task()->imageWithTip(ruler().placePoint(*m_pointer)))
                   : std::nullopt;
    if (!m_start || distance(*m_start, *m_pointer) <= reach())
        return std::nullopt;
    if (m_pad->tool() == Tool::Normal)
        return ruler().placeNormal(*m_start, *m_pointer);
    return Line{*m_start, m_pad->tool() == Tool::Image ? ruler().placePoint(*m_pointer)
                                                       : ruler().placeEnd(*m_start, *m_pointer)};
}

void RayPadView::refresh() {
    QString reading;
    if (const std::optional<Line> line = lineInHand()) {
        reading = ruler().measure(*line, m_pad->tool() == Tool::Normal);
    } else if (canDraw() && m_start && !m_pressed) {
        reading = tr("Now press where the line ends.");
    }
    if (canDraw() && m_hand == Hand::Keys && m_pointer) {
        const Vec2 at = m_start ? *m_pointer : ruler().placePoint(*m_pointer);
        reading = u"(%1; %2)  %3"_s.arg(
            model::number(at.x, 1), model::number(at.y, 1),
            m_start ? reading : tr("Enter starts and ends a line. J jumps to the next point."));
    }
    if (std::exchange(m_reading, reading) != reading)
        emit readingChanged();
    polish();
}

void RayPadView::pointAt(QPointF pixel, Hand hand) {
    m_hand = hand;
    m_pointer = viewport().view().clamp(viewport().toScene(pixel));
}

void RayPadView::dropLine() {
    m_start.reset();
    refresh();
}

void RayPadView::tap() {
    if (!m_pointer)
        return;
    const Vec2 pointer = *m_pointer;
    if (m_pad->tool() == Tool::Eraser) {
        m_pad->edit(m_pad->withoutLineAt(pointer, 1.3 * reach()));
    } else if (actsAtOnce()) {
        m_pad->edit(m_pad->withLine(m_pad->task()->imageWithTip(ruler().placePoint(pointer))));
    } else if (!m_start) {
        m_start = ruler().placePoint(pointer);
    } else {
        const std::optional<Line> line = lineInHand();
        m_start.reset();
        if (line && m_hand == Hand::Keys && m_pad->tool() != Tool::Normal)
            m_pointer = line->to;
        if (line)
            m_pad->edit(m_pad->withLine(*line));
    }
}

void RayPadView::mousePressEvent(QMouseEvent* event) {
    if (!canDraw())
        return event->ignore();
    forceActiveFocus(Qt::MouseFocusReason);
    setKeepMouseGrab(true);
    setKeepTouchGrab(true);
    m_pressed = event->position();
    m_isDragging = false;
    pointAt(event->position(), isFinger(*event) ? Hand::Finger : Hand::Mouse);
    refresh();
}

void RayPadView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressed || !canDraw())
        return;
    if (!m_isDragging && QLineF(*m_pressed, event->position()).length() > 8 * unit()) {
        m_isDragging = true;
        if (!actsAtOnce())
            m_start = ruler().placePoint(viewport().toScene(*m_pressed));
    }
    pointAt(event->position(), m_hand);
    refresh();
}

void RayPadView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (std::exchange(m_pressed, std::nullopt) && canDraw())
        tap();
    mouseUngrabEvent();
}

void RayPadView::mouseUngrabEvent() {
    if (std::exchange(m_pressed, std::nullopt))
        m_start.reset();
    if (m_hand == Hand::Finger)
        m_pointer.reset();
    setKeepMouseGrab(false);
    setKeepTouchGrab(false);
    refresh();
}

void RayPadView::hoverMoveEvent(QHoverEvent* event) {
    // Qt also sends one after each frame, wherever the pointer was left.
    if (!canDraw() || m_pressed || isFinger(*event) || event->position() == event->oldPosF())
        return;
    pointAt(event->position(), Hand::Mouse);
    refresh();
}

void RayPadView::hoverLeaveEvent(QHoverEvent*) {
    if (m_hand == Hand::Mouse && !m_pressed)
        m_pointer.reset();
    refresh();
}

void RayPadView::jump(int step) {
    const std::vector<Vec2> points = ruler().listPoints();
    if (points.empty())
        return;
    const auto here = std::ranges::find_if(
        points, [this](Vec2 it) { return m_pointer && distance(it, *m_pointer) < reach() / 100; });
    const auto count = std::ssize(points);
    m_pointer = points[here == points.end() ? 0 : (here - points.begin() + step + count) % count];
}

void RayPadView::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, Vec2> ways{{Qt::Key_Left, {-1, 0}},
                                      {Qt::Key_Right, {1, 0}},
                                      {Qt::Key_Up, {0, 1}},
                                      {Qt::Key_Down, {0, -1}}};
    static const QMap<int, Tool> tools{{Qt::Key_R, Tool::Ray},
                                       {Qt::Key_D, Tool::Dashes},
                                       {Qt::Key_N, Tool::Normal},
                                       {Qt::Key_I, Tool::Image},
                                       {Qt::Key_E, Tool::Eraser}};
    const int key = event->key();
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!canDraw() || event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier))
        return event->ignore();
    if (tools.contains(key))
        return m_pad->setTool(tools[key]);
    if (key == Qt::Key_Escape && m_start) {
        m_pressed.reset();
        return dropLine();
    }
    const Vec2 pointer = m_pointer.value_or(m_pad->task()->view.centre());
    const bool taps = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (!taps && !erases && key != Qt::Key_J && !ways.contains(key))
        return event->ignore();
    m_hand = Hand::Keys;
    if (key == Qt::Key_J)
        jump(isShifted ? -1 : 1);
    else if (ways.contains(key))
        m_pointer = viewport().view().clamp(
            pointer + ways[key] * ((isShifted ? 30 : 3) * unit() / viewport().scale()));
    else if (erases)
        m_pad->edit(m_pad->withoutLineAt(pointer, 1.3 * reach()));
    else if (std::exchange(m_pointer, pointer))
        tap();
    refresh();
}

QColor RayPadView::backdrop() const {
    return m_pad && m_pad->isGlowing() ? QColor(Qt::transparent) : colourOf(Role::Paper);
}

void RayPadView::paintLoupe(QPainter& painter, model::Diagram diagram, Vec2 centre) const {
    constexpr double power = 2;
    const double radius = std::min(46 * unit(), std::min(width(), height()) / 5);
    const QPointF finger = viewport().toPixel(centre);
    const QPointF middle(finger.x() < width() / 2 ? width() - radius - 4 : radius + 4,
                         finger.y() < 2.5 * radius ? height() - radius - 4 : radius + 4);
    const optics::Box seen = optics::Box{centre, centre}.grown(radius / power / viewport().scale());
    diagram.labels.clear();
    QPainterPath glass;
    glass.addEllipse(middle, radius, radius);
    const QSizeF size(2 * radius, 2 * radius);
    const double ratio = painter.device()->devicePixelRatio();
    QImage enlarged((size * ratio).toSize(), QImage::Format_RGB32);
    enlarged.setDevicePixelRatio(ratio);
    enlarged.fill(colourOf(Role::Paper));
    QPainter inner(&enlarged);
    paintDiagram(inner, diagram, {seen, size}, unit());
    inner.end();
    painter.save();
    painter.setClipPath(glass);
    painter.drawImage(glass.boundingRect(), enlarged);
    painter.restore();
    painter.strokePath(glass, QPen(colourOf(Role::Muted), 1.5 * unit()));
}

void RayPadView::paint(QPaintDevice& device) {
    if (!m_pad || !m_pad->isActive())
        return;
    const render::Viewport shown = viewport();
    const double scale = unit();
    const double pixel = scale / shown.scale();
    const std::optional<Line> line = lineInHand();
    model::Diagram diagram =
        m_pad->diagram(line ? m_pad->withLine(*line) : m_pad->drawing(), shown.view(), pixel);
    std::optional<Vec2> pencil;
    if (canDraw() && m_pointer)
        pencil = line && m_pad->tool() != Tool::Normal   ? line->to
                 : line || m_pad->tool() == Tool::Eraser ? *m_pointer
                                                         : ruler().placePoint(*m_pointer);
    for (const std::optional<Vec2>& point : {pencil, m_start})
        if (point)
            diagram.outline(optics::Circle{*point, (m_hand == Hand::Keys ? 8 : 5) * pixel},
                            {.ink = Role::Accent, .width = 1.6});
    if (line && !m_reading.isEmpty() && m_hand == Hand::Mouse)
        diagram.givenLabel(line->to + Vec2{0, 14 * pixel}, m_reading, Role::Accent, {0, 1});
    QPainter painter(&device);
    paintDiagram(painter, diagram, shown, scale);
    if (pencil && m_pressed && m_hand == Hand::Finger)
        paintLoupe(painter, diagram, *pencil);
    if (hasActiveFocus() && (m_hand == Hand::Keys || !m_pointer) && m_hand != Hand::Finger &&
        canDraw()) {
        painter.setPen(QPen(colourOf(Role::Muted), 2 * scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(boundingRect());
    }
}

} // namespace fanlight::kit
