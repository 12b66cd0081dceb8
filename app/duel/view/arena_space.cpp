#include "app/duel/view/arena_space.h"

#include "app/duel/view/arena_solids.h"
#include "app/kit/painting/colours.h"

namespace fanlight::duel {

using namespace kit;
using namespace meshes;
using namespace optics;

namespace {

constexpr double shipHeight = ArenaCamera::flightHeight;

Mesh::Beam levelBeam(const Line& line, double height, double radius, Rgb colour) {
    return {aboveFloor(line.from, height), aboveFloor(line.to, height), radius, colour, 0.008F};
}

} // namespace

void ArenaSpace::setStage(ArenaStage* stage) {
    if (m_stage)
        disconnect(m_stage, nullptr, this, nullptr);
    m_stage = stage;
    if (stage != nullptr) {
        connect(stage, &ArenaStage::changed, this, &ArenaSpace::refresh);
        refresh();
    }
}

void ArenaSpace::refresh() {
    const Picture picture = m_stage->picture({}, 1);
    m_camera3D = m_stage->camera().eye();
    m_solidShare = 0.05;
    m_noise = 0.25;
    m_seconds = picture.look.seconds;

    const QVector3D camera = m_camera3D.position;
    addRoom(m_solids, m_panes, picture.scene.bounds.box, camera);
    std::vector<Crystal> crystals = m_stage->playback().match().crystals;
    std::ranges::sort(crystals, std::greater{}, [&](const Crystal& crystal) {
        return camera.distanceToPoint(aboveFloor(crystal.reach.centre, 0));
    });
    for (const Crystal& crystal : crystals)
        addCrystal(m_solids, m_panes, crystal, camera);
    for (int seat = 0; const Ship& ship : m_stage->playback().ships())
        addShip(ship, seat++);
    addLight(picture);
    submit();
}

void ArenaSpace::addShip(const Ship& ship, int seat) {
    if (!ship.alive())
        return;
    Polygon outline = model::shipOutline();
    std::vector<QVector3D> shadow;
    for (Vec2& point : outline.points) {
        point = ship.position + rotated(point, directionAt(ship.heading)) * 0.13;
        shadow.push_back(aboveFloor(point, 0.004));
    }
    m_solids.addFace(shadow, {0.02, 0.02, 0.03});
    const QColor ink = seatColour(seat);
    for (std::size_t i = 0; i < outline.points.size(); ++i) {
        const Line side = outline.side(i);
        const double lit = 0.78 + 0.22 * cross(unit(side.to - side.from), {-0.6, 0.8});
        m_solids.addFace(std::array{aboveFloor(side.from, shipHeight),
                                    aboveFloor(side.to, shipHeight),
                                    aboveFloor(ship.position, shipHeight + 0.04)},
                         Rgb{ink.redF(), ink.greenF(), ink.blueF()} * lit);
    }
}

void ArenaSpace::addLight(Picture picture) {
    // Every beam is a volume to be shaded, so only the brightest are drawn.
    constexpr std::size_t mostBeams = 110;
    picture.fans = FanStyle::Lines;
    std::vector<BeamLine> lines = m_composer.strokesOf(picture, 0, {.rays = 24}).lines;
    std::ranges::stable_sort(lines, std::greater{},
                             [](const BeamLine& line) { return line.flux.largest(); });
    lines.resize(std::min(lines.size(), mostBeams));
    for (const BeamLine& line : lines) {
        // Beams add up after their tone curve, so a fan's many weak lines are held back.
        const double strength = std::min(1.0, line.flux.largest());
        m_beams.addBeam(
            levelBeam(line.path, shipHeight, 0.036, line.flux * (0.45 + 2.5 * strength)));
        // The haze round it stops short of its ends, and so stays inside the walls.
        const double haze = strength > 0.3 ? 0.24 : 0.12;
        const double spared = std::min(0.5, haze / (distance(line.path.from, line.path.to) + haze));
        m_beams.addBeam(levelBeam(
            {mix(line.path.from, line.path.to, spared), mix(line.path.to, line.path.from, spared)},
            shipHeight, haze, line.flux * (0.02 + 0.07 * strength)));
    }
    for (const BeamLine& spark : picture.sparks)
        m_beams.addBeam(levelBeam(spark.path, shipHeight, 0.012, spark.flux));
    for (const Glow& glow : picture.glows)
        if (glow.ring == 0)
            m_beams.addBeam(levelBeam({glow.extent.centre, glow.extent.centre}, shipHeight,
                                      glow.extent.radius * 0.6, glow.colour * 0.6));
    for (const std::vector<SightLeg>& path : picture.sights.paths)
        for (const SightLeg& leg : path)
            m_beams.addBeam(
                levelBeam(leg.path, shipHeight, 0.012, picture.sights.colour * (0.7 * leg.power)));
}

} // namespace fanlight::duel
