#include "app/puzzle/view/board_drawing.h"

#include "app/puzzle/view/piece_names.h"
#include "model/text/words.h"
#include "optics/random.h"

namespace fanlight::puzzle {

using namespace optics;
using model::Diagram;
using model::Role;

namespace {

/// Each colour has a shape, so that colour is never the only signal.
Polygon symbolOf(Hue hue, Vec2 centre, double size) {
    struct Symbol {
        int corners;
        double turn;
        double outer;
        double inner;
    };
    constexpr std::array<Symbol, 8> symbols{{{10, 90, 1.15, 0.5},
                                             {3, 90, 1, 1},
                                             {4, 45, 1, 1},
                                             {24, 90, 0.75, 0.75},
                                             {3, 270, 1, 1},
                                             {4, 90, 1.15, 0.65},
                                             {6, 0, 0.95, 0.95},
                                             {8, 45, 1.15, 0.25}}};
    const Symbol& shape = symbols.at(static_cast<std::size_t>(hue));
    Polygon symbol;
    for (int i = 0; i < shape.corners; ++i)
        symbol.points.push_back(centre +
                                directionAt(radians(shape.turn) + 2 * pi * i / shape.corners) *
                                    (size * (i % 2 == 0 ? shape.outer : shape.inner)));
    return symbol;
}

/// A fixed piece is bolted down.
void drawBolts(Diagram& diagram, const Piece& piece) {
    const double radius = piece.reach() + 0.04;
    const bool isRod = piece.kind == Kind::Rod;
    if (!isRod)
        diagram.outline(Circle{piece.at, radius},
                        {.ink = Role::Muted, .width = 1, .opacity = 0.45});
    for (const double along : {-1, 1})
        for (const double across : {-1, 1}) {
            const Vec2 local =
                isRod ? Vec2{0.6 * along, 0.16 * across} : unit({along, across}) * radius;
            diagram.outline(
                Circle{piece.at + rotated(local, directionAt(radians(piece.angle))), 0.02},
                {.ink = Role::Muted, .width = 0, .fill = 1});
        }
}

/// A polariser is seen from above, so a badge shows it face on, with its axis.
void drawAxisBadge(Diagram& diagram, Vec2 centre, int axis) {
    const Vec2 way = directionAt(radians(90 - axis));
    diagram.outline(Circle{centre, 0.085}, {.ink = Role::Paper, .width = 0, .fill = 1});
    diagram.outline(Circle{centre, 0.085}, {.ink = Role::Glass, .width = 1.5});
    for (const double offset : {-0.04, 0.0, 0.04}) {
        const Vec2 middle = centre + leftOf(way) * offset;
        const Vec2 half = way * (offset == 0 ? 0.07 : 0.055);
        diagram.line(middle - half, middle + half, {.width = 1.5});
    }
}

void drawFurniture(Diagram& diagram, const Board& board, std::span<const Piece> placed,
                   const Lighting& lighting, bool inked) {
    for (const Source& source : board.sources)
        drawSource(diagram, source);
    for (const Piece& piece : board.fixed) {
        drawBolts(diagram, piece);
        drawPiece(diagram, piece, inked);
    }
    for (const Piece& piece : placed)
        drawPiece(diagram, piece, inked);
    for (std::size_t i = 0; i < board.targets.size(); ++i)
        drawTarget(diagram, board.targets[i], lighting.readings()[i].isLit());
}

} // namespace

Rgb lightOf(Hue hue) {
    constexpr std::array<Rgb, 8> lights{{{0.9, 0.9, 0.9},
                                         {1, 0.07, 0.05},
                                         {0.06, 0.9, 0.12},
                                         {0.1, 0.25, 1},
                                         {1, 0.8, 0.03},
                                         {0.03, 0.8, 0.9},
                                         {0.95, 0.08, 0.85},
                                         {0.2, 0.2, 0.26}}};
    return lights.at(static_cast<std::size_t>(hue));
}

Picture boardPicture(const Board& board, std::span<const Piece> placed, const Lighting& lighting,
                     const Box& view) {
    Picture picture{.scene = buildScene(board, placed),
                    .view = view,
                    .look = {.exposure = 22, .toneMap = ToneMap::Agx, .streak = false},
                    .zoomUnit = 1};
    picture.hulls = discsOf(board, picture.scene);
    picture.scene.limits.minPower = std::min(picture.scene.limits.minPower, 0.01);
    for (const Source& source : board.sources)
        picture.scene.lasers.push_back(
            {.at = source.at, .angle = radians(source.aim), .power = source.power});
    for (std::size_t i = 0; i < board.targets.size(); ++i) {
        const Target& target = board.targets[i];
        if (target.hue == Hue::Dark)
            continue;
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
        if (target.hue == Hue::Dark)
            continue;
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
    for (const std::span<const Piece> pieces : {placed, std::span(board.fixed)})
        for (const Piece& piece : pieces)
            if (piece.kind == Kind::Polariser)
                diagram.label(piece.at - Vec2{0, piece.reach() + 0.05},
                              model::inDegrees(radians(piece.axis), 0), Role::Glass, {0, -1});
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
        diagram.outline(shapeOf(piece.body()), {.ink = Role::Glass,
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
    if (piece.kind == Kind::Polariser) {
        diagram.outline(plate, {.ink = Role::Muted, .width = 1.5, .fill = 0.6});
        return drawAxisBadge(diagram, piece.at + along, piece.axis);
    }
    if (piece.kind == Kind::HalfDelay || piece.kind == Kind::QuarterDelay) {
        // The badge is filled by the share of a wave that it holds the light back.
        diagram.outline(plate, {.ink = Role::Glass, .width = 1.5, .fill = 0.3});
        const Vec2 centre = piece.at + along;
        diagram.outline(Circle{centre, 0.075}, {.ink = Role::Paper, .width = 0, .fill = 1});
        Polygon slice{{centre}};
        for (int step = 0; step <= (piece.kind == Kind::HalfDelay ? 12 : 6); ++step)
            slice.points.push_back(centre + directionAt(pi / 2 - step * pi / 12) * 0.075);
        diagram.outline(slice, {.ink = Role::Glass, .width = 0, .fill = 1});
        return diagram.outline(Circle{centre, 0.075}, {.ink = Role::Glass, .width = 1.5});
    }
    if (piece.kind == Kind::WavePlate) {
        diagram.outline(plate, {.ink = Role::P, .width = 1.5, .fill = 0.4});
        diagram.outline(Circle{piece.at + along, 0.075},
                        {.ink = Role::Paper, .width = 0, .fill = 1});
        return diagram.arc(piece.at + along, 0.06, 0, 1.6 * pi, {.ink = Role::P, .width = 2});
    }
    if (piece.kind == Kind::FineSplitter)
        diagram.outline(plate, {.ink = Role::Accent, .width = 1});
    if (piece.kind == Kind::Grating) {
        diagram.line(piece.at - along, piece.at + along, {.ink = Role::Glass, .width = 1});
        for (int tooth = -6; tooth <= 6; ++tooth) {
            const Vec2 middle = piece.at + along * (tooth / 6.0);
            diagram.line(middle - leftOf(along) * 0.13, middle + leftOf(along) * 0.13,
                         {.width = 1.5});
        }
        return;
    }
    const bool mirror = piece.kind == Kind::Mirror;
    diagram.outline(plate,
                    {.ink = Role::Glass, .width = 1, .opacity = 0.8, .fill = mirror ? 0.75 : 0.15});
    diagram.line(piece.at - along, piece.at + along,
                 {.width = mirror ? 3 : 1.5, .dashed = !mirror});
}

void drawGhost(Diagram& diagram, const Piece& piece, Role role) {
    const Body body = piece.body();
    const Shape& shape = shapeOf(body);
    const auto* line = std::get_if<Line>(&shape);
    diagram.outline(line != nullptr ? slabOf(*line) : shape,
                    {.ink = role, .width = 2, .fill = 0.12, .dashed = true});
    diagram.label(piece.at + Vec2{0, piece.reach()}, nameOf(piece), role, {0, 1});
}

void drawSource(Diagram& diagram, const Source& source) {
    const Vec2 aim = directionAt(radians(source.aim));
    const auto placed = [&](Vec2 local) { return source.at + rotated(local, aim); };
    Polygon body{
        {{0, 0.04}, {-0.05, 0.075}, {-0.26, 0.075}, {-0.26, -0.075}, {-0.05, -0.075}, {0, -0.04}}};
    std::ranges::transform(body.points, body.points.begin(), placed);
    diagram.outline(body, {.ink = Role::Paper, .width = 0, .fill = 1});
    diagram.outline(body, {.ink = Role::Muted, .width = 1.5, .fill = 0.3});
    if (source.hue == Hue::White)
        diagram.line(placed({-0.09, -0.05}), placed({-0.09, 0.05}), {.width = 3});
    else
        diagram.outline(symbolOf(source.hue, placed({-0.15, 0}), 0.055),
                        {.ink = lightOf(source.hue), .width = 0, .fill = 1});
}

void drawTarget(Diagram& diagram, const Target& target, bool lit) {
    const Rgb light = lightOf(target.hue);
    const Circle rim{target.at, targetRadius};
    diagram.outline(rim, {.ink = Role::Paper, .width = 0, .fill = 0.8});
    if (target.hue == Hue::Dark) {
        const Role ink = lit ? Role::Muted : Role::Accent;
        diagram.outline(rim, {.ink = ink, .width = 2, .dashed = true});
        return diagram.outline(symbolOf(target.hue, target.at, 0.075),
                               {.ink = ink, .width = 1, .fill = 1});
    }
    diagram.outline(
        rim, {.ink = lit ? mix(light, white, 0.15) : light, .width = 2.5, .fill = lit ? 1.0 : 0.0});
    diagram.outline(
        symbolOf(target.hue, target.at, 0.075),
        {.ink = lit ? model::Ink(Role::Paper) : light, .width = 2, .fill = lit ? 1.0 : 0.0});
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
    const double side = piece.at.y + radius > stage.max.y - 0.25 ? -1 : 1;
    diagram.label(
        piece.at + Vec2{0, side * (radius + 0.07)},
        model::inDegrees(radians(piece.angle), piece.angle == std::round(piece.angle) ? 0 : 1),
        Role::Accent, {0, side});
}

} // namespace fanlight::puzzle
