#include "app/scene/ray_optics/objects.h"

#include "app/scene/document.h"

#include <QRegularExpression>

#include <numeric>

using namespace Qt::StringLiterals;

namespace fanlight::scene {
namespace {

using namespace files;

/// How closely a source's rays are spaced.
struct RayDensity {
    /// Their density is raised in steps of 1/500, each of which adds a ray to a full turn.
    RayDensity(double base, double raises)
        : value(base + raises / 500), step(360 / std::max(1.0, std::floor(500 * base) + raises)) {}

    double value;
    double step; ///< In degrees.
};

/// A count past the limit stays past it, for the scene's tally to refuse.
int rayCount(double rays) {
    return static_cast<int>(std::min(rays, maxRays + 1.0));
}

/// Reads one object, and remembers which of its keys were asked for.
class ObjectReader {

public:
    ObjectReader(const JsonNode& node, const RayOpticsSettings& settings, QStringList& warnings)
        : m_node(node), m_settings(settings), m_warnings(warnings) {}

    std::optional<std::vector<Element>> read() {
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
            m_node.refuse(scene::tr("its outline was never finished"));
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

    /// The light of a source of many rays. None of them starts with more power than 1.
    Light light(double rayPower, double rays) { return light(std::min(rayPower, 1.0) * rays); }
    Light light(double power) {
        const JsonNode wavelength = key("wavelength");
        return {m_settings.colours ? wavelength.numberOr(540, shortestWavelength, longestWavelength)
                                   : 540,
                power};
    }

    void singleRay() { add(Laser{aimed(), light(brightness(1)), 0, 1}); }

    void beam() {
        const Pose edge = aimed();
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
        const double width = std::max(places, 1.0) * spacing;
        // The sum of the cosines of the fan's angles, by Lagrange's identity.
        const double lit = 1 + 2 * std::min(steps, std::floor(90 / step));
        const double weights = lambertian && steps > 0
                                   ? std::sin(radians(lit * step / 2)) / std::sin(radians(step / 2))
                                   : directions;
        add(Beam{{.at = edge.toWorld({width / 2, 0}), .angle = edge.angle + 90},
                 light(rayPowerAt(density), places * weights),
                 width,
                 rayCount(std::max(places, 1.0)),
                 steps > 0 ? directions * step : 0,
                 rayCount(directions),
                 lambertian});
        // Even steps stand in for random ones: they give the mean of them.
        m_known << u"random"_s;
    }

    RayDensity densityAtPoint() {
        return densityFor(
            [bright = brightness(0.5)](const RayDensity& at) { return bright / at.value; });
    }

    void pointSource() {
        const RayDensity density = densityAtPoint();
        const double rays = std::round(360 / density.step);
        add(Point{{.at = ownPoint(), .angle = -90},
                  light(brightness(0.5) / density.value, rays),
                  rayCount(rays)});
    }

    void angleSource() {
        const RayDensity density = densityAtPoint();
        Pose pose = aimed();
        const double whole = key("emisAngle").numberOr(36.001, 0, 360);
        const double first = key("symmetric").flagOr(true) ? -whole / 2 : 0;
        const double rays = std::max(1.0, std::ceil(whole / density.step - 1e-9));
        pose.angle -= first + (rays - 1) * density.step / 2;
        add(Cone{pose, light(brightness(0.5) / density.value, rays), rays * density.step,
                 rayCount(rays)});
    }

    Band band() {
        m_known << u"wavelength"_s << u"bandwidth"_s << u"invert"_s;
        if (!key("filter").flagOr(false) || !m_settings.colours)
            return {};
        return {key("wavelength").numberOr(540, shortestWavelength, longestWavelength),
                key("bandwidth").numberOr(10, 0, 1000), key("invert").flagOr(false)};
    }

    void reflect(const CurvedSpan& surface) {
        const Band reflected = band();
        add(reflected.centre ? Element(Dichroic{surface, reflected}) : Mirror{surface});
    }
    void mirror() { reflect({span()}); }
    void arcMirror() { reflect({span(), arcThrough(point("p1"), point("p3"), point("p2")).bulge}); }
    void parabolicMirror() {
        const Span flat = span();
        const Vec2 chord = flat.ends[1] - flat.ends[0];
        reflect({flat, 2 * cross(point("p3") - flat.ends[0], chord) / dot(chord, chord),
                 CurvedSpan::Curve::Parabola});
    }

    /// A filter names the band that it passes, and a blocker the one that it stops.
    void block(const Contour& shape) {
        Band passed = band();
        passed.inverted = !passed.inverted;
        add(passed.centre ? Element(Filter{shape, passed}) : Absorber{shape});
    }
    void blocker() { block(line("p1", "p2")); }
    void circleBlocker() { block(disc()); }

    void aperture() {
        const Pose whole = aimed();
        const double width = span().length();
        const Vec2 near = whole.toLocal(point("p3"));
        const Vec2 far = whole.toLocal(point("p4"));
        const bool inLine = std::abs(near.y) + std::abs(far.y) < 1e-9 * width && near.x > 0 &&
                            near.x <= far.x && far.x < width;
        if (!band().centre && inLine)
            return add(Aperture{{.at = whole.toWorld({width / 2, 0}), .angle = whole.angle - 90},
                                width,
                                far.x - near.x,
                                (near.x + far.x - width) / 2});
        for (const Contour& blade : {line("p1", "p3"), line("p2", "p4")})
            if (blade.points[0] != blade.points[1])
                block(blade);
    }

    void splitter() { add(Splitter{span(), key("transRatio").numberOr(0.5, 0, 1), band()}); }

    FocusingSpan focusing() {
        return {span(), key("focalLength").numberOr(100, -maxCoordinate, maxCoordinate)};
    }
    void idealLens() { add(IdealLens{focusing()}); }
    void idealMirror() { add(IdealMirror{focusing(), band()}); }

    /// Their index is for an infinite wavelength, and ours is for the sodium D line.
    Material material() {
        const JsonNode cauchyB = key("cauchyB");
        const double dispersion = m_settings.colours ? cauchyB.numberOr(0.004, -10, 10) : 0;
        return {Substance::Own,
                key("refIndex").numberOr(1.5, minIndex, 100) + dispersion / (0.5893 * 0.5893),
                dispersion, 0, key("partialReflect").flagOr(true)};
    }

    void glass() {
        const std::vector<JsonNode> path = key("path").items(2, maxPoints);
        const auto at = [&](std::size_t i) { return readRayOpticsPoint(path[i % path.size()]); };
        const auto isOnArc = [&](std::size_t i) {
            return path[i % path.size()]["arc"].flagOr(false);
        };
        Contour outline;
        for (std::size_t i = 0; i < path.size(); ++i) {
            if (isOnArc(i) && isOnArc(i + 1))
                path[i].refuse(scene::tr("two points in a row are both on arcs"));
            if (isOnArc(i))
                continue;
            outline.points.push_back(at(i));
            outline.bulges.push_back(isOnArc(i + 1) ? arcThrough(at(i), at(i + 1), at(i + 2)).bulge
                                                    : 0);
        }
        if (outline.points.size() < 2)
            key("path").refuse(scene::tr("has only one corner"));
        m_known << words("defBy p1 p2 params");
        add(Glass{outline, material()});
    }
    void sphericalLens() {
        if (const JsonNode path = key("path"); !path.exists() || path.isNull())
            m_node.refuse(
                scene::tr("Fanlight does not read a lens that is given by its radii or its focal "
                          "distances"));
        glass();
    }
    void circleGlass() { add(Glass{disc(), material()}); }
    void planeGlass() { add(HalfPlane{aimed(), material()}); }

    void detector() {
        add(Detector{span(), key("binSize").numberOr(1, minSize, maxCoordinate),
                     key("twoSided").flagOr(true) ? Counting::Net : Counting::Forward});
        m_known << u"irradMap"_s;
    }

    void label() {
        static const QRegularExpression translationKey(u"\\{\\{[^{}]*\\}\\}"_s);
        Label label{{.at = ownPoint(), .angle = appearanceNumber("angle", 0, -1e6)},
                    key("text").textOr({}, maxTextLength).remove(translationKey),
                    appearanceNumber("fontSize", 24, minSize)};
        label.align = readAppearance(label.align, m_warnings, [&](Label::Align) {
            constexpr std::array sides{Label::Align::Left, Label::Align::Centre,
                                       Label::Align::Centre, Label::Align::Right};
            return sides[key("alignment").choiceOr(0, words("left center centre right"))];
        });
        m_known << words("font fontStyle smallCaps fillStyle");
        if (!label.text.trimmed().isEmpty())
            add(label);
    }

    void arrow() {
        const bool forward = appearanceFlag("arrow");
        const bool back = appearanceFlag("backArrow");
        add(Sketch{back && !forward ? line("p2", "p1") : line("p1", "p2"),
                   static_cast<Sketch::Heads>((forward ? 1 : 0) + (back ? 1 : 0))});
    }

    void ruler() {
        add(Ruler{span()});
        m_known << u"scaleInterval"_s;
    }

    void protractor() { add(Protractor{aimed(), span().length(), 0}); }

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
                add(Sketch{Contour::through(path.points)});
        }
    }

    const JsonNode& m_node;
    const RayOpticsSettings& m_settings;
    QStringList& m_warnings;
    QStringList m_known = words("name locked lineStyle");
    std::vector<Element> m_parts;
};

} // namespace

Vec2 readRayOpticsPoint(const JsonNode& node) {
    return {node["x"].number(-maxCoordinate, maxCoordinate),
            -node["y"].number(-maxCoordinate, maxCoordinate)};
}

std::optional<std::vector<Element>> readRayOpticsObject(const JsonNode& node,
                                                        const RayOpticsSettings& settings,
                                                        QStringList& warnings) {
    return ObjectReader(node, settings, warnings).read();
}

} // namespace fanlight::scene
