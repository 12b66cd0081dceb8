#pragma once

#include <QHash>
#include <QImage>

#include <functional>
#include <optional>

namespace fanlight::render {

/// Packs one frame's small pictures into one image. A picture that the last frame had is not
/// painted again, and if all are the same then neither is the image.
class SpriteSheet {
public:
    explicit SpriteSheet(int width) : m_width(width) {}

    /// `key` stands for all that `paint` depends on. It is null if there is no room for this one.
    [[nodiscard]] std::optional<QPoint> place(std::size_t key, QSize size,
                                              const std::function<QImage()>& paint);
    /// Ends the frame.
    [[nodiscard]] QImage finish();

private:
    struct Sprite {
        QImage image;
        QPoint at;
        friend bool operator==(const Sprite& a, const Sprite& b) {
            return a.at == b.at && a.image.cacheKey() == b.image.cacheKey();
        }
    };

    int m_width;
    QHash<std::size_t, Sprite> m_sprites;
    QHash<std::size_t, Sprite> m_lastSprites;
    QImage m_image;
    QPoint m_next;
    int m_height = 0;
};

} // namespace fanlight::render
