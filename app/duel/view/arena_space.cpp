#include "app/duel/view/arena_space.h"

#include "app/kit/painting/colours.h"

namespace fanlight::duel {

using namespace kit;
using namespace optics;

namespace {

constexpr double shipHeight = ArenaCamera::flightHeight;
constexpr Rgb crystalColour{0.55, 0.75, 0.95};

std::vector<QVector3D> liftedAll(const Polygon& outline, double height) {
    std::vector<QVector3D> points;
    for (const Vec2 point : outline.points)
        points.push_back(lifted(point, height));
    return points;
}

Mesh::Beam levelBeam(const Line& line, double height, double radius, Rgb colour) {
    return {lifted(line.from, height), lifted(line.to, height), radius, colour};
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
    m_solidShare = 0;
    m_noise = 0.55;
    m_seconds = picture.look.seconds;

    const Box& walls = picture.scene.bounds.box;
    addFloor(walls);
    addSides(outlineOf(walls), outlineOf(walls), 2 * shipHeight, 0.1);
    for (const Crystal& crystal : m_stage->playback().match().crystals) {
        Polygon top = crystal.outline;
        for (Vec2& point : top.points)
            point = mix(point, crystal.reach.centre, 0.08);
        addSides(crystal.outline, top, 3 * shipHeight, 0.17);
        m_panes.addFace(liftedAll(top, 3 * shipHeight), crystalColour, 0.2);
    }
    for (int seat = 0; const Ship& ship : m_stage->playback().ships())
        addShip(ship, seat++);
    addLight(picture);
    submit();
}

void ArenaSpace::addFloor(const Box& walls) {
    constexpr double tileSize = 0.4;
    for (int column = 0; column < qRound(arenaBox.max.x / tileSize); ++column) {
        for (int row = 0; row < qRound(arenaBox.max.y / tileSize); ++row) {
            const Box tile = Box{Vec2{1.0 * column, 1.0 * row} * tileSize,
                                 Vec2{column + 1.0, row + 1.0} * tileSize}
                                 .grown(-0.006);
            m_solids.addFace(
                liftedAll(outlineOf(Box{walls.clamp(tile.min), walls.clamp(tile.max)}), 0),
                Rgb{0.085, 0.095, 0.12} * ((column + row) % 2 == 0 ? 1 : 0.93));
        }
    }
}

void ArenaSpace::addSides(const Polygon& base, const Polygon& top, double height, double opacity) {
    for (std::size_t i = 0; i < base.points.size(); ++i) {
        const Line low = base.side(i);
        const Line high = top.side(i);
        const double lit = std::abs(cross(unit(low.to - low.from), {-0.6, 0.8}));
        m_panes.addFace(std::array{lifted(low.from, 0), lifted(low.to, 0), lifted(high.to, height),
                                   lifted(high.from, height)},
                        crystalColour, opacity * (0.45 + lit));
        m_beams.addBeam(levelBeam(high, height, 0.014, crystalColour * 0.55));
        m_beams.addBeam(
            {lifted(low.from, 0), lifted(high.from, height), 0.012, crystalColour * 0.3});
    }
}

void ArenaSpace::addShip(const Ship& ship, int seat) {
    if (!ship.alive())
        return;
    Polygon outline = chapters::shipOutline();
    for (Vec2& point : outline.points)
        point = ship.position + rotated(point, directionAt(ship.heading)) * 0.11;
    m_solids.addFace(liftedAll(outline, 0.004), {0.02, 0.02, 0.03});
    const QColor ink = seatColour(seat);
    for (std::size_t i = 0; i < outline.points.size(); ++i) {
        const Line side = outline.side(i);
        const double lit = 0.78 + 0.22 * cross(unit(side.to - side.from), {-0.6, 0.8});
        m_solids.addFace(std::array{lifted(side.from, shipHeight), lifted(side.to, shipHeight),
                                    lifted(ship.position, shipHeight + 0.04)},
                         Rgb{ink.redF(), ink.greenF(), ink.blueF()} * lit);
    }
}

void ArenaSpace::addLight(Picture picture) {
    // Every beam is a volume to be shaded, so only the brightest are drawn.
    constexpr std::size_t mostBeams = 140;
    picture.fans = FanStyle::Lines;
    std::vector<BeamLine> lines = m_composer.strokesOf(picture, 0, {.rays = 24}).lines;
    std::ranges::stable_sort(lines, std::greater{},
                             [](const BeamLine& line) { return line.flux.largest(); });
    lines.resize(std::min(lines.size(), mostBeams));
    for (const BeamLine& line : lines)
        m_beams.addBeam(levelBeam(line.path, shipHeight, 0.06, line.flux * 1.5));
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
