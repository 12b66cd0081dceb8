#include "model/import/ray_optics_file.h"

#include "model/import/ray_optics_observer.h"
#include "model/import/ray_optics_version_2.h"
#include "model/scene/components/unpacking.h"
#include "model/scene/faults.h"
#include "model/scene/measurement.h"
#include "model/scene/ray_optics/modules.h"
#include "model/scene/ray_optics/objects.h"

namespace fanlight::scene {
namespace {

using namespace files;
using namespace optics;

void frameBy(const JsonNode& cropBox, Document& document, QStringList& warnings) {
    const Box box = readAppearance(Box{}, warnings, [&](const Box&) {
        const Vec2 corner = readRayOpticsPoint(cropBox["p1"]);
        return Box{corner, corner}.including(readRayOpticsPoint(cropBox["p4"]));
    });
    if (!document.view && std::min(box.size().x, box.size().y) >= minSize)
        document.view = box;
}

/// Returns the component, or its parts if it cannot hold them all.
std::vector<Element> readModule(const JsonNode& node, const JsonNode& modules,
                                const RayOpticsSettings& settings, int seed,
                                QStringList& warnings) {
    std::optional<Component> component;
    try {
        component = componentOfModule(node, modules, settings, seed);
    } catch (const InputError& error) {
        warnings.append(leftOutText(error.message(), node));
        return {};
    }
    node.noteUnknownKeys(words("type name locked module points params"), warnings);
    const Expansion& expansion = component->expansion();
    if (expansion.isPastLimit)
        node.refuse(expansion.problem);
    for (const QString& warning : expansion.warnings)
        warnings.append(node.located(warning));
    const auto misfit = std::ranges::find_if_not(expansion.parts, fitsInComponent);
    if (misfit == expansion.parts.end())
        return {*component};
    warnings.append(node.located(
        scene::tr("%1 cannot be in a component, so this module has become a group with no sliders")
            .arg(misfit->title())));
    return unpackParts(*component);
}

void addObjects(const JsonNode& root, const RayOpticsSettings& settings, Document& document,
                QStringList& warnings) {
    Tally tally;
    for (int index = 0; const JsonNode& node : root["objs"].items(0, maxParts)) {
        const QString type = node["type"].text().trimmed().toLower();
        if (type == u"cropbox")
            frameBy(node, document, warnings);
        for (const Element& part :
             type == u"moduleobj" ? readModule(node, root["modules"], settings, index++, warnings)
                                  : readOrLeaveOut(node, settings, warnings)) {
            if (const auto excess = tally.add(part))
                node.refuse(excess->cause);
            if (const auto fault = part.fault())
                warnings.append(leftOutText(node.located(fault->cause), node));
            else
                document.parts.push_back(part);
        }
    }
    if (const auto fault = findSelfIntersection(document))
        root["objs"].refuse(fault->cause);
}

/// A source shines out of a round absorber here, and not there. A polygon holds its light in.
void sealBlockers(Document& document) {
    const Scene lit = buildOpticalForm(document).scene;
    for (Element& part : document.parts) {
        auto* blocker = std::get_if<scene::Absorber>(&part.kind);
        if (blocker == nullptr || !blocker->isDisc())
            continue;
        const Circle disc = blocker->disc;
        const auto isInside = [&](const optics::Laser& it) {
            return distance(it.at, disc.centre) < disc.radius;
        };
        const auto reachesIn = [&](const Lamp& it) {
            const Vec2 half = leftOf(directionAt(it.angle)) * (it.width / 2 + 1e-9);
            return distanceTo(Line{it.at - half, it.at + half}, disc.centre) < disc.radius;
        };
        if (std::ranges::any_of(lit.lasers, isInside) || std::ranges::any_of(lit.lamps, reachesIn))
            *blocker = {Contour::through(outlineOf(disc, 1e-3 * disc.radius).points)};
    }
}

void addObserver(const JsonNode& observer, Document& document, QStringList& warnings) {
    if (!observer.exists() || observer.isNull())
        return;
    const Element eye = eyeForObserver(
        {readRayOpticsPoint(observer["c"]), observer["r"].numberOr(20, 1e-3, 1e5)}, document);
    document.parts.push_back(eye);
    if (const auto fault = findFault(document))
        observer.refuse(fault->cause);
    if (hasDetector(document))
        warnings.append(observer.located(
            scene::tr("the observer has become an eye, which stops the light that enters it")));
}

/// No limit is infinity there, which JSON writes as null.
std::optional<int> depthLimitIn(const JsonNode& node) {
    if (!node.exists() || node.isNull())
        return std::nullopt;
    return static_cast<int>(std::min<double>(node.number(0, 1e300), maxDepth));
}

/// There, a ray of power 1 is a solid line one unit wide, and rays are followed to a millionth.
void suitSources(Document& document) {
    const double pixelsPerUnit = 800 / frameScene(document).size().x;
    document.display.brightness = 0.035 * std::clamp(pixelsPerUnit, 0.4, 1.5);
    const Scene traced = buildScene(document);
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
    // There, images are shown without the light. Here it is kept faint behind them.
    if (document.display.pointImages)
        document.display.brightness /= 40;
    document.display.brightness =
        std::max(document.display.brightness / std::pow(density, 0.7), dimmest);
}

/// A lens of many elements has millions of faint ghosts. Giving up the faintest loses less light
/// than running into the budget would.
void suitBudget(Document& document) {
    Scene sample = buildScene(document);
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
    const int version =
        file.withQuotedNumbers()["version"].wholeOr(1, 0, std::numeric_limits<int>::max());
    if (version > 5)
        file["version"].refuse(
            scene::tr("Fanlight reads Ray Optics Simulation's format up to version 5"));
    // It saves whatever was typed into a field as text.
    const JsonNode root =
        (version < 5 ? file.withValue(withVersion5Names(file.value().toObject())) : file)
            .withQuotedNumbers();
    if (version == 5)
        root.noteUnknownKeys(
            words("version name objs modules mode rayModeDensity imageModeDensity lengthScale "
                  "simulateColors colorMode maxRayDepth width height origin scale observer "
                  "showGrid snapToGrid gridSize lockObjs randomSeed symbolicBodyMerging "
                  "showRayArrows theme importedFromBeta redWavelength violetWavelength "
                  "backgroundImage"),
            warnings);
    if (root["backgroundImage"].isText())
        warnings.append(root["backgroundImage"].located(
            scene::tr("the picture is not in the file. Open it here to trace over it")));
    const QStringList modes = words("rays extended images observer");
    const int mode = root["mode"].choiceOr(0, modes);
    const JsonNode colourMode = root["colorMode"];
    const RayOpticsSettings settings{
        .density = mode > 1 ? root["imageModeDensity"].numberOr(1, 1e-6, 1e12)
                            : root["rayModeDensity"].numberOr(0.1, 1e-6, 1e12),
        .lengthScale = root["lengthScale"].numberOr(1, 1e-6, 1e6),
        .colours = root["simulateColors"].flagOr(false),
        .capsRays = !colourMode.isText() ||
                    colourMode.text().trimmed().compare(u"default", Qt::CaseInsensitive) == 0,
        .notesUnknownKeys = version == 5};
    const std::optional<int> depthLimit = depthLimitIn(root["maxRayDepth"]);
    Document document = emptyBench();
    document.title = readAppearance(QString(), warnings, [&](const QString& usual) {
        return root["name"].textOr(usual, maxTextLength);
    });
    document.overlap = Overlap::Multiply;
    document.hasOwnLimits = true;
    document.limits.maxDepth = depthLimit.value_or(10'000);
    document.display.arrows = readAppearance(
        false, warnings, [&](bool usual) { return root["showRayArrows"].flagOr(usual); });
    document.display.extended = mode == 1;
    document.display.pointImages = mode > 1;
    addObjects(root, settings, document, warnings);
    // There, crossing a detector is one of a ray's interactions.
    if (depthLimit && hasDetector(document))
        document.limits.maxDepth = std::max(0, document.limits.maxDepth - 1);
    sealBlockers(document);
    suitSources(document);
    suitBudget(document);
    if (mode == 3)
        addObserver(root["observer"], document, warnings);
    return document;
}

} // namespace fanlight::scene
