#include "app/kit/painted_item.h"

#include "app/kit/painting/theme.h"
#include "app/render/mesh/canvas.h"
#include "app/render/mesh/mesh_node.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace fanlight::kit {

PaintedItem::PaintedItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &QQuickItem::polish);
    connect(this, &PaintedItem::unitChanged, this, &QQuickItem::polish);
    connect(this, &PaintedItem::subjectChanged, this, &QQuickItem::polish);
}

PaintedItem::~PaintedItem() = default;

void PaintedItem::updatePolish() {
    const double ratio = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * ratio).toSize();
    const QColor behind = backdrop();
    m_mesh.reset();
    m_image = {};
    update();
    if (pixels.isEmpty() || putsOff())
        return;
    // With no graphics, Qt's own software renderer shows only images.
    if (isStill() ||
        !QSGRendererInterface::isApiRhiBased(window()->rendererInterface()->graphicsApi())) {
        m_image = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        m_image.setDevicePixelRatio(ratio);
        m_image.fill(behind);
        return paint(m_image);
    }
    if (!m_canvas)
        m_canvas = std::make_unique<render::Canvas>();
    m_canvas->start(pixels, ratio);
    if (behind.alpha() > 0)
        QPainter(m_canvas.get()).fillRect(boundingRect().adjusted(0, 0, 1, 1), behind);
    paint(*m_canvas);
    m_mesh = m_canvas->finish();
}

void PaintedItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        polish();
}

void PaintedItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged)
        polish();
}

QSGNode* PaintedItem::updatePaintNode(QSGNode* node, UpdatePaintNodeData*) {
    if (m_mesh)
        return render::updateMeshNode(node, *window(), m_mesh);
    if (m_image.isNull()) {
        delete node;
        return nullptr;
    }
    auto* shown = node != nullptr ? static_cast<QSGImageNode*>(node) : window()->createImageNode();
    shown->setOwnsTexture(true);
    // Icons then share a texture, and so a draw call.
    shown->setTexture(window()->createTextureFromImage(m_image, QQuickWindow::TextureCanUseAtlas));
    shown->setFiltering(smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    shown->setSourceRect(m_image.rect());
    shown->setRect({{}, m_image.deviceIndependentSize()});
    return shown;
}

} // namespace fanlight::kit
