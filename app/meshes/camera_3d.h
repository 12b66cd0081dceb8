#pragma once

#include "optics/angles.h"

#include <QPointF>
#include <QQuaternion>
#include <QSizeF>
#include <QVector2D>

namespace fanlight::meshes {

/// A point of the plane, at a height. Quick3D has y up, so the plane's y becomes −z.
inline QVector3D aboveFloor(optics::Vec2 point, double height) {
    return {static_cast<float>(point.x), static_cast<float>(height), static_cast<float>(-point.y)};
}

/// A perspective camera that stays upright.
struct Camera3D {
    static constexpr double fieldOfView = 32; ///< From top to bottom, in degrees.

    QVector3D position;
    QVector3D target;

    [[nodiscard]] QQuaternion rotation() const {
        return QQuaternion::fromDirection(position - target, {0, 1, 0});
    }

    /// In pixels.
    [[nodiscard]] static double focalLength(QSizeF size) {
        return size.height() / 2 / std::tan(optics::radians(fieldOfView / 2));
    }
    [[nodiscard]] QPointF pixelOf(QVector3D point, QSizeF size) const {
        const QVector3D seen = rotation().conjugated() * (point - position);
        const double scale = focalLength(size) / std::max(-seen.z(), 0.05F);
        return {size.width() / 2 + seen.x() * scale, size.height() / 2 - seen.y() * scale};
    }
    [[nodiscard]] QVector3D directionAt(QPointF pixel, QSizeF size) const {
        const QVector2D offset(
            QPointF(pixel.x() - size.width() / 2, size.height() / 2 - pixel.y()));
        return rotation() * QVector3D(offset, static_cast<float>(-focalLength(size))).normalized();
    }
};

} // namespace fanlight::meshes
