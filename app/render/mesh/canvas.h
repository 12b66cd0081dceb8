#pragma once

#include "app/render/mesh/mesh.h"

#include <QPaintDevice>

#include <functional>
#include <memory>

class QPainter;

namespace fanlight::render {

class MeshEngine;

/// Takes the place of an image under a QPainter, and turns what is painted into a mesh. The work
/// then grows with the number of shapes, and not with the number of pixels.
class Canvas : public QPaintDevice {
public:
    Canvas();
    ~Canvas() override;
    Q_DISABLE_COPY_MOVE(Canvas)

    /// `size` is in the device's own pixels.
    void start(QSize size, double pixelRatio = 1);
    [[nodiscard]] std::shared_ptr<const Mesh> finish();

    [[nodiscard]] QPaintEngine* paintEngine() const override;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    std::unique_ptr<MeshEngine> m_engine;
    QSize m_size;
    double m_pixelRatio = 1;
};

/// Paints something small within `box`, with the painter's pen and font. `key` stands for all else
/// that it depends on. A canvas calls `paint` only if its last frame did not have the same.
void paintSprite(QPainter& painter, const QRectF& box, std::size_t key,
                 const std::function<void(QPainter&)>& paint);

} // namespace fanlight::render
