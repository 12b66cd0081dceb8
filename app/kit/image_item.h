#pragma once

#include <QImage>
#include <QQuickItem>

namespace fanlight::kit {

/// Whether Qt made this mouse event from a touch.
[[nodiscard]] inline bool isFinger(const QPointerEvent& event) {
    return event.device()->type() == QInputDevice::DeviceType::TouchScreen;
}

/// How far from something a finger may land and still take it, in pixels at normal size.
inline constexpr double fingerReach = 24;

/// An item painted with QPainter on the GUI thread, only when it has changed.
class ImageItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(double unit MEMBER m_unit NOTIFY unitChanged)

public:
    explicit ImageItem(QQuickItem* parent = nullptr);

signals:
    void unitChanged();
    /// For any property that changes the picture. It is painted again.
    void subjectChanged();

protected:
    /// The image holds the backdrop, and has the item's size and the screen's pixel ratio.
    virtual void paint(QImage& image) = 0;
    /// Clear by default. An opaque image costs a software rasteriser less to show.
    [[nodiscard]] virtual QColor backdrop() const { return Qt::transparent; }
    /// The interface's scale.
    [[nodiscard]] double unit() const { return m_unit; }

    void updatePolish() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    QSGNode* updatePaintNode(QSGNode* node, UpdatePaintNodeData*) override;

private:
    double m_unit = 1;

    QImage m_image;
    bool m_textureStale = false;
};

} // namespace fanlight::kit
