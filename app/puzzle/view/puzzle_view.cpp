#include "app/puzzle/view/puzzle_view.h"

#include "app/kit/painting/diagram_painter.h"
#include "app/puzzle/handling.h"
#include "app/puzzle/view/board_drawing.h"

#include <QCursor>
#include <QPainter>

namespace fanlight::puzzle {

using namespace kit;

namespace {

constexpr double dialReach = 0.14;

double bearingOf(Vec2 place, const Piece& piece) {
    return optics::degrees(optics::angleOf(place - piece.at));
}

bool isFree(const QInputEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier);
}

} // namespace

PuzzleView::PuzzleView(QQuickItem* parent) : PaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    setSmooth(false);
}

void PuzzleView::setGame(PuzzleGame* game) {
    m_game = game;
    if (game == nullptr)
        return;
    connect(game, &PuzzleGame::changed, this, &QQuickItem::polish);
    // A shortcut can undo in the middle of a drag.
    connect(game, &PuzzleGame::moved, this, [this] { m_drag = Drag::None; });
    emit subjectChanged();
}

render::Viewport PuzzleView::viewport() const {
    return render::Viewport::fitting(stageInView, size());
}

void PuzzleView::carry(const QString& piece, QPointF pixel) {
    const Vec2 place = viewport().toScene(pixel);
    m_offStage = !contains(pixel);
    if (m_drag == Drag::None && !m_offStage && m_game->take(piece, place))
        m_drag = Drag::Move;
    if (m_drag == Drag::Move)
        m_game->moveHeld(place, true);
}

void PuzzleView::letGo() {
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::None || !m_game)
        return;
    if (drag == Drag::Move && m_offStage)
        m_game->putBack();
    m_game->commit();
    forceActiveFocus(Qt::MouseFocusReason);
    polish();
}

void PuzzleView::paint(QPaintDevice& device) {
    if (!m_game)
        return;
    model::Diagram diagram = m_game->diagram(m_drag == Drag::Turn);
    const auto labels = isTurned() ? std::exchange(diagram.labels, {}) : decltype(diagram.labels)();
    QPainter painter(&device);
    paintDiagram(painter, diagram, viewport(), unit());
    for (const model::Handle& handle : diagram.handles)
        paintHandle(painter, viewport().toPixel(handle.at), unit(), m_drag == Drag::Turn);
    if (isTurned())
        paintUpright(painter, labels);
}

void PuzzleView::paintUpright(QPainter& painter, const std::vector<model::Label>& labels) const {
    const auto turned = [](Vec2 point) { return Vec2{point.y, -point.x}; };
    model::Diagram upright;
    for (const model::Label& label : labels)
        upright.label(turned(label.at), label.text, label.ink, label.toward);
    const optics::Box view = viewport().view();
    painter.translate(0, height());
    painter.rotate(-90);
    paintDiagram(painter, upright,
                 {optics::Box{turned(view.min), turned(view.min)}.including(turned(view.max)),
                  size().transposed()},
                 unit());
}

bool PuzzleView::isOnDial(Vec2 place, double reach) const {
    const Piece* held = m_game->held();
    return held != nullptr && std::abs(distance(place, held->at) - dialRadius(*held)) < reach;
}

void PuzzleView::mousePressEvent(QMouseEvent* event) {
    forceActiveFocus(Qt::MouseFocusReason);
    const Vec2 place = viewport().toScene(event->position());
    const double finger = isFinger(*event) ? fingerReach * unit() / viewport().scale() : 0;
    const double reach = std::max(dialReach, finger);
    const std::optional<int> under = pieceAt(m_game->placed(), place, finger);
    const bool turns =
        isOnDial(place, reach) && (!under || distance(place, dialKnob(*m_game->held())) < reach);
    if (!turns)
        m_game->hold(under);
    if (const Piece* held = m_game->held()) {
        m_drag = turns ? Drag::Turn : Drag::Move;
        m_grip = held->at - place;
        m_twist = held->angle - bearingOf(place, *held);
        m_offStage = false;
        polish();
    }
}

void PuzzleView::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 place = viewport().toScene(event->position());
    // The inventory is below, however the stage is turned.
    m_offStage = event->scenePosition().y() > mapRectToScene(boundingRect()).bottom();
    if (m_drag == Drag::Move) {
        m_game->moveHeld(place + m_grip, !isFree(*event));
    } else if (m_drag == Drag::Turn) {
        const double angle = bearingOf(place, *m_game->held()) + m_twist;
        m_game->turnHeld(isFree(*event) ? std::round(10 * angle) / 10 : nearestDetent(angle));
    }
}

void PuzzleView::hoverMoveEvent(QHoverEvent* event) {
    const Vec2 place = viewport().toScene(event->position());
    setCursor(pieceAt(m_game->placed(), place) ? Qt::OpenHandCursor
              : isOnDial(place, dialReach)     ? Qt::PointingHandCursor
                                               : Qt::ArrowCursor);
}

void PuzzleView::turnBy(int notches, bool fine) {
    if (const Piece* held = m_game->held()) {
        m_game->turnHeld(fine ? held->angle + 0.5 * notches
                              : nearestDetent(held->angle) + detent * notches);
        m_game->commit(u"turn"_s);
    }
}

void PuzzleView::wheelEvent(QWheelEvent* event) {
    if (m_drag != Drag::None)
        return;
    if (const auto under = pieceAt(m_game->placed(), viewport().toScene(event->position())))
        m_game->hold(under);
    m_wheel += event->angleDelta().x() + event->angleDelta().y();
    const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        turnBy(notches, isFree(*event));
}

void PuzzleView::keyPressEvent(QKeyEvent* event) {
    if (m_drag != Drag::None) {
        if (event->key() == Qt::Key_Escape)
            m_game->revert();
        return;
    }
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return event->ignore();
    const bool fine = isFree(*event);
    const auto nudge = [&](Vec2 onScreen) {
        const Vec2 way = isTurned() ? Vec2{-onScreen.y, onScreen.x} : onScreen;
        if (const Piece* held = m_game->held()) {
            m_game->moveHeld(held->at + way * (fine ? 0.01 : 0.05), false);
            m_game->commit(u"nudge"_s);
        }
    };
    switch (event->key()) {
    case Qt::Key_Left: return nudge({-1, 0});
    case Qt::Key_Right: return nudge({1, 0});
    case Qt::Key_Up: return nudge({0, 1});
    case Qt::Key_Down: return nudge({0, -1});
    case Qt::Key_Q: return turnBy(1, fine);
    case Qt::Key_E: return turnBy(-1, fine);
    case Qt::Key_N: return m_game->holdNext(fine ? -1 : 1);
    case Qt::Key_Escape: return m_game->hold({});
    case Qt::Key_Delete:
    case Qt::Key_Backspace: m_game->putBack(); return m_game->commit();
    default: event->ignore();
    }
}

} // namespace fanlight::puzzle
