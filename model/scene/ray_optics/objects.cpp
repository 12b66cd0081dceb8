#include "model/scene/document.h"
#include "model/scene/formulas/tokens.h"
#include "model/scene/ray_optics/object_keys.h"
#include "model/text/text_length.h"

#include <QRegularExpression>

namespace fanlight::scene {
namespace {

using namespace files;

/// The lenses of a thickness that have these focal distances, in the order that it prefers.
std::vector<Lens> lensesWithFoci(Lens lens, double index, double front, double back) {
    // With P the power and τ the reduced thickness, front·back·P² + τ·P = 1.
    const double reduced = lens.thickness / index;
    const double root = std::sqrt(reduced * reduced + 4 * front * back);
    std::vector<Lens> lenses;
    for (const double power : {2 / (reduced + root), 2 / (reduced - root)}) {
        const auto radiusFor = [&](double distance) {
            const double facePower = (1 - distance * power) / reduced;
            return facePower == 0 ? 0 : (index - 1) / facePower;
        };
        lens.frontRadius = radiusFor(back);
        lens.backRadius = radiusFor(front);
        lenses.push_back(lens);
    }
    std::ranges::stable_sort(lenses, {}, [](const Lens& it) {
        return std::abs(it.frontRadius) + std::abs(it.backRadius);
    });
    return lenses;
}

struct PlainReader : ObjectKeys {
    double appearanceNumber(const char* name, double usual, double least) {
        return readAppearance(usual, m_warnings, [&](double) {
            return key(name).numberOr(usual, least, maxCoordinate);
        });
    }
    bool appearanceFlag(const char* name) {
        return readAppearance(false, m_warnings,
                              [&](bool usual) { return key(name).flagOr(usual); });
    }

    void reflect(const CurvedSpan& surface) {
        const Band reflected = band();
        add(reflected.centre ? Element(Dichroic{surface, reflected}) : Mirror{surface});
    }
    void mirror() { reflect({span()}); }
    void arcMirror() { reflect(arc()); }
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

    void grating(const CurvedSpan& surface, bool reflects, bool countsLeftward) {
        Grating ruled{surface, key("lineDensity").numberOr(1000, 1, 100'000), reflects,
                      std::max(key("slitRatio").numberOr(0.5, 0, 1), 1e-9)};
        if (const JsonNode own = key("brightnesses"); key("customBrightness").flagOr(false)) {
            ruled.shares = own.exists() ? std::vector<double>() : std::vector{1.0, 0.5, 0.5};
            for (const JsonNode& share : own.exists() ? own.items(0, 401) : std::vector<JsonNode>())
                ruled.shares.push_back(share.isNull() ? 0 : share.number(0, 1000));
            ruled.shares.resize(ruled.shares.size() | 1U);
            for (std::size_t i = 1; i < ruled.shares.size() && !countsLeftward; i += 2)
                std::swap(ruled.shares[i], ruled.shares[i + 1]);
        }
        add(ruled);
    }
    void flatGrating() { grating({span()}, key("mirrored").flagOr(false), false); }
    void concaveGrating() { grating(arc(), true, true); }

    void glass() {
        m_known << words("defBy p1 p2 params");
        add(Glass{path(), material()});
    }
    void sphericalLens() {
        if (const JsonNode built = key("path"); built.exists() && !built.isNull())
            return glass();
        const JsonNode given = key("params");
        noteKeysBeyond(given, words("d r1 r2 ffd bfd"));
        Lens lens{{.at = span().pivot(), .angle = aimed().angle + 90},
                  span().length(),
                  given["d"].number(minSize, maxCoordinate),
                  0,
                  0,
                  material()};
        std::vector<Lens> choices{lens};
        if (key("defBy").choiceOr(0, words("DR1R2 DFfdBfd")) == 1) {
            choices =
                lensesWithFoci(lens, lens.material.optical().indexAt(546),
                               given["ffd"].number(-1e12, 1e12), given["bfd"].number(-1e12, 1e12));
        } else {
            // A flat face's radius is "inf", or the null that JSON makes of infinity.
            const auto radiusOf = [](const JsonNode& node) {
                const double radius = node.unchecked().toDouble();
                return std::abs(radius) <= maxCoordinate ? radius : 0;
            };
            choices[0].frontRadius = radiusOf(given["r1"]);
            choices[0].backRadius = -radiusOf(given["r2"]);
        }
        const auto reaches = [&](double radius) {
            return radius == 0 || 2 * std::abs(radius) >= lens.diameter;
        };
        for (const Lens& choice : choices)
            if (reaches(choice.frontRadius) && reaches(choice.backRadius))
                return add(Element(choice).fault()
                               ? Element(Glass::outlining(choice.shape(), choice.material))
                               : choice);
        given.refuse(scene::tr("no lens of this diameter has these values"));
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
        // A module's label may be a number.
        QString text = key("text").value().isDouble() ? exactText(key("text").value().toDouble())
                                                      : key("text").textOr({}, maxTextLength);
        Label label{{.at = ownPoint(), .angle = appearanceNumber("angle", 0, -1e6)},
                    text.remove(translationKey),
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
};

} // namespace

Vec2 readRayOpticsPoint(const JsonNode& node) {
    return {node["x"].number(-maxCoordinate, maxCoordinate),
            -node["y"].number(-maxCoordinate, maxCoordinate)};
}

std::optional<std::vector<Element>> readRayOpticsObject(const JsonNode& node,
                                                        const RayOpticsSettings& settings,
                                                        QStringList& warnings) {
    static const std::map<QString, void (PlainReader::*)()> readers{
        {u"mirror"_s, &PlainReader::mirror},
        {u"arcmirror"_s, &PlainReader::arcMirror},
        {u"parabolicmirror"_s, &PlainReader::parabolicMirror},
        {u"blocker"_s, &PlainReader::blocker},
        {u"circleblocker"_s, &PlainReader::circleBlocker},
        {u"aperture"_s, &PlainReader::aperture},
        {u"beamsplitter"_s, &PlainReader::splitter},
        {u"ideallens"_s, &PlainReader::idealLens},
        {u"idealmirror"_s, &PlainReader::idealMirror},
        {u"diffractiongrating"_s, &PlainReader::flatGrating},
        {u"concavediffractiongrating"_s, &PlainReader::concaveGrating},
        {u"glass"_s, &PlainReader::glass},
        {u"sphericallens"_s, &PlainReader::sphericalLens},
        {u"circleglass"_s, &PlainReader::circleGlass},
        {u"planeglass"_s, &PlainReader::planeGlass},
        {u"detector"_s, &PlainReader::detector},
        {u"textlabel"_s, &PlainReader::label},
        {u"linearrow"_s, &PlainReader::arrow},
        {u"ruler"_s, &PlainReader::ruler},
        {u"protractor"_s, &PlainReader::protractor},
        {u"drawing"_s, &PlainReader::drawing},
    };
    const ObjectKeys object(node, settings, warnings);
    if (auto parts = ObjectKeys::readBy(PlainReader{object}, readers))
        return parts;
    auto source = readRayOpticsSource(object);
    return source ? source : readRayOpticsCurve(object);
}

std::vector<Element> readOrLeaveOut(const JsonNode& node, const RayOpticsSettings& settings,
                                    QStringList& warnings) {
    if (words("Handle CropBox").contains(node["type"].text().trimmed(), Qt::CaseInsensitive))
        return {};
    try {
        if (auto parts = readRayOpticsObject(node, settings, warnings))
            return std::move(*parts);
        node.refuse(scene::tr("Fanlight has nothing like it"));
    } catch (const InputError& error) {
        warnings.append(leftOutText(error.message(), node));
    }
    return {};
}

QString leftOutText(const QString& why, const files::JsonNode& object) {
    return scene::tr("%1, so this %2 is left out")
        .arg(why, model::firstCharacters(object["type"].text().trimmed(), 60));
}

} // namespace fanlight::scene
