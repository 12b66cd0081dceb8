#pragma once

#include "app/bench/bench.h"
#include "app/kit/painted_item.h"
#include "app/kit/painting/darkroom.h"

#include <QPointer>

namespace fanlight::bench {

/// The bench in three dimensions, traced from a point that can be dragged round it.
class OrbitView : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::bench::Bench* bench READ bench WRITE setBench NOTIFY subjectChanged)
    /// At 0 it looks straight at the page, and the rays lie just where the flat diagram has them.
    Q_PROPERTY(double glide MEMBER m_glide NOTIFY subjectChanged)

public:
    explicit OrbitView(QQuickItem* parent = nullptr);

    [[nodiscard]] Bench* bench() const { return m_bench; }
    void setBench(Bench* bench);
    [[nodiscard]] optics::solid::Viewpoint viewpoint() const;

protected:
    void paint(QPaintDevice& device) override;
    [[nodiscard]] QColor backdrop() const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void orbit(QPointF pixels);

    QPointer<Bench> m_bench;
    optics::Shared<optics::solid::World> m_room;
    optics::Box m_parts;
    kit::Developer m_developer{[this] { polish(); }};
    double m_glide = 1;
    optics::Radians m_round = -0.62;
    optics::Radians m_above = 0.33;
    QPointF m_pointer;
};

} // namespace fanlight::bench
