#include "app/files/ray_optics_objects.h"

#include "app/lab/document.h"

#include <QRegularExpression>

#include <numeric>

using namespace Qt::StringLiterals;

namespace fanlight::files {
namespace {

using namespace lab;
using namespace optics;

/// How closely a source's rays are spaced.
struct RayDensity {
    /// Their density is raised in steps of 1/500, each of which adds a ray to a full turn.
    RayDensity(double base, double raises)
        : value(base + raises / 500), step(360 / std::max(1.0, std::floor(500 * base) + raises)) {}

    double value;
    double step; ///< In degrees.
};

/// Reads one object, and remembers which of its keys were asked for.
class ObjectReader {
    Q_DECLARE_TR_FUNCTIONS(fanlight::files::ObjectReader)

public:
    ObjectReader(const JsonNode& node, const RayOpticsSettings& settings, QStringList& warnings)
        : m_node(node), m_settings(settings), m_warnings(warnings) {}

    std::optional<std::vector<Part>> read() {
        static const std::map<QString, void (ObjectReader::*)()> readers{
            {u"singleray"_s, &ObjectReader::singleRay},
            {u"beam"_s, &ObjectReader::beam},
            {u"pointsource"_s, &ObjectReader::pointSource},
            {u"anglesource"_s, &ObjectReader::angleSource},
            {u"mirror"_s, &ObjectReader::mirror},
            {u"arcmirror"_s, &ObjectReader::arcMirror},
            {u"parabolicmirror"_s, &ObjectReader::parabolicMirror},
            {u"blocker"_s, &ObjectReader::blocker},
            {u"circleblocker"_s, &ObjectReader::circleBlocker},
            {u"aperture"_s, &ObjectReader::aperture},
            {u"beamsplitter"_s, &ObjectReader::splitter},
            {u"ideallens"_s, &ObjectReader::idealLens},
            {u"idealmirror"_s, &ObjectReader::idealMirror},
            {u"glass"_s, &ObjectReader::glass},
            {u"sphericallens"_s, &ObjectReader::sphericalLens},
            {u"circleglass"_s, &ObjectReader::circleGlass},
            {u"planeglass"_s, &ObjectReader::planeGlass},
            {u"detector"_s, &ObjectReader::detector},
            {u"textlabel"_s, &ObjectReader::label},
            {u"linearrow"_s, &ObjectReader::arrow},
            {u"ruler"_s, &ObjectReader::ruler},
            {u"protractor"_s, &ObjectReader::protractor},
            {u"drawing"_s, &ObjectReader::drawing},
        };
        const auto reader = readers.find(key("type").text().trimmed().toLower());
        if (reader == readers.end())
            return std::nullopt;
        if (key("notDone").flagOr(false))
            m_node.refuse(tr("its outline was never finished"));
        (this->*reader->second)();
        m_node.noteUnknownKeys(m_known, m_warnings);
        return std::move(m_parts);
    }

private:
    JsonNode key(const char* name) {
        m_known.append(QLatin1StringView(name));
        return m_node[name];
    }
    Vec2 point(const char* name) { return readRayOpticsPoint(key(name)); }
    Vec2 ownPoint() {
        m_known << u"x"_s << u"y"_s;
        return readRayOpticsPoint(m_node);
    }
    double brightness(double usual) { return key("brightness").numberOr(usual, 0, 1e12); }
    double appearanceNumber(const char* name, double usual, double least) {
        return readAppearance(usual, m_warnings, [&](double) {
            return key(name).numberOr(usual, least, maxCoordinate);
        });
    }
    bool appearanceFlag(const char* name) {
        return readAppearance(false, m_warnings,
                              [&](bool usual) { return key(name).flagOr(usual); });
    }

    Part& placed(Kind kind, Vec2 at, double angle = 0) {
        Part& part = m_parts.emplace_back(kind);
        part.at = at;
        part.angle = angle;
        return part;
    }
    Part& aimed(Kind kind) {
        if (point("p1") == point("p2"))
            m_node.refuse(tr("its two points are the same"));
        return placed(kind, point("p1"), degrees(angleOf(point("p2") - point("p1"))));
    }
    Part& segment(Kind kind, const char* from = "p1", const char* to = "p2") {
        Part& part = m_parts.emplace_back(kind);
        part.points = {point(from), point(to)};
        return part;
    }
    Part& round(Kind kind) {
        Part& part = placed(kind, point("p1"));
        part[Field::Radius] = distance(point("p1"), point("p2"));
        return part;
    }

    /// The scene's density or, where rays are not capped, the first at which none needs to be.
    template <class RayPower>
    [[nodiscard]] RayDensity densityFor(const RayPower& rayPowerAt) const {
        int fewest = 0;
        for (int most = m_settings.capsRays ? 0 : std::numeric_limits<int>::max(); fewest < most;) {
            const int middle = std::midpoint(fewest, most);
            if (rayPowerAt(RayDensity(m_settings.density, middle)) > 1 + 1e-12)
                fewest = middle + 1;
            else
                most = middle;
        }
        return RayDensity(m_settings.density, fewest);
    }

    /// Gives a source of many rays its power. None of them starts with more than 1.
    void shine(Part& source, double rayPower, double rays) {
        shine(source, std::min(rayPower, 1.0) * rays);
    }
    void shine(Part& source, double power) {
        source[Field::Power] = power;
        const JsonNode wavelength = key("wavelength");
        source[Field::Wavelength] =
            m_settings.colours ? wavelength.numberOr(540, shortestWavelength, longestWavelength)
                               : 540;
    }

    void singleRay() {
        Part& laser = aimed(Kind::Laser);
        laser[Field::LaserRays] = 1;
        shine(laser, brightness(1));
    }

    void beam() {
        Part& beam = aimed(Kind::Beam);
        const double halfAngle = key("emisAngle").numberOr(0, 0, 360) / 2;
        const auto rayPowerAt = [&, bright = brightness(0.5)](const RayDensity& density) {
            return bright * m_settings.lengthScale / density.value /
                   (1 + 2 * std::floor(halfAngle / density.step));
        };
        const RayDensity density = densityFor(rayPowerAt);
        const double step = density.step;
        const double spacing = m_settings.lengthScale / density.value;
        const double places = std::floor(distance(point("p1"), point("p2")) / spacing + 0.5);
        const double steps = std::floor(halfAngle / step);
        const double directions = 1 + 2 * steps;
        const bool lambertian = key("lambert").flagOr(false);
        beam[Field::Rays] = std::max(places, 1.0);
        beam[Field::Width] = beam[Field::Rays] * spacing;
        beam.at = beam.toWorld({beam[Field::Width] / 2, 0});
        beam.angle += 90;
        beam[Field::Directions] = directions;
        beam[Field::BeamSpread] = steps > 0 ? directions * step : 0;
        beam[Field::Lambertian] = lambertian ? 1 : 0;
        // The sum of the cosines of the fan's angles, by Lagrange's identity.
        const double lit = 1 + 2 * std::min(steps, std::floor(90 / step));
        const double weights = lambertian && steps > 0
                                   ? std::sin(radians(lit * step / 2)) / std::sin(radians(step / 2))
                                   : directions;
        shine(beam, rayPowerAt(density), places * weights);
        // Even steps stand in for random ones: they give the mean of them.
        m_known << u"random"_s;
    }

    RayDensity densityAtPoint() {
        return densityFor(
            [bright = brightness(0.5)](const RayDensity& at) { return bright / at.value; });
    }

    void pointSource() {
        const RayDensity density = densityAtPoint();
        Part& source = placed(Kind::Point, ownPoint(), -90);
        source[Field::Rays] = std::round(360 / density.step);
        shine(source, brightness(0.5) / density.value, source[Field::Rays]);
    }

    void angleSource() {
        const RayDensity density = densityAtPoint();
        Part& cone = aimed(Kind::Cone);
        const double whole = key("emisAngle").numberOr(36.001, 0, 360);
        const double first = key("symmetric").flagOr(true) ? -whole / 2 : 0;
        const double rays = std::max(1.0, std::ceil(whole / density.step - 1e-9));
        cone[Field::Rays] = rays;
        cone[Field::Spread] = rays * density.step;
        cone.angle -= first + (rays - 1) * density.step / 2;
        shine(cone, brightness(0.5) / density.value, rays);
    }

    /// Gives a part the band that it acts in, if it has one.
    bool readBand(Part& part, Field centre) {
        m_known << u"wavelength"_s << u"bandwidth"_s << u"invert"_s;
        if (!key("filter").flagOr(false) || !m_settings.colours)
            return false;
        part[centre] = key("wavelength").numberOr(540, shortestWavelength, longestWavelength);
        part[Field::Bandwidth] = key("bandwidth").numberOr(10, 0, 1000);
        part[Field::Invert] = key("invert").flagOr(false) ? 1 : 0;
        return true;
    }

    void mirror() {
        Part& part = segment(Kind::Mirror);
        if (readBand(part, Field::BandCentre))
            part.kind = Kind::Dichroic;
    }
    void arcMirror() {
        mirror();
        m_parts.back()[Field::Bulge] = arcThrough(point("p1"), point("p3"), point("p2")).bulge;
    }
    void parabolicMirror() {
        mirror();
        const Vec2 chord = point("p2") - point("p1");
        m_parts.back()[Field::Bulge] =
            2 * cross(point("p3") - point("p1"), chord) / dot(chord, chord);
        m_parts.back()[Field::Curve] = 1;
    }

    /// A filter names the band that it passes, and a blocker the one that it stops.
    void block(Part& part) {
        if (readBand(part, Field::BandCentre)) {
            part.kind = Kind::Filter;
            part[Field::Invert] = 1 - part[Field::Invert];
        }
    }
    void blocker() { block(segment(Kind::Absorber)); }
    void circleBlocker() { block(round(Kind::Absorber)); }

    void aperture() {
        Part whole = aimed(Kind::Aperture);
        m_parts.clear();
        const double width = distance(point("p1"), point("p2"));
        const Vec2 near = whole.toLocal(point("p3"));
        const Vec2 far = whole.toLocal(point("p4"));
        const bool inLine = std::abs(near.y) + std::abs(far.y) < 1e-9 * width && near.x > 0 &&
                            near.x <= far.x && far.x < width;
        if (Part probe; !inLine || readBand(probe, Field::BandCentre)) {
            block(segment(Kind::Absorber, "p1", "p3"));
            block(segment(Kind::Absorber, "p2", "p4"));
            std::erase_if(m_parts,
                          [](const Part& blade) { return blade.points[0] == blade.points[1]; });
            return;
        }
        Part& part = placed(Kind::Aperture, whole.toWorld({width / 2, 0}), whole.angle - 90);
        part[Field::Width] = width;
        part[Field::Gap] = far.x - near.x;
        part[Field::Offset] = (near.x + far.x - width) / 2;
    }

    void splitter() {
        Part& part = segment(Kind::Splitter);
        part[Field::Transmittance] = key("transRatio").numberOr(0.5, 0, 1);
        readBand(part, Field::Wavelength);
    }

    double focalLength() { return key("focalLength").numberOr(100, -maxCoordinate, maxCoordinate); }
    void idealLens() { segment(Kind::IdealLens)[Field::FocalLength] = focalLength(); }
    void idealMirror() {
        segment(Kind::IdealMirror)[Field::FocalLength] = focalLength();
        readBand(m_parts.back(), Field::Wavelength);
    }

    /// Their index is for an infinite wavelength, and ours is for the sodium D line.
    void fill(Part& glass) {
        const JsonNode cauchyB = key("cauchyB");
        const double dispersion = m_settings.colours ? cauchyB.numberOr(0.004, -10, 10) : 0;
        glass[Field::Material] = ownMaterial();
        glass[Field::Index] =
            key("refIndex").numberOr(1.5, minIndex, 100) + dispersion / (0.5893 * 0.5893);
        glass[Field::Dispersion] = dispersion;
        glass[Field::Reflects] = key("partialReflect").flagOr(true) ? 1 : 0;
    }

    void glass() {
        const std::vector<JsonNode> path = key("path").items(2, maxPoints);
        const auto at = [&](std::size_t i) { return readRayOpticsPoint(path[i % path.size()]); };
        const auto isOnArc = [&](std::size_t i) {
            return path[i % path.size()]["arc"].flagOr(false);
        };
        Part& part = m_parts.emplace_back(Kind::Glass);
        for (std::size_t i = 0; i < path.size(); ++i) {
            if (isOnArc(i) && isOnArc(i + 1))
                path[i].refuse(tr("two points in a row are both on arcs"));
            if (isOnArc(i))
                continue;
            part.points.push_back(at(i));
            part.bulges.push_back(isOnArc(i + 1) ? arcThrough(at(i), at(i + 1), at(i + 2)).bulge
                                                 : 0);
        }
        if (part.points.size() < 2)
            key("path").refuse(tr("has only one corner"));
        m_known << words("defBy p1 p2 params");
        fill(part);
    }
    void sphericalLens() {
        if (const JsonNode path = key("path"); !path.exists() || path.isNull())
            m_node.refuse(
                tr("Fanlight does not read a lens that is given by its radii or its focal "
                   "distances"));
        glass();
    }
    void circleGlass() { fill(round(Kind::Glass)); }
    void planeGlass() { fill(aimed(Kind::HalfPlane)); }

    void detector() {
        Part& part = segment(Kind::Detector);
        part[Field::BinSize] = key("binSize").numberOr(1, minSize, maxCoordinate);
        part[Field::Counts] = key("twoSided").flagOr(true) ? 2 : 1;
        m_known << u"irradMap"_s;
    }

    void label() {
        static const QRegularExpression translationKey(u"\\{\\{[^{}]*\\}\\}"_s);
        Part& part = placed(Kind::Label, ownPoint(), appearanceNumber("angle", 0, -1e6));
        part.text = key("text").textOr({}, maxTextLength).remove(translationKey);
        part[Field::TextSize] = appearanceNumber("fontSize", 24, minSize);
        part[Field::Align] = readAppearance(0, m_warnings, [&](int usual) {
            constexpr std::array sides{0, 1, 1, 2};
            return sides[key("alignment").choiceOr(usual, words("left center centre right"))];
        });
        m_known << words("font fontStyle smallCaps fillStyle");
        if (part.text.trimmed().isEmpty())
            m_parts.clear();
    }

    void arrow() {
        const bool forward = appearanceFlag("arrow");
        const bool back = appearanceFlag("backArrow");
        Part& part = back && !forward ? segment(Kind::Sketch, "p2", "p1") : segment(Kind::Sketch);
        part[Field::Heads] = (forward ? 1 : 0) + (back ? 1 : 0);
    }

    void ruler() {
        segment(Kind::Ruler);
        m_known << u"scaleInterval"_s;
    }

    void protractor() {
        Part& part = aimed(Kind::Protractor);
        part[Field::Radius] = distance(point("p1"), point("p2"));
        part[Field::Arm] = 0;
    }

    void drawing() {
        m_known << u"isDrawing"_s;
        if (!key("strokes").exists())
            return;
        for (const JsonNode& stroke : key("strokes").items(0, maxParts)) {
            const std::vector<JsonNode> numbers = stroke.items(0, qsizetype{2} * maxPoints);
            Polygon path;
            for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
                path.points.push_back({numbers[i].number(-maxCoordinate, maxCoordinate),
                                       -numbers[i + 1].number(-maxCoordinate, maxCoordinate)});
            path.points.erase(std::unique(path.points.begin(), path.points.end()),
                              path.points.end());
            if (path.points.size() > 1)
                m_parts.emplace_back(Kind::Sketch).points = path.points;
        }
    }

    const JsonNode& m_node;
    const RayOpticsSettings& m_settings;
    QStringList& m_warnings;
    QStringList m_known = words("name locked lineStyle");
    std::vector<Part> m_parts;
};

} // namespace

Vec2 readRayOpticsPoint(const JsonNode& node) {
    return {node["x"].number(-maxCoordinate, maxCoordinate),
            -node["y"].number(-maxCoordinate, maxCoordinate)};
}

std::optional<std::vector<Part>> readRayOpticsObject(const JsonNode& node,
                                                     const RayOpticsSettings& settings,
                                                     QStringList& warnings) {
    return ObjectReader(node, settings, warnings).read();
}

} // namespace fanlight::files
