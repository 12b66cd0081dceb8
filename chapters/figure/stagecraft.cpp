#include "chapters/figure/stagecraft.h"

#include "optics/crystal.h"
#include "optics/dwell.h"

namespace fanlight::chapters {

using namespace optics;

Material typicalCrystal() {
    return {Cauchy{1.39, 0.06}, crystalAbsorption};
}

Polygon prismOutline(Radians apex, double side) {
    const Vec2 slope = directionAt(apex / 2) * side;
    return {{{-slope.y, -slope.x / 2}, {slope.y, -slope.x / 2}, {0, slope.x / 2}}};
}

Bounds openSpace() {
    return {Box{}.grown(8)};
}

Diagram litDiagram(const Scene& scene, const Box& view) {
    Diagram diagram{.view = view,
                    .light = Picture{.scene = scene, .view = view, .look = {.exposure = 12}}};
    for (const Laser& laser : scene.lasers)
        drawLamp(diagram, laser.at, laser.angle,
                 std::max(0.045 * std::min(view.size().x, view.size().y), 2 * laser.waist));
    return diagram;
}

void drawLamp(Diagram& diagram, Vec2 mouth, Radians angle, double size) {
    const auto part = [&](std::vector<Vec2> points, const Style& style) {
        for (Vec2& point : points)
            point = mouth + rotated(point, directionAt(angle)) * size;
        diagram.outline(Polygon{std::move(points)}, style);
    };
    const double length = std::min(3.0, 0.14 * diagram.view.size().y / size);
    part({{0, 0.35}, {-0.3, 0.62}, {-length, 0.62}, {-length, -0.62}, {-0.3, -0.62}, {0, -0.35}},
         {.ink = Role::Muted, .width = 1.5, .fill = 0.4});
}

int addShip(Diagram& diagram, Vec2 centre, Radians heading, Role role) {
    Picture& picture = diagram.light.value();
    const int body = static_cast<int>(picture.scene.bodies.size() + picture.hulls.size());
    picture.hulls.push_back({{centre, hullRadius}, body, true});
    diagram.ship(centre, heading, role);
    return body;
}

int addShooter(Diagram& diagram, Vec2 centre, Radians heading) {
    const int body = addShip(diagram, centre, heading, Role::Own);
    diagram.light.value().scene.lasers.push_back(shownShipLaser(centre, heading, body));
    return body;
}

Geometry geometryOf(const Picture& picture) {
    Geometry geometry(picture.scene);
    std::vector<Disc> discs(geometry.discs().begin(), geometry.discs().end());
    discs.insert(discs.end(), picture.hulls.begin(), picture.hulls.end());
    geometry.setDiscs(std::move(discs));
    return geometry;
}

} // namespace fanlight::chapters
