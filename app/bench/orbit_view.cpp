#include "app/bench/orbit_view.h"

#include "app/bench/bench_room.h"

#include <QCursor>
#include <QPainter>

namespace fanlight::bench {

OrbitView::OrbitView(QQuickItem* parent) : PaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    setCursor(Qt::OpenHandCursor);
}

void OrbitView::setBench(Bench* bench) {
    m_bench = bench;
    if (bench != nullptr)
        connect(bench, &Bench::changed, this, [this] {
            m_room = {};
            polish();
        });
    emit subjectChanged();
}

optics::solid::Viewpoint OrbitView::viewpoint() const {
    const optics::Box view = m_bench->viewport().view();
    const double away = 1.25 * std::max(view.size().x, view.size().y);
    const optics::Vec2 round = optics::directionAt(m_glide * m_round);
    const optics::Vec2 above = optics::directionAt(m_glide * m_above);
    const optics::Vec3 back{round.y * above.x, above.y, round.x * above.x};
    // The diagram leaves room for its pictures, and near things grow, so the view shifts and
    // widens.
    const optics::Vec2 middle = mix(view.centre(), m_parts.clamp(view.centre()), m_glide);
    return {lifted(middle) + back * away, back * -1,
            (1 + 0.15 * m_glide) * view.size().y / 2 / away};
}

QColor OrbitView::backdrop() const {
    return m_developer.image().isNull() ? Qt::transparent : Qt::black;
}

void OrbitView::paint(QPaintDevice& device) {
    if (!m_bench)
        return;
    if (!m_room) {
        m_room = buildRoom(m_bench->document(), m_bench->viewport().view(), m_bench->mask());
        m_parts = boundingBox(m_bench->document());
    }
    m_developer.want(optics::solid::Shot{m_room, viewpoint(), {}, 48},
                     QSize(device.width(), device.height()));
    QPainter painter(&device);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(boundingRect(), m_developer.image());
}

void OrbitView::orbit(QPointF pixels) {
    constexpr double perPixel = 0.007;
    m_round = optics::wrapped(m_round - perPixel * pixels.x() / unit());
    m_above = std::clamp(m_above + perPixel * pixels.y() / unit(), 0.0, 1.45);
    polish();
}

void OrbitView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    m_pointer = event->position();
}

void OrbitView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    if (event->buttons().testFlag(Qt::LeftButton) &&
        !event->modifiers().testFlag(Qt::ShiftModifier))
        orbit(moved);
    else
        m_bench->pan({std::abs(m_round) < optics::pi / 2 ? moved.x() : -moved.x(), moved.y()});
}

void OrbitView::wheelEvent(QWheelEvent* event) {
    m_bench->zoom(std::pow(1.0015, event->angleDelta().y()));
}

void OrbitView::keyPressEvent(QKeyEvent* event) {
    const QMap<int, QPointF> ways{{Qt::Key_Left, {-1, 0}},
                                  {Qt::Key_Right, {1, 0}},
                                  {Qt::Key_Up, {0, -1}},
                                  {Qt::Key_Down, {0, 1}}};
    if (ways.contains(event->key()))
        orbit(ways[event->key()] * 15 * unit());
    else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal ||
             event->key() == Qt::Key_Minus)
        m_bench->zoom(event->key() == Qt::Key_Minus ? 0.8 : 1.25);
    else
        event->ignore();
}

} // namespace fanlight::bench
