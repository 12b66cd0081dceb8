#include "app/kit/image_item.h"

#include "app/kit/painting/theme.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace fanlight::kit {

ImageItem::ImageItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &QQuickItem::polish);
    connect(this, &ImageItem::unitChanged, this, &QQuickItem::polish);
}

void ImageItem::updatePolish() {
    const QColor behind = backdrop();
    const double ratio = window()->effectiveDevicePixelRatio();
    m_image =
        QImage((size() * ratio).toSize(),
               behind.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (!m_image.isNull()) {
        m_image.setDevicePixelRatio(ratio);
        m_image.fill(behind);
        paint(m_image);
    }
    m_textureStale = true;
    update();
}

void ImageItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        polish();
}

void ImageItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged)
        polish();
}

QSGNode* ImageItem::updatePaintNode(QSGNode* node, UpdatePaintNodeData*) {
    if (m_image.isNull()) {
        delete node;
        return nullptr;
    }
    auto* image = node != nullptr ? static_cast<QSGImageNode*>(node) : window()->createImageNode();
    if (std::exchange(m_textureStale, false) || node == nullptr) {
        image->setTexture(window()->createTextureFromImage(m_image));
        image->setOwnsTexture(true);
        image->setSourceRect(m_image.rect());
    }
    image->setFiltering(smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    image->setRect(QRectF({}, m_image.deviceIndependentSize()));
    return image;
}

} // namespace fanlight::kit
