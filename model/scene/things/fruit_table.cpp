#include "model/scene/things/fruit_table.h"

#include "model/drawing/sprite.h"
#include "model/scene/things/noise.h"
#include "model/scene/things/patterns.h"

namespace fanlight::scene {
namespace {

using optics::Rgb, optics::Vec2, optics::Vec3;
using optics::solid::Paint, optics::solid::paintTexture, optics::solid::SharedTexture;

/// Lengths are heights of the line. x runs toward the viewer, and z to their left.
struct Fruit {
    Vec3 centre;
    Rgb colour;
    Rgb blush;
    double grain = 3;
    double gloss = 60;
    bool hasStalk = false;

    [[nodiscard]] double radius() const { return centre.y; }
};

constexpr std::array<Fruit, 7> fruits{{
    {{-1.9, 0.25, 1.05}, {0.3, 0.55, 0.03}, {0.55, 0.6, 0.06}, 3, 50, true},
    {{-2.6, 0.2, -0.72}, {0.9, 0.68, 0.03}, {0.8, 0.55, 0.02}, 30, 25},
    {{-0.8, 0.24, -0.2}, {0.95, 0.3, 0.01}, {0.85, 0.2, 0.005}, 45, 22},
    {{-0.27, 0.27, 0.27}, {0.62, 0.012, 0.012}, {0.72, 0.12, 0.02}, 9, 70, true},
    {{-0.12, 0.11, -0.2}, {0.1, 0.012, 0.14}, {0.2, 0.05, 0.28}, 2, 90},
    {{0.02, 0.05, -0.36}, {0.5, 0.004, 0.02}, {0.3, 0.002, 0.01}, 2, 120, true},
    {{-0.35, 0.13, 0.78}, {0.12, 0.4, 0.015}, {0.25, 0.5, 0.02}, 35, 30},
}};
constexpr double wallAt = -4.5;
constexpr double halfWidth = 6;
constexpr double tableFront = 1;
constexpr Vec3 toLamp{0.5, 0.68, 0.536};
constexpr Rgb lampLight{1, 0.93, 0.8};
constexpr Rgb skyLight{0.2, 0.22, 0.27};

/// The light on a surface, with the fruit's soft shadows in it.
Rgb lightOn(Vec3 point, Vec3 normal) {
    double lamp = std::max(0.0, dot(normal, toLamp));
    double sky = 0.75 + 0.25 * normal.y;
    for (const Fruit& fruit : fruits) {
        const Vec3 toward = fruit.centre - point;
        const double square = dot(toward, toward);
        if (square > 3 || dot(toward, normal) <= 0)
            continue;
        sky *= 1 -
               dot(toward, normal) * fruit.radius() * fruit.radius() / (square * std::sqrt(square));
        if (const double along = dot(toward, toLamp); along > 0)
            lamp *= riseAt(std::sqrt(std::max(0.0, square - along * along)) - fruit.radius(),
                           -0.16 * along, 0.16 * along);
    }
    return lampLight * lamp + skyLight * sky;
}

Rgb lit(Rgb colour, Rgb light) {
    return {colour.r * light.r, colour.g * light.g, colour.b * light.b};
}

SharedTexture paintFruit(const Fruit& fruit) {
    const int side = fruit.radius() > 0.2 ? 256 : 128;
    return paintTexture(side, side, 2, [&](Vec2 at) {
        const Vec3 normal = optics::solid::directionOnBall(at);
        const double mottle =
            mottleAt(Vec2{normal.z + 0.5 * normal.x, fruit.hasStalk ? 0.25 * normal.y : normal.y} *
                         fruit.grain +
                     Vec2{9, 9});
        const Rgb skin = mix(fruit.colour, fruit.blush,
                             riseAt(mottle + (fruit.hasStalk ? 0.5 * normal.y : 0.4), 0.1, 1.1));
        const Rgb light = lightOn(fruit.centre + normal * fruit.radius(), normal) +
                          lampLight * (0.12 * std::max(0.0, -normal.y));
        const double glint =
            std::pow(std::max(0.0, dot(normal, unit(toLamp + Vec3{1, 0.1, 0}))), 2 * fruit.gloss);
        return lit(skin, light) + lampLight * (glint * (1 + 0.4 * mottle) * fruit.gloss / 90);
    });
}

/// The cloth is in strips, so that the middle one, which has the shadows, can be the finest.
SharedTexture paintCloth(double middle, double half, int cellsPerSquare) {
    constexpr double square = 0.25;
    constexpr double halfDepth = (tableFront - wallAt) / 2;
    return paintTexture(
        static_cast<int>(2 * half / square) * cellsPerSquare,
        static_cast<int>(2 * halfDepth / square) * cellsPerSquare, 1, [=](Vec2 at) {
            const Vec3 point{tableFront - halfDepth * (1 + at.y), 0, middle - half * at.x};
            const bool isDark =
                static_cast<int>(std::floor(point.x / square) + std::floor(point.z / square)) % 2 !=
                0;
            const double pool = 1 / (1 + 0.2 * dot(point, point));
            return lit(isDark ? Rgb{0.015, 0.03, 0.06} : Rgb{0.85, 0.82, 0.75},
                       lightOn(point, {0, 1, 0})) *
                   pool;
        });
}

struct Paints {
    std::vector<SharedTexture> skins;
    std::array<SharedTexture, 3> cloth{paintCloth(3.75, 2.25, 2), paintCloth(0, 1.5, 32),
                                       paintCloth(-3.75, 2.25, 2)};
    SharedTexture wall = paintTexture(256, 128, 0.1, [](Vec2 at) {
        return Rgb{0.022, 0.035, 0.07} *
               (1.3 / (1 + 9 * at.x * at.x + 3 * (at.y + 1) * (at.y + 1)));
    });

    Paints() { std::ranges::transform(fruits, std::back_inserter(skins), paintFruit); }
};

} // namespace

void addFruitTable(optics::solid::World& world, const optics::Line& footToTip, const Paint& glow) {
    static const Paints paints;
    const Vec2 up = footToTip.to - footToTip.from;
    const double size = length(up);
    const auto turned = [&](Vec3 own) {
        return lifted(up * own.y - leftOf(up) * own.x, size * own.z);
    };
    const auto placed = [&](Vec3 own) { return lifted(footToTip.from) + turned(own); };
    const auto painted = [&](const SharedTexture& texture, Paint::Wrap wrap,
                             Rgb colour = optics::white) {
        Paint paint = glow;
        paint.texture = texture;
        paint.wrap = wrap;
        paint.colour = lit(glow.colour, colour);
        return paint;
    };
    for (std::size_t i = 0; const Fruit& fruit : fruits) {
        world.addBall(placed(fruit.centre), size * fruit.radius(),
                      painted(paints.skins[i++], Paint::Wrap::Round));
        const Vec3 top = fruit.centre + Vec3{0, 0.98 * fruit.radius(), 0};
        if (fruit.hasStalk)
            world.addTube(placed(top), placed(top + Vec3{0.01, 0.085, -0.025}), 0.005 * size,
                          0.009 * size, painted({}, {}, {0.16, 0.08, 0.025}));
    }
    constexpr double halfDepth = (tableFront - wallAt) / 2;
    // In the view of the whole bench, the sides of the room would only be in the way.
    for (int strip = world.isRoomLit ? 1 : 0; strip < (world.isRoomLit ? 2 : 3); ++strip)
        world.addCard(placed({tableFront - halfDepth, 0, 3.75 * (1 - strip)}),
                      turned({0, 0, strip == 1 ? -1.5 : -2.25}), turned({-halfDepth, 0, 0}),
                      painted(paints.cloth.at(strip), Paint::Wrap::Flat));
    world.addCard(placed({-0.5, 0.25, -0.64}), turned({0.075, 0, -0.2385}),
                  turned({-0.033, 0.2475, -0.0105}),
                  painted(textureOf(Pattern::Print), Paint::Wrap::EitherSide, lampLight * 0.85));
    const std::size_t candle = world.faces.size();
    model::addSprite(world, model::Sprite::Candle,
                     {onPage(placed({-1.25, 0, 0})), onPage(placed({-1.25, 0.95, 0}))},
                     painted({}, {}, optics::white * 1.3));
    for (optics::solid::Face& face : std::span(world.faces).subspan(candle))
        face.origin.z = 0.02 * size;
    if (world.isRoomLit)
        return;
    world.addCard(placed({wallAt, 3, 0}), turned({0, 0, -halfWidth}), turned({0, 3, 0}),
                  painted(paints.wall, Paint::Wrap::Flat));
    constexpr std::array<Rgb, 5> bulbs{
        {{5, 2.6, 0.6}, {5, 0.4, 0.3}, {5, 3.5, 1.3}, {0.4, 3, 1}, {0.5, 1.6, 5}}};
    for (int bulb = 0; bulb < 26; ++bulb) {
        const bool isUpper = bulb % 2 == 0;
        const double z = 0.21 * (bulb - 12.5);
        const double y =
            isUpper ? 1.5 + 0.1 * (z + 0.7) * (z + 0.7) : 1 + 0.09 * (z - 0.8) * (z - 0.8);
        world.addDisc(placed({wallAt + 0.1, y, z}), unit(turned({1, 0, 0})), 0.032 * size,
                      painted({}, {}, bulbs.at(bulb * 3 % 5)));
    }
}

void drawFruitTable(model::Diagram& diagram, const optics::Line& footToTip) {
    const Vec2 up = footToTip.to - footToTip.from;
    const auto placed = [&](Vec2 own) { return footToTip.from + up * own.y - leftOf(up) * own.x; };
    diagram.line(placed({-1.1, 0}), placed({0.15, 0}), {.ink = model::Role::Wall, .width = 3});
    for (const Fruit& fruit : std::span(fruits).subspan(2, 4))
        diagram.outline(optics::Circle{placed(onPage(fruit.centre)), length(up) * fruit.radius()},
                        {.ink = fruit.colour, .width = 0, .fill = 1});
}

} // namespace fanlight::scene
