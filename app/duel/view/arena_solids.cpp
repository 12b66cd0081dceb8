#include "app/duel/view/arena_solids.h"

#include "app/duel/view/arena_camera.h"

namespace fanlight::duel {

using namespace meshes;
using namespace optics;

namespace {

using Face = std::vector<QVector3D>;

constexpr double girdleHeight = 2.2 * ArenaCamera::flightHeight;
constexpr double tableHeight = 3.2 * ArenaCamera::flightHeight;

struct Sheen {
    double lit = 0;     ///< How squarely the face meets the room's lamp,
    double glint = 0;   ///< how nearly it mirrors that lamp,
    double grazing = 0; ///< and how nearly edge-on it is seen.
    bool isNear = false;
};

Sheen sheenOf(const Face& face, QVector3D camera) {
    const QVector3D lamp = QVector3D(-0.5F, 0.7F, 0.5F).normalized();
    const QVector3D normal = QVector3D::normal(face[0], face[1], face[2]);
    const QVector3D view = (camera - face[0]).normalized();
    const double facing = QVector3D::dotProduct(normal, view);
    const double halfway = QVector3D::dotProduct(normal, (lamp + view).normalized());
    return {0.5 + 0.5 * QVector3D::dotProduct(normal, lamp), std::pow(std::abs(halfway), 24),
            std::pow(1 - std::abs(facing), 3), facing > 0};
}

Face levelFace(const Polygon& outline, double height) {
    Face face;
    for (const Vec2 point : outline.points)
        face.push_back(aboveFloor(point, height));
    return face;
}

/// The faces between two outlines that have as many corners, both anticlockwise.
void appendBand(std::vector<Face>& faces, const Face& low, const Face& high) {
    for (std::size_t i = 0; i < low.size(); ++i) {
        const std::size_t next = (i + 1) % low.size();
        faces.push_back({low[i], low[next], high[next], high[i]});
    }
}

std::vector<Face> facesOf(const Crystal& crystal, double tableShare) {
    Polygon table = crystal.outline;
    for (Vec2& point : table.points)
        point = mix(crystal.reach.centre, point, tableShare);
    const Face girdle = levelFace(crystal.outline, girdleHeight);
    std::vector<Face> faces{levelFace(table, tableHeight)};
    appendBand(faces, levelFace(crystal.outline, 0), girdle);
    appendBand(faces, girdle, levelFace(table, tableHeight));
    return faces;
}

void addGlass(Mesh& panes, const std::vector<Face>& faces, QVector3D camera) {
    constexpr Rgb deep{0.05, 0.24, 0.45};
    constexpr Rgb pale{0.55, 0.85, 1};
    // Clear faces blend in the order that they are given, so the far ones go first.
    for (const bool isNear : {false, true})
        for (const Face& face : faces)
            if (const Sheen sheen = sheenOf(face, camera); sheen.isNear == isNear)
                panes.addFace(face,
                              mix(mix(deep, pale, std::pow(isNear ? sheen.lit : 1 - sheen.lit, 3)),
                                  white, 0.8 * sheen.glint),
                              std::min(0.9, 0.34 + 0.5 * sheen.grazing + 0.35 * sheen.glint));
}

void addOpaque(Mesh& solids, const std::vector<Face>& faces, Rgb colour, QVector3D camera) {
    for (const Face& face : faces) {
        const Sheen sheen = sheenOf(face, camera);
        solids.addFace(face, colour * (0.3 + 0.6 * sheen.lit + 0.1 * sheen.glint));
    }
}

} // namespace

void addRoom(Mesh& solids, Mesh& panes, const Box& walls, QVector3D camera) {
    constexpr double tileSize = 0.4;
    for (int column = 0; column < qRound(arenaBox.max.x / tileSize); ++column) {
        for (int row = 0; row < qRound(arenaBox.max.y / tileSize); ++row) {
            const Box tile = Box{Vec2{1.0 * column, 1.0 * row} * tileSize,
                                 Vec2{column + 1.0, row + 1.0} * tileSize}
                                 .grown(-0.006);
            const double pool = std::exp(-std::pow(distance(tile.centre(), walls.centre()) / 3, 2));
            solids.addFace(
                levelFace(outlineOf(Box{walls.clamp(tile.min), walls.clamp(tile.max)}), 0),
                Rgb{0.07, 0.08, 0.115} *
                    ((0.8 + 0.7 * pool) * ((column + row) % 2 == 0 ? 1 : 0.92)));
        }
    }
    const Face rim = levelFace(outlineOf(walls), girdleHeight);
    std::vector<Face> top;
    appendBand(top, levelFace(outlineOf(walls.grown(0.05)), girdleHeight), rim);
    addOpaque(solids, top, {0.42, 0.5, 0.62}, camera);
    std::vector<Face> sides;
    appendBand(sides, levelFace(outlineOf(walls), 0), rim);
    // A wall that stands between the camera and the arena is left clear.
    for (const Face& side : sides) {
        if (const Sheen sheen = sheenOf(side, camera); sheen.isNear)
            panes.addFace(side, {0.3, 0.4, 0.55}, 0.2);
        else
            solids.addFace(side, Rgb{0.2, 0.26, 0.36} * (1.2 - 0.6 * sheen.lit));
    }
}

void addCrystal(Mesh& solids, Mesh& panes, const Crystal& crystal, QVector3D camera) {
    Polygon shadow = crystal.outline;
    for (Vec2& point : shadow.points)
        point = point + Vec2{0.06, 0.06};
    solids.addFace(levelFace(shadow, 0.002), {0.035, 0.045, 0.07});
    if (!crystal.body || std::holds_alternative<Glass>(*crystal.body))
        addGlass(panes, facesOf(crystal, 0.58), camera);
    else if (std::holds_alternative<Absorber>(*crystal.body))
        addOpaque(solids, facesOf(crystal, 0.45), {0.36, 0.32, 0.3}, camera);
    else if (std::holds_alternative<Mirror>(*crystal.body))
        addOpaque(solids, facesOf(crystal, 1), {0.85, 0.9, 0.98}, camera);
    else
        addGlass(panes, facesOf(crystal, 1), camera);
}

} // namespace fanlight::duel
