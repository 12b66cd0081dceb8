#include "app/kit/figures/panel_view.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "model/figure/flattened_volume.h"

#include <QCursor>
#include <QPainter>

namespace fanlight::kit {

using namespace model;

PanelView::PanelView(QQuickItem* parent) : PaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setSmooth(false);
    connect(this, &QQuickItem::activeFocusChanged, this, &QQuickItem::polish);
}

void PanelView::setPanel(PanelModel* panel) {
    if (m_panel)
        disconnect(m_panel, nullptr, this, nullptr);
    m_panel = panel;
    if (panel != nullptr)
        connect(panel, &PanelModel::changed, this, &QQuickItem::polish);
    setActiveFocusOnTab(isDraggable());
    setCursor(isDraggable() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    emit subjectChanged();
}

QList<QPointF> PanelView::handlePixels() const {
    QList<QPointF> pixels;
    if (const auto* diagram = m_panel->content<Diagram>())
        for (const Handle& handle : diagram->handles)
            pixels.append(fitViewport(*diagram, size(), unit()).toPixel(handle.at));
    return pixels;
}

bool PanelView::isDraggable() const {
    if (!m_panel)
        return false;
    const auto* plot = m_panel->content<Plot>();
    return plot != nullptr ? bool(plot->drag) : !handlePixels().isEmpty();
}

Theme PanelView::theme() const {
    if (const auto* diagram = m_panel->content<Diagram>())
        return themeFor(*diagram);
    return m_panel->content<Volume>() != nullptr ? Theme::Dark : currentTheme();
}

QColor PanelView::backdrop() const {
    if (!m_panel || m_panel->isLit())
        return Qt::transparent;
    const UsingTheme theme(this->theme());
    return colourOf(Role::Paper);
}

QPointF PanelView::keyPixel() const {
    const auto* plot = m_panel->content<Plot>();
    if (plot == nullptr || !m_plotPainter)
        return handlePixels().value(m_keyHandle);
    if (plot->cursor)
        return m_plotPainter->pixelOf({*plot->cursor, plot->y.min});
    const Vec2 middle{(plot->x.min + plot->x.max) / 2, (plot->y.min + plot->y.max) / 2};
    return plot->dots.empty() ? m_keyPoint.value_or(m_plotPainter->pixelOf(middle))
                              : m_keyPoint.value_or(m_plotPainter->pixelOf(plot->dots[0].at));
}

void PanelView::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, QPointF> ways{{Qt::Key_Left, {-1, 0}},
                                         {Qt::Key_Right, {1, 0}},
                                         {Qt::Key_Up, {0, -1}},
                                         {Qt::Key_Down, {0, 1}}};
    const qsizetype handles = handlePixels().size();
    polish();
    if (event->key() == Qt::Key_Space && handles > 1) {
        m_keyHandle = (m_keyHandle + 1) % handles;
        return;
    }
    if (!ways.contains(event->key()) || event->modifiers().testFlag(Qt::AltModifier))
        return event->ignore();
    const QPointF step =
        ways[event->key()] * unit() * (event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 2);
    const Values before = m_panel->figure().values();
    // Values move in steps, so the key pushes on until one gives.
    QPointF pixel = keyPixel();
    for (int push = 0; push < 30 && m_panel->figure().values() == before && contains(pixel + step);
         ++push)
        dragTo(m_keyHandle, pixel += step);
    m_keyPoint = pixel;
}

void PanelView::paint(QPaintDevice& device) {
    if (!m_panel)
        return;
    const UsingTheme theme(this->theme());
    if (const auto* plot = m_panel->content<Plot>()) {
        if (!m_plotPainter)
            m_plotPainter.emplace();
        m_labelBoxes = m_plotPainter->paint(device, *plot, unit(), m_held.has_value());
    } else if (const auto* diagram = m_panel->content<Diagram>()) {
        m_darkroom.follow(*diagram, fitViewport(*diagram, size(), unit()),
                          device.devicePixelRatio());
        QPainter painter(&device);
        m_labelBoxes = paintDiagram(painter, *diagram, fitViewport(*diagram, size(), unit()),
                                    unit(), &m_darkroom);
        for (qsizetype i = 0; const QPointF pixel : handlePixels())
            paintHandle(painter, pixel, unit(), m_held == i++);
    } else if (const auto* volume = m_panel->content<Volume>()) {
        const Diagram flat = flattened(*volume);
        QPainter painter(&device);
        paintDiagram(painter, flat, fitViewport(flat, size(), unit()), unit());
    }
    if (hasActiveFocus() && isDraggable()) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        paintFocusRing(painter, keyPixel(), unit());
    }
}

void PanelView::mousePressEvent(QMouseEvent* event) {
    if (!isDraggable()) {
        event->ignore();
        return;
    }
    qsizetype handle = 0;
    bool onHandle = false;
    m_grip = {};
    const QList<QPointF> handles = handlePixels();
    if (!handles.isEmpty()) {
        const auto away = [&](QPointF pixel) { return QLineF(pixel, event->position()).length(); };
        const auto nearest = std::ranges::min_element(handles, {}, away);
        handle = nearest - handles.begin();
        onHandle =
            away(*nearest) <
            handleRadius(unit()) + (isFinger(*event) ? fingerReach * unit() : handleRadius(unit()));
        if (onHandle)
            m_grip = *nearest - event->position();
    }
    if (isFinger(*event) && !onHandle) {
        m_undecided = {handle, event->position()};
        return;
    }
    takeHold(handle);
    mouseMoveEvent(event);
}

void PanelView::takeHold(qsizetype handle) {
    m_held = handle;
    m_undecided.reset();
    setKeepMouseGrab(true);
    setKeepTouchGrab(true);
    setCursor(Qt::ClosedHandCursor);
    polish();
}

void PanelView::mouseMoveEvent(QMouseEvent* event) {
    if (m_undecided) {
        const QPointF moved = event->position() - m_undecided->pressed;
        if (std::abs(moved.x()) > std::max(6 * unit(), std::abs(moved.y())))
            takeHold(m_undecided->handle);
    }
    if (m_held && m_panel)
        dragTo(*m_held, event->position() + m_grip);
}

void PanelView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_undecided && m_panel)
        dragTo(m_undecided->handle, event->position());
    mouseUngrabEvent();
}

void PanelView::dragTo(qsizetype handle, QPointF pixel) {
    if (const auto* plot = m_panel->content<Plot>(); plot != nullptr && m_plotPainter)
        m_panel->figure().drag(plot->drag, m_plotPainter->valuesAt(pixel));
    else if (const auto* diagram = m_panel->content<Diagram>())
        m_panel->figure().drag(diagram->handles[handle].drag,
                               fitViewport(*diagram, size(), unit()).toScene(pixel));
}

void PanelView::mouseUngrabEvent() {
    m_held.reset();
    m_undecided.reset();
    setKeepMouseGrab(false);
    setKeepTouchGrab(false);
    setCursor(isDraggable() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    polish();
}

} // namespace fanlight::kit
