#include "app/render/mesh/mesh_engine.h"

#include "app/render/mesh/filling.h"
#include "app/render/mesh/stroking.h"
#include "optics/angles.h"

#include <QPainter>

namespace fanlight::render {
namespace {

using optics::Polygon;
using optics::Vec2;
using Sampling = Mesh::Sampling;

/// These two come first among a mesh's images.
constexpr int spriteImage = 0;
constexpr int gradientImage = 1;
constexpr int gradientSteps = 256;

optics::Box boxOf(const QRectF& box) {
    return {{box.left(), box.top()}, {box.right(), box.bottom()}};
}

std::array<QPointF, 4> cornersOf(const QRectF& box) {
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

QRgb premultiplied(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(colour.alphaF() * opacity));
    return qPremultiply(colour.rgba());
}

bool isSimple(const QBrush& brush) {
    const QGradient* gradient = brush.gradient();
    if (gradient != nullptr)
        return gradient->type() == QGradient::LinearGradient &&
               gradient->coordinateMode() == QGradient::LogicalMode &&
               gradient->spread() == QGradient::PadSpread;
    return brush.style() <= Qt::SolidPattern || brush.style() == Qt::TexturePattern;
}

QImage paintGradient(const QGradientStops& stops) {
    QImage image(gradientSteps, 1, QImage::Format_ARGB32_Premultiplied);
    qsizetype next = 0;
    for (int x = 0; x < gradientSteps; ++x) {
        const double place = x / (gradientSteps - 1.0);
        while (next + 1 < stops.size() && stops[next].first < place)
            ++next;
        const auto& [from, before] = stops[std::max<qsizetype>(0, next - 1)];
        const auto& [to, after] = stops[next];
        const double share = to > from ? std::clamp((place - from) / (to - from), 0.0, 1.0) : 1;
        const QRgb a = qPremultiply(before.rgba());
        const QRgb b = qPremultiply(after.rgba());
        const auto mixed = [&](int (*part)(QRgb)) {
            return qRound(optics::mix(part(a), part(b), share));
        };
        reinterpret_cast<QRgb*>(image.bits())[x] =
            qRgba(mixed(qRed), mixed(qGreen), mixed(qBlue), mixed(qAlpha));
    }
    return image;
}

/// Curves are flattened finely enough for a small circle to look round.
std::vector<Polygon> flatten(const QPainterPath& path, const QTransform& toPixel) {
    constexpr double fineness = 4;
    std::vector<Polygon> outlines;
    for (const QPolygonF& part :
         path.toSubpathPolygons(toPixel * QTransform::fromScale(fineness, fineness))) {
        Polygon& outline = outlines.emplace_back();
        for (const QPointF point : part)
            outline.points.push_back({point.x() / fineness, point.y() / fineness});
    }
    return outlines;
}

} // namespace

void MeshEngine::start(QSize size) {
    m_mesh = {.size = size, .images = {QImage(), QImage()}};
}

Mesh MeshEngine::finish() {
    m_mesh.images[spriteImage] = m_sprites.finish();
    m_mesh.images[gradientImage] = m_gradients.finish();
    return std::exchange(m_mesh, {});
}

bool MeshEngine::begin(QPaintDevice*) {
    m_clip.reset();
    return true;
}

void MeshEngine::updateState(const QPaintEngineState& state) {
    if (state.state().testAnyFlags(DirtyClipEnabled | DirtyClipPath | DirtyClipRegion))
        m_clip.reset();
}

const MeshEngine::Clip& MeshEngine::clip() {
    if (m_clip)
        return *m_clip;
    Clip& clip = m_clip.emplace(Clip{.box = QRect({}, m_mesh.size)});
    if (!painter()->hasClipping())
        return clip;
    const QPainterPath outline = painter()->deviceTransform().map(painter()->clipPath());
    const QRectF around = outline.boundingRect();
    const std::vector<Polygon> parts = flatten(outline, {});
    const bool isBox = parts.size() == 1 &&
                       std::abs(signedArea(parts[0])) > around.width() * around.height() - 0.01;
    const QRectF seen = around.intersected(clip.box);
    clip = {isBox ? seen.toRect() : seen.toAlignedRect(), isBox ? QPainterPath() : outline};
    return clip;
}

Polygon MeshEngine::toPixels(std::span<const QPointF> points) const {
    const QTransform& map = painter()->deviceTransform();
    Polygon pixels;
    pixels.points.reserve(points.size());
    for (const QPointF point : points)
        pixels.points.push_back({map.m11() * point.x() + map.m21() * point.y() + map.dx(),
                                 map.m12() * point.x() + map.m22() * point.y() + map.dy()});
    return pixels;
}

double MeshEngine::penWidth() const {
    const QPen& pen = painter()->pen();
    if (pen.style() == Qt::NoPen || pen.brush().style() == Qt::NoBrush)
        return 0;
    return pen.isCosmetic()
               ? std::max(1.0, pen.widthF())
               : pen.widthF() * std::sqrt(std::abs(painter()->deviceTransform().determinant()));
}

bool MeshEngine::canDraw(bool fills) {
    return clip().outline.isEmpty() && (!fills || isSimple(painter()->brush())) &&
           isSimple(painter()->pen().brush());
}

int MeshEngine::addImage(const QImage& image) {
    std::vector<QImage>& images = m_mesh.images;
    for (int i = gradientImage + 1; i < std::ssize(images); ++i)
        if (images[i].cacheKey() == image.cacheKey())
            return i;
    images.push_back(image.format() == QImage::Format_RGB32
                         ? image
                         : image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    return static_cast<int>(images.size()) - 1;
}

Triangles MeshEngine::startRun(int image, Sampling sampling, QRgb colour, const QTransform& toTexel,
                               bool isSmooth) {
    const Mesh::Run* last = m_mesh.runs.empty() ? nullptr : &m_mesh.runs.back();
    if (last == nullptr || last->image != image || last->sampling != sampling ||
        last->clip != clip().box)
        m_mesh.runs.push_back(
            {image, sampling, clip().box, static_cast<std::uint32_t>(m_mesh.indices.size())});
    return {m_mesh, colour, toTexel, boxOf(clip().box), isSmooth};
}

Triangles MeshEngine::paintWith(const QBrush& brush, bool isLarge) {
    const bool isSmooth = painter()->testRenderHint(QPainter::Antialiasing);
    const double opacity = painter()->opacity();
    if (brush.style() != Qt::SolidPattern) {
        const QRgb white = premultiplied(Qt::white, opacity);
        const QTransform toBrush = (brush.transform() * painter()->deviceTransform()).inverted();
        if (brush.gradient() == nullptr)
            return startRun(addImage(brush.textureImage()), Sampling::Tiled, white, toBrush,
                            isSmooth);
        const auto& gradient = *static_cast<const QLinearGradient*>(brush.gradient());
        const QGradientStops stops = gradient.stops();
        std::size_t key = 0;
        for (const QGradientStop& stop : stops)
            key = qHashMulti(key, stop.first, stop.second.rgba());
        const auto paint = [&] { return paintGradient(stops); };
        const std::optional<QPoint> row = m_gradients.place(key, {gradientSteps, 1}, paint);
        QPointF rate = gradient.finalStop() - gradient.start();
        rate *= (gradientSteps - 1) / std::max(1e-12, QPointF::dotProduct(rate, rate));
        const QTransform toStep(rate.x(), 0, rate.y(), 0,
                                0.5 - QPointF::dotProduct(rate, gradient.start()),
                                0.5 + row.value_or(QPoint()).y());
        return startRun(row ? gradientImage : addImage(paint()), Sampling::Smooth, white,
                        toBrush * toStep, isSmooth);
    }
    const QRgb colour = premultiplied(brush.color(), opacity);
    // A small shape shares a draw call with the text around it, by taking no texel. A software
    // rasteriser would still read one for each pixel of a large shape.
    const bool shares = !isLarge && !m_mesh.runs.empty() && m_mesh.runs.back().image >= 0;
    const QTransform noTexel(0, 0, 0, 0, 0, -1e9);
    return shares ? startRun(m_mesh.runs.back().image, m_mesh.runs.back().sampling, colour, noTexel,
                             isSmooth)
                  : startRun(-1, Sampling::Smooth, colour, noTexel, isSmooth);
}

void MeshEngine::drawOutlines(std::vector<Polygon> outlines, bool isClosed,
                              std::optional<Qt::FillRule> rule, const Repaint& repaint) {
    const double width = penWidth();
    const bool fills = rule && painter()->brush().style() != Qt::NoBrush;
    optics::Box around{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (const Polygon& outline : outlines)
        for (const Vec2 point : outline.points)
            around = around.including(point);
    around = around.grown(2 * width + 1);
    if (!around.overlaps(boxOf(clip().box)))
        return;
    if (!canDraw(fills))
        return drawSprite({around.min.x, around.min.y, around.size().x, around.size().y}, {},
                          repaint);
    if (fills) {
        Triangles out = paintWith(painter()->brush(), around.size().x * around.size().y > 40000);
        addFill(out, width > 0 ? outlines : std::exchange(outlines, {}), *rule);
    }
    if (width > 0) {
        Triangles out = paintWith(painter()->pen().brush(), false);
        for (const Polygon& outline : outlines)
            addStroke(out, outline.points,
                      isClosed || (rule && outline.points.size() > 2 &&
                                   outline.points.front() == outline.points.back()),
                      painter()->pen(), width);
    }
}

void MeshEngine::drawSprite(const QRectF& pixels, std::optional<std::size_t> key,
                            const Repaint& repaint) {
    const bool isKept = key && clip().outline.isEmpty() && pixels.width() * pixels.height() < 2e5;
    const QRect box = (isKept ? pixels : pixels.intersected(clip().box)).toAlignedRect();
    if (!box.intersects(clip().box))
        return;
    const auto paint = [&] {
        QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter inner(&image);
        inner.setRenderHints(painter()->renderHints());
        inner.translate(-box.topLeft());
        if (!clip().outline.isEmpty())
            inner.setClipPath(clip().outline);
        inner.setTransform(painter()->deviceTransform(), true);
        inner.setPen(painter()->pen());
        inner.setFont(painter()->font());
        inner.setBrush(painter()->brush());
        repaint(inner);
        return image;
    };
    const std::optional<QPoint> at = m_sprites.place(
        isKept ? qHashMulti(*key, box.width(), box.height()) : ++m_lastKey, box.size(), paint);
    const QPoint shift = at.value_or(QPoint()) - box.topLeft();
    Triangles out = startRun(at ? spriteImage : addImage(paint()), Sampling::Blocky,
                             premultiplied(Qt::white, painter()->opacity()),
                             QTransform::fromTranslate(shift.x(), shift.y()), false);
    addFill(out, {outlineOf(boxOf(box))}, Qt::WindingFill);
}

void MeshEngine::drawEllipse(const QRectF& box) {
    const QRectF pixels = painter()->deviceTransform().mapRect(box);
    // No side strays from the curve by as much as a tenth of a pixel.
    const int sides = static_cast<int>(
        std::clamp(6 * std::sqrt(std::max(pixels.width(), pixels.height())), 12.0, 2000.0));
    const Vec2 turn{std::cos(2 * optics::pi / sides), std::sin(2 * optics::pi / sides)};
    std::vector<QPointF> points(sides);
    for (Vec2 spoke{0.5, 0}; QPointF & point : points) {
        point = box.center() + QPointF(spoke.x * box.width(), -spoke.y * box.height());
        spoke = rotated(spoke, turn);
    }
    drawPolygon(points.data(), sides, ConvexMode);
}

void MeshEngine::drawLines(const QLineF* lines, int count) {
    for (const QLineF& line : std::span(lines, count))
        drawPolygon(std::array{line.p1(), line.p2()}.data(), 2, PolylineMode);
}

void MeshEngine::drawPoints(const QPointF* points, int count) {
    for (const QPointF& point : std::span(points, count))
        drawPolygon(std::array{point, point}.data(), 2, PolylineMode);
}

void MeshEngine::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) {
    const Qt::FillRule rule = mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill;
    const bool isClosed = mode != PolylineMode;
    std::vector<Polygon> outlines(1);
    outlines[0] = toPixels(std::span(points, count));
    drawOutlines(std::move(outlines), isClosed, isClosed ? std::optional(rule) : std::nullopt,
                 [&](QPainter& inner) {
                     isClosed ? inner.drawPolygon(points, count, rule)
                              : inner.drawPolyline(points, count);
                 });
}

void MeshEngine::drawRects(const QRectF* boxes, int count) {
    if (count == 1 || penWidth() > 0 || painter()->brush().style() != Qt::SolidPattern ||
        painter()->testRenderHint(QPainter::Antialiasing) || !canDraw(true)) {
        for (const QRectF& box : std::span(boxes, count))
            drawPolygon(cornersOf(box).data(), 4, ConvexMode);
        return;
    }
    // A grid has hundreds of plain dots.
    Triangles out = paintWith(painter()->brush(), false);
    const QTransform& map = painter()->deviceTransform();
    for (const QRectF& box : std::span(boxes, count)) {
        std::array<Triangles::Index, 4> corners{};
        std::ranges::transform(cornersOf(box), corners.begin(), [&](QPointF corner) {
            corner = map.map(corner);
            return out.add({corner.x(), corner.y()}, 1, 1);
        });
        out.join(corners[0], corners[1], corners[2], corners[3]);
    }
}

void MeshEngine::drawPath(const QPainterPath& path) {
    const QTransform& map = painter()->deviceTransform();
    const Repaint repaint = [&](QPainter& inner) { inner.drawPath(path); };
    const QRectF pixels = map.mapRect(path.controlPointRect()).adjusted(-1, -1, 1, 1);
    // The outlines of letters are too fine for triangles. A rounded rectangle has 17 elements.
    if (path.elementCount() <= 20 || pixels.height() > 128 || penWidth() > 0 ||
        painter()->brush().style() != Qt::SolidPattern)
        return drawOutlines(flatten(path, map), false, path.fillRule(), repaint);
    std::size_t key = painter()->brush().color().rgba();
    const QPoint corner = pixels.toAlignedRect().topLeft();
    for (int i = 0; i < path.elementCount(); ++i)
        key = qHash((8 * (map.map(QPointF(path.elementAt(i))) - corner)).toPoint(), key);
    drawSprite(pixels, key, repaint);
}

void MeshEngine::drawKept(const QRectF& box, std::size_t key, const Repaint& repaint) {
    const QTransform& map = painter()->deviceTransform();
    const QRectF pixels = map.mapRect(box).adjusted(-1, -1, 1, 1);
    // Qt itself places letters to a quarter of a pixel.
    const QPoint within = (4 * (pixels.topLeft() - pixels.toAlignedRect().topLeft())).toPoint();
    drawSprite(pixels,
               qHashMulti(key, within, painter()->font(), painter()->pen().color().rgba(),
                          map.m11(), map.m12()),
               repaint);
}

void MeshEngine::drawTextItem(const QPointF& at, const QTextItem& text) {
    const double overhang = text.ascent() / 4;
    drawKept({at.x() - overhang, at.y() - text.ascent(), text.width() + 2 * overhang,
              text.ascent() + text.descent()},
             qHashMulti(0, text.text(), text.font(), text.width(), text.ascent()),
             [&](QPainter& inner) { inner.drawTextItem(at, text); });
}

void MeshEngine::drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) {
    drawImage(box, pixmap.toImage(), part, {});
}

void MeshEngine::drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                           Qt::ImageConversionFlags) {
    constexpr int largest = 4096;
    const QTransform& map = painter()->deviceTransform();
    const QRectF pixels = map.mapRect(box);
    const bool isClipped = !clip().outline.isEmpty();
    if (part.isEmpty() || box.isEmpty() || !pixels.intersects(clip().box))
        return;
    if ((isClipped && map.isRotating()) || std::max(image.width(), image.height()) > largest)
        return drawSprite(pixels, {}, [&](QPainter& inner) { inner.drawImage(box, image, part); });
    const QTransform toTexel =
        map.inverted() * QTransform::fromTranslate(-box.x(), -box.y()) *
        QTransform::fromScale(part.width() / box.width(), part.height() / box.height()) *
        QTransform::fromTranslate(part.x(), part.y());
    // An upright image ends at whole pixels, so that no seam shows beside its neighbour.
    Triangles out = startRun(
        addImage(image),
        painter()->testRenderHint(QPainter::SmoothPixmapTransform) ? Sampling::Smooth
                                                                   : Sampling::Blocky,
        premultiplied(Qt::white, painter()->opacity()), toTexel, isClipped || map.isRotating());
    std::vector<Polygon> outlines =
        isClipped ? flatten(clip().outline, {}) : std::vector{toPixels(cornersOf(box))};
    for (Polygon& outline : outlines)
        outline = cutToBox(std::move(outline), boxOf(pixels));
    addFill(out, std::move(outlines), clip().outline.fillRule());
}

} // namespace fanlight::render
