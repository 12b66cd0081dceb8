#include "model/scene/waves/wave_drawing.h"

#include "model/drawing/inked_light.h"
#include "model/scene/drawing.h"
#include "model/scene/images/fringe_insets.h"
#include "model/scene/optical_form.h"
#include "optics/waves/wave_shading.h"

#include <numeric>

namespace fanlight::scene {

using model::Plot;

namespace {

constexpr std::array probeRoles{Role::P, Role::S, Role::Reflected, Role::Refracted};

void drawRaysOver(const Canvas& canvas, Document document, double wavelength) {
    // Rays know nothing of a stretched wavelength, so for them slits are plain gaps.
    for (const Element& part : std::vector(document.parts))
        if (const auto* slits = part.as<Slits>())
            for (const Line& bar : slits->bars())
                document.parts.emplace_back(Absorber{Contour::through({bar.from, bar.to})});
    std::erase_if(document.parts, [](const Element& it) {
        return it.as<Slits>() != nullptr || it.as<Object>() != nullptr;
    });
    optics::Scene scene = buildScene(document, canvas.diagram.view);
    for (optics::Laser& laser : scene.lasers) {
        laser.waist = 0;
        laser.wavelength = wavelength;
    }
    for (optics::Lamp& lamp : scene.lamps) {
        lamp = thinned(lamp, 24);
        lamp.wavelength = wavelength;
    }
    for (model::Path& ray :
         model::inkedRays(optics::Geometry(scene), scene, canvas.diagram.view, canvas.pixel)) {
        ray.style.ink = Role::Text;
        canvas.diagram.add(std::move(ray));
    }
}

} // namespace

model::Diagram diagramOverWaves(const Document& document, const Box& view, double pixel,
                                const optics::SteadyWave* wave) {
    model::Diagram diagram{.view = view, .fact = Fact::Given};
    const Canvas canvas{diagram, pixel, true, document.unit};
    drawBounds(canvas, document);
    for (const Element& part : document.parts)
        if (part.isGlass())
            part.draw(canvas);
    if (const auto light = drawAs(Fact::Traced, diagram); document.waves.rays && wave != nullptr)
        drawRaysOver(canvas, document, wave->setup.wavelength);
    const auto source = std::ranges::find_if(document.parts, &Element::isSource);
    for (const Element& part : document.parts) {
        if (!part.isGlass())
            part.draw(canvas);
        const auto light = drawAs(Fact::Traced, diagram);
        if (const auto* screen = part.as<Screen>(); screen != nullptr && screen->showsPicture &&
                                                    wave != nullptr &&
                                                    source != document.parts.end())
            drawLightOnScreen(canvas, *screen, source->pivot(),
                              [&](const optics::Detector& it) { return detect(it, *wave); });
    }
    for (std::size_t i = 0; const Vec2 probe : listProbes(document)) {
        diagram.givenLabel(probe + Vec2{0, Polarimeter::reach * pixel},
                           model::number(static_cast<double>(i + 1), 0), probeRoles.at(i), {0, 1});
        ++i;
    }
    drawScaleBar(canvas);
    return diagram;
}

model::Diagram drawWaveScene(const Document& document, const Box& view, double pixel,
                             const optics::SteadyWave& wave, optics::Rgb paper) {
    const optics::WaveShading shading(wave);
    std::vector<std::uint8_t> levels(static_cast<std::size_t>(shading.columns()) * shading.rows());
    if (document.waves.averaged)
        shading.shadeBrightness(levels);
    else
        shading.shadeCrests(0, levels);
    std::array<optics::Rgb, 256> shades;
    for (int level = 0; level < std::ssize(shades); ++level)
        shades[level] = optics::shadeOf(level, wave.setup.wavelength, paper);
    model::Raster raster{.box = shading.box(), .columns = shading.columns()};
    raster.colours.reserve(levels.size());
    for (const std::uint8_t level : levels)
        raster.colours.push_back(shades[level]);
    model::Diagram diagram = diagramOverWaves(document, view, pixel, &wave);
    diagram.shapes.emplace(diagram.shapes.begin(), std::move(raster));
    return diagram;
}

std::vector<Measurement::Reading> readingsOf(const Document& document,
                                             const optics::SteadyWave& wave) {
    std::vector<Measurement::Reading> readings;
    for (int index = 0; const Element& part : document.parts) {
        if (const auto detector = part.detector())
            readings.push_back({index, part.uid, *detector, detect(*detector, wave)});
        ++index;
    }
    return readings;
}

std::vector<Vec2> listProbes(const Document& document) {
    std::vector<Vec2> places;
    for (const Element& part : document.parts)
        if (part.as<Polarimeter>() != nullptr && places.size() < probeRoles.size())
            places.push_back(part.pivot());
    return places;
}

Plot plotField(std::vector<std::vector<Vec2>> traces, double periods, double strongest) {
    Plot plot{.x = {scene::tr("Time, in periods"), 0, periods},
              .y = {.title = scene::tr("Field"), .min = -1.1, .max = 1.1, .tickStep = 1}};
    for (std::size_t i = 0; i < traces.size(); ++i) {
        for (Vec2& point : traces[i])
            point.y /= std::max(strongest, 1e-12);
        plot.series.push_back(
            {scene::tr("Probe %L1").arg(i + 1), std::move(traces[i]), {.ink = probeRoles.at(i)}});
    }
    return plot;
}

std::optional<model::Plot> plotField(const Document& document, const optics::SteadyWave& wave) {
    constexpr double periods = 3;
    std::vector<std::vector<Vec2>> traces;
    // A probe in a dark place must read little, even if it is the only one.
    const std::vector<Vec2> probes = listProbes(document);
    double strongest = probes.empty()
                           ? 0
                           : 2 * std::sqrt(std::inner_product(wave.real.begin(), wave.real.end(),
                                                              wave.real.begin(), 0.0) /
                                           static_cast<double>(wave.real.size()));
    for (const Vec2 probe : probes) {
        const std::complex<double> phasor = wave.phasorAt(probe);
        strongest = std::max(strongest, std::abs(phasor));
        traces.push_back(model::sampled(0, periods, 96, [&](double time) {
            return (phasor * std::polar(1.0, -2 * optics::pi * time)).real();
        }));
    }
    return traces.empty() ? std::nullopt
                          : std::optional(plotField(std::move(traces), periods, strongest));
}

} // namespace fanlight::scene
