#include "app/puzzle/walling.h"

#include "app/puzzle/aiming.h"

#include <array>

namespace fanlight::puzzle {

using namespace optics;

namespace {

/// The two legs of a beam that one piece deflects.
using Route = std::array<Line, 2>;

class WallBuilder {
public:
    WallBuilder(Level& level, Random& random)
        : m_level(level), m_random(random), m_lighting(level.board, level.solution) {}

    [[nodiscard]] std::vector<Route> sightLines() const {
        std::vector<Route> routes;
        for (const Beam& leg : m_lighting.beams()) {
            if (!leg.needed)
                continue;
            const Vec2 along = unit(leg.path.to - leg.path.from);
            for (int index = 0; index < std::ssize(m_level.board.targets); ++index) {
                const bool feeds = std::ranges::any_of(m_lighting.beams(), [&](const Beam& last) {
                    return last.target == index && (last.from == leg.to || last.from == leg.from);
                });
                // This carries on past the leg's end, where the light would go without that piece.
                for (Vec2 turn = leg.path.from + along * 0.35; !feeds && stage.contains(turn);
                     turn = turn + along * 0.2)
                    routes.push_back(
                        {{{leg.path.from, turn}, {turn, m_level.board.targets[index].at}}});
            }
        }
        return routes;
    }

    /// Builds the best of some random walls. Returns whether any blocked a route.
    bool build(std::vector<Route>& routes, std::span<const Route> alsoWorthBlocking = {}) {
        std::erase_if(routes, [&](const Route& route) {
            return !isInSight(m_level.board, route[0]) || !isInSight(m_level.board, route[1]);
        });
        std::optional<Line> best;
        double most = 0;
        for (int attempt = 0; attempt < 50 && !routes.empty(); ++attempt) {
            const Line& across = anyOf(anyOf(routes, m_random), m_random);
            const Vec2 middle = mix(across.from, across.to, m_random.between(0, 1));
            const std::optional<Line> wall =
                longestWallThrough(middle, m_random.whole(0, 1) == 0 ? Vec2{1, 0} : Vec2{0, 1});
            const double worth = wall ? blockedBy(*wall, routes) *
                                            (1 + blockedBy(*wall, alsoWorthBlocking) / 20) *
                                            (4 + distance(wall->from, wall->to))
                                      : 0;
            if (worth > most) {
                most = worth;
                best = wall;
            }
        }
        if (best)
            m_level.board.walls.push_back(*best);
        return best.has_value();
    }

private:
    static double blockedBy(const Line& wall, std::span<const Route> routes) {
        return static_cast<double>(std::ranges::count_if(routes, [&](const Route& route) {
            return meet(wall, route[0]) || meet(wall, route[1]);
        }));
    }

    [[nodiscard]] bool isClear(Vec2 point, Vec2 way) const {
        const Board& board = m_level.board;
        return stage.grown(0.01).contains(point) && distance(point, board.sources[0].at) > 0.45 &&
               std::ranges::none_of(board.targets,
                                    [&](const Target& target) {
                                        return distance(target.at, point) < targetRadius + 0.13;
                                    }) &&
               std::ranges::none_of(m_level.solution,
                                    [&](const Piece& piece) {
                                        return distance(piece.at, point) < piece.reach() + 0.16;
                                    }) &&
               std::ranges::none_of(m_lighting.beams(),
                                    [&](const Beam& beam) {
                                        return beam.needed && distanceTo(beam.path, point) < 0.19;
                                    }) &&
               std::ranges::none_of(board.walls, [&](const Line& wall) {
                   return cross(wall.to - wall.from, way) == 0 && distanceTo(wall, point) < 0.35;
               });
    }

    /// Along the grid, as far as there is room. It ends where it meets another wall.
    [[nodiscard]] std::optional<Line> longestWallThrough(Vec2 middle, Vec2 way) const {
        constexpr int mostSteps = 11;
        const Vec2 cell{std::round(middle.x * 10), std::round(middle.y * 10)};
        const auto end = [&](double side) {
            const auto at = [&](int step) { return (cell + way * (side * step)) / 10; };
            int step = 0;
            while (step < mostSteps && isClear(at(step + 1), way) &&
                   std::ranges::none_of(m_level.board.walls, [&](const Line& wall) {
                       return distanceTo(wall, at(step)) < 0.01;
                   }))
                ++step;
            return at(step);
        };
        if (!isClear(cell / 10, way))
            return std::nullopt;
        const Line wall{end(-1), end(1)};
        return distance(wall.from, wall.to) > 0.35 ? std::optional(wall) : std::nullopt;
    }

    Level& m_level;
    Random& m_random;
    Lighting m_lighting;
};

} // namespace

void blockSightLines(Level& level, int mostWalls, Random& random) {
    WallBuilder builder(level, random);
    std::vector<Route> routes = builder.sightLines();
    for (int walls = 0; walls < mostWalls && builder.build(routes);)
        ++walls;
}

bool blockShortcut(Level& level, std::span<const Piece> shortcut, Random& random) {
    const Lighting lighting(level.board, shortcut);
    std::vector<Route> routes;
    for (const Beam& beam : lighting.beams())
        if (beam.needed)
            routes.push_back({beam.path, beam.path});
    WallBuilder builder(level, random);
    return builder.build(routes, builder.sightLines());
}

} // namespace fanlight::puzzle
