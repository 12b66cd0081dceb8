#include "app/duel/bot.h"
#include "app/duel/turn.h"
#include "app/puzzle/generator.h"
#include "app/puzzle/solver.h"
#include "benchmarks/arena.h"
#include "optics/drawing/fan.h"
#include "optics/random.h"

#include <benchmark/benchmark.h>
#include <chrono>
#include <hwy/targets.h>

namespace {

using namespace fanlight;
using namespace fanlight::optics;

template <class Real>
void traceArena(benchmark::State& state, int rays, std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    const Picture picture = benchmarks::busyPicture(rays);
    Geometry geometry(picture.scene);
    geometry.setDiscs(picture.hulls);
    BasicTrace<Real> traced;
    while (state.KeepRunning())
        trace(geometry, picture.scene.lasers, picture.scene.limits, traced);
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(traced.size()));
    hwy::SetSupportedTargetsForTest(0);
}

void buildFans(benchmark::State& state) {
    const Picture picture = benchmarks::busyPicture(static_cast<int>(state.range()));
    Geometry geometry(picture.scene);
    geometry.setDiscs(picture.hulls);
    while (state.KeepRunning()) {
        Strokes strokes;
        for (const Laser& laser : picture.scene.lasers)
            addFans(geometry, laser, picture.scene.limits, {}, strokes);
        state.counters["strokes"] = static_cast<double>(strokes.size());
    }
}

/// Five-sided crystals that fill the same share of one room, lit from its middle.
void traceFaces(benchmark::State& state) {
    const int crystals = static_cast<int>(state.range()) / 5;
    const int columns = static_cast<int>(std::ceil(std::sqrt(crystals)));
    Random random(1);
    Scene scene{.bounds = {{{0, 0}, {10, 10}}, Edge::Mirror},
                .lamps = {{.at = {5.01, 4.99}, .spread = 2 * pi, .directions = 72}}};
    for (int i = 0; i < crystals; ++i) {
        const double cell = 10.0 / columns;
        const int row = i / columns;
        const Radians turn = random.between(0, pi);
        Polygon outline;
        for (int corner = 0; corner < 5; ++corner)
            outline.points.push_back((Vec2{i % columns + 0.5, row + 0.5} +
                                      directionAt(turn + corner * 2 * pi / 5) * 0.35) *
                                     cell);
        scene.bodies.emplace_back(Glass{outline, realMaterials()[5].material});
    }
    const Geometry geometry(scene);
    Trace traced;
    while (state.KeepRunning())
        trace(geometry, scene, traced);
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(traced.size()));
}

/// Round absorbers that fill the same share of one room, lit from its middle. It returns the
/// seconds that a segment takes.
double secondsAmongDiscs(int discs) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(discs)));
    const double cell = 10.0 / columns;
    Random random(1);
    Scene scene{.bounds = {{{0, 0}, {10, 10}}, Edge::Mirror},
                .lamps = {{.at = {5, 5}, .wavelength = 550, .spread = 2 * pi, .directions = 4000}}};
    for (int i = 0; i < discs; ++i) {
        const int row = i / columns;
        const Vec2 centre{i % columns + random.between(0.2, 0.8), row + random.between(0.2, 0.8)};
        std::get<Absorber>(scene.bodies.emplace_back(Absorber{})).shape =
            Circle{centre * cell, 0.05 * cell};
    }
    const Geometry geometry(scene);
    const Bundle bundle = raysOf(scene.lamps[0]);
    Trace traced;
    double least = std::numeric_limits<double>::infinity();
    for (int round = 0; round < 20; ++round) {
        traced.clear();
        const auto start = std::chrono::steady_clock::now();
        trace(geometry, bundle, scene.limits, traced);
        least = std::min(
            least, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return least / static_cast<double>(traced.size());
}

void traceDiscs(benchmark::State& state) {
    while (state.KeepRunning()) {
        const double few = secondsAmongDiscs(999);
        const double many = secondsAmongDiscs(9999);
        state.counters["ns among 999"] = few * 1e9;
        state.counters["ns among 9999"] = many * 1e9;
        state.counters["ratio"] = many / few;
    }
}

/// Reports the median and the slowest of many timed pieces of work.
class Stopwatch {
public:
    template <class Work>
    auto time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        auto result = work();
        m_milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
        return result;
    }
    void report(benchmark::State& state) {
        std::ranges::sort(m_milliseconds);
        state.counters["median ms"] = m_milliseconds[m_milliseconds.size() / 2];
        state.counters["slowest ms"] = m_milliseconds.back();
    }

private:
    std::vector<double> m_milliseconds;
};

/// Every order of ten matches between bots of one kind.
void decideOrders(benchmark::State& state) {
    const auto bot = static_cast<duel::Bot>(state.range(0));
    state.SetLabel(std::string(duel::botNames[state.range(0)]));
    Stopwatch watch;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        for (duel::Match match = duel::startMatch(seed, static_cast<int>(state.range(1)));
             !match.isOver();) {
            std::vector<std::optional<duel::Order>> orders(match.seats());
            for (int seat = 0; seat < match.seats(); ++seat)
                if (match.ships[seat].alive())
                    orders[seat] = watch.time([&] { return decide(bot, match, seat); });
            playTurn(match, orders);
        }
    }
    watch.report(state);
}

void generateLevels(benchmark::State& state) {
    Stopwatch watch;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed)
        for (int salt = puzzle::minSalt; salt <= puzzle::maxSalt; ++salt)
            watch.time([&] { return puzzle::generate(seed, salt); });
    watch.report(state);
}

/// How many accepted levels fall to a search of 40,000 placings with one piece fewer.
void searchDeeper(benchmark::State& state) {
    int beaten = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        for (int salt = puzzle::minSalt; salt <= puzzle::maxSalt; ++salt) {
            const puzzle::Level level = puzzle::generate(seed, salt).value();
            const int fewer = static_cast<int>(level.solution.size()) - 1;
            beaten += search(level.board, listInventory(level), fewer, 40'000, 99).found ? 1 : 0;
        }
    }
    state.counters["beaten"] = beaten;
}

} // namespace

int main(int argc, char** argv) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        const std::string name = hwy::TargetName(target);
        benchmark::RegisterBenchmark(("damage pass/" + name).c_str(), traceArena<double>, 512,
                                     target);
        benchmark::RegisterBenchmark(("display pass/" + name).c_str(), traceArena<float>, 512,
                                     target);
    }
    for (const int rays : {512, 1536, 5120})
        benchmark::RegisterBenchmark(("rays/" + std::to_string(rays)).c_str(), traceArena<float>,
                                     rays, 0);
    benchmark::RegisterBenchmark("faces", traceFaces)->Arg(200)->Arg(2000)->Arg(20000);
    benchmark::RegisterBenchmark("discs", traceDiscs)->Iterations(1);
    benchmark::RegisterBenchmark("fans", buildFans)->Arg(96)->Arg(512);
    benchmark::RegisterBenchmark("bot", decideOrders)
        ->ArgsProduct({{0, 1, 2}, {2, 4}})
        ->Iterations(10);
    benchmark::RegisterBenchmark("levels", generateLevels)->Iterations(20);
    benchmark::RegisterBenchmark("deeper search", searchDeeper)->Iterations(5);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
