#include "app/duel/view/arena_camera.h"

#include "app/duel/arena.h"

namespace fanlight::duel {

using namespace meshes;
using namespace optics;

render::Viewport ArenaCamera::viewport() const {
    const Vec2 centre = arenaBox.centre() + m_offset;
    const Vec2 half = arenaBox.grown(0.07).size() / (2 * m_zoom);
    return render::Viewport::fitting({centre - half, centre + half}, m_size);
}

Camera3D ArenaCamera::eye() const {
    const double range = (1.3 + 11.8 / std::min(m_size.width() / m_size.height(), 2.2)) / m_zoom;
    const Vec2 tilt = directionAt(m_pitch) * range;
    const Vec2 back = directionAt(m_yaw - pi / 2);
    const Vec2 target = arenaBox.centre() + m_offset + back * (0.2 / m_zoom);
    return {aboveFloor(target + back * tilt.x, flightHeight + tilt.y),
            aboveFloor(target, flightHeight)};
}

QPointF ArenaCamera::toPixel(Vec2 point) const {
    return m_tilted ? eye().pixelOf(aboveFloor(point, flightHeight), m_size)
                    : viewport().toPixel(point);
}

Vec2 ArenaCamera::toScene(QPointF pixel) const {
    if (!m_tilted)
        return viewport().toScene(pixel);
    const Camera3D from = eye();
    const QVector3D way = from.directionAt(pixel, m_size);
    // Above the horizon, a very distant point stands in.
    const double range = (flightHeight - from.position.y()) / std::min(way.y(), -0.01F);
    return {from.position.x() + way.x() * range, -(from.position.z() + way.z() * range)};
}

void ArenaCamera::zoomAt(QPointF pixel, double factor) {
    const Vec2 held = toScene(pixel);
    m_zoom = std::clamp(m_zoom * factor, 1.0, 6.0);
    shift(held - toScene(pixel));
}

void ArenaCamera::drag(QPointF from, QPointF to) {
    if (m_tilted) {
        m_yaw -= 3 * (to.x() - from.x()) / m_size.width();
        m_pitch = std::clamp(m_pitch + 2 * (to.y() - from.y()) / m_size.height(), radians(8),
                             radians(85));
    } else {
        shift(toScene(from) - toScene(to));
    }
}

void ArenaCamera::reset(double zoom) {
    ArenaCamera fresh;
    fresh.m_size = m_size;
    fresh.m_tilted = m_tilted;
    fresh.m_zoom = zoom;
    *this = fresh;
}

void ArenaCamera::shift(Vec2 by) {
    const Vec2 slack = arenaBox.size() * (0.5 - 0.5 / m_zoom);
    m_offset = Box{-slack, slack}.clamp(m_offset + by);
}

} // namespace fanlight::duel
