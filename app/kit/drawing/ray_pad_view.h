#pragma once

#include "app/kit/drawing/ray_pad.h"
#include "app/kit/painted_item.h"
#include "app/render/viewport.h"
#include "model/questions/drawing/ruler.h"

#include <QPointer>

namespace fanlight::kit {

/// Paints a ray pad, and turns a mouse, a finger and the keys into lines. A line is one drag, or a
/// press at each of its ends.
class RayPadView : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::kit::RayPad* pad READ pad WRITE setPad NOTIFY subjectChanged)
    /// What the ruler and the protractor say of the line in hand, or where the keys are.
    Q_PROPERTY(QString reading MEMBER m_reading NOTIFY readingChanged)
    /// The height of the task's view, over its width.
    Q_PROPERTY(double aspect READ aspect NOTIFY subjectChanged)

public:
    explicit RayPadView(QQuickItem* parent = nullptr);

    [[nodiscard]] RayPad* pad() const { return m_pad; }
    void setPad(RayPad* pad);
    [[nodiscard]] double aspect() const;
    [[nodiscard]] render::Viewport viewport() const;

signals:
    void readingChanged();

protected:
    [[nodiscard]] QColor backdrop() const override;
    void paint(QPaintDevice& device) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override {}
    void mouseUngrabEvent() override;

private:
    enum class Hand : std::uint8_t { Mouse, Finger, Keys };

    [[nodiscard]] bool canDraw() const { return m_pad && m_pad->isActive() && !m_pad->isLocked(); }
    [[nodiscard]] double reach() const;
    [[nodiscard]] questions::Ruler ruler() const;
    /// Whether one press does all that the tool does.
    [[nodiscard]] bool actsAtOnce() const;
    /// The line that would be drawn now, if there is one.
    [[nodiscard]] std::optional<optics::Line> lineInHand() const;
    void pointAt(QPointF pixel, Hand hand);
    /// Starts a line at the pointer, or ends it there.
    void tap();
    void jump(int step);
    void dropLine();
    void refresh();
    void paintLoupe(QPainter& painter, model::Diagram diagram, optics::Vec2 centre) const;

    QPointer<RayPad> m_pad;
    Hand m_hand = Hand::Mouse;
    std::optional<optics::Vec2> m_pointer;
    std::optional<optics::Vec2> m_start;
    std::optional<QPointF> m_pressed; ///< Where the button or the finger went down.
    bool m_isDragging = false;
    QString m_reading;
};

} // namespace fanlight::kit
