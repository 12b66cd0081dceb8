#include "model/scene/measurement.h"

#include "model/text/words.h"
#include "optics/tracer/measuring.h"

namespace fanlight::scene {
namespace {

using namespace optics;
using namespace model;

/// A histogram from `start`. More bins than a plot has room for are averaged in groups.
Plot histogram(const std::vector<double>& bins, double start, double binSize,
               const QString& title) {
    constexpr std::size_t mostBars = 240;
    const std::size_t group = (bins.size() + mostBars - 1) / mostBars;
    Series steps{.style = {.ink = Role::P, .width = 1, .fill = 0.35}};
    double low = 0;
    double high = 0;
    for (std::size_t first = 0; first < bins.size(); first += group) {
        const std::size_t last = std::min(first + group, bins.size());
        double mean = 0;
        for (std::size_t bin = first; bin < last; ++bin)
            mean += bins[bin] / static_cast<double>(last - first);
        steps.points.push_back({start + binSize * static_cast<double>(first), mean});
        steps.points.push_back({start + binSize * static_cast<double>(last), mean});
        low = std::min(low, mean);
        high = std::max(high, mean);
    }
    const double tick = high > low ? roundSize((high - low) / 2) : 1;
    return {.x = {.min = start, .max = steps.points.back().x},
            .y = {.title = title,
                  .min = std::floor(low / tick) * tick,
                  .max = std::max(std::ceil(high / tick), low < 0 ? 0.0 : 1.0) * tick,
                  .tickStep = tick},
            .series = {steps}};
}

} // namespace

TracedLight::TracedLight(Scene whole, bool isEndless, bool goesPastLimits,
                         const WaveEffort& onWaves)
    : endless(isEndless), scene(std::move(whole)), geometry(scene),
      traced(traceToMeasure(geometry, scene, goesPastLimits)), effort(onWaves) {
    Interference(geometry, scene, effort).correct(traced, scene.limits);
}

Measurement::Measurement(const Document& document, bool binsEachRay)
    : TracedLight(buildScene(document), !document.bounds, !document.hasOwnLimits) {
    for (int index = 0; const Element& part : document.parts) {
        if (auto detector = part.detector()) {
            detector->binsEachRay = binsEachRay;
            readings.push_back({index, part.uid, *detector, read(*detector).found});
        }
        ++index;
    }
}

Plot profilePlot(const Measurement::Reading& reading, Unit unit) {
    Plot plot = histogram(reading.found.irradiance, reading.start, reading.detector.binSize,
                          tr("Irradiance"));
    plot.x.title =
        titleWithUnit(tr("Position along the detector"), unit ? symbolOf(*unit) : QString());
    return plot;
}

QString titleWithUnit(const QString& title, const QString& unit) {
    return unit.isEmpty() ? title : tr("%1, %2").arg(title, unit);
}

Plot spectrumPlot(const Measurement::Reading& reading) {
    Plot plot = histogram(reading.found.spectrum, Detection::shortest, Detection::spectralBin,
                          tr("Power per nm"));
    plot.x.title = tr("Wavelength, nm");
    plot.x.tickStep = 100;
    plot.spectrumBelow = true;
    return plot;
}

} // namespace fanlight::scene
