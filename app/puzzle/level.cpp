#include "app/puzzle/level.h"

namespace fanlight::puzzle {

using namespace optics;

namespace {

Vec2 nearestOn(const Line& line, Vec2 point) {
    const Vec2 along = line.to - line.from;
    return line.from +
           along * std::clamp(dot(point - line.from, along) / dot(along, along), 0.0, 1.0);
}

} // namespace

std::vector<Piece> listInventory(const Level& level) {
    std::vector<Piece> inventory;
    for (const auto* pieces : {&level.solution, &level.spare})
        for (const Piece& piece : *pieces)
            inventory.push_back({.kind = piece.kind, .hue = piece.hue, .axis = piece.axis});
    std::ranges::sort(inventory, {}, [](const Piece& piece) {
        return std::tuple(piece.kind, piece.hue, piece.axis);
    });
    return inventory;
}

std::optional<std::vector<Piece>> leftOver(std::span<const Piece> inventory,
                                           std::span<const Piece> placed) {
    std::vector<Piece> left(inventory.begin(), inventory.end());
    for (const Piece& used : placed) {
        const auto like =
            std::ranges::find_if(left, [&](const Piece& piece) { return piece.isLike(used); });
        if (like == left.end())
            return std::nullopt;
        left.erase(like);
    }
    return left;
}

Polygon slabOf(const Line& wall) {
    const Vec2 along = unit(wall.to - wall.from) * (wallThickness / 2);
    const Vec2 across = leftOf(along);
    return {{wall.from - along - across, wall.to + along - across, wall.to + along + across,
             wall.from - along + across}};
}

Scene buildScene(const Board& board, std::span<const Piece> placed) {
    Scene scene{
        .bounds = {stage}, .limits = {.maxDepth = 24, .minPower = 0.04}, .ties = Ties::Version1};
    scene.bodies.reserve(placed.size() + board.fixed.size() + board.walls.size());
    for (const std::span<const Piece> pieces : {placed, std::span(board.fixed)})
        for (const Piece& piece : pieces) {
            scene.bodies.push_back(piece.body());
            if (piece.kind == Kind::Polariser)
                scene.polarisation = PolarisationModel::Tracked;
            scene.hasPhase = scene.hasPhase || piece.kind == Kind::FineSplitter;
        }
    // The stage is then 64 cm wide, and faint beams count, since they add as amplitudes.
    if (scene.hasPhase) {
        scene.nanometresPerUnit = 1e8;
        scene.limits.minPower = 0.005;
    }
    for (const Line& wall : board.walls)
        scene.bodies.emplace_back(Absorber{slabOf(wall)});
    for (const Source& source : board.sources) {
        if (source.hue == Hue::White)
            continue;
        const Vec2 step = directionAt(radians(source.aim)) * 0.002;
        const Vec2 mouth = source.at + step;
        scene.bodies.emplace_back(
            filterOn({mouth - leftOf(step) * 5, mouth + leftOf(step) * 5}, source.hue));
    }
    return scene;
}

Vec2 crowdingOf(const Piece& piece, const Board& board, std::span<const Piece> others) {
    // Pieces may stand a little closer than their corners could swing.
    constexpr double clearanceShare = 0.8;
    const double own = clearanceShare * piece.reach();
    Vec2 push = stage.grown(-own).clamp(piece.at) - piece.at;
    const auto keepFrom = [&](Vec2 point, double room) {
        const Vec2 away = piece.at - point;
        if (dot(away, away) >= (own + room) * (own + room))
            return;
        if (const double depth = own + room - length(away); depth > length(push))
            push = (away == Vec2{} ? Vec2{0, 1} : unit(away)) * depth;
    };
    for (const Source& source : board.sources)
        keepFrom(source.at, sourceReach);
    for (const Target& target : board.targets)
        keepFrom(target.at, targetRadius);
    for (const Line& wall : board.walls)
        keepFrom(nearestOn(wall, piece.at), wallThickness / 2);
    for (const Piece& other : others)
        keepFrom(other.at, clearanceShare * other.reach());
    for (const Piece& other : board.fixed) {
        if (other.kind == Kind::Rod)
            keepFrom(nearestOn(other.line(), piece.at), rodHalfWidth);
        else
            keepFrom(other.at, clearanceShare * other.reach());
    }
    return push;
}

bool allFit(const Board& board, std::span<const Piece> placed) {
    for (std::size_t i = 0; i < placed.size(); ++i)
        if (!fits(placed[i], board, placed.first(i)))
            return false;
    return true;
}

double nearestDetent(double degrees) {
    const double steps = std::round(degrees / detent);
    constexpr double round = 360 / detent;
    return detent * (steps - round * std::floor(steps / round)) + 0.0;
}

bool meet(const Line& a, const Line& b) {
    const auto separatesEnds = [](const Line& line, const Line& other) {
        const Vec2 along = line.to - line.from;
        return (cross(along, other.from - line.from) > 0) !=
               (cross(along, other.to - line.from) > 0);
    };
    return separatesEnds(a, b) && separatesEnds(b, a);
}

} // namespace fanlight::puzzle
