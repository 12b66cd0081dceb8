#include "app/render/mesh/canvas.h"

#include "app/render/mesh/mesh_engine.h"

#include <QPainter>

namespace fanlight::render {

Canvas::Canvas() : m_engine(std::make_unique<MeshEngine>()) {}

Canvas::~Canvas() = default;

void Canvas::start(QSize size, double pixelRatio) {
    m_size = size;
    m_pixelRatio = pixelRatio;
    m_engine->start(size);
}

std::shared_ptr<const Mesh> Canvas::finish() {
    return std::make_shared<const Mesh>(m_engine->finish());
}

QPaintEngine* Canvas::paintEngine() const {
    return m_engine.get();
}

int Canvas::metric(PaintDeviceMetric metric) const {
    // Fonts must come out as they do in the images that hold their letters.
    static const QImage usual(1, 1, QImage::Format_ARGB32_Premultiplied);
    switch (metric) {
    case PdmWidth: return m_size.width();
    case PdmHeight: return m_size.height();
    case PdmDepth: return usual.depth();
    case PdmDpiX:
    case PdmPhysicalDpiX: return usual.logicalDpiX();
    case PdmDpiY:
    case PdmPhysicalDpiY: return usual.logicalDpiY();
    case PdmDevicePixelRatio: return static_cast<int>(m_pixelRatio);
    case PdmDevicePixelRatioScaled: return qRound(m_pixelRatio * devicePixelRatioFScale());
    default: return 0;
    }
}

void paintSprite(QPainter& painter, const QRectF& box, std::size_t key,
                 const std::function<void(QPainter&)>& paint) {
    if (auto* engine = dynamic_cast<MeshEngine*>(painter.paintEngine()))
        engine->drawKept(box, key, paint);
    else
        paint(painter);
}

} // namespace fanlight::render
