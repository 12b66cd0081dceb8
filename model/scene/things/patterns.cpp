#include "model/scene/things/patterns.h"

#include "model/drawing/rasters.h"
#include "model/scene/things/noise.h"
#include "model/scene/things/printed_page.h"

namespace fanlight::scene {
namespace {

using optics::Rgb, optics::Vec2, optics::white;

constexpr Rgb paper = white * 0.8;
constexpr Rgb soot = white * 0.01;

double fractionOf(double value) {
    return value - std::floor(value);
}

/// A star of wedges in the middle and in each corner, bars that get finer, and colours along the
/// top.
std::optional<Rgb> chartAt(Vec2 point) {
    const auto star = [](Vec2 from, int wedges) {
        return fractionOf(std::atan2(from.y, from.x) * wedges / (2 * optics::pi)) < 0.5 ? soot
                                                                                        : paper;
    };
    const Vec2 folded{std::abs(point.x), std::abs(point.y)};
    if (length(point) < 0.48)
        return star(point, 24);
    if (const Vec2 from = folded - Vec2{0.74, 0.74}; length(from) < 0.22)
        return star(from, 12);
    if (folded.x < 0.45 && point.y > 0.6 && point.y < 0.9)
        return std::array<Rgb, 3>{{{0.8, 0.02, 0.02}, {0.02, 0.55, 0.04}, {0.02, 0.06, 0.8}}}.at(
            static_cast<std::size_t>((point.x + 0.45) / 0.3001));
    const auto bars = [](double along) {
        return fractionOf(2.5 * std::exp(2.2 * (along + 0.45))) < 0.5 ? soot : paper;
    };
    if (folded.x < 0.45 && point.y < -0.6 && point.y > -0.9)
        return bars(point.x);
    return folded.y < 0.45 && folded.x > 0.6 && folded.x < 0.9 ? bars(point.y) : paper;
}

std::optional<Rgb> gridAt(Vec2 point) {
    const auto isOnLine = [](double along) {
        return std::abs(fractionOf(along * 5.1 + 0.5) - 0.5) < 0.05;
    };
    return isOnLine(point.x) || isOnLine(point.y) ? paper : soot;
}

/// The full moon, with north at the top, and its seas and brightest craters about where they are.
std::optional<Rgb> moonAt(Vec2 point) {
    if (length(point) >= 1)
        return std::nullopt;
    constexpr std::array<optics::Circle, 12> seas{{{{-0.24, 0.55}, 0.26},
                                                   {{0.27, 0.46}, 0.18},
                                                   {{0.5, 0.15}, 0.21},
                                                   {{0.81, 0.29}, 0.12},
                                                   {{-0.66, 0.3}, 0.27},
                                                   {{-0.7, -0.02}, 0.2},
                                                   {{-0.38, -0.1}, 0.18},
                                                   {{0.76, -0.13}, 0.14},
                                                   {{0.55, -0.27}, 0.09},
                                                   {{-0.25, -0.36}, 0.16},
                                                   {{-0.57, -0.41}, 0.1},
                                                   {{0.05, 0.22}, 0.1}}};
    double shore = 9;
    for (const optics::Circle& sea : seas)
        shore = std::min(shore, distance(point, sea.centre) - sea.radius);
    double grey =
        optics::mix(0.2, 0.56, riseAt(shore + 0.08 * mottleAt(point * 7, 4), -0.05, 0.04)) *
        (1 + 0.2 * mottleAt(point * 22, 3));
    for (const optics::Circle crater :
         {optics::Circle{{-0.14, -0.69}, 0.035}, {{-0.34, 0.17}, 0.026}, {{-0.61, 0.14}, 0.014}}) {
        const Vec2 from = point - crater.centre;
        const double radii = length(from) / crater.radius;
        const double rays = std::max(0.0, mottleAt(from * (9 / (length(from) + 1e-9)), 2));
        grey += 0.3 * std::exp(-radii * radii / 2) + 0.3 * rays * std::exp(-radii / 7);
    }
    return Rgb{1, 0.97, 0.9} * grey;
}

/// A town at night: lit windows, street lamps, and their light on the water.
std::optional<Rgb> lightsAt(Vec2 point) {
    const auto chance = [](double a, double b) {
        return optics::Random(static_cast<std::uint64_t>(std::llround(1000 * (a + 500) + b + 500)))
            .between(0, 1);
    };
    const bool isWater = point.y < -0.3;
    if (isWater)
        point = {point.x + 0.012 * mottleAt({point.x * 9, point.y * 110}, 2),
                 -0.3 - 0.6 * (point.y + 0.3)};
    const double block = std::floor(point.x * 7);
    Rgb colour = mix(Rgb{0.03, 0.018, 0.035}, Rgb{0.002, 0.004, 0.018}, riseAt(point.y, -0.3, 0.7));
    if (point.y < -0.15 + 0.65 * std::pow(chance(block, -99), 2)) {
        const Vec2 cell = point * 42;
        const double luck = chance(std::floor(cell.x), std::floor(cell.y));
        const bool isLit =
            luck < 0.2 && fractionOf(cell.x) < 0.5 && fractionOf(cell.y) < 0.5 && point.y > -0.25;
        colour = isLit ? mix(Rgb{1, 0.6, 0.2}, Rgb{0.7, 0.8, 1}, 25 * luck * luck) : white * 0.003;
    }
    const double post = std::round(point.x * 9);
    if (distance(point, {post / 9, -0.26}) < 0.009)
        colour = std::array<Rgb, 4>{{{6, 3, 0.6}, {6, 3, 0.6}, {6, 0.4, 0.3}, {0.6, 5, 2}}}.at(
            static_cast<std::size_t>(4 * chance(post, 99)));
    return colour * (isWater ? 0.22 : 1);
}

std::optional<Rgb> dotAt(Vec2 point) {
    return length(point) < 1 ? std::optional(white) : std::nullopt;
}

/// Small print is a grey blur at this size, so a few ruled lines stand for it.
std::optional<Rgb> printAt(Vec2 point) {
    return std::abs(point.x) < 0.75 && fractionOf(3 * point.y) < 0.3 && mottleAt(point * 9) < 0.4
               ? soot
               : paper;
}

constexpr std::array painters{dotAt, chartAt, gridAt, printAt, moonAt, lightsAt};

template <Pattern Which, int Side, int Brightest = 1>
const optics::solid::SharedTexture& painted() {
    static const auto texture =
        Which == Pattern::Print
            ? paintPrintedPage()
            : optics::solid::paintTexture(Side, Side, Brightest,
                                          painters.at(static_cast<std::size_t>(Which)));
    return texture;
}

} // namespace

const optics::solid::SharedTexture& textureOf(Pattern pattern) {
    constexpr std::array all{painted<Pattern::Dot, 64>,   painted<Pattern::Chart, 1024>,
                             painted<Pattern::Grid, 510>, painted<Pattern::Print, 0>,
                             painted<Pattern::Moon, 512>, painted<Pattern::Lights, 1008, 6>};
    return all.at(static_cast<std::size_t>(pattern))();
}

void addPattern(optics::solid::World& world, Pattern pattern, const optics::Line& footToTip,
                const optics::solid::Paint& glow) {
    const Vec2 up = (footToTip.to - footToTip.from) / 2;
    const optics::Vec3 centre = lifted(footToTip.from + up);
    // A dot is an exact disc, so that its image can be measured.
    if (pattern == Pattern::Dot) {
        world.addDisc(centre, lifted(unit(leftOf(up))), length(up), glow);
        return;
    }
    optics::solid::Paint paint = glow;
    paint.texture = textureOf(pattern);
    paint.wrap = optics::solid::Paint::Wrap::EitherSide;
    world.addCard(centre, optics::outOfPage * -length(up), lifted(up), paint);
}

void drawPattern(model::Diagram& diagram, Pattern pattern, const optics::Box& box) {
    drawColours(diagram, box, {40, 40}, [&](Vec2 point) {
        const Vec2 own = (point - box.centre()) * (2 / box.size().x);
        return painters.at(static_cast<std::size_t>(pattern))(own).value_or(Rgb{});
    });
    diagram.outline(outlineOf(box), {.ink = model::Role::Muted, .width = 1});
}

} // namespace fanlight::scene
