#include "app/kit/image_item.h"

#include "app/kit/painting/theme.h"

#include <QQuickWindow>
#include <QSGImageNode>

#include <numeric>

namespace fanlight::kit {
namespace {

/// Rectangles that cover all of an image that is not transparent.
QList<QRect> paintedParts(const QImage& image) {
    if (!image.hasAlphaChannel())
        return {image.rect()};
    constexpr int side = 32;
    QList<QRect> parts;
    for (int top = 0; top < image.height(); top += side) {
        for (int left = 0; left < image.width(); left += side) {
            const QRect cell = QRect(left, top, side, side) & image.rect();
            QRgb any = 0;
            for (int y = top; y <= cell.bottom() && any == 0; ++y) {
                const QRgb* row = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + left;
                any = std::reduce(row, row + cell.width(), any, std::bit_or());
            }
            if (any == 0)
                continue;
            if (!parts.isEmpty() && parts.last().topRight() + QPoint(1, 0) == cell.topLeft())
                parts.last() |= cell;
            else
                parts.append(cell);
        }
    }
    return parts;
}

/// Shows only the painted parts of an image. A few labels over a view of light would otherwise
/// cost a software rasteriser as much as a whole picture does. It is a transform node, because
/// under a plain one Qt's software renderer draws new children at the window's corner.
class PartsNode : public QSGTransformNode {
public:
    void show(const QImage& image, QQuickWindow& window, QSGTexture::Filtering filtering) {
        while (QSGNode* child = firstChild())
            delete child;
        m_texture.reset(window.createTextureFromImage(image));
        const double ratio = image.devicePixelRatio();
        for (const QRectF part : paintedParts(image)) {
            QSGImageNode* node = window.createImageNode();
            node->setTexture(m_texture.get());
            node->setFiltering(filtering);
            node->setSourceRect(part);
            node->setRect({part.topLeft() / ratio, part.size() / ratio});
            appendChildNode(node);
        }
    }

private:
    std::unique_ptr<QSGTexture> m_texture;
};

} // namespace

ImageItem::ImageItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &QQuickItem::polish);
    connect(this, &ImageItem::unitChanged, this, &QQuickItem::polish);
    connect(this, &ImageItem::subjectChanged, this, &QQuickItem::polish);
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
    auto* parts = node != nullptr ? static_cast<PartsNode*>(node) : new PartsNode;
    if (std::exchange(m_textureStale, false) || node == nullptr)
        parts->show(m_image, *window(), smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    return parts;
}

} // namespace fanlight::kit
