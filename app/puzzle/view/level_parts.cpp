#include "app/puzzle/view/level_parts.h"

#include "app/puzzle/formats/texts.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/piece_names.h"

using namespace Qt::StringLiterals;

namespace fanlight::puzzle {

using lab::Part;

namespace {

const QStringList& useWords() {
    static const QStringList all = files::words("inventory fixed spare");
    return all;
}

/// Turning a part about its middle leaves dust in the last digits.
double tidy(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

bool isWall(const Part& part) {
    return part.id == u"wall" && part.isSegment();
}

} // namespace

Part partOf(const Piece& piece, Use use) {
    Part part(piece.isGlass() ? lab::Kind::Glass : lab::Kind::Mirror);
    const optics::Body body = bodyOf(piece);
    if (const auto* lens = std::get_if<optics::Outline>(&shapeOf(body))) {
        part.points = lens->points();
        part.bulges = lens->bulges();
    } else {
        part.points = outlineOf(shapeOf(body)).points;
    }
    part.id = idOf(piece);
    setUse(part, use);
    return part;
}

Part partOf(const Target& target) {
    Part part(lab::Kind::Absorber);
    part.at = target.at;
    part[lab::Field::Radius] = targetRadius;
    part.id = u"target/"_s + hueWords()[static_cast<int>(target.hue)];
    return part;
}

Part partOf(const Line& wall) {
    Part part(lab::Kind::Absorber);
    part.points = {wall.from, wall.to};
    part.id = u"wall"_s;
    return part;
}

std::optional<Use> useOf(const Part& part) {
    const auto use = useWords().indexOf(part.id.section(u'/', 2));
    return use >= 0 && pieceWithId(part.id) ? std::optional(static_cast<Use>(use)) : std::nullopt;
}

std::optional<Hue> targetHueOf(const QString& id) {
    const auto hue = hueWords().indexOf(id.section(u'/', 1));
    return id.startsWith(u"target/") && hue >= 0 ? std::optional(static_cast<Hue>(hue))
                                                 : std::nullopt;
}

void setUse(Part& piece, Use use) {
    piece.id = piece.id.section(u'/', 0, 1) + u'/' + useWords()[static_cast<int>(use)];
}

lab::Document documentOf(const LevelFile& file) {
    const Board& board = file.level.board;
    lab::Document document{.title = file.title, .note = file.note, .view = stageInView};
    Part& source = document.parts.emplace_back(lab::Kind::Laser);
    source.at = board.source;
    source.angle = std::remainder(board.aim, 360);
    source.id = u"source"_s;
    for (const Line& wall : board.walls)
        document.parts.push_back(partOf(wall));
    for (const Target& target : board.targets)
        document.parts.push_back(partOf(target));
    for (const auto& [pieces, use] : {std::pair{&board.fixed, Use::Fixed},
                                      {&file.level.solution, Use::Inventory},
                                      {&file.level.spare, Use::Spare}})
        for (const Piece& piece : *pieces)
            document.parts.push_back(partOf(piece, use));
    return document;
}

Level levelOf(const lab::Document& document) {
    Level level;
    for (const Part& part : document.parts) {
        const Vec2 at = tidy(pivotOf(part));
        const double turned = tidy(headingOf(part));
        const double angle = turned < 0 ? turned + 360 : turned;
        if (const std::optional<Use> use = useOf(part)) {
            const Piece like = pieceWithId(part.id).value();
            (use == Use::Fixed   ? level.board.fixed
             : use == Use::Spare ? level.spare
                                 : level.solution)
                .push_back({like.kind, like.hue, at, angle});
        } else if (const std::optional<Hue> hue = targetHueOf(part.id)) {
            level.board.targets.push_back({at, *hue});
        } else if (isWall(part)) {
            level.board.walls.push_back({tidy(part.points[0]), tidy(part.points[1])});
        } else {
            level.board.source = at;
            level.board.aim = angle;
        }
    }
    return level;
}

QString objectionTo(const lab::Document& document) {
    int sources = 0;
    for (const Part& part : document.parts) {
        if (part.id == u"source")
            ++sources;
        else if (!useOf(part) && !targetHueOf(part.id) && !isWall(part))
            return tr("A level can hold only the parts in its own palette.");
        if (!stage.contains(tidy(pivotOf(part))) ||
            (isWall(part) &&
             !(stage.contains(tidy(part.points[0])) && stage.contains(tidy(part.points[1])))))
            return tr("Everything must stay on the stage.");
        if (isWall(part) && distance(tidy(part.points[0]), tidy(part.points[1])) < shortestWall)
            return tr("That wall is too short.");
    }
    if (sources != 1)
        return tr("A level has exactly one light.");
    const Level level = levelOf(document);
    if (std::ssize(inventoryOf(level)) > maxInventory || std::ssize(level.board.fixed) > maxFixed ||
        std::ssize(level.board.targets) > maxTargets || std::ssize(level.board.walls) > maxWalls)
        return tr("A level holds at most %1 pieces in its inventory, %2 fixed ones, %3 targets and "
                  "%4 walls.")
            .arg(maxInventory)
            .arg(maxFixed)
            .arg(maxTargets)
            .arg(maxWalls);
    return {};
}

} // namespace fanlight::puzzle
