#include "app/bench/bench_camera.h"

#include "model/scene/element.h"

namespace fanlight::bench {

using namespace optics;

void BenchCamera::frame(const Box& box) {
    const auto fitted = render::Viewport::fitting(box, m_size);
    m_framed = box;
    m_topLeft = fitted.toScene({});
    m_scale = m_framedScale = fitted.scale();
}

void BenchCamera::resize(QSizeF size) {
    m_size = size.expandedTo({1, 1});
    if (m_framed)
        frame(*m_framed);
}

void BenchCamera::zoomAt(QPointF pixel, double factor) {
    const Vec2 held = viewport().toScene(pixel);
    // Further in, the ends of a ray are too many pixels away for the GPU's floats.
    const double wanted = std::clamp(m_scale * factor, m_framedScale / 50, m_framedScale * 300);
    m_scale = std::clamp(wanted, std::min(m_scale, 1000 / scene::maxCoordinate),
                         std::max(m_scale, 1 / scene::minSize));
    pan(pixel - viewport().toPixel(held));
}

void BenchCamera::pan(QPointF pixels) {
    hold();
    m_topLeft = Box{}
                    .grown(2 * scene::maxCoordinate)
                    .clamp(m_topLeft + Vec2{-pixels.x(), pixels.y()} / m_scale);
}

render::Viewport BenchCamera::viewport() const {
    return {{m_topLeft - Vec2{0, m_size.height() / m_scale},
             m_topLeft + Vec2{m_size.width() / m_scale, 0}},
            m_size};
}

} // namespace fanlight::bench
