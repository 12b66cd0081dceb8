#include "chapters/common/drawing_helpers.h"

#include "optics/dwell.h"

namespace fanlight::chapters {

Polygon prismOutline(Radians apex, double side, Vec2 centre) {
    const Vec2 slope = directionAt(apex / 2) * side;
    return {{centre + Vec2{-slope.y, -slope.x / 2}, centre + Vec2{slope.y, -slope.x / 2},
             centre + Vec2{0, slope.x / 2}}};
}

void addShips(scene::Document& bench, std::span<const Ship> ships) {
    for (const auto& [centre, heading, role] : ships) {
        const Laser beam = shownShipLaser(centre, heading, noBody);
        if (role == Role::Own)
            bench.parts.emplace_back(
                scene::Laser{{.at = beam.at, .angle = degrees(heading)}, {{}, beam.power}});
        bench.parts.emplace_back(scene::Absorber{{.disc = {centre, hullRadius}}});
    }
}

void drawShips(Diagram& diagram, std::span<const Ship> ships) {
    Picture& picture = diagram.light.value();
    picture.scene.bodies.resize(picture.scene.bodies.size() - ships.size());
    for (const auto& [centre, heading, role] : ships) {
        const int body = static_cast<int>(picture.scene.bodies.size() + picture.hulls.size());
        picture.hulls.push_back({{centre, hullRadius}, body, true});
        diagram.ship(centre, heading, role);
        for (Laser& laser : picture.scene.lasers)
            laser.housing = role == Role::Own ? body : laser.housing;
    }
}

} // namespace fanlight::chapters
