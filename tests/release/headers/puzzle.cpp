#include "app/puzzle/aiming.h"
#include "app/puzzle/generator.h"
#include "app/puzzle/handling.h"
#include "app/puzzle/layout.h"
#include "app/puzzle/level.h"
#include "app/puzzle/scoring.h"
#include "app/puzzle/solver.h"
#include "app/puzzle/validation.h"
#include "app/puzzle/walling.h"
#include "tests/release/headers/usage.h"

namespace released_puzzle {

using namespace released;
using namespace fanlight;
using namespace fanlight::puzzle;

void useAiming() {
    Aggregate<Stance, Piece, optics::Vec2, optics::Vec2>::names(
        [](auto& it) { return std::tie(it.piece, it.exit, it.heading); });
    gives<std::optional<Stance>>(puzzle::randomStance(some<Piece>(), some<optics::Vec2>(),
                                                      some<Hue>(), some<optics::Random&>()));
    gives<bool>(puzzle::isInSight(some<Board>(), some<optics::Line>()));
    gives<int>(puzzle::anyOf(some<std::vector<int>&>(), some<optics::Random&>()));
}

void useGenerator() {
    gives<int>(puzzle::minSalt);
    gives<int>(puzzle::maxSalt);
    gives<std::function<bool(int)>>(some<Watcher>());
    gives<std::optional<Level>>(
        puzzle::generate(some<std::uint64_t>(), some<int>(), some<Watcher>()));
    gives<std::optional<Level>>(puzzle::generate(some<std::uint64_t>(), some<int>()));
}

void useHandling() {
    gives<std::optional<Piece>>(
        puzzle::settled(some<Piece>(), some<Board>(), some<std::span<const Piece>>()));
    gives<std::optional<int>>(
        puzzle::pieceAt(some<std::span<const Piece>>(), some<optics::Vec2>()));
    gives<bool>(puzzle::coincide(some<Piece>(), some<Piece>()));
    gives<std::optional<Piece>>(puzzle::hintFor(some<Level>(), some<std::span<const Piece>>()));
    gives<Level>(puzzle::withIdleSpared(some<Level>()));
}

void useLayout() {
    gives<std::optional<Level>>(
        puzzle::randomLayout(some<std::span<const Kind>>(), some<int>(), some<optics::Random&>()));
}

void useLevel() {
    gives<optics::Box>(puzzle::stage);
    gives<double>(puzzle::targetRadius);
    gives<double>(puzzle::wallThickness);
    gives<double>(puzzle::sourceReach);
    gives<double>(puzzle::detent);
    hasValues({Hue::White, Hue::Red, Hue::Green, Hue::Blue});
    hasValues({Kind::Mirror, Kind::Prism, Kind::Corner, Kind::Splitter, Kind::Filter, Kind::Lens});
    gives<bool>(some<const Piece&>().isLike(some<Piece>()));
    gives<bool>(some<const Piece&>().isGlass());
    gives<double>(some<const Piece&>().reach());
    gives<bool>(some<Piece>() == some<const Piece&>());
    Aggregate<Piece, Kind, Hue, optics::Vec2, double>::names(
        [](auto& it) { return std::tie(it.kind, it.hue, it.at, it.angle); });
    gives<bool>(some<Target>() == some<const Target&>());
    Aggregate<Target, optics::Vec2, Hue>::names([](auto& it) { return std::tie(it.at, it.hue); });
    gives<bool>(some<Board>() == some<const Board&>());
    Aggregate<Board, optics::Vec2, double, std::vector<Line>, std::vector<Target>,
              std::vector<Piece>>::names([](auto& it) {
        return std::tie(it.source, it.aim, it.walls, it.targets, it.fixed);
    });
    gives<bool>(some<Level>() == some<const Level&>());
    Aggregate<Level, Board, std::vector<Piece>, std::vector<Piece>>::names(
        [](auto& it) { return std::tie(it.board, it.solution, it.spare); });
    gives<std::vector<Piece>>(puzzle::inventoryOf(some<Level>()));
    gives<std::optional<std::vector<Piece>>>(
        puzzle::leftOver(some<std::span<const Piece>>(), some<std::span<const Piece>>()));
    gives<optics::Body>(puzzle::bodyOf(some<Piece>()));
    gives<optics::Polygon>(puzzle::slabOf(some<optics::Line>()));
    gives<optics::Scene>(puzzle::sceneOf(some<Board>(), some<std::span<const Piece>>()));
    gives<optics::Vec2>(
        puzzle::crowdingOf(some<Piece>(), some<Board>(), some<std::span<const Piece>>()));
    gives<bool>(puzzle::fits(some<Piece>(), some<Board>(), some<std::span<const Piece>>()));
    gives<bool>(puzzle::allFit(some<Board>(), some<std::span<const Piece>>()));
    gives<double>(puzzle::nearestDetent(some<double>()));
    gives<bool>(puzzle::meet(some<optics::Line>(), some<optics::Line>()));
}

void useScoring() {
    gives<int>(puzzle::scoredWavelengths);
    gives<double>(puzzle::scoredWavelength(some<int>()));
    gives<optics::Rgb>(puzzle::scoredColour(some<int>()));
    gives<int>(puzzle::rayOf(some<Hue>()));
    gives<bool>(some<const Reading&>().isLit());
    Aggregate<Reading, double, double>::names(
        [](auto& it) { return std::tie(it.amount, it.purity); });
    gives<Reading>(puzzle::readingOf(some<optics::Rgb>(), some<Hue>()));
    Aggregate<Beam, optics::Line, Hue, int, int, std::optional<int>, bool, bool>::names(
        [](auto& it) {
            return std::tie(it.path, it.hue, it.from, it.to, it.target, it.escapes, it.needed);
        });
    gives<std::vector<optics::Disc>>(puzzle::discsOf(some<Board>(), some<optics::Scene>()));
    gives<Lighting>(Lighting(some<Board>(), some<std::span<const Piece>>()));
    gives<std::vector<Reading>>(some<const Lighting&>().readings());
    gives<std::vector<Beam>>(some<const Lighting&>().beams());
    gives<bool>(some<const Lighting&>().isSolved());
    gives<double>(some<const Lighting&>().warmthOf(some<Board>(), some<std::size_t>()));
    gives<bool>(puzzle::solves(some<Board>(), some<std::span<const Piece>>()));
}

void useSolver() {
    Aggregate<Search, std::optional<std::vector<Piece>>, int>::names(
        [](auto& it) { return std::tie(it.found, it.traces); });
    gives<Search>(puzzle::search(some<Board>(), some<std::span<const Piece>>(), some<int>(),
                                 some<int>(), some<std::uint64_t>()));
}

void useValidation() {
    gives<double>(puzzle::placeSlack);
    gives<double>(puzzle::angleSlack);
    hasValues({Flaw::Crowded, Flaw::Unsolved, Flaw::SolvedWhenEmpty, Flaw::IdlePiece, Flaw::Fiddly,
               Flaw::Shortcut});
    gives<std::optional<Flaw>>(puzzle::flawInProof(some<Level>()));
    gives<std::optional<Flaw>>(puzzle::flawInSolution(some<Level>()));
    gives<std::optional<std::vector<Piece>>>(puzzle::shortcutIn(some<Level>()));
    gives<std::optional<Flaw>>(puzzle::flawIn(some<Level>()));
    gives<int>(puzzle::effortOf(some<Level>()));
}

void useWalling() {
    puzzle::blockSightLines(some<Level&>(), some<int>(), some<optics::Random&>());
    gives<bool>(puzzle::blockShortcut(some<Level&>(), some<std::span<const Piece>>(),
                                      some<optics::Random&>()));
}

} // namespace released_puzzle
