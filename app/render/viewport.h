#pragma once

#include "optics/shapes.h"

#include <QPolygonF>
#include <QSizeF>

namespace fanlight::render {

/// Maps a scene, where y points up, onto pixels, where it points down.
class Viewport {
public:
    /// `view` fills `size`.
    Viewport(const optics::Box& view, QSizeF size)
        : m_view(view), m_scale{size.width() / view.size().x, size.height() / view.size().y} {}

    /// Shows all of `box` undistorted, centred, and whatever else fits around it.
    [[nodiscard]] static Viewport fitting(const optics::Box& box, QSizeF size) {
        size = size.expandedTo({1, 1});
        const double scale = std::min(size.width() / box.size().x, size.height() / box.size().y);
        const optics::Vec2 half = optics::Vec2{size.width(), size.height()} / (2 * scale);
        return {{box.centre() - half, box.centre() + half}, size};
    }

    [[nodiscard]] const optics::Box& view() const { return m_view; }
    /// Pixels to a scene unit.
    [[nodiscard]] double scale() const { return std::sqrt(m_scale.x * m_scale.y); }

    [[nodiscard]] QPointF toPixel(optics::Vec2 point) const {
        return {(point.x - m_view.min.x) * m_scale.x, (m_view.max.y - point.y) * m_scale.y};
    }
    [[nodiscard]] QPolygonF toPixels(const std::vector<optics::Vec2>& points) const {
        QPolygonF pixels;
        for (const optics::Vec2 point : points)
            pixels.append(toPixel(point));
        return pixels;
    }
    [[nodiscard]] QRectF toPixels(const optics::Box& box) const {
        return QRectF(toPixel(box.min), toPixel(box.max)).normalized();
    }
    [[nodiscard]] optics::Vec2 toScene(QPointF pixel) const {
        return {m_view.min.x + pixel.x() / m_scale.x, m_view.max.y - pixel.y() / m_scale.y};
    }

private:
    optics::Box m_view;
    optics::Vec2 m_scale;
};

} // namespace fanlight::render
