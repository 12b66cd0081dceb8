#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/detector_report.h"
#include "model/files/storage.h"
#include "model/questions/drawing/drawing_check.h"
#include "model/scene/images/imaging.h"
#include "model/scene/measurement.h"
#include "optics/tracer/tracer.h"

#include <QElapsedTimer>

#include <iostream>

namespace fanlight::cli {
namespace {

using namespace optics;

QJsonObject absorbedIn(const Scene& scene, const Trace& traced) {
    QJsonObject absorbed;
    for (int index = 0; const Body& body : scene.bodies) {
        if (const auto* absorber = std::get_if<Absorber>(&body);
            absorber && !absorber->id.empty()) {
            const QString id = QString::fromStdString(absorber->id);
            absorbed[id] = absorbed.value(id).toDouble() + traced.absorbedBy(index);
        }
        ++index;
    }
    return absorbed;
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// Prints a result with its "paths" filled in, a segment at a time, since there may be millions.
void printWithPaths(QJsonObject result, const Trace& traced) {
    const QByteArray opening = R"("paths":[)";
    result[u"paths"] = QJsonArray();
    const QByteArray text = compact(result);
    // Keys are sorted, so no absorber's or detector's name comes after this one.
    const qsizetype gap = text.lastIndexOf(opening) + opening.size();
    std::cout << text.left(gap).constData();
    for (const char* separator = ""; const Segment segment : traced) {
        if (!std::cout)
            break;
        if (segment.power == 0)
            continue;
        std::cout << std::exchange(separator, ",")
                  << compact({{u"from"_s, QJsonArray{segment.from.x, segment.from.y}},
                              {u"to"_s, QJsonArray{segment.to().x, segment.to().y}},
                              {u"wavelength"_s, segment.wavelength},
                              {u"power"_s, segment.power},
                              {u"depth"_s, segment.depth}})
                         .constData();
    }
    std::cout << text.mid(gap).constData() << '\n';
}

QJsonArray imagesOf(const scene::Document& document) {
    const scene::Imaging imaging(document, 0.01);
    std::vector<scene::SceneImage> images = imaging.images();
    std::erase_if(images, [](const scene::SceneImage& it) {
        return !it.isFinal || it.isAtInfinity || it.route.empty() || (it.isInEye && !it.isShown);
    });
    std::ranges::stable_sort(images, {}, [&](const scene::SceneImage& it) {
        return std::pair(it.isIntermediate(), -it.brightness * imaging.objectOf(it).light.power);
    });
    QJsonArray list;
    for (const scene::SceneImage& image : images)
        list.append(QJsonObject{{u"of"_s, document.parts[image.part].id},
                                {u"foot"_s, scene::jsonOf(image.line.from)},
                                {u"tip"_s, scene::jsonOf(image.line.to)},
                                {u"virtual"_s, image.isVirtual},
                                {u"magnification"_s, image.magnification}});
    return list;
}

QJsonObject resultOf(const scene::Document& document, const scene::Measurement& measured) {
    const Scene& scene = measured.scene;
    const Trace& traced = measured.traced;
    const Ledger& ledger = traced.ledger();
    QJsonObject result{{u"emitted"_s, traced.emitted()},
                       {u"segments"_s, static_cast<qint64>(traced.size())},
                       {u"absorbed"_s, absorbedIn(scene, traced)},
                       {u"ledger"_s, QJsonObject{{u"absorbers"_s, ledger.absorbers},
                                                 {u"glass"_s, ledger.glass},
                                                 {u"mirrors"_s, ledger.mirrors},
                                                 {u"escaped"_s, ledger.escaped},
                                                 {u"cutoff"_s, ledger.cutoff}}}};
    if (!measured.readings.empty())
        result[u"detectors"] = jsonOfReadings(document, measured.readings);
    if (scene::has<scene::Object>(document))
        result[u"images"] = imagesOf(document);
    return result;
}

QJsonObject jsonOf(questions::Slip slip) {
    const bool isRight = slip == questions::Slip::None;
    return {{u"right"_s, isRight},
            {u"slip"_s, isRight ? QJsonValue() : QLatin1StringView(describe(slip).id)}};
}

QJsonObject checkDrawingIn(const QString& path, const scene::Document& document) {
    QStringList warnings;
    const questions::RayDrawing drawing = questions::readDrawing(files::readJson(path), warnings);
    printWarnings(warnings);
    const questions::DrawingTask task(document, {});
    const std::vector<questions::RayCheck> checks = checkRays(task, drawing.rays);
    QJsonArray rays;
    for (const questions::RayCheck& check : checks)
        rays.append(jsonOf(check.slip));
    QJsonObject result{{u"rays"_s, rays}};
    if (drawing.image)
        result[u"image"] = jsonOf(checkImage(task, *drawing.image, checks));
    return result;
}

QJsonObject benchmarkOf(const Scene& scene) {
    const Geometry geometry(scene);
    DisplayTrace traced;
    std::vector<qint64> nanoseconds;
    QElapsedTimer clock;
    for (clock.start(); clock.elapsed() < 2000;) {
        const qint64 start = clock.nsecsElapsed();
        trace(geometry, scene, traced);
        nanoseconds.push_back(std::max<qint64>(1, clock.nsecsElapsed() - start));
    }
    std::ranges::sort(nanoseconds);
    const auto median = static_cast<double>(nanoseconds[nanoseconds.size() / 2]);
    const auto segments = static_cast<double>(traced.size());
    return {{u"segments"_s, segments}, {u"segmentsPerSecond"_s, segments / median * 1e9}};
}

} // namespace

void traceCommand(QCommandLineParser& parser) {
    parser.addPositionalArgument(u"SCENE"_s, u"A scene file, or a link to a scene."_s);
    parser.addOptions(
        {{u"paths"_s, u"Also list every segment."_s},
         {u"irradiance"_s, u"Print the first detector's profile as CSV instead."_s},
         {u"check"_s, u"Judge the rays and the image in a drawing instead."_s, u"DRAWING"_s},
         {u"benchmark"_s, u"Time the display pass for two seconds instead."_s}});
    const QStringList words = parseArguments(parser, 2);
    const scene::LoadedScene loaded = sceneArgument(words);
    if (parser.isSet(u"check"_s))
        return printJson(checkDrawingIn(parser.value(u"check"_s), loaded.document));
    if (parser.isSet(u"benchmark"_s))
        return printJson(benchmarkOf(loaded.scene));

    // Ray Optics Simulation bins each ray whole, and its files are read as it reads them.
    const scene::Measurement measured(loaded.document, loaded.imported);
    if (measured.ranOut())
        printMessage(u"warning: the trace stopped at its budget of %1 segments; the rest is booked "
                     "as cutoff"_s.arg(measured.traced.size()));
    if (parser.isSet(u"irradiance"_s)) {
        if (measured.readings.empty())
            refuseMissingDetector(words[1]);
        printProfile(measured.readings.front());
    } else if (parser.isSet(u"paths"_s)) {
        printWithPaths(resultOf(loaded.document, measured), measured.traced);
    } else {
        printJson(resultOf(loaded.document, measured));
    }
}

} // namespace fanlight::cli
