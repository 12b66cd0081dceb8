#include "app/duel/bot.h"
#include "benchmarks/arena.h"
#include "optics/drawing/fan.h"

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
    benchmark::RegisterBenchmark("fans", buildFans)->Arg(96)->Arg(512);
    benchmark::RegisterBenchmark("bot", decideOrder)->DenseRange(0, 2);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
