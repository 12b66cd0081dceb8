#include "app/render/stage.h"

#include "app/render/glass.h"
#include "app/render/textures.h"

#include <QPainter>
#include <QPainterPath>

namespace fanlight::render {
namespace {

using namespace optics;

/// A brush on which the texture is `span` scene units wide, and stays put as the view moves.
QBrush worldBrush(const QImage& texture, double span, const Viewport& viewport) {
    const QPointF origin = viewport.toPixel({});
    const double scale = span * viewport.scale() / texture.width();
    QBrush brush(texture);
    brush.setTransform(QTransform::fromTranslate(origin.x(), origin.y()).scale(scale, scale));
    return brush;
}

void paintFloor(QPainter& painter, const Viewport& viewport, const QRect& whole) {
    // Plates double or halve to suit scenes that are far from the arena's size.
    const double span =
        1.6 * std::exp2(std::round(std::log2(viewport.view().size().x / 6.4) / 2) * 2);
    painter.fillRect(whole, worldBrush(floorTexture(), span, viewport));
    painter.drawImage(whole, vignetteTexture());
}

void paintWalls(QPainter& painter, const Bounds& bounds, const Viewport& viewport, QRectF whole) {
    const QRectF room = viewport.toPixels(bounds.box);
    const double thickness = std::max(3.0, 0.0055 * room.width());
    const QRectF frame = room.adjusted(-thickness, -thickness, thickness, thickness);
    const auto ring = [](const QRectF& outer, const QRectF& inner) {
        QPainterPath path;
        path.addRect(outer.united(inner));
        path.addRect(inner);
        return path;
    };
    painter.fillPath(ring(whole, frame), QColor(25, 27, 33));
    const bool shines = bounds.edge == Edge::Mirror && bounds.reflectance > 0;
    if (shines)
        painter.fillPath(ring(frame, room), worldBrush(metalTexture(), 0.6, viewport));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(shines ? QPen(QColor(104, 120, 142), std::max(1.0, thickness / 5))
                          : QPen(QColor(70, 78, 92), 1,
                                 bounds.edge == Edge::Mirror ? Qt::SolidLine : Qt::DashLine));
    painter.drawRect(room);
}

void paintRock(QPainter& painter, const QPolygonF& outline, const Viewport& viewport, double unit) {
    const QRectF box = outline.boundingRect();
    QLinearGradient shading(box.topLeft(), box.bottomRight());
    shading.setStops({{0.1, QColor(255, 255, 255, 18)},
                      {0.45, QColor(0, 0, 0, 30)},
                      {0.9, QColor(0, 0, 0, 130)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(worldBrush(rockTexture(), 0.9 * unit, viewport));
    painter.drawPolygon(outline);
    painter.setPen(QPen(QColor(88, 88, 94), 1));
    painter.setBrush(shading);
    painter.drawPolygon(outline);
}

void paintMirror(QPainter& painter, const QPolygonF& outline) {
    const QRectF box = outline.boundingRect();
    QLinearGradient sheen(box.topLeft(), box.bottomRight());
    sheen.setStops({{0, QColor(128, 140, 158)},
                    {0.42, QColor(52, 60, 74)},
                    {0.5, QColor(104, 116, 134)},
                    {1, QColor(36, 42, 52)}});
    painter.setPen(QPen(QColor(150, 166, 188), 1.2));
    painter.setBrush(sheen);
    painter.drawPolygon(outline);
}

/// A straight mirror or grating in a game: a plate between two posts, which no beam looks like.
void paintPlate(QPainter& painter, const QLineF& line, bool isRuled, double thickness) {
    painter.save();
    painter.translate(line.center());
    painter.rotate(-line.angle());
    const QRectF plate(-line.length() / 2, -thickness / 2, line.length(), thickness);
    paintMirror(painter, plate);
    painter.setPen(QPen(QColor(20, 24, 30), 1.5));
    for (int groove = 1; isRuled && groove < std::min(400.0, plate.width() / 5); ++groove)
        painter.drawLine(QLineF(plate.topLeft(), plate.bottomLeft()).translated(5.0 * groove, 0));
    painter.setPen(QPen(QColor(150, 166, 188), 1.2));
    painter.setBrush(QColor(48, 52, 62));
    for (const double end : {plate.left(), plate.right()})
        painter.drawRoundedRect(
            QRectF(end - 0.5 * thickness, -0.9 * thickness, thickness, 1.8 * thickness), 2, 2);
    painter.restore();
}

/// Anything with no inside.
void paintThin(QPainter& painter, const Body& body, QPolygonF points) {
    if (isClosed(shapeOf(body)))
        points.append(points.first());
    const QColor colour = std::holds_alternative<Mirror>(body) ? QColor(150, 166, 188)
                          : std::holds_alternative<Film>(body) ? QColor(84, 112, 140)
                                                               : QColor(88, 88, 94);
    painter.setPen(QPen(colour, 3));
    painter.drawPolyline(points);
}

/// All the pixels that can differ between two lists of bodies.
QRect findChange(const std::vector<Body>& before, const std::vector<Body>& now,
                 const Viewport& viewport, const QRectF& whole) {
    // A plate's posts and a glass's shadow reach past their outlines.
    const double margin = std::max({10.0, 0.06 * viewport.scale(), 0.01 * whole.width()});
    QRectF changed;
    for (std::size_t i = 0; i < std::max(before.size(), now.size()); ++i)
        if (i >= before.size() || i >= now.size() || before[i] != now[i])
            for (const std::vector<Body>* bodies : {&before, &now})
                if (i < bodies->size())
                    changed |= viewport.toPixels(boxAround(shapeOf((*bodies)[i])))
                                   .adjusted(-margin, -margin, margin, margin);
    return changed.intersected(whole).toAlignedRect();
}

} // namespace

const StagePicture& Stage::paint(const Picture& picture, QSize size) {
    const Scene& scene = picture.scene;
    const Viewport viewport(picture.view, size);
    const QRect whole({}, size);
    const bool isInPlace = m_picture.mesh && m_picture.mesh->size == size &&
                           m_view == picture.view && m_bounds == scene.bounds;
    if (isInPlace && m_bodies == scene.bodies)
        return m_picture;
    const QRect changed = isInPlace ? findChange(m_bodies, scene.bodies, viewport, whole) : whole;
    m_view = picture.view;
    m_bounds = scene.bounds;
    m_bodies = scene.bodies;

    m_canvas->start(size);
    QPainter painter(m_canvas.get());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintFloor(painter, viewport, whole);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Body& body : scene.bodies) {
        const Shape& shape = shapeOf(body);
        if (!boxAround(shape).overlaps(picture.view))
            continue;
        const Polygon outline = outlineOf(shape, 0.3 / viewport.scale());
        const QPolygonF pixels = viewport.toPixels(outline.points);
        if (picture.hasPlates && std::holds_alternative<Line>(shape))
            paintPlate(painter, {pixels.first(), pixels.last()}, std::holds_alternative<Film>(body),
                       std::max(5.0, 0.05 * viewport.scale()));
        else if (!isClosed(shape) || std::holds_alternative<Film>(body))
            paintThin(painter, body, pixels);
        else if (std::holds_alternative<Mirror>(body))
            paintMirror(painter, pixels);
        else if (std::holds_alternative<Absorber>(body))
            paintRock(painter, pixels, viewport, picture.zoomUnit.value_or(1));
        else if (picture.zoomUnit || std::holds_alternative<Outline>(shape))
            paintPolishedGlass(painter, pixels);
        else
            paintGlass(painter, outline, viewport);
    }
    if (scene.bounds.edge != Edge::Open)
        paintWalls(painter, scene.bounds, viewport, whole);
    painter.end();
    return m_picture = {m_canvas->finish(), m_picture.mesh, changed};
}

} // namespace fanlight::render
