#include "app/puzzle/pieces.h"

// The rules have no Qt, so this only marks a text for lupdate.
#define FANLIGHT_TEXT(context, text) text

namespace fanlight::puzzle {

using namespace optics;

namespace {

/// It spreads colours about five times as widely as the densest flint, so that they part within
/// the stage.
const Material prismGlass{Cauchy{1.45, 0.09}};
const Material plainGlass{Cauchy{1.56, 0.004}};
/// What a filter of each hue absorbs.
constexpr std::array<Band, 7> filterBands{{{0, 1e9, true},
                                           {590, 1e9, true},
                                           {500, 565, true},
                                           {0, 490, true},
                                           {500, 1e9, true},
                                           {0, 565, true},
                                           {490, 590, false}}};

Polygon placed(const Piece& piece, std::vector<Vec2> points) {
    for (Vec2& point : points)
        point = piece.at + rotated(point, directionAt(radians(piece.angle)));
    return {points};
}

Body blockBody(const Piece& piece) {
    const Vec2 half = piece.kind == Kind::Rod ? Vec2{piece.reach(), rodHalfWidth} : Vec2{0.45, 0.3};
    return Glass{placed(piece, outlineOf(Box{-half, half}).points), plainGlass};
}

Body prismBody(const Piece& piece) {
    const double r = piece.reach();
    const double half = r * std::sqrt(0.75);
    return Glass{placed(piece, {{-half, -r / 2}, {half, -r / 2}, {0, r}}), prismGlass};
}

Body cornerBody(const Piece& piece) {
    const double r = piece.reach();
    return Glass{placed(piece, {{-r, -r / 3}, {r, -r / 3}, {0, 2 * r / 3}}), plainGlass};
}

Body lensBody(const Piece& piece) {
    return Glass{
        Outline{placed(piece, {{-piece.reach(), 0}, {piece.reach(), 0}}).points, {0.32, 0.32}},
        plainGlass};
}

/// Its ends are put in order, so that half a turn does not mirror its axis.
Body sheetBody(const Piece& piece, const Finish& finish) {
    const Line line = piece.line();
    return Film{
        directionAt(radians(piece.angle)).y < 0 ? Line{line.to, line.from} : line, {}, finish};
}

Body splitterBody(const Piece& piece) {
    return Film{piece.line(), {0.5, 0.5, 0.5}};
}

/// The middle of a green filter's band, in nanometres. Delays are shares of it.
constexpr double greenWave = 534;

using Form = PieceType::Form;

constexpr std::array<PieceType, 14> pieceTable{{
    {Kind::Mirror, "mirror", FANLIGHT_TEXT("fanlight::puzzle", "Mirror"), Form::Reflector, 0.26, 45,
     [](const Piece& it) -> Body {
         return Mirror{it.line(), 0.96};
     }},
    {Kind::Splitter, "splitter", FANLIGHT_TEXT("fanlight::puzzle", "Splitter"), Form::Reflector,
     0.26, 45, splitterBody},
    {Kind::Prism, "prism", FANLIGHT_TEXT("fanlight::puzzle", "Prism"), Form::Glass, 0.33, 0,
     prismBody, 120},
    {Kind::Corner, "corner", FANLIGHT_TEXT("fanlight::puzzle", "90° prism"), Form::Glass, 0.33, 0,
     cornerBody, 360},
    {Kind::Lens, "lens", FANLIGHT_TEXT("fanlight::puzzle", "Lens"), Form::Glass, 0.45, 90,
     lensBody},
    {Kind::Grating, "grating", FANLIGHT_TEXT("fanlight::puzzle", "Grating"), Form::Sheet, 0.26, 90,
     [](const Piece& it) -> Body {
         return Film{it.line(), {}, Ruling{1000, 0, {0.3, 0.35, 0.35}}};
     },
     180, true},
    {Kind::Block, "block", FANLIGHT_TEXT("fanlight::puzzle", "Glass block"), Form::Glass, 0.54, 90,
     blockBody, 180, true},
    {Kind::Rod, "rod", FANLIGHT_TEXT("fanlight::puzzle", "Glass rod"), Form::Glass, 0.9, 0,
     blockBody, 180, true},
    {Kind::Filter, "filter", "", Form::Sheet, 0.26, 90,
     [](const Piece& it) -> Body { return filterOn(it.line(), it.hue); }},
    {Kind::Polariser, "polariser", "", Form::Sheet, 0.26, 90,
     [](const Piece& it) { return sheetBody(it, PolarisingSheet{radians(it.axis)}); }, 180, true},
    {Kind::FineSplitter, "fine-splitter", FANLIGHT_TEXT("fanlight::puzzle", "Fine splitter"),
     Form::Reflector, 0.26, 45, splitterBody},
    {Kind::HalfDelay, "half-delay", FANLIGHT_TEXT("fanlight::puzzle", "½ wave delay"), Form::Sheet,
     0.2, 90, [](const Piece& it) { return sheetBody(it, Retarder{.fastDelay = greenWave / 2}); },
     180, true},
    {Kind::QuarterDelay, "quarter-delay", FANLIGHT_TEXT("fanlight::puzzle", "¼ wave delay"),
     Form::Sheet, 0.2, 90,
     [](const Piece& it) { return sheetBody(it, Retarder{.fastDelay = greenWave / 4}); }, 180,
     true},
    {Kind::WavePlate, "wave-plate", FANLIGHT_TEXT("fanlight::puzzle", "Wave plate"), Form::Sheet,
     0.2, 90,
     [](const Piece& it) {
         return sheetBody(it, Retarder{pi / 4, greenWave / 2});
     },
     180, true},
}};

} // namespace

bool includes(Hue hue, Hue primary) {
    const Hue lacking = hue == Hue::Yellow ? Hue::Blue : hue == Hue::Cyan ? Hue::Red : Hue::Green;
    return hue == Hue::White || hue == primary || (isMixture(hue) && primary != lacking);
}

std::span<const PieceType> pieceTypes() {
    return pieceTable;
}

Line Piece::line() const {
    const Vec2 half = directionAt(radians(angle)) * reach();
    return {at - half, at + half};
}

Film filterOn(const Line& line, Hue hue) {
    return {line, {0, 0, 0, filterBands.at(static_cast<std::size_t>(hue))}};
}

} // namespace fanlight::puzzle
