#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/kit/painting/darkroom.h"
#include "app/platform/background.h"
#include "model/files/storage.h"
#include "model/scene/drawing.h"
#include "model/scene/solid/lens_report.h"
#include "model/scene/solid/shots.h"

#include <QElapsedTimer>

namespace fanlight::cli {
namespace {

int samplesOption(const QCommandLineParser& parser, int fallback) {
    constexpr int most = 65536;
    const QString text = parser.value(u"samples"_s);
    const int samples = parser.isSet(u"samples"_s) ? text.trimmed().toInt() : fallback;
    if (samples < 1 || samples > most)
        throw InputError(u"--samples: must be a whole number from 1 to %1, not \"%2\""_s.arg(
            QString::number(most), text));
    return samples;
}

} // namespace

void lookCommand(QCommandLineParser& parser) {
    parser.addPositionalArgument(u"SCENE"_s, u"A scene with a screen, a camera or an eye."_s);
    parser.addOptions(
        {{u"out"_s, u"A .png for the finished picture, or a .pfm for linear light."_s, u"FILE"_s},
         {u"size"_s, u"In pixels. The longer side spans the screen or the sensor."_s, u"WxH"_s},
         {u"samples"_s,
          u"Rays for each pixel, rounded up to a multiple of 16. The default is 256."_s, u"N"_s},
         {u"benchmark"_s, u"Use one thread, and print how many rays it starts in a second."_s}});
    const scene::Document document = sceneArgument(parseArguments(parser, 2)).document;
    const auto taker = std::ranges::find_if(document.parts, &scene::Element::takesPicture);
    if (taker == document.parts.end())
        throw InputError(u"the scene has no screen, camera or eye to look with"_s);
    const double shape = taker->as<scene::Camera>() != nullptr ? scene::Camera::aspect : 1;
    const QSize size = sizeOption(parser, {qRound(480 * shape), 480});
    const bool isBenchmark = parser.isSet(u"benchmark"_s);
    const QString path = isBenchmark ? parser.value(u"out"_s) : requiredOption(parser, u"out"_s);
    const bool isLinear = !path.isEmpty() && wantsLinearLight(path);

    const std::optional<scene::TracedLight> lamps =
        traceLampsQuickly(document, frameScene(document));
    optics::solid::Shot shot =
        shotFrom(*buildImaging(document), static_cast<int>(taker - document.parts.begin()),
                 lamps ? &*lamps : nullptr);
    const int samples = samplesOption(parser, shot.samples);
    if (isLinear && !shot.overlay.pixels.empty())
        printWarnings(
            {u"lasers and lamps are flat, so their light is left out of a .pfm. Use a target, or a detector."_s});
    const double aspect = 1.0 * size.width() / size.height();
    auto& sensor = std::get<optics::solid::Sensor>(shot.observer);
    sensor.up = sensor.up * std::min(1.0, shape / aspect);

    optics::solid::Exposure exposure(shot, aspect);
    QElapsedTimer clock;
    clock.start();
    exposure.take(size.width(), size.height(), samples,
                  isBenchmark ? optics::solid::inTurn : platform::forEachInParallel);
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (isLinear)
        files::writeFile(path, floatMapOf(exposure.light()));
    else if (!path.isEmpty())
        saveImage(kit::imageOf(exposure.finished()), path);
    if (isBenchmark)
        printJson(QJsonObject{
            {u"raysPerSecond"_s, std::round(1.0 * size.width() * size.height() * exposure.passes() *
                                            exposure.raysPerPixel() / seconds)}});
}

void lensCommand(QCommandLineParser& parser) {
    parser.addPositionalArgument(u"FILE"_s, u"A .zmx file, or a scene of lenses on one axis."_s);
    const scene::LoadedScene loaded = sceneArgument(parseArguments(parser, 2));
    const scene::LensReport report = measureLenses(loaded.document);
    QJsonArray spots;
    for (const scene::LensReport::Field& field : report.fields)
        spots.append(QJsonObject{{u"field"_s, field.degrees},
                                 {u"rms"_s, field.spots[0].rms() / loaded.unitsPerOwn}});
    printJson(QJsonObject{{u"focalLength"_s, report.focalLength / loaded.unitsPerOwn},
                          {u"fNumber"_s, report.fNumber},
                          {u"wavelength"_s, report.wavelength},
                          {u"spots"_s, spots}});
}

} // namespace fanlight::cli
