#include "model/drawing/sprite.h"

namespace fanlight::model {
namespace {

using namespace optics;

/// It stands from y = 0 to 1, within 0.3 of x = 0. Later pieces cover earlier ones.
struct SpritePiece {
    Polygon outline;
    std::optional<Rgb> colour;
};

Polygon flameOf(double bottom, double top, double halfWidth) {
    constexpr int steps = 24;
    Polygon flame;
    for (int i = 0; i < steps; ++i) {
        const Vec2 round = directionAt(2 * pi * i / steps);
        flame.points.push_back({halfWidth * 1.3 * round.y * std::sin(pi * i / steps),
                                mix(bottom, top, (1 + round.x) / 2)});
    }
    return flame;
}

std::vector<SpritePiece> stripedStraw() {
    constexpr int stripes = 9;
    std::vector<SpritePiece> pieces;
    pieces.reserve(stripes);
    for (int i = 0; i < stripes; ++i)
        pieces.push_back({outlineOf(Box{{-0.02, 1.0 * i / stripes}, {0.02, (i + 1.0) / stripes}}),
                          i % 2 == 0 ? Rgb{0.9, 0.06, 0.05} : Rgb{0.75, 0.68, 0.55}});
    return pieces;
}

const std::vector<SpritePiece>& piecesOf(Sprite sprite) {
    static const std::array<std::vector<SpritePiece>, 5> all{{
        {{{{{-0.06, 0},
            {0.06, 0},
            {0.06, 0.66},
            {0.22, 0.66},
            {0, 1},
            {-0.22, 0.66},
            {-0.06, 0.66}}}}},
        {{{{{-0.11, 0}, {0.11, 0}, {0.11, 0.54}, {-0.11, 0.57}}}, Rgb{0.5, 0.36, 0.22}},
         {flameOf(0.59, 1, 0.105), Rgb{1, 0.42, 0.03}},
         {flameOf(0.61, 0.86, 0.055), Rgb{1, 0.9, 0.5}}},
        {{{{{-0.26, 0},
            {-0.09, 0},
            {-0.09, 0.42},
            {0.2, 0.42},
            {0.2, 0.58},
            {-0.09, 0.58},
            {-0.09, 0.84},
            {0.29, 0.84},
            {0.29, 1},
            {-0.26, 1}}}}},
        stripedStraw(),
        {{outlineOf(Circle{{0, 0.5}, 0.3})}},
    }};
    return all.at(static_cast<std::size_t>(sprite));
}

Bitmap rasterised(Sprite sprite) {
    Bitmap face{32, 54};
    // Four samples in each pixel smooth its edges.
    for (int y = 0; y < 2 * face.rows; ++y) {
        for (int x = 0; x < 2 * face.columns; ++x) {
            const Vec2 point = Vec2{x + 0.5 - face.columns, y + 0.5} / (2 * face.rows);
            Rgb colour;
            for (const SpritePiece& piece : piecesOf(sprite))
                if (contains(piece.outline, point))
                    colour = piece.colour.value_or(white);
            face.at(x / 2, y / 2) = face.at(x / 2, y / 2) + colour * 0.25;
        }
    }
    return face;
}

/// An arrow keeps the textbook's thin shaft at any size.
void drawArrow(Diagram& diagram, double pixel, const Line& line, const SpriteStyle& style) {
    const double height = distance(line.from, line.to);
    const Vec2 back = unit(line.from - line.to) * std::min(15 * pixel, height / 2);
    const double width = height < 24 * pixel ? 2 : style.dashed ? 2.5 : 4;
    diagram.line(
        line.from, line.to + back * 0.8,
        {.ink = style.ink, .width = width, .opacity = style.strength, .dashed = style.dashed});
    diagram.outline(Polygon{{line.to + back + leftOf(back) * 0.5, line.to,
                             line.to + back - leftOf(back) * 0.5}},
                    {.ink = style.ink,
                     .width = 1.5,
                     .opacity = style.strength,
                     .fill = style.dashed ? 0.3 : style.strength});
}

} // namespace

void drawSprite(Diagram& diagram, double pixel, Sprite sprite, const Line& footToTip,
                const SpriteStyle& style) {
    if (sprite == Sprite::Dot)
        return diagram.outline(
            Circle{footToTip.from, 5 * pixel},
            {.ink = style.ink, .width = 2, .fill = style.dashed ? 0.15 : style.strength});
    const Vec2 up = footToTip.to - footToTip.from;
    // Something thousands of pixels high would take the painter seconds to dash.
    if (length(up) < pixel || length(up) > 5000 * pixel)
        return;
    if (sprite == Sprite::Arrow)
        return drawArrow(diagram, pixel, footToTip, style);
    const Vec2 right = style.mirrored ? leftOf(up) : -leftOf(up);
    for (const SpritePiece& piece : piecesOf(sprite)) {
        Polygon placed = piece.outline;
        for (Vec2& point : placed.points)
            point = footToTip.from + right * point.x + up * point.y;
        diagram.outline(placed, {.ink = piece.colour ? *piece.colour : style.ink,
                                 .width = style.dashed ? 1.2 : 0,
                                 .fill = style.dashed ? 0.35 : style.strength,
                                 .dashed = style.dashed});
    }
}

const Bitmap& faceOf(Sprite sprite) {
    static const std::array all{rasterised(Sprite::Arrow), rasterised(Sprite::Candle),
                                rasterised(Sprite::Letter), rasterised(Sprite::Straw),
                                rasterised(Sprite::Dot)};
    return all.at(static_cast<std::size_t>(sprite));
}

} // namespace fanlight::model
