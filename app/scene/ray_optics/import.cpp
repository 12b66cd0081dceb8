#include "app/scene/ray_optics/import.h"

#include "app/files/text_length.h"
#include "app/scene/faults.h"
#include "app/scene/measurement.h"
#include "app/scene/ray_optics/objects.h"

using namespace Qt::StringLiterals;

namespace fanlight::scene {
namespace {

using namespace files;
using namespace optics;

void frameBy(const JsonNode& cropBox, Document& document, QStringList& warnings) {
    cropBox.noteUnknownKeys(words("type p1 p2 p3 p4 width format rayCountLimit transparent"),
                            warnings);
    const Vec2 corner = readRayOpticsPoint(cropBox["p1"]);
    const Box box = Box{corner, corner}.including(readRayOpticsPoint(cropBox["p4"]));
    if (!document.view && std::min(box.size().x, box.size().y) >= minSize)
        document.view = box;
}

QString whyUnknown(const QString& type) {
    if (type.compare(u"ModuleObj", Qt::CaseInsensitive) == 0)
        return tr("Fanlight does not read modules, or the sources and parts in them");
    for (const QString& sign : words("Custom Param Grin"))
        if (type.contains(sign, Qt::CaseInsensitive))
            return tr("Fanlight does not read equations");
    return tr("Fanlight has nothing like it");
}

void addObject(const JsonNode& node, const RayOpticsSettings& settings, Tally& tally,
               Document& document, QStringList& warnings) {
    const QString type = node["type"].text().trimmed();
    if (type.compare(u"Handle", Qt::CaseInsensitive) == 0)
        return;
    const auto leaveOut = [&](const QString& why) {
        warnings.append(
            tr("%1, so this %2 is left out").arg(why, files::firstCharacters(type, 60)));
    };
    std::optional<std::vector<Element>> parts;
    try {
        if (type.compare(u"CropBox", Qt::CaseInsensitive) == 0)
            return frameBy(node, document, warnings);
        parts = readRayOpticsObject(node, settings, warnings);
    } catch (const InputError& error) {
        return leaveOut(error.message());
    }
    if (!parts)
        return leaveOut(node.located(whyUnknown(type)));
    for (const Element& part : *parts) {
        if (const auto excess = tally.add(part))
            node.refuse(excess->cause);
        if (const auto fault = part.fault())
            leaveOut(node.located(fault->cause));
        else
            document.parts.push_back(part);
    }
}

/// No limit is infinity there, which JSON writes as null.
std::optional<int> depthLimitIn(const JsonNode& node) {
    if (!node.exists() || node.isNull())
        return std::nullopt;
    return static_cast<int>(std::min<double>(node.number(0, 1e300), maxDepth));
}

/// There, a ray of power 1 is a solid line one unit wide, and rays are followed to a millionth.
void suitSources(Document& document) {
    const double pixelsPerUnit = 800 / framingOf(document).size().x;
    document.display.brightness = 0.035 * std::clamp(pixelsPerUnit, 0.4, 1.5);
    const Scene traced = sceneOf(document);
    double strongestRay = 1e-3;
    for (const optics::Laser& ray : traced.lasers)
        strongestRay = std::max(strongestRay, ray.power);
    // There a very dense beam only saturates. Here it would dazzle.
    double density = 1;
    for (const Lamp& lamp : traced.lamps) {
        strongestRay = std::max(strongestRay, lamp.power / lamp.places / lamp.directions);
        density += lamp.width > 0 ? lamp.power / lamp.width / 10 : 0;
    }
    document.limits.minPower = 1e-6 / strongestRay;
    document.display.brightness =
        std::max(document.display.brightness / std::pow(density, 0.7), dimmest);
}

/// A lens of many elements has millions of faint ghosts. Giving up the faintest loses less light
/// than running into the budget would.
void suitBudget(Document& document) {
    Scene sample = sceneOf(document);
    const Geometry geometry(sample);
    double rays = 0;
    double sampled = 0;
    for (Lamp& lamp : sample.lamps) {
        rays += static_cast<double>(lamp.places) * lamp.directions;
        lamp = thinned(lamp, 1 + lamp.places * lamp.directions / 16);
        sampled += lamp.places * lamp.directions;
    }
    sample.limits.maxSegments =
        static_cast<std::size_t>(0.8 * measuringBudget * (sampled + 1) / (rays + 1));
    Trace traced;
    for (double& least = sample.limits.minPower; least < 1e-3; least = std::min(3 * least, 1e-3)) {
        trace(geometry, sample, traced);
        if (traced.size() < sample.limits.maxSegments)
            break;
    }
    document.limits.minPower = sample.limits.minPower;
}

} // namespace

Document readRayOptics(const JsonNode& file, QStringList& warnings) {
    // It saves whatever was typed into a field as text.
    const JsonNode root = file.withQuotedNumbers();
    if (root["version"].wholeOr(0, 0, std::numeric_limits<int>::max()) != 5)
        root["version"].refuse(
            tr("Fanlight reads version 5 of Ray Optics Simulation's format. An older "
               "file will be of that version once it has been saved there again"));
    root.noteUnknownKeys(
        words("version name objs modules mode rayModeDensity imageModeDensity lengthScale "
              "simulateColors colorMode maxRayDepth width height origin scale observer "
              "showGrid snapToGrid gridSize lockObjs randomSeed symbolicBodyMerging "
              "showRayArrows theme"),
        warnings);
    const QStringList modes = words("rays extended images observer");
    const int mode = root["mode"].choiceOr(0, modes);
    const JsonNode colourMode = root["colorMode"];
    const RayOpticsSettings settings{
        .density = mode > 1 ? root["imageModeDensity"].numberOr(1, 1e-6, 1e12)
                            : root["rayModeDensity"].numberOr(0.1, 1e-6, 1e12),
        .lengthScale = root["lengthScale"].numberOr(1, 1e-6, 1e6),
        .colours = root["simulateColors"].flagOr(false),
        .capsRays = !colourMode.isText() ||
                    colourMode.text().trimmed().compare(u"default", Qt::CaseInsensitive) == 0};
    const std::optional<int> depthLimit = depthLimitIn(root["maxRayDepth"]);
    Document document = emptyBench();
    document.title = readAppearance(QString(), warnings, [&](const QString& usual) {
        return root["name"].textOr(usual, maxTextLength);
    });
    document.overlap = Overlap::Multiply;
    document.limits.maxDepth = depthLimit.value_or(10'000);
    document.display.arrows = readAppearance(
        false, warnings, [&](bool usual) { return root["showRayArrows"].flagOr(usual); });
    document.display.extended = mode == 1;
    if (mode > 1)
        warnings.append(
            root["mode"].located(tr("the \"%1\" view is shown as plain rays").arg(modes[mode])));

    Tally tally;
    for (const JsonNode& node : root["objs"].items(0, maxParts))
        addObject(node, settings, tally, document, warnings);
    if (const auto fault = findSelfIntersection(document))
        root["objs"].refuse(fault->cause);
    // There, crossing a detector is one of a ray's interactions.
    if (depthLimit && hasDetector(document))
        document.limits.maxDepth = std::max(0, document.limits.maxDepth - 1);
    suitSources(document);
    suitBudget(document);
    return document;
}

} // namespace fanlight::scene
