#pragma once

#include "app/bench/gauges.h"
#include "app/bench/gesture.h"
#include "app/kit/painted_item.h"
#include "app/kit/painting/darkroom.h"

#include <QPointer>

namespace fanlight::bench {

/// Paints the bench over its light, and takes the pointer and the keys.
class BenchView : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::bench::Bench* bench READ bench WRITE setBench NOTIFY benchChanged)
    Q_PROPERTY(fanlight::bench::Gauges* gauges READ gauges WRITE setGauges NOTIFY benchChanged)
    Q_PROPERTY(QStringList probed READ probed NOTIFY probedChanged)
    Q_PROPERTY(QPointF pointer MEMBER m_pointer NOTIFY probedChanged)
    /// A finger has no Shift key. While this is on, a tap adds a part and a drag draws a box.
    Q_PROPERTY(bool selectsSeveral MEMBER m_selectsSeveral NOTIFY fingerChanged)
    Q_PROPERTY(bool touched MEMBER m_isTouched NOTIFY fingerChanged)

public:
    explicit BenchView(QQuickItem* parent = nullptr);

    [[nodiscard]] Bench* bench() const { return m_bench; }
    void setBench(Bench* bench);
    [[nodiscard]] Gauges* gauges() const { return m_gauges; }
    void setGauges(Gauges* gauges);
    /// Names and values in turn, for the light under the pointer.
    [[nodiscard]] QStringList probed() const;

    /// An element on its way from the palette.
    Q_INVOKABLE void carry(const QString& offer, QPointF pixel);
    Q_INVOKABLE void letGo();

signals:
    void benchChanged();
    void probedChanged();
    void fingerChanged();
    void cornerPicked(int corner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] QColor backdrop() const override;
    void paint(QPaintDevice& device) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override { letGo(); }
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent*) override { pointAt({}); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// While a finger holds a part, the page around the bench must not scroll.
    void keepFinger(bool keeps);
    void pointAt(std::optional<QPointF> pixel, double reach = 7);
    void fitBench();

    QPointer<Bench> m_bench;
    Gauges* m_gauges = nullptr;
    Gauges::Keeping m_trace;
    std::optional<model::Diagram> m_diagram;
    kit::Darkroom m_darkroom{[this] { polish(); }};
    std::optional<Gesture> m_gesture;
    bool m_panning = false;
    bool m_selectsSeveral = false;
    bool m_isTouched = false;
    QPointF m_pointer;
    std::optional<scene::Uid> m_hovered;
    std::optional<scene::Probe> m_probe;
};

} // namespace fanlight::bench
