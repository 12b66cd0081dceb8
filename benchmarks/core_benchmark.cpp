#include "app/duel/bot.h"
#include "benchmarks/arena.h"
#include "optics/drawing/fan.h"
#include "optics/random.h"

#include <benchmark/benchmark.h>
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

void decideOrder(benchmark::State& state) {
    const duel::Match match = benchmarks::busyMatch();
    state.SetLabel(std::string(duel::botNames[state.range()]));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(decide(static_cast<duel::Bot>(state.range()), match, 0));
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
    benchmark::RegisterBenchmark("fans", buildFans)->Arg(96)->Arg(512);
    benchmark::RegisterBenchmark("bot", decideOrder)->DenseRange(0, 2);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
