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

using solid::Paint, solid::paintTexture;

/// A texture for something round and long. `colourAt` takes how squarely it is seen, and the share
/// of the way along it.
solid::SharedTexture lengthwise(double brightest, Rgb (*colourAt)(double, double)) {
    return paintTexture(64, 256, brightest,
                        [=](Vec2 at) { return colourAt((at.x + 1) / 2, (at.y + 1) / 2); });
}

Rgb flameAt(double square, double height) {
    const double core = square * square * std::min(1.0, 1.6 - 1.5 * height);
    const Rgb burning = mix(Rgb{0.9, 0.22, 0.01}, Rgb{1.25, 1, 0.45}, core);
    return mix(Rgb{0.1, 0.12, 0.55}, burning, std::min(1.0, 0.1 + 9 * height));
}

void addCandle(solid::World& world, const Line& line, Paint paint) {
    static const std::array textures{
        lengthwise(1,
                   [](double square, double along) {
                       return mix(Rgb{0.42, 0.33, 0.24}, Rgb{0.95, 0.58, 0.24},
                                  std::pow(along, 5)) *
                              (0.4 + 0.6 * square);
                   }),
        lengthwise(1.25, [](double square, double along) { return flameAt(square, 0.3 * along); }),
        lengthwise(1.25,
                   [](double square, double along) { return flameAt(square, 1 - 0.7 * along); })};
    const double height = distance(line.from, line.to);
    const Vec3 up = lifted(unit(line.to - line.from));
    const auto at = [&](double share) { return lifted(mix(line.from, line.to, share)); };
    paint.texture = textures[0];
    world.addTube(at(0), at(0.56), 0.11 * height, 0.11 * height, paint);
    Paint plain = paint;
    plain.texture = nullptr;
    plain.colour = Rgb{0.95, 0.6, 0.25} * paint.colour.g;
    world.addDisc(at(0.56), up, 0.11 * height, plain);
    plain.colour = Rgb{0.03, 0.015, 0.01} * paint.colour.g;
    world.addTube(at(0.56), at(0.61), 0.008 * height, 0.008 * height, plain);
    // The flame is half of an ellipsoid, with a pointed cap.
    const double radius = 0.075 * height;
    const double low = 0.12 * height;
    paint.texture = textures[1];
    world.faces.push_back({.origin = at(0.59),
                           .axis = up,
                           .profile = {low / (radius * radius), radius * radius / (low * low) - 1},
                           .to = radius,
                           .covering = paint});
    const double high = 0.29 * height;
    constexpr double conic = -0.965;
    paint.texture = textures[2];
    world.faces.push_back(
        {.origin = at(1),
         .axis = up * -1,
         .profile = {2 * high / (radius * radius + (1 + conic) * high * high), conic},
         .to = radius,
         .covering = paint});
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

void addSprite(solid::World& world, Sprite sprite, const Line& footToTip, const Paint& glow) {
    static const auto shaded =
        lengthwise(1, [](double square, double) { return white * (0.6 + 0.4 * square); });
    static const auto striped = lengthwise(1, [](double square, double along) {
        const auto& stripes = piecesOf(Sprite::Straw);
        return stripes[static_cast<std::size_t>(along * static_cast<double>(stripes.size()))]
                   .colour.value_or(white) *
               (0.5 + 0.5 * square);
    });
    static const auto letter = paintTexture(200, 200, 1, [](Vec2 at) {
        return contains(piecesOf(Sprite::Letter)[0].outline, Vec2{at.x, at.y + 1} / 2)
                   ? std::optional(white)
                   : std::nullopt;
    });
    const double height = distance(footToTip.from, footToTip.to);
    const auto at = [&](double share) { return lifted(mix(footToTip.from, footToTip.to, share)); };
    Paint paint = glow;
    paint.wrap = Paint::Wrap::Lengthwise;
    switch (sprite) {
    case Sprite::Candle: return addCandle(world, footToTip, paint);
    case Sprite::Straw:
        paint.texture = striped;
        return world.addTube(at(0), at(1), 0.02 * height, 0.02 * height, paint);
    case Sprite::Letter:
        paint.texture = letter;
        paint.wrap = Paint::Wrap::Flat;
        return world.addCard(at(0.5), outOfPage * (-height / 2), at(1) - at(0.5), paint);
    case Sprite::Dot: return world.addBall(at(0), height, glow);
    case Sprite::Arrow:
        paint.texture = shaded;
        world.addTube(at(0), at(0.66), 0.06 * height, 0.06 * height, paint);
        world.addTube(at(0.66), at(1), 0.22 * height, 0, paint);
        world.addDisc(at(0.66), unit(at(1) - at(0)), 0.22 * height, glow);
    }
}

} // namespace fanlight::model
