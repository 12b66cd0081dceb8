#include "app/render/mesh/sprite_sheet.h"

namespace fanlight::render {

std::optional<QPoint> SpriteSheet::place(std::size_t key, QSize size,
                                         const std::function<QImage()>& paint) {
    // WebGL 2 promises no more.
    constexpr int mostRows = 2048;
    if (const auto found = m_sprites.constFind(key); found != m_sprites.cend())
        return found->at;
    const QPoint at = m_next.x() + size.width() <= m_width ? m_next : QPoint(0, m_height);
    if (size.width() > m_width || size.height() > mostRows / 8 || at.y() + size.height() > mostRows)
        return std::nullopt;
    const auto kept = m_lastSprites.constFind(key);
    m_sprites.insert(key, {kept != m_lastSprites.cend() ? kept->image : paint(), at});
    m_next = at + QPoint(size.width(), 0);
    m_height = std::max(m_height, at.y() + size.height());
    return at;
}

QImage SpriteSheet::finish() {
    if (m_sprites != m_lastSprites) {
        // Its height changes in steps, so that its texture can usually be kept.
        constexpr int step = 32;
        m_image = QImage(m_width, (m_height + step - 1) / step * step,
                         QImage::Format_ARGB32_Premultiplied);
        m_image.fill(0);
        for (const Sprite& sprite : std::as_const(m_sprites))
            for (int y = 0; y < sprite.image.height(); ++y)
                std::copy_n(reinterpret_cast<const QRgb*>(sprite.image.constScanLine(y)),
                            sprite.image.width(),
                            reinterpret_cast<QRgb*>(m_image.scanLine(sprite.at.y() + y)) +
                                sprite.at.x());
    }
    m_lastSprites = std::exchange(m_sprites, {});
    m_next = {};
    m_height = 0;
    return m_image;
}

} // namespace fanlight::render
