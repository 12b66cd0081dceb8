#pragma once

#include "model/scene/ray_optics/objects.h"
#include <QJsonObject>

namespace fanlight::scene {

/// What the readers of their objects share. It remembers which keys were asked for.
class ObjectKeys {
public:
    ObjectKeys(const files::JsonNode& node, const RayOpticsSettings& settings,
               QStringList& warnings)
        : m_node(node), m_settings(settings), m_warnings(warnings) {}

    /// Calls the member of `reader` that is listed for the object's type, if there is one.
    template <class Reader>
    static std::optional<std::vector<Element>>
    readBy(Reader reader, const std::map<QString, void (Reader::*)()>& readers) {
        const auto found = readers.find(reader.key("type").text().trimmed().toLower());
        if (found == readers.end())
            return std::nullopt;
        // It ignores an outline that was never finished.
        if (reader.key("notDone").flagOr(false))
            return std::vector<Element>();
        (reader.*found->second)();
        reader.noteKeysBeyond(reader.m_node, reader.m_known);
        return std::move(reader.m_parts);
    }

protected:
    files::JsonNode key(const char* name) {
        m_known.append(QLatin1StringView(name));
        return m_node[name];
    }
    void noteKeysBeyond(const files::JsonNode& node, const QStringList& known) {
        if (m_settings.notesUnknownKeys)
            node.noteUnknownKeys(known, m_warnings);
    }
    Vec2 point(const char* name) { return readRayOpticsPoint(key(name)); }
    Vec2 ownPoint() {
        m_known << files::words("x y");
        return readRayOpticsPoint(m_node);
    }
    void add(Element element) { m_parts.push_back(std::move(element)); }
    Pose aimed() {
        if (point("p1") == point("p2"))
            m_node.refuse(scene::tr("its two points are the same"));
        return {.at = point("p1"), .angle = degrees(angleOf(point("p2") - point("p1")))};
    }
    Span span() { return {.ends = {point("p1"), point("p2")}}; }
    Contour line(const char* from, const char* to) {
        return Contour::through({point(from), point(to)});
    }
    Contour disc() { return {.disc = {point("p1"), distance(point("p1"), point("p2"))}}; }

    CurvedSpan arc() { return {span(), arcThrough(point("p1"), point("p3"), point("p2")).bulge}; }
    double wavelength() {
        return key("wavelength").numberOr(540, wavelengthRange.min, wavelengthRange.max);
    }

    Band band() {
        m_known << files::words("wavelength bandwidth invert");
        if (!key("filter").flagOr(false) || !m_settings.colours)
            return {};
        return {wavelength(), key("bandwidth").numberOr(10, 0, 1000), key("invert").flagOr(false)};
    }

    /// Their index is for an infinite wavelength, and ours is for the sodium D line.
    Material material() {
        const files::JsonNode cauchyB = key("cauchyB");
        const double dispersion = m_settings.colours ? cauchyB.numberOr(0.004, -10, 10) : 0;
        const double index = key("refIndex").numberOr(1.5, -100, 100);
        const double sign = index < 0 ? -1 : 1;
        return {.measured = nullptr,
                .index = sign * (index + dispersion / (0.5893 * 0.5893)),
                .dispersion = sign * dispersion,
                .reflects = key("partialReflect").flagOr(true),
                .isNegative = index < 0};
    }

    Contour path() {
        const std::vector<files::JsonNode> nodes = key("path").items(2, maxPoints);
        const auto at = [&](std::size_t i) { return readRayOpticsPoint(nodes[i % nodes.size()]); };
        const auto isOnArc = [&](std::size_t i) {
            return nodes[i % nodes.size()]["arc"].flagOr(false);
        };
        Contour outline;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (isOnArc(i) && isOnArc(i + 1))
                nodes[i].refuse(scene::tr("two points in a row are both on arcs"));
            if (isOnArc(i))
                continue;
            outline.points.push_back(at(i));
            outline.bulges.push_back(isOnArc(i + 1) ? arcThrough(at(i), at(i + 1), at(i + 2)).bulge
                                                    : 0);
        }
        if (outline.points.size() < 2)
            key("path").refuse(scene::tr("has only one corner"));
        return outline;
    }

    const files::JsonNode& m_node;
    const RayOpticsSettings& m_settings;
    QStringList& m_warnings;
    QStringList m_known = files::words("name locked lineStyle");
    std::vector<Element> m_parts;
};

/// The object's own spelling of a key, which may differ in its letter case.
[[nodiscard]] inline QString keyIn(const QJsonObject& object, const QString& name) {
    if (!object.contains(name))
        for (auto member = object.begin(); member != object.end(); ++member)
            if (member.key().trimmed().compare(name, Qt::CaseInsensitive) == 0)
                return member.key();
    return name;
}

// Each reads its own types, and returns nothing for any other.
std::optional<std::vector<Element>> readRayOpticsSource(const ObjectKeys& object);
std::optional<std::vector<Element>> readRayOpticsCurve(const ObjectKeys& object);

} // namespace fanlight::scene
