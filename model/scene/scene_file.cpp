#include "model/scene/scene_file.h"

#include "model/files/storage.h"
#include "model/scene/components/expansion.h"
#include "model/scene/faults.h"
#include "model/scene/open_space.h"

#include <QJsonDocument>

namespace fanlight::scene {
namespace {

using namespace optics;
using namespace files;

constexpr auto edges = "open mirror wrap";
constexpr auto polarisations = "averaged tracked";
constexpr auto overlaps = "later multiply";
constexpr auto looks = "glow diagram";
constexpr auto signs = "real-is-positive cartesian";
constexpr auto waveFields = "s p";
constexpr auto waveLooks = "crests brightness";
constexpr auto units = "nm um mm cm m";

Box readBox(const JsonNode& node) {
    const Box box{readPoint(node["min"]), readPoint(node["max"])};
    if (box.size().x < minSize || box.size().y < minSize)
        node["max"].refuse(tr("must be above and to the right of min"));
    return box;
}

QJsonObject jsonOf(const Box& box) {
    return {{u"min"_s, scene::jsonOf(box.min)}, {u"max"_s, scene::jsonOf(box.max)}};
}

template <class Enum>
QString wordFor(Enum value, const char* spaced) {
    return words(spaced).at(static_cast<int>(value));
}

void readOptions(const JsonNode& root, Document& document, QStringList& warnings) {
    if (const JsonNode node = root["bounds"]; node.exists()) {
        node.noteUnknownKeys(words("min max edge reflectance"), warnings);
        document.bounds = {readBox(node), static_cast<Edge>(node["edge"].choiceOr(0, words(edges))),
                           node["reflectance"].numberOr(wallReflectance, 0, 1)};
    }
    if (const JsonNode node = root["limits"]; node.exists()) {
        node.noteUnknownKeys(words("maxDepth minPower"), warnings);
        Limits& limits = document.limits;
        document.hasOwnLimits = true;
        limits.maxDepth = node["maxDepth"].wholeOr(limits.maxDepth, 0, maxDepth);
        limits.minPower = node["minPower"].numberOr(limits.minPower, 0, 1);
    }
    if (const JsonNode node = root["view"]; node.exists()) {
        node.noteUnknownKeys(words("min max"), warnings);
        document.view = readBox(node);
    }
    if (const JsonNode node = root["display"]; node.exists()) {
        node.noteUnknownKeys(
            words("look arrows normals extended brightness angles signs pointImages"), warnings);
        document.display = {node["look"].choiceOr(0, words(looks)) == 1,
                            node["arrows"].flagOr(false),
                            node["normals"].flagOr(false),
                            node["extended"].flagOr(false),
                            node["brightness"].numberOr(1, dimmest, brightest),
                            node["angles"].flagOr(false),
                            static_cast<Signs>(node["signs"].choiceOr(0, words(signs))),
                            node["pointImages"].flagOr(false)};
    }
    if (const JsonNode node = root["waves"]; node.exists()) {
        node.noteUnknownKeys(words("on stretch field look rays"), warnings);
        document.waves = {node["on"].flagOr(true), node["stretch"].numberOr(1, 1, maxStretch),
                          node["field"].choiceOr(0, words(waveFields)) == 1,
                          node["look"].choiceOr(0, words(waveLooks)) == 1,
                          node["rays"].flagOr(false)};
    }
    if (const JsonNode node = root["unit"]; node.exists()) {
        document.unit = model::lengthUnitNamed(node.isText() ? node.text().trimmed() : QString());
        if (!document.unit)
            document.unit = static_cast<model::LengthUnit>(node.choice(words(units)));
    }
    document.polarisation =
        static_cast<PolarisationModel>(root["polarisation"].choiceOr(0, words(polarisations)));
    document.overlap = static_cast<Overlap>(root["overlap"].choiceOr(0, words(overlaps)));
}

} // namespace

Document readScene(const JsonNode& root, QStringList& warnings) {
    const int version = root.checkFormat("fanlight-scene", sceneVersion);
    root.noteUnknownKeys(words("format version title note unit bounds limits polarisation overlap "
                               "view display waves parameters objects"),
                         warnings);
    Document document{.title = root["title"].textOr({}, maxTextLength),
                      .note = root["note"].textOr({}, maxTextLength)};
    readOptions(root, document, warnings);
    Fields named{.source = root};
    describeParameters(named, document.parameters, ParameterView::Ranges);
    warnings += named.warnings;
    if (const QString fault = faultInParameters(document.parameters); !fault.isEmpty())
        root["parameters"].refuse(fault);
    const Scope scope = makeScope(document.parameters);
    Tally tally;
    std::map<int, Uid> groups;
    for (const JsonNode& node : root["objects"].items(0, maxParts)) {
        Element& part = document.parts.emplace_back(
            readElement(node, warnings, version > 1 ? &scope : nullptr));
        if (const JsonNode group = node["group"]; group.exists())
            part.group = groups.try_emplace(group.whole(1, maxParts), newUid()).first->second;
        std::optional<Fault> fault = tally.add(part);
        if (!fault)
            fault = findFault(part, document.bounds);
        if (fault)
            (*fault->key != 0 ? node[fault->key] : node).refuse(fault->cause);
        if (const auto* component = part.as<Component>())
            for (const QString& warning : component->expansion().warnings)
                warnings.append(node.located(warning));
    }
    if (const auto fault = findSelfIntersection(document))
        root["objects"].refuse(fault->cause);
    if (const std::vector<int> thin = scene::tooThinParts(document); !thin.empty()) {
        const auto nodes = root["objects"].items(0, maxParts);
        for (const int part : thin)
            warnings.append(nodes[part].located(
                tr("is too thin for a scene that reaches this far, and light may miss it")));
    }
    warnings += unmeasuredIndicesIn(document);
    return document;
}

QJsonObject jsonOf(const Document& document) {
    QJsonArray objects;
    const Display& display = document.display;
    std::map<Uid, int> groups;
    for (const Element& part : document.parts) {
        QJsonObject object = jsonOf(part);
        if (part.group)
            object[u"group"] = groups.try_emplace(*part.group, groups.size() + 1).first->second;
        objects.append(object);
    }
    QJsonObject shown{{u"look"_s, wordFor(display.diagram, looks)},
                      {u"arrows"_s, display.arrows},
                      {u"normals"_s, display.normals},
                      {u"extended"_s, display.extended},
                      {u"brightness"_s, display.brightness},
                      {u"angles"_s, display.angles},
                      {u"signs"_s, wordFor(display.signs, signs)},
                      {u"pointImages"_s, display.pointImages}};
    QJsonObject root{{u"format"_s, u"fanlight-scene"_s},
                     {u"version"_s, sceneVersion},
                     {u"title"_s, document.title},
                     {u"note"_s, document.note},
                     {u"polarisation"_s, wordFor(document.polarisation, polarisations)},
                     {u"overlap"_s, wordFor(document.overlap, overlaps)},
                     {u"display"_s, shown},
                     {u"objects"_s, objects}};
    if (document.hasOwnLimits)
        root[u"limits"] = QJsonObject{{u"maxDepth"_s, document.limits.maxDepth},
                                      {u"minPower"_s, document.limits.minPower}};
    if (const WaveView& waves = document.waves; waves != WaveView{})
        root[u"waves"] = QJsonObject{{u"on"_s, waves.on},
                                     {u"stretch"_s, waves.stretch},
                                     {u"field"_s, wordFor(waves.isP, waveFields)},
                                     {u"look"_s, wordFor(waves.averaged, waveLooks)},
                                     {u"rays"_s, waves.rays}};
    std::vector<NamedValue> parameters = document.parameters;
    Fields named{.saved = root};
    describeParameters(named, parameters, ParameterView::Ranges);
    root = named.saved.value();
    if (document.unit)
        root[u"unit"] = wordFor(*document.unit, units);
    if (document.view)
        root[u"view"] = jsonOf(*document.view);
    if (document.bounds) {
        QJsonObject bounds = jsonOf(document.bounds->box);
        bounds[u"edge"] = wordFor(document.bounds->edge, edges);
        bounds[u"reflectance"] = document.bounds->reflectance;
        root[u"bounds"] = bounds;
    }
    return root;
}

QByteArray writeScene(const Document& document) {
    return QJsonDocument(jsonOf(document)).toJson();
}

} // namespace fanlight::scene
