#include "app/puzzle/view/level_parts.h"

#include "app/puzzle/formats/texts.h"
#include "app/puzzle/view/board_drawing.h"

namespace fanlight::puzzle {

using scene::Element;

namespace {

/// Turning a part about its middle leaves dust in the last digits.
double tidy(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

template <class Role>
Element withRole(Element element, const Role& role) {
    element.role.setValue(role);
    return element;
}

} // namespace

Element elementOf(const Piece& piece, Use use) {
    const scene::Contour shape = scene::Contour::of(shapeOf(bodyOf(piece)));
    const scene::Span span = scene::Span::between(shape.points[0], shape.points[1]);
    return withRole(piece.isGlass() ? Element(scene::Glass{shape}) : scene::Mirror{{span}},
                    PieceRole{piece.kind, piece.hue, use});
}

Element elementOf(const Target& target) {
    return withRole(scene::Absorber{{.disc = {target.at, targetRadius}}}, TargetRole{target.hue});
}

Element elementOf(const Line& wall) {
    return withRole(scene::Absorber{scene::Contour::of(wall)}, Fixture::Wall);
}

scene::Document documentOf(const LevelFile& file) {
    const Board& board = file.level.board;
    scene::Document document{.title = file.title, .note = file.note, .view = stageInView};
    const scene::Pose source{.at = board.source, .angle = std::remainder(board.aim, 360)};
    document.parts.push_back(withRole(scene::Laser{source}, Fixture::Light));
    for (const Line& wall : board.walls)
        document.parts.push_back(elementOf(wall));
    for (const Target& target : board.targets)
        document.parts.push_back(elementOf(target));
    for (const auto& [pieces, use] : {std::pair{&board.fixed, Use::Fixed},
                                      {&file.level.solution, Use::Inventory},
                                      {&file.level.spare, Use::Spare}})
        for (const Piece& piece : *pieces)
            document.parts.push_back(elementOf(piece, use));
    return document;
}

Level levelOf(const scene::Document& document) {
    Level level;
    for (const Element& part : document.parts) {
        const Vec2 at = tidy(part.pivot());
        const double turned = tidy(part.heading().value_or(0));
        const double angle = turned < 0 ? turned + 360 : turned;
        if (const auto piece = roleOf<PieceRole>(part)) {
            (piece->use == Use::Fixed   ? level.board.fixed
             : piece->use == Use::Spare ? level.spare
                                        : level.solution)
                .push_back({piece->kind, piece->hue, at, angle});
        } else if (const auto target = roleOf<TargetRole>(part)) {
            level.board.targets.push_back({at, target->hue});
        } else if (roleOf<Fixture>(part) == Fixture::Wall) {
            level.board.walls.push_back({tidy(part.corners()[0]), tidy(part.corners()[1])});
        } else {
            level.board.source = at;
            level.board.aim = angle;
        }
    }
    return level;
}

QString objectionTo(const scene::Document& document) {
    int sources = 0;
    for (const Element& part : document.parts) {
        const bool isWall = roleOf<Fixture>(part) == Fixture::Wall;
        if (roleOf<Fixture>(part) == Fixture::Light)
            ++sources;
        else if (!part.role.isValid())
            return tr("A level can hold only the parts in its own palette.");
        if (!stage.contains(tidy(part.pivot())) ||
            (isWall &&
             !(stage.contains(tidy(part.corners()[0])) && stage.contains(tidy(part.corners()[1])))))
            return tr("Everything must stay on the stage.");
        if (isWall && distance(tidy(part.corners()[0]), tidy(part.corners()[1])) < shortestWall)
            return tr("That wall is too short.");
    }
    if (sources != 1)
        return tr("A level has exactly one light.");
    const Level level = levelOf(document);
    if (std::ssize(inventoryOf(level)) > maxInventory)
        return tr("A level holds at most %Ln pieces in its inventory.", nullptr, maxInventory);
    if (std::ssize(level.board.fixed) > maxFixed)
        return tr("A level holds at most %Ln fixed pieces.", nullptr, maxFixed);
    if (std::ssize(level.board.targets) > maxTargets)
        return tr("A level holds at most %Ln targets.", nullptr, maxTargets);
    if (std::ssize(level.board.walls) > maxWalls)
        return tr("A level holds at most %Ln walls.", nullptr, maxWalls);
    return {};
}

} // namespace fanlight::puzzle
