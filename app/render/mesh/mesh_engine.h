#pragma once

#include "app/render/mesh/sprite_sheet.h"
#include "app/render/mesh/triangles.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <span>

namespace fanlight::render {

/// Turns a painter's calls into a mesh. Text, and whatever triangles cannot stand for, is painted
/// into small images by Qt. It knows only the usual composition mode.
class MeshEngine : public QPaintEngine {
public:
    MeshEngine() : QPaintEngine(AllFeatures) {}

    void start(QSize size);
    [[nodiscard]] Mesh finish();

    bool begin(QPaintDevice*) override;
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& state) override;

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPoints;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;
    void drawEllipse(const QRectF& box) override;
    void drawLines(const QLineF* lines, int count) override;
    void drawPoints(const QPointF* points, int count) override;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
    void drawRects(const QRectF* boxes, int count) override;
    void drawPath(const QPainterPath& path) override;
    void drawTextItem(const QPointF& at, const QTextItem& text) override;
    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override;
    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags) override;

    using Repaint = std::function<void(QPainter&)>;
    /// As paintSprite.
    void drawKept(const QRectF& box, std::size_t key, const Repaint& repaint);

private:
    struct Clip {
        QRect box;
        QPainterPath outline; ///< Empty if the box is all there is to it.
    };

    [[nodiscard]] const Clip& clip();
    [[nodiscard]] optics::Polygon toPixels(std::span<const QPointF> points) const;
    [[nodiscard]] double penWidth() const;
    [[nodiscard]] bool canDraw(bool fills);
    void drawOutlines(std::vector<optics::Polygon> outlines, bool isClosed,
                      std::optional<Qt::FillRule> rule, const Repaint& repaint);
    /// `key` stands for all that it looks like, but for whole pixels of its place.
    void drawSprite(const QRectF& pixels, std::optional<std::size_t> key, const Repaint& repaint);

    [[nodiscard]] Triangles paintWith(const QBrush& brush, bool isLarge);
    [[nodiscard]] Triangles startRun(int image, Mesh::Sampling sampling, QRgb colour,
                                     const QTransform& toTexel, bool isSmooth);
    [[nodiscard]] int addImage(const QImage& image);

    Mesh m_mesh;
    std::optional<Clip> m_clip;
    SpriteSheet m_sprites{1024};
    SpriteSheet m_gradients{256}; ///< Each is a whole row, so that its ends carry on.
    std::size_t m_lastKey = 0;
};

} // namespace fanlight::render
