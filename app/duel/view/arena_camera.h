#pragma once

#include "app/meshes/camera_3d.h"
#include "app/render/viewport.h"

namespace fanlight::duel {

/// How the arena maps onto its view: from straight above, or tilted into three dimensions.
class ArenaCamera {
public:
    /// The height at which ships fly and beams travel, in the tilted view.
    static constexpr double flightHeight = 0.1;

    void resize(QSizeF size) { m_size = size.expandedTo({1, 1}); }
    [[nodiscard]] QSizeF size() const { return m_size; }
    void setTilted(bool tilted) { m_tilted = tilted; }
    [[nodiscard]] bool isTilted() const { return m_tilted; }
    [[nodiscard]] bool isZoomed() const { return m_zoom > 1; }

    [[nodiscard]] render::Viewport viewport() const;
    [[nodiscard]] meshes::Camera3D eye() const;
    [[nodiscard]] QPointF toPixel(optics::Vec2 point) const;
    /// The same with y negated, as the diagrams over the arena have it.
    [[nodiscard]] optics::Vec2 toOverlay(optics::Vec2 point) const {
        return {toPixel(point).x(), -toPixel(point).y()};
    }
    [[nodiscard]] optics::Vec2 toScene(QPointF pixel) const;

    /// What is under `pixel` stays there, as far as the arena's edges allow.
    void zoomAt(QPointF pixel, double factor);
    /// Slides the view or, when it is tilted, orbits it.
    void drag(QPointF from, QPointF to);
    /// To the middle of the arena, at this zoom.
    void reset(double zoom);

private:
    void shift(optics::Vec2 by);

    QSizeF m_size{1, 1};
    optics::Vec2 m_offset;
    double m_zoom = 1;
    bool m_tilted = false;
    optics::Radians m_yaw = 0;
    optics::Radians m_pitch = optics::radians(52);
};

} // namespace fanlight::duel
