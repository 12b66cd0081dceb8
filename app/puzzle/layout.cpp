#include "app/puzzle/layout.h"

#include "app/puzzle/aiming.h"

namespace fanlight::puzzle {

using namespace optics;

namespace {

constexpr Box usableArea = stage.grown(-0.32);

Vec2 roundedToHundredths(Vec2 point) {
    return Vec2{std::round(point.x * 100), std::round(point.y * 100)} / 100;
}

Board randomSource(Random& random) {
    const bool left = random.whole(0, 2) > 0;
    const Vec2 at = roundedToHundredths(
        {left ? 0.45 : stage.max.x - 0.45, random.between(0.5, stage.max.y - 0.5)});
    const double tilt = 15 * random.whole(0, 2) * (at.y < stage.centre().y ? 1 : -1);
    return {{{at, nearestDetent(left ? tilt : 180 - tilt)}}};
}

/// Whether something this large, put in `beam`, keeps clear of what else is there.
bool hasRoom(const Level& level, const Lighting& lighting, const Beam& beam, Vec2 at,
             double reach) {
    return usableArea.contains(at) && distance(at, level.board.sources[0].at) > 0.7 &&
           std::ranges::none_of(level.solution,
                                [&](const Piece& piece) {
                                    return distance(piece.at, at) < piece.reach() + reach + 0.2;
                                }) &&
           std::ranges::none_of(level.board.targets,
                                [&](const Target& target) {
                                    return distance(target.at, at) < 2 * targetRadius + 0.06;
                                }) &&
           std::ranges::none_of(lighting.beams(), [&](const Beam& other) {
               return other.from != beam.from && distanceTo(other.path, at) < reach + 0.08;
           });
}

std::vector<Beam> escapingBeams(const Lighting& lighting) {
    std::vector<Beam> ends;
    std::ranges::copy_if(lighting.beams(), std::back_inserter(ends), &Beam::escapes);
    return ends;
}

bool placeInBeam(Kind kind, Level& level, Random& random) {
    const Lighting lighting(level.board, level.solution);
    const std::vector<Beam> ends = escapingBeams(lighting);
    for (int attempt = 0; attempt < 60 && !ends.empty(); ++attempt) {
        const Beam& beam = anyOf(ends, random);
        if (beam.hue != Hue::White && kind != Kind::Mirror)
            continue;
        const Vec2 along = unit(beam.path.to - beam.path.from);
        const Hue hue = kind == Kind::Filter ? static_cast<Hue>(random.whole(1, 3)) : Hue::White;
        const Vec2 point =
            beam.path.from + along * random.between(0.7, kind == Kind::Filter ? 1.1 : 2.4);
        std::optional<Stance> stance = randomStance({kind, hue}, along, beam.hue, random);
        if (!stance)
            continue;
        const double straightness = dot(along, stance->heading);
        const bool turnsWell =
            kind == Kind::Filter ||
            (kind == Kind::Prism ? straightness > 0.7 : std::abs(straightness) < 0.75);
        const double onward = kind == Kind::Prism ? 2 : kind == Kind::Filter ? 0.7 : 1.2;
        stance->piece.at = roundedToHundredths(stance->piece.at + point);
        if (turnsWell && usableArea.contains(point + stance->heading * onward) &&
            hasRoom(level, lighting, beam, stance->piece.at, stance->piece.reach())) {
            level.solution.push_back(stance->piece);
            return true;
        }
    }
    return false;
}

bool addTarget(const Beam& beam, const Lighting& lighting, Level& level, Random& random) {
    const Vec2 along = unit(beam.path.to - beam.path.from);
    const double span = distance(beam.path.from, beam.path.to);
    const bool inFan = beam.hue != Hue::White && level.solution[beam.from].kind != Kind::Filter;
    for (int attempt = 0; attempt < 8; ++attempt) {
        const Vec2 at = roundedToHundredths(
            beam.path.from + along * random.between(inFan ? 1.2 : 0.7, std::min(span, 3.0)));
        if (!hasRoom(level, lighting, beam, at, targetRadius))
            continue;
        level.board.targets.push_back({at, beam.hue});
        if (solves(level.board, level.solution))
            return true;
        level.board.targets.pop_back();
    }
    return false;
}

} // namespace

std::optional<Level> randomLayout(std::span<const Kind> kinds, int coloursPerFan, Random& random) {
    Level level{randomSource(random)};
    for (const Kind kind : kinds)
        if (!placeInBeam(kind, level, random))
            return std::nullopt;

    const Lighting lighting(level.board, level.solution);
    std::vector<Beam> ends = escapingBeams(lighting);
    std::vector<int> colours(kinds.size());
    while (!ends.empty()) {
        std::swap(anyOf(ends, random), ends.back());
        const Beam beam = ends.back();
        ends.pop_back();
        if (beam.from == noBody)
            return std::nullopt;
        if (beam.hue == Hue::White) {
            if (!addTarget(beam, lighting, level, random))
                return std::nullopt;
        } else if (colours[beam.from] < coloursPerFan && addTarget(beam, lighting, level, random)) {
            ++colours[beam.from];
        }
    }
    return level;
}

} // namespace fanlight::puzzle
