#include "app/kit/painting/diagram_painter.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/label_layout.h"
#include "app/kit/painting/lettering.h"
#include "app/kit/painting/photo.h"
#include "model/drawing/inked_light.h"

#include <QPaintEngine>
#include <QPainter>

#include <QCache>
#include <QPainterPath>

namespace fanlight::kit {
namespace {

using namespace model;
using render::Viewport;

void paintArrowhead(QPainter& painter, const QLineF& line, const QPen& pen, double scale) {
    const double size = 7 * scale + 1.5 * pen.widthF();
    if (line.length() < size)
        return;
    const QPointF along = (line.p2() - line.p1()) / line.length() * size;
    const QPointF across(-along.y() * 0.45, along.x() * 0.45);
    // On a long line it sits part-way, clear of whatever the line ends on.
    const QPointF tip = line.length() > 7 * size ? line.pointAt(0.66) : line.p2() + along * 0.3;
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, tip - along + across, tip - along - across}));
}

bool isVectorFile(const QPainter& painter) {
    const QPaintEngine::Type type = painter.paintEngine()->type();
    return type != QPaintEngine::Raster && type != QPaintEngine::User;
}

/// Qt's SVG has no clipping, so whatever reaches out of the view is cut to it there.
bool needsCutting(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

void paintShape(QPainter& painter, const Path& path, const Viewport& viewport, double scale) {
    const Style& style = path.style;
    const QPolygonF pixels = viewport.toPixels(path.points);
    const bool cuts = needsCutting(painter) && !std::ranges::all_of(path.points, [&](Vec2 point) {
                          return viewport.view().contains(point);
                      });
    if (style.fill > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(style.ink, style.fill));
        painter.drawPolygon(cuts ? pixels.intersected(viewport.toPixels(viewport.view())) : pixels);
    }
    if (style.width == 0)
        return;
    QPen pen(legibleColourOf(style.ink, style.opacity),
             style.width * scale * paletteOf(currentTheme()).boldness, Qt::SolidLine, Qt::RoundCap,
             Qt::RoundJoin);
    if (style.dashed)
        pen.setDashPattern({3.5, 4.5});
    // Qt fills a line with flat ends many times faster, and a thin one looks no different.
    const bool plain = pixels.size() == 2 && style.width <= 2 && !style.dashed;
    if (plain)
        pen.setCapStyle(Qt::FlatCap);
    painter.setPen(pen);
    if (cuts) {
        for (std::size_t i = 1; i < path.points.size(); ++i)
            if (const auto seen =
                    optics::clipped({path.points[i - 1], path.points[i]}, viewport.view()))
                painter.drawLine(viewport.toPixel(seen->from), viewport.toPixel(seen->to));
    } else if (plain) {
        painter.drawLine(pixels[0], pixels[1]);
    } else {
        painter.drawPolyline(pixels);
    }
    if (style.arrow)
        paintArrowhead(painter, {pixels[pixels.size() - 2], pixels.back()}, pen, scale);
}

void paintPixels(QPainter& painter, const QImage& image, const QRectF& box, const QPolygonF& clip,
                 bool isSmooth) {
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
    if (!clip.empty()) {
        QPainterPath outline;
        outline.addPolygon(clip);
        painter.setClipPath(outline, Qt::IntersectClip);
    }
    if (image.isNull())
        painter.fillRect(box, Qt::black);
    else
        painter.drawImage(box, image);
    painter.restore();
}

void paintImage(QPainter& painter, const QImage& image, const Box& place,
                const std::vector<Vec2>& clip, const Viewport& viewport, bool isSmooth = true) {
    const QRectF whole = viewport.toPixels(place);
    if (!isVectorFile(painter))
        return paintPixels(painter, image, whole, viewport.toPixels(clip), isSmooth);
    // A vector file gets it ready cut and ready scaled, since viewers differ in both.
    const QRectF box = whole.intersected(viewport.toPixels(viewport.view()));
    QImage ready((box.size() * 2).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    ready.fill(Qt::transparent);
    QPainter inner(&ready);
    inner.scale(2, 2);
    inner.translate(-box.topLeft());
    paintPixels(inner, image, whole, viewport.toPixels(clip), isSmooth);
    inner.end();
    painter.drawImage(box, ready);
}

void paintShape(QPainter& painter, const Raster& raster, const Viewport& viewport, double) {
    if (raster.opacities.empty())
        return paintImage(painter, imageOf(raster.colours, raster.columns), raster.box, raster.clip,
                          viewport, raster.smooth);
    QImage image(raster.columns, static_cast<int>(raster.opacities.size()) / raster.columns,
                 QImage::Format_ARGB32);
    const QRgb ink = colourOf(raster.ink).rgb();
    // Rows of 32-bit pixels have no padding between them.
    std::ranges::transform(
        raster.opacities, reinterpret_cast<QRgb*>(image.bits()), [ink](float opacity) {
            return qRgba(qRed(ink), qGreen(ink), qBlue(ink), qRound(255 * opacity));
        });
    paintImage(painter, image, raster.box, raster.clip, viewport, raster.smooth);
}

void paintShape(QPainter& painter, const Sight& sight, const Viewport& viewport, double) {
    const QRectF box = viewport.toPixels(sight.box);
    const QSizeF size =
        !isVectorFile(painter) ? painter.deviceTransform().mapRect(box).size() : box.size() * 2;
    if (!size.isEmpty())
        paintImage(painter, developNow(sight.shot, size), sight.box, sight.clip, viewport);
}

void paintShape(QPainter& painter, const Writing& writing, const Viewport& viewport, double scale) {
    constexpr double largest = 400;
    if (writing.size > largest || (needsCutting(painter) && !viewport.view().contains(writing.at)))
        return;
    painter.save();
    painter.translate(viewport.toPixel(writing.at));
    painter.rotate(-optics::degrees(writing.angle));
    painter.setPen(legibleColourOf(writing.ink, 1, 4.5));
    const double textScale = scale * writing.size / 14;
    for (double y = 0; const QString& line : printable(writing.text).split(u'\n')) {
        writeLine(painter, {0, y}, line, textScale, writing.anchor);
        y += QFontMetricsF(labelFont(textScale)).lineSpacing();
    }
    painter.restore();
}

void paintPhoto(QPainter& painter, const Photo& photo, const Viewport& viewport) {
    thread_local QCache<QByteArray, QImage> decoded(8);
    if (!decoded.contains(photo.file))
        decoded.insert(photo.file, new QImage(readPhoto(photo.file)));
    const QSizeF size(photo.size.x * viewport.scale(), photo.size.y * viewport.scale());
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(photo.opacity);
    painter.translate(viewport.toPixel(photo.centre));
    painter.rotate(-optics::degrees(photo.angle));
    painter.drawImage(QRectF({-size.width() / 2, -size.height() / 2}, size),
                      *decoded.object(photo.file));
    painter.restore();
}

LabelLayout layoutAround(const Diagram& diagram, const Viewport& viewport, double scale) {
    const double margin = 6 * scale;
    LabelLayout layout(
        viewport.toPixels(viewport.view()).adjusted(margin, margin, -margin, -margin), 6 * scale);
    for (const auto& shape : diagram.shapes) {
        const auto* path = std::get_if<Path>(&shape);
        if (path == nullptr || path->style.width < 1.2 || path->style.opacity < 0.5)
            continue;
        for (std::size_t i = 1; i < path->points.size(); ++i)
            layout.avoid(
                {viewport.toPixel(path->points[i - 1]), viewport.toPixel(path->points[i])});
    }
    const QPointF reach(handleRadius(scale), handleRadius(scale));
    for (const Handle& handle : diagram.handles)
        layout.reserve({viewport.toPixel(handle.at) - reach, viewport.toPixel(handle.at) + reach});
    return layout;
}

} // namespace

Viewport fitViewport(const Diagram& diagram, QSizeF size, double scale) {
    optics::Box box = diagram.view;
    if (const double titleHeight = 26 * scale;
        !diagram.title.isEmpty() && size.height() > 2 * titleHeight)
        box.max.y += box.size().y * titleHeight / (size.height() - titleHeight);
    return Viewport::fitting(box, size);
}

QList<QRectF> paintDiagram(QPainter& painter, const Diagram& diagram, const Viewport& viewport,
                           double scale, const Darkroom* darkroom) {
    if (diagram.light && !glows(diagram))
        return paintDiagram(painter, inked(diagram, viewport.view(), scale / viewport.scale()),
                            viewport, scale, darkroom);
    const UsingTheme theme(themeFor(diagram));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Photo& photo : diagram.photos)
        paintPhoto(painter, photo, viewport);
    for (std::size_t sights = 0; const auto& shape : diagram.shapes) {
        if (const auto* sight = std::get_if<Sight>(&shape); sight != nullptr && darkroom != nullptr)
            paintImage(painter, darkroom->imageAt(sights++), sight->box, sight->clip, viewport);
        else
            std::visit([&](const auto& each) { paintShape(painter, each, viewport, scale); },
                       shape);
    }

    if (diagram.title.isEmpty() && diagram.labels.empty())
        return {};
    LabelLayout layout = layoutAround(diagram, viewport, scale);
    QList<QRectF> boxes;
    const auto write = [&](QPointF anchor, QPointF toward, const QString& text, const Ink& ink) {
        painter.setFont(labelFont(scale, text));
        QSizeF size = measureText(painter.font(), text);
        // Large text in a narrow panel takes several lines.
        if (const double room = viewport.toPixels(viewport.view()).width() - 12 * scale;
            size.width() > room && room > 0)
            size = QFontMetricsF(painter.font())
                       .boundingRect({0, 0, room, 0}, Qt::TextWordWrap, text)
                       .size();
        boxes.append(layout.place(anchor, toward, size));
        paintLabel(painter, boxes.back(), text, legibleColourOf(ink, 1, 4.5));
    };
    if (!diagram.title.isEmpty())
        write(QPointF(7, 4) * scale, {1, 1}, diagram.title, Role::Text);
    for (const Label& label : diagram.labels)
        write(viewport.toPixel(label.at), {label.toward.x, -label.toward.y}, label.text, label.ink);
    return boxes;
}

bool glows(const Diagram& diagram) {
    return diagram.light && (currentTheme() == Theme::Dark || diagram.needsDark);
}

Theme themeFor(const Diagram& diagram) {
    return diagram.needsDark && currentTheme() == Theme::Light ? Theme::Dark : currentTheme();
}

void paintFocusRing(QPainter& painter, QPointF centre, double scale) {
    painter.setPen(QPen(colourOf(Role::Text), 2.5 * scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 1.6 * handleRadius(scale), 1.6 * handleRadius(scale));
}

double handleRadius(double scale) {
    return 11 * scale;
}

void paintHandle(QPainter& painter, QPointF centre, double scale, bool active) {
    const double radius = handleRadius(scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Role::Accent, active ? 0.3 : 0.14));
    painter.drawEllipse(centre, radius * 1.5, radius * 1.5);
    painter.setPen(QPen(colourOf(Role::Accent), 2 * scale));
    painter.setBrush(colourOf(Role::Paper, 0.67));
    painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Role::Accent));
    painter.drawEllipse(centre, radius * (active ? 0.45 : 0.3), radius * (active ? 0.45 : 0.3));
}

void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour) {
    const double line = measureText(painter.font(), text).height();
    const int flags =
        int{Qt::AlignCenter} | (box.height() > 1.8 * line ? int{Qt::TextWordWrap} : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Role::Paper, 0.73));
    const double corner = std::min(box.height(), 1.5 * line) / 4;
    painter.drawRoundedRect(box.adjusted(-corner, 0, corner, 0), corner, corner);
    painter.setPen(colour);
    QRectF place = box.adjusted(-1, 0, 1, 0);
    // On whole pixels, a label that moves keeps its look.
    if (!isVectorFile(painter))
        place.moveTopLeft(place.topLeft().toPoint());
    writeText(painter, place, flags, text);
}

} // namespace fanlight::kit
