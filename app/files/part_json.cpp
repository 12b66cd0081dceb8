#include "app/files/part_json.h"

#include "app/lab/document.h"

using namespace Qt::StringLiterals;

namespace fanlight::files {
namespace {

using namespace lab;
using chapters::Control;

constexpr std::array materialFields{Field::Index, Field::Dispersion, Field::Absorption};

bool isInMaterial(Field field) {
    return std::ranges::count(materialFields, field) > 0;
}

const QStringList& typeWords() {
    static const QStringList all = [] {
        QStringList types;
        for (int kind = 0; kind < static_cast<int>(Kind::Count); ++kind)
            types.append(specOf(static_cast<Kind>(kind)).type);
        return types;
    }();
    return all;
}

void readField(const JsonNode& owner, Field field, bool needed, Part& part) {
    const FieldSpec& spec = specOf(field);
    const chapters::Parameter& range = spec.parameter;
    const JsonNode node = owner[qPrintable(range.id)];
    if (!needed && !node.exists())
        return;
    if (range.control == Control::Switch)
        part[field] = node.flagOr(false) ? 1 : 0;
    else if (range.control == Control::Choice)
        part[field] = node.choice(spec.words);
    else if (range.counts())
        part[field] = node.whole(static_cast<int>(range.min), static_cast<int>(range.max));
    else
        part[field] = node.number(range.min, range.max);
}

void readMaterial(const JsonNode& owner, Part& part, QStringList& warnings) {
    const JsonNode node = owner["material"];
    if (node.isText() || !node.exists()) {
        readField(owner, Field::Material, true, part);
        return;
    }
    node.noteUnknownKeys(words("n dispersion absorption"), warnings);
    part[Field::Material] = ownMaterial();
    for (const Field field : materialFields)
        readField(node, field, field == Field::Index, part);
}

/// Returns the keys that it reads.
QStringList readPlace(const JsonNode& node, Part& part) {
    const Form form = specOf(part.kind).form;
    if (form == Form::Placed) {
        part.at = readPoint(node["at"]);
        const bool aimed = part.isSource() && part.kind != Kind::Point;
        part.angle = aimed || node["angle"].exists() ? node["angle"].number(-1e6, 1e6) : 0;
        return words("at angle");
    }
    const bool encloses = form == Form::Region || form == Form::Any;
    if (encloses) {
        const bool round = node["center"].exists() || node["radius"].exists();
        if (round == node["points"].exists())
            node.refuse(tr("needs either points, or a center and a radius"));
        if (round) {
            part.at = readPoint(node["center"]);
            return words("center");
        }
    }
    const bool curved = form == Form::Region && node["bulges"].exists();
    for (const JsonNode& point : node["points"].items(form == Form::Region && !curved ? 3 : 2,
                                                      form == Form::Segment ? 2 : maxPoints))
        part.points.push_back(readPoint(point));
    if (!curved)
        return words("points");
    const chapters::Parameter& range = specOf(Field::Bulge).parameter;
    for (const JsonNode& bulge :
         node["bulges"].items(std::ssize(part.points), std::ssize(part.points)))
        part.bulges.push_back(bulge.number(range.min, range.max));
    return words("points bulges");
}

QJsonValue jsonOf(const Part& part, Field field) {
    const FieldSpec& spec = specOf(field);
    if (field == Field::Material && part.whole(field) == ownMaterial()) {
        QJsonObject material;
        for (const Field each : materialFields)
            material[specOf(each).parameter.id] = part[each];
        return material;
    }
    if (spec.parameter.control == Control::Switch)
        return part[field] != 0;
    return spec.words.isEmpty() ? QJsonValue(part[field]) : spec.words[part.whole(field)];
}

} // namespace

Vec2 readPoint(const JsonNode& node) {
    const std::vector<JsonNode> pair = node.items(2, 2);
    return {pair[0].number(-maxCoordinate, maxCoordinate),
            pair[1].number(-maxCoordinate, maxCoordinate)};
}

QJsonArray jsonOf(Vec2 point) {
    return {point.x, point.y};
}

Part readPart(const JsonNode& node, QStringList& warnings) {
    Part part(static_cast<Kind>(node["type"].choice(typeWords())));
    QStringList known = words("type id") + readPlace(node, part);
    part.id = node["id"].textOr({}, maxTextLength);
    if (part.kind == Kind::Label) {
        part.text = node["text"].text();
        known.append(u"text"_s);
    }
    if (part.kind == Kind::Laser && node["wavelength"].exists())
        part[Field::LaserRays] = 1;
    for (const Field field : part.fields()) {
        if (isInMaterial(field))
            continue;
        known.append(specOf(field).parameter.id);
        if (field == Field::Material)
            readMaterial(node, part, warnings);
        else
            readField(node, field, field == Field::Radius || field == Field::FocalLength, part);
    }
    node.noteUnknownKeys(known, warnings);
    return part;
}

QJsonObject jsonOf(const Part& part) {
    QJsonObject object{{u"type"_s, specOf(part.kind).type}};
    if (part.isRound()) {
        object[u"center"] = jsonOf(part.at);
    } else if (part.points.empty()) {
        object[u"at"] = jsonOf(part.at);
        object[u"angle"] = part.angle;
    } else {
        QJsonArray points;
        for (const Vec2 point : part.points)
            points.append(jsonOf(point));
        object[u"points"] = points;
    }
    if (!part.bulges.empty()) {
        QJsonArray bulges;
        std::ranges::for_each(part.bulges, [&](double bulge) { bulges.append(bulge); });
        object[u"bulges"] = bulges;
    }
    if (!part.id.isEmpty())
        object[u"id"] = part.id;
    if (part.kind == Kind::Label)
        object[u"text"] = part.text;
    for (const Field field : part.fields())
        if (!isInMaterial(field) && (field != Field::Wavelength || part[field] > 0))
            object[specOf(field).parameter.id] = jsonOf(part, field);
    return object;
}

} // namespace fanlight::files
