#include "app/puzzle/view/board_drawing.h"

#include "app/puzzle/view/piece_names.h"
#include "chapters/figure/words.h"
#include "optics/random.h"

namespace fanlight::puzzle {

using namespace optics;
using chapters::Diagram;
using chapters::Role;

namespace {

Rgb lightOf(Hue hue) {
    constexpr std::array<Rgb, 4> lights{
        {{0.9, 0.9, 0.9}, {1, 0.07, 0.05}, {0.06, 0.9, 0.12}, {0.1, 0.25, 1}}};
    return lights[static_cast<std::size_t>(hue)];
}

/// Each colour has a shape, so that colour is never the only signal.
Polygon symbolOf(Hue hue, Vec2 centre, double size) {
    const int corners = std::array{10, 3, 4, 24}[static_cast<std::size_t>(hue)];
    Polygon symbol;
    for (int i = 0; i < corners; ++i) {
        const double reach = hue == Hue::White  ? (i % 2 == 0 ? 1.15 : 0.5)
                             : hue == Hue::Blue ? 0.75
                                                : 1;
        symbol.points.push_back(
            centre + directionAt((hue == Hue::Green ? pi / 4 : pi / 2) + 2 * pi * i / corners) *
                         (size * reach));
    }
    return symbol;
}

void drawSource(Diagram& diagram, const Board& board) {
    const Vec2 aim = directionAt(radians(board.aim));
    const auto placed = [&](Vec2 local) { return board.source + rotated(local, aim); };
    Polygon body{
        {{0, 0.04}, {-0.05, 0.075}, {-0.26, 0.075}, {-0.26, -0.075}, {-0.05, -0.075}, {0, -0.04}}};
    std::ranges::transform(body.points, body.points.begin(), placed);
    diagram.outline(body, {.ink = Role::Paper, .width = 0, .fill = 1});
    diagram.outline(body, {.ink = Role::Muted, .width = 1.5, .fill = 0.3});
    diagram.line(placed({-0.09, -0.05}), placed({-0.09, 0.05}), {.width = 3});
}

void drawFurniture(Diagram& diagram, const Board& board, std::span<const Piece> placed,
                   const Lighting& lighting, bool inked) {
    drawSource(diagram, board);
    for (const Piece& piece : board.fixed) {
        // A fixed piece is bolted to a plate.
        diagram.outline(Circle{piece.at, piece.reach() + 0.04},
                        {.ink = Role::Muted, .width = 1, .opacity = 0.45});
        for (int bolt = 0; bolt < 4; ++bolt)
            diagram.outline(Circle{piece.at + directionAt(radians(piece.angle + 45 + 90 * bolt)) *
                                                  (piece.reach() + 0.04),
                                   0.02},
                            {.ink = Role::Muted, .width = 0, .fill = 1});
        drawPiece(diagram, piece, inked);
    }
    for (const Piece& piece : placed)
        drawPiece(diagram, piece, inked);
    for (std::size_t i = 0; i < board.targets.size(); ++i)
        drawTarget(diagram, board.targets[i], lighting.readings()[i].isLit());
}

} // namespace

Picture boardPicture(const Board& board, std::span<const Piece> placed, const Lighting& lighting,
                     const Box& view) {
    Picture picture{.scene = sceneOf(board, placed),
                    .view = view,
                    .look = {.exposure = 22, .toneMap = ToneMap::Agx, .streak = false},
                    .zoomUnit = 1};
    picture.hulls = discsOf(board, picture.scene);
    picture.scene.limits.minPower = 0.01;
    picture.scene.lasers.push_back({.at = board.source, .angle = radians(board.aim)});
    for (std::size_t i = 0; i < board.targets.size(); ++i) {
        const Target& target = board.targets[i];
        const double warmth = lighting.warmthOf(board, i);
        picture.glows.push_back(
            {{target.at, 0.3 + 0.35 * warmth},
             lightOf(target.hue) * (warmth == 1 ? 2.2 : 0.03 + 1.1 * warmth * warmth),
             9});
    }
    return picture;
}

void addCelebration(Picture& picture, const Board& board, double progress) {
    const double left = 1 - progress;
    const double spread = 1 - left * left * left;
    Random random(1);
    for (const Target& target : board.targets) {
        const Rgb light = lightOf(target.hue);
        picture.glows.push_back(
            {{target.at, 0.15 + 1.3 * spread}, light * (0.9 * left * left * left), 2, 0.92});
        for (int mote = 0; mote < 28; ++mote) {
            const Vec2 way = directionAt(random.between(0, 2 * pi));
            picture.glows.push_back(
                {{target.at + way * (targetRadius + random.between(0.15, 1) * spread), 0.04},
                 mix(light, white, 0.2) * (4 * left * left),
                 14});
        }
    }
}

Diagram boardDiagram(const Board& board, std::span<const Piece> placed, const Lighting& lighting) {
    Diagram diagram{.view = stageInView, .needsDark = true};
    diagram.outline(outlineOf(stage), {.ink = Role::Muted, .width = 1, .opacity = 0.3});
    drawFurniture(diagram, board, placed, lighting, false);
    for (std::size_t i = 0; i < board.targets.size(); ++i)
        if (const QString why = shortfallOf(board.targets[i], lighting.readings()[i]);
            !why.isEmpty())
            diagram.label(board.targets[i].at - Vec2{0, targetRadius}, why, Role::Muted, {0, -1});
    return diagram;
}

Diagram boardSketch(const Board& board, std::span<const Piece> placed) {
    Diagram diagram{.view = stageInView};
    const Lighting lighting(board, placed);
    for (const Line& wall : board.walls)
        drawWall(diagram, wall);
    for (const Beam& beam : lighting.beams())
        diagram.line(beam.path.from, beam.path.to,
                     {.ink = lightOf(beam.hue), .width = 2.5, .opacity = 0.8});
    drawFurniture(diagram, board, placed, lighting, true);
    return diagram;
}

void drawPiece(Diagram& diagram, const Piece& piece, bool inked) {
    if (piece.isGlass()) {
        diagram.outline(shapeOf(bodyOf(piece)), {.ink = Role::Glass,
                                                 .width = 1.5,
                                                 .opacity = inked ? 1 : 0.6,
                                                 .fill = inked ? 0.25 : 0});
        return;
    }
    const Vec2 along = directionAt(radians(piece.angle)) * piece.reach();
    const Polygon plate{
        {piece.at - along - leftOf(along) * 0.09, piece.at + along - leftOf(along) * 0.09,
         piece.at + along + leftOf(along) * 0.09, piece.at - along + leftOf(along) * 0.09}};
    if (piece.kind == Kind::Filter) {
        diagram.outline(plate, {.ink = lightOf(piece.hue), .width = 1.5, .fill = 0.5});
        diagram.outline(Circle{piece.at + along, 0.06},
                        {.ink = Role::Paper, .width = 0, .fill = 1});
        diagram.outline(symbolOf(piece.hue, piece.at + along, 0.055),
                        {.ink = lightOf(piece.hue), .width = 0, .fill = 1});
        return;
    }
    const bool mirror = piece.kind == Kind::Mirror;
    diagram.outline(plate,
                    {.ink = Role::Glass, .width = 1, .opacity = 0.8, .fill = mirror ? 0.75 : 0.15});
    diagram.line(piece.at - along, piece.at + along,
                 {.width = mirror ? 3 : 1.5, .dashed = !mirror});
}

void drawGhost(Diagram& diagram, const Piece& piece, Role role) {
    const Body body = bodyOf(piece);
    const Shape& shape = shapeOf(body);
    const auto* line = std::get_if<Line>(&shape);
    diagram.outline(line != nullptr ? slabOf(*line) : shape,
                    {.ink = role, .width = 2, .fill = 0.12, .dashed = true});
    diagram.label(piece.at + Vec2{0, piece.reach()}, nameOf(piece), role, {0, 1});
}

void drawTarget(Diagram& diagram, const Target& target, bool lit) {
    const Rgb light = lightOf(target.hue);
    const Circle rim{target.at, targetRadius};
    diagram.outline(rim, {.ink = Role::Paper, .width = 0, .fill = 0.8});
    diagram.outline(
        rim, {.ink = lit ? mix(light, white, 0.15) : light, .width = 2.5, .fill = lit ? 1.0 : 0.0});
    diagram.outline(
        symbolOf(target.hue, target.at, 0.075),
        {.ink = lit ? chapters::Ink(Role::Paper) : light, .width = 2, .fill = lit ? 1.0 : 0.0});
}

void drawWall(Diagram& diagram, const Line& wall) {
    diagram.outline(slabOf(wall), {.ink = Role::Wall, .width = 0, .fill = 0.8});
}

Vec2 dialKnob(const Piece& piece) {
    return piece.at + directionAt(radians(piece.angle)) * dialRadius(piece);
}

void drawDial(Diagram& diagram, const Piece& piece, bool turning) {
    const double radius = dialRadius(piece);
    for (int notch = 0; notch < 360 / detent; ++notch) {
        const Vec2 way = directionAt(radians(notch * detent));
        const double half = notch % 9 == 0 ? 0.04 : 0.018;
        diagram.line(piece.at + way * (radius - half), piece.at + way * (radius + half),
                     {.ink = Role::Accent, .width = 1.3, .opacity = turning ? 0.9 : 0.55});
    }
    diagram.handles.push_back({dialKnob(piece)});
    if (turning)
        diagram.label(piece.at + Vec2{0, radius + 0.07},
                      chapters::inDegrees(radians(piece.angle),
                                          piece.angle == std::round(piece.angle) ? 0 : 1),
                      Role::Accent, {0, 1});
}

} // namespace fanlight::puzzle
