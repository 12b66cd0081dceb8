#include "app/files/scene_file.h"

#include "app/files/json_node.h"

using namespace Qt::StringLiterals;

namespace fanlight::files {
namespace {

using namespace optics;

constexpr int sceneVersion = 1;
constexpr double maxCoordinate = 1e6;
constexpr double minSize = 1e-6;
constexpr int maxObjects = 10'000;
constexpr int maxPoints = 20'000;
constexpr int maxRays = 1'000'000;
constexpr int maxDepth = 1'000'000;

QStringList words(const char* spaced) {
    return QString::fromLatin1(spaced).split(u' ');
}

class SceneReader {
public:
    LoadedScene read(const JsonNode& root) {
        static_cast<void>(root["format"].choice(words("fanlight-scene")));
        const JsonNode version = root["version"];
        if (version.whole(1, std::numeric_limits<int>::max()) > sceneVersion)
            version.refuse(u"the file is from a newer Fanlight; this one reads scenes up to "
                           "version %1"_s.arg(sceneVersion));
        allowKeys(root, "format version bounds limits polarisation objects");
        readBounds(root["bounds"]);
        if (const JsonNode limits = root["limits"]; limits.exists())
            readLimits(limits);
        m_scene.polarisation = static_cast<PolarisationModel>(
            root["polarisation"].choiceOr(0, words("averaged tracked")));
        for (const JsonNode& object : root["objects"].items(0, maxObjects))
            readObject(object);
        return {std::move(m_scene), m_warnings};
    }

private:
    void allowKeys(const JsonNode& node, const char* keys) {
        node.noteUnknownKeys(words(keys), m_warnings);
    }

    static Vec2 point(const JsonNode& node) {
        const std::vector<JsonNode> pair = node.items(2, 2);
        return {pair[0].number(-maxCoordinate, maxCoordinate),
                pair[1].number(-maxCoordinate, maxCoordinate)};
    }

    void readBounds(const JsonNode& node) {
        allowKeys(node, "min max edge reflectance");
        m_scene.bounds = {{point(node["min"]), point(node["max"])},
                          static_cast<Edge>(node["edge"].choiceOr(0, words("open mirror wrap"))),
                          node["reflectance"].numberOr(wallReflectance, 0, 1)};
        const Vec2 size = m_scene.bounds.box.size();
        if (size.x < minSize || size.y < minSize)
            node["max"].refuse(u"must be above and to the right of min"_s);
    }

    void readLimits(const JsonNode& node) {
        allowKeys(node, "maxDepth minPower");
        Limits& limits = m_scene.limits;
        limits.maxDepth = node["maxDepth"].wholeOr(limits.maxDepth, 0, maxDepth);
        limits.minPower = node["minPower"].numberOr(limits.minPower, 0, 1);
    }

    void readObject(const JsonNode& node) {
        switch (node["type"].choice(words("laser glass mirror absorber"))) {
        case 0: m_scene.lasers.push_back(laser(node)); break;
        case 1:
            allowKeys(node, "type id points center radius material");
            m_scene.bodies.emplace_back(Glass{shape(node, 3), material(node["material"])});
            break;
        case 2:
            allowKeys(node, "type id points reflectance");
            m_scene.bodies.emplace_back(
                Mirror{outline(node["points"], 2, 2), node["reflectance"].numberOr(1, 0, 1)});
            break;
        default:
            allowKeys(node, "type id points center radius");
            m_scene.bodies.emplace_back(Absorber{
                shape(node, 2), node["id"].exists() ? node["id"].text().toStdString() : ""});
        }
    }

    Laser laser(const JsonNode& node) {
        allowKeys(node, "type id at angle power wavelength rays waist polarisation");
        Laser laser{.at = point(node["at"]),
                    .angle = radians(node["angle"].number(-1e6, 1e6)),
                    .power = node["power"].numberOr(1, 0, 1e6)};
        if (!m_scene.bounds.box.contains(laser.at))
            node["at"].refuse(u"lies outside the scene's bounds"_s);
        if (node["wavelength"].exists())
            laser.wavelength = node["wavelength"].number(shortestWavelength, longestWavelength);
        laser.rays = node["rays"].wholeOr(laser.wavelength ? 1 : usualWhiteRays, 1, maxRays);
        if ((m_rays += laser.rays) > maxRays)
            node["rays"].refuse(u"takes the scene past its limit of %1 rays"_s.arg(maxRays));
        laser.waist = node["waist"].numberOr(0, 0, maxCoordinate);
        laser.polarisation =
            static_cast<Polarisation>(node["polarisation"].choiceOr(0, words("none s p")));
        if (laser.polarisation != Polarisation::None &&
            m_scene.polarisation == PolarisationModel::Averaged)
            m_warnings.append(node["polarisation"].located(
                u"has no effect unless the scene's polarisation is tracked"_s));
        return laser;
    }

    Shape shape(const JsonNode& node, int leastPoints) {
        const bool round = node["center"].exists() || node["radius"].exists();
        if (round == node["points"].exists())
            node.refuse(u"needs either points, or a center and a radius"_s);
        if (round)
            return Circle{point(node["center"]), node["radius"].number(minSize, maxCoordinate)};
        return outline(node["points"], leastPoints, maxPoints);
    }

    Shape outline(const JsonNode& node, int least, int most) {
        Polygon polygon;
        for (const JsonNode& item : node.items(least, most))
            polygon.points.push_back(point(item));
        if ((m_points += std::ssize(polygon.points)) > maxPoints)
            node.refuse(u"takes the scene past its limit of %1 points"_s.arg(maxPoints));
        if (polygon.points.size() == 2) {
            if (distance(polygon.points[0], polygon.points[1]) < minSize)
                node.refuse(u"the two points are the same"_s);
            return polygon.side(0);
        }
        if (crossesItself(polygon))
            node.refuse(u"the outline crosses or touches itself"_s);
        if (std::abs(signedArea(polygon)) < minSize * minSize)
            node.refuse(u"the outline encloses no area"_s);
        return polygon;
    }

    Material material(const JsonNode& node) {
        if (node.isText() || !node.exists()) {
            QStringList names;
            for (const NamedMaterial& known : realMaterials())
                names.append(QString::fromStdString(std::string(known.name)));
            return realMaterials()[node.choice(names)].material;
        }
        allowKeys(node, "n dispersion absorption");
        const Material material{
            Cauchy{node["n"].number(minIndex, 100), node["dispersion"].numberOr(0, -10, 10)},
            node["absorption"].numberOr(0, 0, 1e6)};
        for (const double wavelength : {shortestWavelength, longestWavelength})
            if (material.indexAt(wavelength) < minIndex)
                node["dispersion"].refuse(
                    u"takes the index below %1 at %2 nm"_s.arg(minIndex).arg(wavelength));
        return material;
    }

    static constexpr double minIndex = 0.1;
    static constexpr double shortestWavelength = 360;
    static constexpr double longestWavelength = 830;

    Scene m_scene;
    QStringList m_warnings;
    std::ptrdiff_t m_rays = 0;
    std::ptrdiff_t m_points = 0;
};

} // namespace

LoadedScene parseScene(const QByteArray& bytes, const QString& source) {
    return SceneReader().read(JsonNode::parse(bytes, source));
}

} // namespace fanlight::files
