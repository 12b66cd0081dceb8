#include "model/questions/drawing/ray_drawing.h"

#include "model/questions/slips.h"
#include "model/scene/fields.h"

#include <QJsonArray>

namespace fanlight::questions {
namespace {

constexpr std::array natureKeys{"kind", "way", "size"};
constexpr std::array natureNames{"real virtual", "upright inverted", "magnified same diminished"};

Polyline readPolyline(const files::JsonNode& node, int most) {
    Polyline points;
    for (const files::JsonNode& point : node.items(2, most))
        points.push_back(scene::readPoint(point));
    return points;
}

std::vector<Line> readLines(const files::JsonNode& list) {
    std::vector<Line> lines;
    for (const files::JsonNode& node : list.itemsIfAny(maxDrawnLines)) {
        const Polyline ends = readPolyline(node, 2);
        lines.push_back({ends[0], ends[1]});
    }
    return lines;
}

QJsonArray jsonOfPoints(const Polyline& points) {
    QJsonArray list;
    for (const Vec2 point : points)
        list.append(scene::jsonOf(point));
    return list;
}

} // namespace

std::array<QStringList, 3> listNatureWords() {
    return {{{tr("Real"), tr("Virtual")},
             {tr("Upright"), tr("Inverted")},
             {tr("Magnified"), tr("Same size"), tr("Diminished")}}};
}

ImageNature natureFrom(bool isVirtual, double magnification) {
    const double size = std::abs(magnification);
    return {isVirtual ? 1 : 0, magnification < 0 ? 1 : 0, size > 1.04 ? 0 : size < 0.96 ? 2 : 1};
}

QString natureText(const ImageNature& nature) {
    const std::array words = listNatureWords();
    return tr("%1, %2, %3")
        .arg(words[0].value(nature[0], u"?"_s), words[1].value(nature[1], u"?"_s).toLower(),
             words[2].value(nature[2], u"?"_s).toLower());
}

RayDrawing readDrawing(const files::JsonNode& node, QStringList& warnings) {
    node.noteUnknownKeys(files::words("rays dashes normals image kind way size"), warnings);
    RayDrawing drawing{.dashes = readLines(node["dashes"]), .normals = readLines(node["normals"])};
    for (const files::JsonNode& ray : node["rays"].items(0, maxDrawnLines))
        drawing.rays.push_back(readPolyline(ray, maxDrawnPoints));
    if (const files::JsonNode image = node["image"]; image.exists() && !image.isNull())
        drawing.image = {scene::readPoint(image["foot"]), scene::readPoint(image["tip"])};
    for (std::size_t i = 0; i < natureKeys.size(); ++i)
        drawing.nature.at(i) = node[natureKeys.at(i)].choiceOr(-1, files::words(natureNames.at(i)));
    return drawing;
}

QJsonObject jsonOf(const RayDrawing& drawing) {
    QJsonArray rays;
    for (const Polyline& ray : drawing.rays)
        rays.append(jsonOfPoints(ray));
    QJsonObject object{{u"rays"_s, rays}};
    for (const auto& [key, lines] :
         {std::pair(u"dashes"_s, &drawing.dashes), {u"normals"_s, &drawing.normals}}) {
        QJsonArray list;
        for (const Line& line : *lines)
            list.append(jsonOfPoints({line.from, line.to}));
        if (!list.isEmpty())
            object[key] = list;
    }
    if (drawing.image)
        object[u"image"] = QJsonObject{{u"foot"_s, scene::jsonOf(drawing.image->from)},
                                       {u"tip"_s, scene::jsonOf(drawing.image->to)}};
    for (std::size_t i = 0; i < natureKeys.size(); ++i)
        if (drawing.nature.at(i) >= 0)
            object[QLatin1StringView(natureKeys.at(i))] =
                files::words(natureNames.at(i)).at(drawing.nature.at(i));
    return object;
}

} // namespace fanlight::questions
