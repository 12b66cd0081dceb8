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
    const auto isInInset = [&](const model::Path& path) {
        return std::ranges::any_of(flat.insets, [&](const model::Inset& inset) {
            const Box box = inset.box.grown(0.01 * inset.box.size().y);
            return std::ranges::all_of(path.points, [&](Vec2 it) { return box.contains(it); });
        });
    };
    for (const auto& shape : flat.shapes)
        if (const auto* path = std::get_if<model::Path>(&shape);
            path != nullptr && path->fact != model::Fact::Given && path->style.fill == 0 &&
            !isInInset(*path))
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
    optics::solid::Texture texture{size.width(), size.height(), 0.9};
    texture.cells.reserve(std::size_t{1} * size.width() * size.height());
    for (int row = size.height() - 1; row >= 0; --row)
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(image.constScanLine(row)), size.width()))
            texture.cells.push_back(qRed(pixel) << 22 | qGreen(pixel) << 12 | qBlue(pixel) << 2);
    return std::make_shared<const optics::solid::Texture>(std::move(texture));
}

/// Screens and cameras show the light that falls on them.
void addPictures(World& world, const scene::Document& document, const model::Diagram& flat) {
    for (const auto& shape : flat.shapes) {
        const auto* sight = std::get_if<model::Sight>(&shape);
        const auto inset = std::ranges::find_if(flat.insets, [&](const model::Inset& it) {
            return sight != nullptr && it.box.max == sight->box.max;
        });
        if (inset == flat.insets.end() || document.parts[inset->part].as<scene::Eye>() != nullptr)
            continue;
        const double aspect = sight->box.size().x / sight->box.size().y;
        const int rows = aspect > 1.1 ? 64 : 96;
        constexpr int columns = 96;
        optics::solid::Exposure exposure(*sight->shot, aspect);
        exposure.take(columns, rows, 32, platform::forEachInParallel);
        const auto& sensor = std::get<optics::solid::Sensor>(exposure.observer());
        const optics::Bitmap picture = exposure.finished();
        const auto texture =
            optics::solid::paintTexture(columns, rows, 1, [&, cell = std::size_t{0}](Vec2) mutable {
                return picture.pixels[cell++] + optics::white * 0.03;
            });
        // It shows on both sides, as it would on tracing paper.
        for (const double lift : {-2e-3, 2e-3})
            world.addCard(sensor.centre + sensor.normal * (lift * length(sensor.up)),
                          sensor.right() * aspect, sensor.up, optics::solid::luminous(texture));
    }
}

/// Clear glass in a dim room is hard to make out, so every lens shines and has a blue edge.
void pickOutLenses(World& world, double edgeWidth) {
    const Paint blue{{0.2, 0.42, 0.7}};
    for (optics::solid::Volume& volume : world.volumes) {
        const auto* lens = std::get_if<optics::solid::Turning>(&volume.form);
        if (lens == nullptr)
            continue;
        volume.glass.reflects = true;
        const double radius = lens->radius();
        const double width = std::min(edgeWidth, 0.06 * radius);
        for (const double along :
             {lens->front.sagAt(radius), lens->thickness + lens->back.sagAt(radius)}) {
            const Vec3 centre = lens->origin + lens->axis * along;
            world.addDisc(centre, lens->axis, radius + width, blue, radius);
            world.addTube(centre - lens->axis * (width / 2), centre + lens->axis * (width / 2),
                          radius + width, radius + width, blue);
        }
    }
}

} // namespace

World buildRoom(const scene::Document& document, const Box& view, const model::Mask& mask) {
    const Box slice{view.min - view.size() * 0.15, view.max + view.size() * 0.15};
    const double pixel = std::max(slice.size().x, slice.size().y) / sliceColumns;
    const model::Diagram flat = drawScene(document, slice, pixel, true, mask);
    World world{.sky = scene::dimRoom(), .isRoomLit = true, .slice = {slice, paintSlice(flat)}};
    addSolids(world, document, buildOpticalForm(document, view));
    pickOutLenses(world, 1.5 * pixel);
    addPictures(world, document, flat);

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
