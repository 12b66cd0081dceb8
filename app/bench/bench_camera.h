#pragma once

#include "app/render/viewport.h"

namespace fanlight::bench {

/// A view that pans and zooms freely. It keeps a box in frame until it is moved or held.
class BenchCamera {
public:
    void frame(const optics::Box& box);
    /// From now on a change of size leaves the top left corner and the scale as they are.
    void hold() { m_framed.reset(); }
    void resize(QSizeF size);
    /// What is under `pixel` stays there.
    void zoomAt(QPointF pixel, double factor);
    void pan(QPointF pixels);

    [[nodiscard]] QSizeF size() const { return m_size; }
    [[nodiscard]] render::Viewport viewport() const;

private:
    QSizeF m_size{800, 600};
    optics::Vec2 m_topLeft;
    double m_scale = 60;
    double m_framedScale = 60;
    std::optional<optics::Box> m_framed;
};

} // namespace fanlight::bench
