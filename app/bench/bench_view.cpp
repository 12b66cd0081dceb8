#include "app/bench/bench_view.h"

#include "app/bench/bench_keys.h"
#include "app/bench/bench_marks.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"

#include <QCursor>
#include <QPainter>
#include <QQuickWindow>

namespace fanlight::bench {

using namespace kit;
using namespace scene;

BenchView::BenchView(QQuickItem* parent) : PaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    setSmooth(false);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
    connect(this, &PaintedItem::unitChanged, this, &BenchView::fitBench);
}

void BenchView::setBench(Bench* bench) {
    m_bench = bench;
    if (bench == nullptr)
        return;
    connect(bench, &Bench::changed, this, [this] {
        m_diagram.reset();
        pointAt({});
        polish();
    });
    connect(bench->editor(), &Editor::selectionChanged, this, &QQuickItem::polish);
    // A shortcut can undo or delete in the middle of a drag, whose elements may then be gone.
    connect(bench->editor(), &Editor::historyChanged, this, [this] { m_gesture.reset(); });
    connect(bench->editor(), &Editor::loaded, this, [this] { m_gesture.reset(); });
    fitBench();
    emit bench->changed();
    emit benchChanged();
}

void BenchView::setGauges(Gauges* gauges) {
    m_gauges = gauges;
    m_trace = gauges != nullptr ? gauges->keepTrace() : nullptr;
    emit benchChanged();
}

QStringList BenchView::probed() const {
    return m_probe ? describe(*m_probe) : QStringList();
}

void BenchView::carry(const QString& offer, QPointF pixel) {
    if (!m_gesture)
        m_gesture.emplace(*m_bench, offer);
    m_gesture->moveTo(pixel, false);
}

void BenchView::keepFinger(bool keeps) {
    setKeepMouseGrab(keeps);
    setKeepTouchGrab(keeps);
    if (keeps)
        window()->installEventFilter(this);
}

bool BenchView::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A second finger begins a pinch, which must be able to take the first one over.
    if (event->type() == QEvent::TouchUpdate && dynamic_cast<QTouchEvent&>(*event).pointCount() > 1)
        keepFinger(false);
    return false;
}

void BenchView::letGo() {
    keepFinger(false);
    m_panning = false;
    if (std::optional<Gesture> gesture = std::move(m_gesture)) {
        m_gesture.reset();
        gesture->finish();
        forceActiveFocus(Qt::MouseFocusReason);
    }
    polish();
}

QColor BenchView::backdrop() const {
    return m_bench && m_bench->isInked() && !m_bench->waves()->isOn() ? colourOf(model::Role::Paper)
                                                                      : Qt::transparent;
}

void BenchView::paint(QPaintDevice& device) {
    if (!m_bench || !isVisible())
        return;
    if (!m_diagram)
        m_diagram = m_bench->diagram();
    m_darkroom.follow(*m_diagram, m_bench->viewport(), device.devicePixelRatio());
    const UsingTheme theme(themeFor(*m_diagram));
    QPainter painter(&device);
    if (m_bench->isSnapping() && m_bench->waves()->solution() == nullptr)
        paintGrid(painter, *m_bench, unit());
    paintDiagram(painter, m_diagram.value(), m_bench->viewport(), unit(), &m_darkroom);
    if (m_probe)
        paintProbe(painter, *m_bench, *m_probe, unit());
    paintSelection(painter, *m_bench, unit(), m_hovered);
    for (const model::Inset& inset : m_diagram.value().insets)
        if (const Element& part = m_bench->document().parts[inset.part];
            m_bench->findInset(inset.box.centre()) &&
            (part.uid == m_hovered || isIn(m_bench->selection(), part)))
            paintInsetCloser(painter, *m_bench, inset, unit());
    paintTurningHandle(painter, *m_bench, unit(),
                       m_gesture && m_gesture->isTurning() ? std::optional(m_pointer)
                                                           : std::nullopt);
    if (const auto box = m_gesture ? m_gesture->marquee() : std::nullopt)
        paintMarquee(painter, *box);
}

void BenchView::geometryChange(const QRectF& now, const QRectF& before) {
    PaintedItem::geometryChange(now, before);
    fitBench();
}

void BenchView::fitBench() {
    if (m_bench && !size().isEmpty())
        m_bench->resize(size(), unit());
}

void BenchView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    letGo();
    pointAt({});
    m_pointer = event->position();
    m_panning = event->button() != Qt::LeftButton;
    if (m_panning)
        return;
    Gesture& gesture =
        m_gesture.emplace(*m_bench, m_pointer,
                          m_selectsSeveral || event->modifiers().testAnyFlags(Qt::ShiftModifier |
                                                                              Qt::ControlModifier),
                          isFinger(*event));
    if (const auto& handle = gesture.handle(); handle && (handle->corner || handle->side))
        emit cornerPicked(handle->corner.value_or(handle->side.value_or(0)));
    // A finger has no other button to pan with.
    m_panning = gesture.isOnNothing() && isFinger(*event) && !m_selectsSeveral;
    keepFinger(isFinger(*event) && !m_panning);
    if (isFinger(*event) && !std::exchange(m_isTouched, true))
        emit fingerChanged();
}

void BenchView::mouseReleaseEvent(QMouseEvent* event) {
    const bool tapped =
        isFinger(*event) && m_gesture && m_gesture->isOnNothing() &&
        QLineF(event->points().first().pressPosition(), event->position()).length() < 8 * unit();
    letGo();
    // A finger cannot hover, so a tap reads the light.
    if (tapped)
        pointAt(event->position(), fingerReach);
}

void BenchView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = std::exchange(m_pointer, event->position());
    if (m_panning)
        m_bench->pan(m_pointer - before);
    else if (m_gesture)
        m_gesture->moveTo(m_pointer, event->modifiers().testFlag(Qt::AltModifier));
    polish();
}

void BenchView::mouseDoubleClickEvent(QMouseEvent* event) {
    letGo();
    Editor& editor = *m_bench->editor();
    const auto handle = handleAt(editor, m_bench->viewport().toScene(event->position()),
                                 m_bench->pixel(), (isFinger(*event) ? 20 : 10) * m_bench->pixel());
    if (handle)
        editor.change(editor.withSelected([held = *handle](Element& it) { it.doubleClick(held); }),
                      editor.selection());
}

void BenchView::hoverMoveEvent(QHoverEvent* event) {
    if (!m_gesture && !m_panning && event->position() != m_pointer)
        pointAt(event->position());
}

void BenchView::pointAt(std::optional<QPointF> pixel, double reach) {
    const bool showed = m_probe.has_value();
    const std::optional<Uid> before = std::exchange(m_hovered, std::nullopt);
    m_probe.reset();
    if (pixel && m_bench) {
        m_pointer = *pixel;
        const Vec2 place = m_bench->viewport().toScene(*pixel);
        const double size = m_bench->pixel();
        const std::optional<Vec2> turning = turningHandleOf(*m_bench->editor(), size);
        const bool onHandle = handleAt(*m_bench->editor(), place, size, 10 * size) ||
                              (turning && distance(*turning, place) < 15 * size);
        if (!onHandle)
            m_hovered = elementAt(m_bench->document(), place, m_bench->viewport().view(), size);
        if (const auto inset = m_bench->findInset(place); inset && !onHandle)
            m_hovered = m_bench->document().parts[inset->part].uid;
        if (m_hovered && m_bench->editor()->isFixed(*m_hovered))
            m_hovered.reset();
        if (!onHandle && m_gauges != nullptr)
            m_probe = m_gauges->probeAt(place, reach * size);
        setCursor(onHandle    ? Qt::PointingHandCursor
                  : m_hovered ? Qt::OpenHandCursor
                              : Qt::ArrowCursor);
    }
    if (showed || m_probe)
        emit probedChanged();
    if (showed || m_probe || before != m_hovered)
        polish();
}

void BenchView::wheelEvent(QWheelEvent* event) {
    m_bench->zoomAt(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void BenchView::keyPressEvent(QKeyEvent* event) {
    if (!m_gesture) {
        event->setAccepted(handleBenchKey(*m_bench, *event));
    } else if (event->key() == Qt::Key_Escape) {
        m_gesture.reset();
        m_bench->editor()->revert();
        polish();
    }
}

} // namespace fanlight::bench
