#include "app/bench/bench_room.h"

#include "app/kit/painting/diagram_painter.h"
#include "app/platform/background.h"
#include "model/scene/drawing.h"
#include "model/scene/solid/shots.h"
#include "model/scene/things/furniture.h"

#include <QPainter>

namespace fanlight::bench {
namespace {

using optics::Box, optics::Rgb, optics::Vec2, optics::Vec3;
using optics::solid::Paint, optics::solid::World;

constexpr int sliceColumns = 1200;

optics::solid::SharedTexture paintSlice(const model::Diagram& flat) {
    model::Diagram rays{.view = flat.view, .needsDark = true};
    for (const auto& shape : flat.shapes)
        if (const auto* path = std::get_if<model::Path>(&shape);
            path != nullptr && path->fact != model::Fact::Given && path->style.fill == 0)
            rays.shapes.push_back(shape);
    const QSize size = QSizeF(flat.view.size().x, flat.view.size().y)
                           .scaled(sliceColumns, sliceColumns, Qt::KeepAspectRatio)
                           .toSize()
                           .expandedTo({16, 16});
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    platform::rasterise([&] {
        QPainter painter(&image);
        const kit::UsingTheme dark(kit::Theme::Dark);
        kit::paintDiagram(painter, rays, {flat.view, size}, 1);
        const QImage halo = image.scaled(size / 7, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(image.rect(), halo);
    });
    // A texture's cells hold square roots, which is near enough to what an sRGB image holds.
    optics::solid::Texture texture{size.width(), size.height(), 1.3};
    texture.cells.reserve(std::size_t{1} * size.width() * size.height());
    for (int row = size.height() - 1; row >= 0; --row)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(image.constScanLine(row)), size.width()))
            texture.cells.push_back(qRed(pixel) << 22 | qGreen(pixel) << 12 | qBlue(pixel) << 2);
    return std::make_shared<const optics::solid::Texture>(std::move(texture));
}

void addScreenPictures(World& world, const scene::Document& document, const model::Diagram& flat) {
    for (const auto& shape : flat.shapes) {
        const auto* sight = std::get_if<model::Sight>(&shape);
        const auto inset = sight != nullptr
                               ? std::ranges::find(flat.insets, sight->box, &model::Inset::box)
                               : flat.insets.end();
        if (inset == flat.insets.end() ||
            document.parts[inset->part].as<scene::Screen>() == nullptr)
            continue;
        constexpr int side = 96;
        optics::solid::Exposure exposure(*sight->shot, 1);
        exposure.take(side, side, 32, platform::forEachInParallel);
        const auto& sensor = std::get<optics::solid::Sensor>(exposure.observer());
        const optics::Bitmap picture = exposure.finished();
        const auto texture =
            optics::solid::paintTexture(side, side, 1, [&, cell = std::size_t{0}](Vec2) mutable {
                return picture.pixels[cell++] + optics::white * 0.06;
            });
        // It shows on both sides, as it would on tracing paper.
        for (const double lift : {-2e-3, 2e-3})
            world.addCard(sensor.centre + sensor.normal * (lift * length(sensor.up)),
                          sensor.right(), sensor.up, optics::solid::luminous(texture));
    }
}

} // namespace

World buildRoom(const scene::Document& document, const Box& view, const model::Mask& mask) {
    const Box slice{view.min - view.size() * 0.15, view.max + view.size() * 0.15};
    const double pixel = std::max(slice.size().x, slice.size().y) / sliceColumns;
    const model::Diagram flat = drawScene(document, slice, pixel, true, mask);
    World world{.sky = scene::dimRoom(), .isRoomLit = true, .slice = {slice, paintSlice(flat)}};
    addSolids(world, document, buildOpticalForm(document, view));
    addScreenPictures(world, document, flat);

    const double size = length(view.size());
    const double floor = std::min(boundingBox(document).min.y, view.centre().y) - 0.05 * size;
    scene::addTable(world, {view.centre().x, floor, 0}, {1.5 * size, 0, 0}, {0, 0, -1.5 * size},
                    0.09);
    for (const scene::Element& part : document.parts) {
        const bool isLamp = part.isSource() && part.as<scene::Object>() == nullptr;
        const optics::Polygon outline = part.silhouette(view, pixel).outline;
        if (isLamp && outline.points.size() > 2)
            world.addExtruded(optics::withoutRepeats(outline), Paint{{0.25, 0.27, 0.3}}, 9 * pixel);
        const bool stands = isLamp || part.isImaging() || !part.opticalForm().bodies.empty();
        constexpr std::size_t mostPosts = 24;
        if (!stands || part.isEndless() || outline.points.empty() ||
            document.parts.size() > mostPosts)
            continue;
        const Box box = boxAround(isLamp ? outline : part.shape());
        const Vec2 foot{box.centre().x, box.min.y};
        world.addTube({foot.x, floor, 0}, lifted(foot), 2.5 * pixel, 2.5 * pixel,
                      {{0.2, 0.2, 0.22}});
        world.addTube({foot.x, floor, 0}, {foot.x, floor + 7 * pixel, 0}, 15 * pixel, 0,
                      {{0.2, 0.2, 0.22}});
    }
    return world;
}

} // namespace fanlight::bench
