#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/detector_report.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/platform/background.h"
#include "model/scene/optical_form.h"
#include "model/scene/waves/wave_drawing.h"
#include "model/scene/waves/wave_plan.h"
#include "optics/waves/wave_solver.h"

#include <QElapsedTimer>
#include <QPainter>

namespace fanlight::cli {
namespace {

/// Sources of one wavelength shine in step. Other wavelengths, and s and p, add as powers.
std::vector<scene::Document> coherentPartsOf(const scene::Document& whole, const QString& name) {
    if (std::ranges::count_if(whole.parts, &scene::Element::isSource) > scene::maxWaveSources)
        return {whole};
    std::map<std::pair<double, bool>, scene::Document> parts;
    for (const scene::Element& source : whole.parts) {
        if (!source.isSource())
            continue;
        const optics::Scene own = source.opticalForm();
        const auto lightOf = [](const auto& it) {
            return std::pair(it.wavelength, it.polarisation);
        };
        const auto [wavelength, polarisation] =
            own.lasers.empty() ? lightOf(own.lamps.front()) : lightOf(own.lasers.front());
        if (!wavelength)
            throw InputError(
                u"%1: %2: a wave has one wavelength, so give this source a \"wavelength\""_s.arg(
                    name, source.title()));
        for (const bool isP : {false, true}) {
            const double share = isP ? pShareOf(polarisation) : 1 - pShareOf(polarisation);
            if (share == 0)
                continue;
            const auto [entry, isNew] = parts.try_emplace({*wavelength, isP}, whole);
            scene::Document& part = entry->second;
            part.waves.isP = isP;
            if (isNew)
                std::erase_if(part.parts, [](const scene::Element& it) { return it.isSource(); });
            for (const scene::Field& field : part.parts.emplace_back(source).fields())
                if (field.parameter.id == u"power")
                    field.store(field.value * share);
        }
    }
    std::vector<scene::Document> all;
    all.reserve(parts.size());
    for (auto& entry : parts)
        all.push_back(std::move(entry.second));
    return all.empty() ? std::vector{whole} : all;
}

scene::WaveDetail detailOption(const QCommandLineParser& parser) {
    scene::WaveDetail detail = scene::commandDetail;
    if (!parser.isSet(u"resolution"_s))
        return detail;
    bool isNumber = false;
    const int cells = parser.value(u"resolution"_s).trimmed().toInt(&isNumber);
    if (!isNumber || cells < 6 || cells > 200)
        throw InputError(u"--resolution: must be a whole number from 6 to 200"_s);
    detail.finest = detail.coarsest = cells;
    return detail;
}

double cellsPerSecondOf(const optics::WaveSetup& setup) {
    optics::WaveSolver solver(setup);
    QElapsedTimer clock;
    for (clock.start(); clock.elapsed() < 2000;)
        solver.step(optics::stepsInPass);
    return static_cast<double>(setup.grid.cells()) * static_cast<double>(solver.steps()) * 1e9 /
           static_cast<double>(clock.nsecsElapsed());
}

void savePicture(const scene::Document& document, const optics::SteadyWave& wave,
                 const QString& path) {
    const optics::Box& region = wave.setup.grid.region;
    QImage image(naturalSize(region), QImage::Format_RGB32);
    image.fill(kit::colourOf(model::Role::Paper));
    const auto viewport = render::Viewport::fitting(region, image.size());
    QPainter painter(&image);
    kit::paintDiagram(
        painter,
        drawWaveScene(document, viewport.view(), 1 / viewport.scale(), wave, kit::paperColour()),
        viewport, 1);
    painter.end();
    saveImage(image, path);
}

} // namespace

void waveCommand(QCommandLineParser& parser) {
    parser.addPositionalArgument(u"SCENE"_s, u"A scene file with a unit, or a link to one."_s);
    parser.addOptions(
        {{u"irradiance"_s, u"Print the first detector's profile as CSV instead."_s},
         {u"out"_s, u"Also save a picture of the wave, as a PNG."_s, u"FILE"_s},
         {u"resolution"_s, u"Cells for each wavelength in the densest glass. The default is 20."_s,
          u"N"_s},
         {u"benchmark"_s, u"Time the solver's steps for two seconds instead."_s}});
    const QStringList words = parseArguments(parser, 2);
    const scene::Document document = sceneArgument(words).document;
    const scene::WaveDetail detail = detailOption(parser);
    if (!document.unit)
        throw InputError(
            u"%1: waves have a true size, so the scene needs a \"unit\", such as \"um\""_s.arg(
                words[1]));
    if (parser.isSet(u"irradiance"_s) && !hasDetector(document))
        refuseMissingDetector(words[1]);
    if (parser.isSet(u"out"_s) && !parser.value(u"out"_s).endsWith(u".png", Qt::CaseInsensitive))
        throw InputError(u"--out: %1 must end in .png"_s.arg(parser.value(u"out"_s)));

    std::vector<optics::WaveSetup> setups;
    for (const scene::Document& part : coherentPartsOf(document, words[1])) {
        scene::WavePlan plan =
            planWaves(part, findWaveRegion(document, frameScene(document)), detail);
        if (!plan.setup)
            throw InputError(u"%1: %2"_s.arg(words[1], plan.problem));
        setups.push_back(std::move(*plan.setup));
    }
    if (parser.isSet(u"benchmark"_s))
        return printJson(
            QJsonObject{{u"cellsPerSecond"_s, cellsPerSecondOf(setups.front())},
                        {u"cells"_s, static_cast<qint64>(setups.front().grid.cells())}});

    std::vector<scene::Measurement::Reading> readings;
    double emitted = 0;
    qint64 steps = 0;
    for (const optics::WaveSetup& setup : setups) {
        const optics::SteadyWave wave =
            solveWaves(setup, detail, platform::forEachInParallel).finish();
        if (!wave.isSettled)
            printMessage(u"warning: the wave had not settled after %1 steps"_s.arg(wave.steps));
        if (steps == 0 && parser.isSet(u"out"_s)) {
            Application::addGraphics(false);
            savePicture(document, wave, parser.value(u"out"_s));
        }
        const std::vector<scene::Measurement::Reading> own = readingsOf(document, wave);
        if (steps == 0)
            readings = own;
        for (std::size_t i = 0; steps > 0 && i < own.size(); ++i) {
            optics::Detection& sum = readings[i].found;
            sum.power += own[i].found.power;
            std::ranges::transform(sum.irradiance, own[i].found.irradiance, sum.irradiance.begin(),
                                   std::plus{});
        }
        emitted += setup.emitted();
        steps += wave.steps;
    }
    if (parser.isSet(u"irradiance"_s))
        return printProfile(readings.front());
    printJson(QJsonObject{{u"emitted"_s, emitted},
                          {u"detectors"_s, jsonOfReadings(document, readings)},
                          {u"cells"_s, static_cast<qint64>(setups.front().grid.cells())},
                          {u"steps"_s, steps}});
}

} // namespace fanlight::cli
