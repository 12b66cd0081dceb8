#include "app/puzzle/formats/level_file.h"

#include "app/puzzle/formats/texts.h"
#include "app/puzzle/generator.h"
#include "model/figure/books.h"
#include "model/scene/fields.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fanlight::puzzle {

using namespace files;
using scene::jsonOf, scene::readPoint;

using optics::Vec2;

namespace {

Vec2 readPlace(const JsonNode& node) {
    const Vec2 place = readPoint(node);
    if (!stage.contains(place))
        node.refuse(tr("must be on the stage, from [0, 0] to [6.4, 3.6]"));
    return place;
}

double readAngle(const JsonNode& node) {
    return node["angle"].numberOr(0, -3600, 3600);
}

Hue readHue(const JsonNode& node) {
    return static_cast<Hue>(node["colour"].choiceOr(0, hueWords()));
}

Source readSource(const JsonNode& node, QStringList& warnings) {
    const Source source{readPlace(node["at"]), readAngle(node), readHue(node),
                        node["power"].numberOr(1, 0.1, 8)};
    if (source.hue == Hue::Dark)
        node["colour"].refuse(tr("only a target can be dark"));
    node.noteUnknownKeys(words("at angle colour power"), warnings);
    return source;
}

QJsonObject jsonOfSource(const Source& source) {
    QJsonObject object{{u"at"_s, jsonOf(source.at)}, {u"angle"_s, source.aim}};
    if (source.hue != Hue::White)
        object[u"colour"] = hueWords()[static_cast<int>(source.hue)];
    if (source.power != 1)
        object[u"power"] = source.power;
    return object;
}

Board readBoard(const JsonNode& root, QStringList& warnings) {
    Board board{{readSource(root["source"], warnings)}};
    for (const JsonNode& source : root["moreSources"].itemsIfAny(maxSources - 1))
        board.sources.push_back(readSource(source, warnings));
    for (const JsonNode& wall : root["walls"].itemsIfAny(maxWalls)) {
        const std::vector<JsonNode> ends = wall.items(2, 2);
        board.walls.push_back({readPlace(ends[0]), readPlace(ends[1])});
        if (distance(board.walls.back().from, board.walls.back().to) < shortestWall)
            wall.refuse(tr("must be at least 0.05 long"));
    }
    for (const JsonNode& target : root["targets"].items(0, maxTargets)) {
        board.targets.push_back({readPlace(target["at"]), readHue(target)});
        target.noteUnknownKeys(words("at colour"), warnings);
    }
    board.fixed = readPieces(root["fixed"], maxFixed, warnings);
    return board;
}

} // namespace

const QStringList& hueWords() {
    static const QStringList all = words("white red green blue yellow cyan magenta dark");
    return all;
}

std::vector<Piece> readPieces(const JsonNode& list, int most, QStringList& warnings) {
    QStringList types;
    for (const PieceType& type : pieceTypes())
        types.append(QLatin1StringView(type.word));
    std::vector<Piece> pieces;
    for (const JsonNode& node : list.itemsIfAny(most)) {
        const Piece piece{pieceTypes()[node["type"].choice(types)].kind, readHue(node),
                          readPlace(node["at"]), readAngle(node), node["axis"].wholeOr(0, 0, 179)};
        if (piece.axis != 0 && piece.kind != Kind::Polariser)
            node["axis"].refuse(tr("only a polariser has an axis"));
        if ((piece.kind == Kind::Filter) == (piece.hue == Hue::White) || piece.hue == Hue::Dark)
            node["colour"].refuse(tr("a filter is red, green, blue, yellow, cyan or magenta, and "
                                     "no other piece has a colour"));
        node.noteUnknownKeys(words("type colour at angle axis"), warnings);
        pieces.push_back(piece);
    }
    return pieces;
}

LevelFile readLevel(const JsonNode& root, QStringList& warnings) {
    root.checkFormat("fanlight-level", levelVersion);
    root.noteUnknownKeys(words("format version title note chapter seed salt effort draft source "
                               "moreSources walls targets fixed solution spare idea insight"),
                         warnings);
    LevelFile file{.level = {readBoard(root, warnings),
                             readPieces(root["solution"], maxInventory, warnings),
                             readPieces(root["spare"], maxInventory, warnings)},
                   .title = root["title"].textOr({}, scene::maxTextLength),
                   .note = root["note"].textOr({}, scene::maxTextLength),
                   .chapter = root["chapter"].wholeOr(0, 0, model::chapterCount),
                   .effort = root["effort"].wholeOr(0, 0, 1'000'000),
                   .draft = root["draft"].flagOr(false),
                   .idea = root["idea"].textOr({}, scene::maxTextLength),
                   .insight = root["insight"].textOr({}, scene::maxTextLength)};
    if (std::ssize(listInventory(file.level)) > maxInventory)
        root["spare"].refuse(tr("an inventory holds at most %n pieces", nullptr, maxInventory));
    if (root["seed"].exists())
        file.origin = {root["seed"].seed(), root["salt"].whole(minSalt, maxSalt)};
    return file;
}

QJsonArray jsonOf(std::span<const Piece> pieces) {
    QJsonArray list;
    for (const Piece& piece : pieces) {
        QJsonObject object{{u"type"_s, QLatin1StringView(piece.type().word)},
                           {u"at"_s, jsonOf(piece.at)},
                           {u"angle"_s, piece.angle}};
        if (piece.hue != Hue::White)
            object[u"colour"] = hueWords()[static_cast<int>(piece.hue)];
        if (piece.kind == Kind::Polariser)
            object[u"axis"] = piece.axis;
        list.append(object);
    }
    return list;
}

QByteArray writeLevel(const LevelFile& file) {
    const Board& board = file.level.board;
    QJsonArray walls;
    for (const optics::Line& wall : board.walls)
        walls.append(QJsonArray{jsonOf(wall.from), jsonOf(wall.to)});
    QJsonArray targets;
    for (const Target& target : board.targets)
        targets.append(QJsonObject{{u"at"_s, jsonOf(target.at)},
                                   {u"colour"_s, hueWords()[static_cast<int>(target.hue)]}});
    QJsonObject root{{u"format"_s, u"fanlight-level"_s},
                     {u"version"_s, levelVersion},
                     {u"title"_s, file.title},
                     {u"note"_s, file.note},
                     {u"source"_s, jsonOfSource(board.sources.front())},
                     {u"walls"_s, walls},
                     {u"targets"_s, targets},
                     {u"fixed"_s, jsonOf(board.fixed)},
                     {u"solution"_s, jsonOf(file.level.solution)},
                     {u"spare"_s, jsonOf(file.level.spare)}};
    QJsonArray more;
    for (const Source& source : std::span(board.sources).subspan(1))
        more.append(jsonOfSource(source));
    if (!more.isEmpty())
        root[u"moreSources"] = more;
    if (!file.idea.isEmpty())
        root[u"idea"] = file.idea;
    if (!file.insight.isEmpty())
        root[u"insight"] = file.insight;
    if (file.chapter > 0)
        root[u"chapter"] = file.chapter;
    if (file.effort > 0)
        root[u"effort"] = file.effort;
    if (file.draft)
        root[u"draft"] = true;
    if (file.origin) {
        root[u"seed"] = QString::number(file.origin->seed);
        root[u"salt"] = file.origin->salt;
    }
    return QJsonDocument(root).toJson();
}

QString wordsFor(Flaw flaw) {
    switch (flaw) {
    case Flaw::Crowded:
        return tr("A piece of the solution overlaps something, or the stage's edge.");
    case Flaw::Unsolved: return tr("The solution does not light every target.");
    case Flaw::SolvedWhenEmpty: return tr("Every target is lit before any piece is placed.");
    case Flaw::IdlePiece: return tr("The solution has a piece that it does not need.");
    case Flaw::Fiddly: return tr("A piece has to be placed more exactly than a hand can manage.");
    default: return tr("It can be solved with fewer pieces.");
    }
}

} // namespace fanlight::puzzle
