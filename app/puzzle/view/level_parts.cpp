#include "app/puzzle/view/level_parts.h"

#include "app/puzzle/formats/texts.h"
#include "app/puzzle/view/board_drawing.h"
#include "app/puzzle/view/piece_names.h"

namespace fanlight::puzzle {

using scene::Element;

namespace {

/// Turning a part about its middle causes rounding errors.
double tidy(double value) {
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

scene::StandIn standInFor(const QString& name, Vec2 at, double angle, const optics::Box& extent) {
    return {{.at = at, .angle = std::remainder(angle, 360)}, name, outlineOf(extent).points};
}

QString nameIn(const Element& element) {
    const auto* standIn = element.as<scene::StandIn>();
    return standIn != nullptr ? standIn->name : QString();
}

std::optional<Hue> lightHueIn(const Element& element) {
    const std::optional<Hue> hue = hueIn(nameIn(element), u"light"_s);
    return hue != Hue::Dark ? hue : std::nullopt;
}

} // namespace

std::optional<Use> useOf(const Element& element) {
    const int use =
        std::clamp(nameIn(element).section(u'/', 2).toInt(), 0, static_cast<int>(Use::Spare));
    return pieceWithId(nameIn(element)) ? std::optional(static_cast<Use>(use)) : std::nullopt;
}

void setUse(Element& element, Use use) {
    if (const std::optional<Piece> piece = pieceWithId(nameIn(element)))
        std::get<scene::StandIn>(element.kind).name =
            idOf(*piece) + u'/' + QString::number(static_cast<int>(use));
}

bool isWall(const Element& element) {
    return element.as<scene::Absorber>() != nullptr && element.as<scene::Absorber>()->isLine();
}

Element elementOf(const Piece& piece, Use use) {
    scene::StandIn standIn = standInFor(idOf(piece), piece.at, piece.angle,
                                        {{-piece.reach(), -0.01}, {piece.reach(), 0.01}});
    if (piece.isGlass())
        standIn.outline = outlineOf(shapeOf(Piece{piece.kind}.body()), 0.003).points;
    Element element = standIn;
    setUse(element, use);
    return element;
}

Element elementOf(const Source& source) {
    scene::StandIn standIn = standInFor(u"light/"_s + hueWords()[static_cast<int>(source.hue)],
                                        source.at, source.aim, {{-0.26, -0.08}, {0.02, 0.08}});
    standIn.amount = source.power;
    return standIn;
}

Element elementOf(const Target& target) {
    return scene::StandIn{{.at = target.at},
                          u"target/"_s + hueWords()[static_cast<int>(target.hue)],
                          outlineOf(optics::Circle{{}, targetRadius}, 0.003).points,
                          0,
                          false};
}

Element elementOf(const Line& wall) {
    return scene::Absorber{scene::Contour::of(wall)};
}

LevelFile withSolutionHidden(LevelFile file) {
    file = withSolution(std::move(file), {});
    file.draft = true;
    return file;
}

LevelFile withSolution(LevelFile file, const std::vector<Piece>& solution) {
    file.level.spare = leftOver(listInventory(file.level), solution).value();
    file.level.solution = solution;
    for (int index = 0; Piece & piece : file.level.spare) {
        piece = pieceWithId(idOf(piece)).value();
        const int row = index / 6;
        piece.at = {0.7 + index % 6, 0.35 + 0.8 * row};
        ++index;
    }
    return file;
}

scene::Document documentOf(const LevelFile& file) {
    const Board& board = file.level.board;
    scene::Document document{.title = file.title, .note = file.note, .view = stageInView};
    for (const Source& source : board.sources)
        document.parts.push_back(elementOf(source));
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
        if (const std::optional<Piece> piece = pieceWithId(nameIn(part))) {
            (useOf(part) == Use::Fixed   ? level.board.fixed
             : useOf(part) == Use::Spare ? level.spare
                                         : level.solution)
                .push_back({piece->kind, piece->hue, at, angle, piece->axis});
        } else if (const std::optional<Hue> hue = hueIn(nameIn(part), u"target"_s)) {
            level.board.targets.push_back({at, *hue});
        } else if (const std::optional<Hue> light = lightHueIn(part)) {
            level.board.sources.push_back(
                {at, angle, *light, std::clamp(part.as<scene::StandIn>()->amount, 0.1, 8.0)});
        } else if (isWall(part)) {
            level.board.walls.push_back({tidy(part.corners()[0]), tidy(part.corners()[1])});
        }
    }
    return level;
}

QString objectionTo(const scene::Document& document) {
    for (const Element& part : document.parts)
        if (!isWall(part) && !useOf(part) && !lightHueIn(part) && !hueIn(nameIn(part), u"target"_s))
            return tr("A level can hold only the parts in its own palette.");
    const Level level = levelOf(document);
    const auto isOffStage = [](Vec2 point) { return !stage.contains(tidy(point)); };
    for (const Element& part : document.parts)
        if (isOffStage(part.pivot()) || std::ranges::any_of(part.corners(), isOffStage))
            return tr("Everything must stay on the stage.");
    for (const Line& wall : level.board.walls)
        if (distance(wall.from, wall.to) < shortestWall)
            return tr("That wall is too short.");
    if (level.board.sources.empty() || std::ssize(level.board.sources) > maxSources)
        return tr("A level has from 1 to %L1 lights.").arg(maxSources);
    if (std::ssize(listInventory(level)) > maxInventory)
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
