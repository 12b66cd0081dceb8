#pragma once

#include <QImage>
#include <QQuickItem>

namespace fanlight::render {
class Canvas;
struct Mesh;
} // namespace fanlight::render

namespace fanlight::kit {

/// Whether Qt made this mouse event from a touch.
[[nodiscard]] inline bool isFinger(const QPointerEvent& event) {
    return event.device()->type() == QInputDevice::DeviceType::TouchScreen;
}

/// How far from something a finger may land and still take it, in pixels at normal size.
inline constexpr double fingerReach = 24;

/// An item painted with QPainter on the GUI thread, only when it has changed.
class PaintedItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(double unit MEMBER m_unit NOTIFY unitChanged)

public:
    explicit PaintedItem(QQuickItem* parent = nullptr);
    ~PaintedItem() override;
    Q_DISABLE_COPY_MOVE(PaintedItem)

signals:
    void unitChanged();
    /// For any property that changes the picture. It is painted again.
    void subjectChanged();

protected:
    /// The device holds the backdrop, and has the item's size and the screen's pixel ratio.
    virtual void paint(QPaintDevice& device) = 0;
    /// Clear by default.
    [[nodiscard]] virtual QColor backdrop() const { return Qt::transparent; }
    /// What keeps changing is quickest as triangles, and what stands still as an image.
    [[nodiscard]] virtual bool isStill() const { return false; }
    /// If it says so, it stays empty until it asks to be polished again.
    [[nodiscard]] virtual bool putsOff() { return false; }
    /// The interface's scale.
    [[nodiscard]] double unit() const { return m_unit; }

    void updatePolish() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData*) override;

private:
    double m_unit = 1;
    std::unique_ptr<render::Canvas> m_canvas;
    std::shared_ptr<const render::Mesh> m_mesh;
    QImage m_image;
};

} // namespace fanlight::kit
