#pragma once

#include "app/kit/painted_item.h"

namespace fanlight::classroom {

/// Freehand strokes over whatever is beneath. It takes the pointer while it is enabled.
class PenLayer : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool empty READ isEmpty NOTIFY subjectChanged)

public:
    explicit PenLayer(QQuickItem* parent = nullptr);

    [[nodiscard]] bool isEmpty() const { return m_strokes.isEmpty(); }
    Q_INVOKABLE void erase();

protected:
    void paint(QPaintDevice& device) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QList<QPolygonF> m_strokes;
};

} // namespace fanlight::classroom
