#include "model/scene/elements/compound_lens.h"

namespace fanlight::scene {
namespace {

using optics::solid::Paint;

void describeFace(Fields& fields, LensFace& face, int index) {
    const auto named = [&](const QString& what) {
        return scene::tr("Face %1: %2").arg(index + 1).arg(what);
    };
    fields.length("radius", named(scene::tr("radius")), face.radius, -maxCoordinate);
    fields.length("thickness", named(scene::tr("to the next")), face.thickness, 0);
    fields.length("diameter", named(scene::tr("diameter")), face.diameter, minSize, Need::Required);
    fields.number("conic", named(scene::tr("conic constant")), face.conic, {-1e30, 1e30, 0.01});
    fields.extra(face.conic != 0).isShown = face.conic != 0 || !face.profile().isConic();
    for (int power = 2; double& term : face.terms) {
        const QString key = u"A%1"_s.arg(power);
        fields.number(key.toLatin1().constData(), named(key), term, {-1e100, 1e100, 1e-6});
        fields.extra(term != 0).isShown = term != 0;
        power += 2;
    }
    if (fields.input("material"))
        face.material.emplace();
    if (face.material)
        face.material->describe(fields);
}

/// A glass in the lens's own frame: down its front, and up its back.
struct Section {
    const LensFace& front;
    const LensFace& back;
    double at = 0;

    [[nodiscard]] double radius() const { return std::max(front.diameter, back.diameter) / 2; }
    [[nodiscard]] bool isSpherical() const {
        return front.conic == 0 && back.conic == 0 && front.profile().isConic() &&
               back.profile().isConic();
    }
    [[nodiscard]] Vec2 onFront(double y) const { return {at + front.sagAt(std::abs(y)), y}; }
    [[nodiscard]] Vec2 onBack(double y) const {
        return {at + front.thickness + back.sagAt(std::abs(y)), y};
    }

    [[nodiscard]] Fitted fitted() const {
        std::vector<optics::CurvePiece> pieces;
        for (const bool isFront : {true, false}) {
            const double clear = (isFront ? front : back).diameter / 2;
            const auto point = [this, isFront](double y) {
                return isFront ? onFront(-y) : onBack(y);
            };
            for (const Vec2 range : {Vec2{-radius(), -clear}, {-clear, clear}, {clear, radius()}})
                if (range.y > range.x)
                    pieces.push_back({point, range.x, range.y});
        }
        return {pieces, {.closed = true}, 1};
    }
    [[nodiscard]] optics::Outline arcs(const Pose& pose) const {
        std::vector<Vec2> points;
        std::vector<double> bulges;
        for (const double side : {-1.0, 1.0}) {
            const LensFace& face = side < 0 ? front : back;
            const double clear = face.diameter / 2;
            for (const double y : clear < radius() ? std::vector{-radius(), -clear, clear, radius()}
                                                   : std::vector{-clear, clear}) {
                points.push_back(pose.toWorld(side < 0 ? onFront(-y) : onBack(y)));
                bulges.push_back(y == -clear ? -side * face.sagAt(clear) / clear : 0);
            }
        }
        return {points, bulges};
    }
};

std::vector<Section> sectionsOf(const CompoundLens& lens) {
    const std::vector<double> vertices = lens.vertices();
    std::vector<Section> sections;
    for (std::size_t i = 0; i + 1 < lens.faces.size(); ++i)
        if (lens.faces[i].material)
            sections.push_back({lens.faces[i], lens.faces[i + 1], vertices[i]});
    return sections;
}

/// One for each glass, unless it is spherical.
const std::vector<std::optional<Fitted>>& aspheresOf(const CompoundLens& lens) {
    return lens.aspheres.of(lens.faces, [&] {
        std::vector<std::optional<Fitted>> all;
        for (const Section& section : sectionsOf(lens))
            all.push_back(section.isSpherical() ? std::nullopt : std::optional(section.fitted()));
        return all;
    });
}

template <class Use>
void forEachGlass(const CompoundLens& lens, const Use& use) {
    const std::vector<std::optional<Fitted>>& aspheres = aspheresOf(lens);
    for (std::size_t i = 0; const Section& section : sectionsOf(lens)) {
        const std::optional<Fitted>& fitted = aspheres[i++];
        use(section.front.material.value_or(Material()),
            fitted ? fitted->placed(lens, 1) : section.arcs(lens));
    }
}

/// The inner edge of each ring that runs out to the barrel. The stop's is first.
std::vector<Vec2> ringsOf(const CompoundLens& lens) {
    std::vector<Vec2> rings{{lens.stopAt, std::abs(lens.heightAtStop(lens.pupil / 2))}};
    for (std::size_t i = 0; const double vertex : lens.vertices()) {
        const LensFace& face = lens.faces[i++];
        rings.push_back({vertex + face.sagAt(face.diameter), face.diameter / 2});
    }
    return rings;
}

std::vector<Line> blackLinesOf(const CompoundLens& lens) {
    const Box barrel = lens.barrel();
    std::vector<Line> lines{{{barrel.min.x, barrel.max.y}, barrel.max}};
    for (const Vec2 ring : ringsOf(lens))
        lines.push_back({ring, {ring.x, barrel.max.y}});
    for (const Section& section : sectionsOf(lens))
        lines.push_back({section.onFront(section.radius()), section.onBack(section.radius())});
    std::vector<Line> placed;
    for (const Line& line : lines)
        for (const double side : {-1, 1})
            if (distance(line.from, line.to) > 1e-6 * barrel.max.y)
                placed.push_back({lens.toWorld({line.from.x, side * line.from.y}),
                                  lens.toWorld({line.to.x, side * line.to.y})});
    return placed;
}

} // namespace

bool LensFace::crosses(const LensFace& next) const {
    for (int i = 0; i <= 32; ++i)
        if (const double height = std::max(diameter, next.diameter) * i / 64;
            thickness + next.sagAt(height) <= sagAt(height))
            return true;
    return false;
}

std::vector<Offer<CompoundLens>> CompoundLens::offers() {
    return {{80,
             "achromat",
             scene::tr("Achromat"),
             {{},
              {{3.1, 0.6, 2.2, Material::named("N-BK7")},
               {-2.2, 0.2, 2.2, Material::named("F2")},
               {-20, 0, 2.2}},
              -0.1,
              2}}};
}

void CompoundLens::describe(Fields& fields) {
    describePlace(fields);
    if (const double focal =
            std::abs(cardinalPoints().value_or(optics::CardinalPoints()).focalLength);
        focal > 0)
        fields
            .derived(model::slider("fNumber", scene::tr("f-number"), 0.1, 1000, 0.1, 4),
                     focal / pupil, [this, focal](double to) { pupil = focal / to; })
            .sliderRange = {1, 22};
    fields.length("pupil", scene::tr("Beam it takes"), pupil, minSize, Need::Required);
    fields.length("stopAt", scene::tr("Front to stop"), stopAt, -maxCoordinate);
    fields.nanometres(wavelength);
    if (const auto node = fields.input("angles")) {
        angles.clear();
        for (const files::JsonNode& item : node->items(0, mostAngles))
            angles.push_back(item.number(0, 135));
    }
    QJsonArray saved;
    std::ranges::copy(angles, std::back_inserter(saved));
    fields.output("angles", saved);
    fields.each("faces", faces, 2, mostFaces, describeFace);
}

std::vector<double> CompoundLens::vertices() const {
    std::vector<double> places;
    double at = 0;
    for (const LensFace& face : faces)
        places.push_back(std::exchange(at, at + face.thickness));
    return places;
}

std::vector<Vec2> CompoundLens::rayAt(double height) const {
    std::vector<Vec2> points{{-maxCoordinate, height}};
    Vec2 way{1, 0};
    Vec2 point{0, height};
    double index = 1;
    for (std::size_t i = 0; const double vertex : vertices()) {
        const LensFace& face = faces[i++];
        const optics::solid::Profile profile = face.profile();
        const auto slopeAt = [&](double y) {
            const double step = 1e-6 * face.diameter;
            return (profile.sagAt(y + step) - profile.sagAt(y - step)) / (2 * step);
        };
        point = point + way * ((vertex - point.x) / way.x);
        for (int round = 0; round < 20; ++round)
            point = point + way * ((vertex + profile.sagAt(point.y) - point.x) /
                                   (way.x - slopeAt(point.y) * way.y));
        const Vec2 normal = unit(Vec2{1, -slopeAt(point.y)});
        const double sine = cross(normal, way) * index / face.indexAt(wavelength);
        if (!(std::abs(sine) < 1) || !profile.reaches(point.y))
            break;
        points.push_back(point);
        way = rotated(normal, {std::sqrt(1 - sine * sine), sine});
        index = face.indexAt(wavelength);
    }
    points.push_back(points.back() + way * (points.size() > 1 ? pupil : 0));
    return points;
}

double CompoundLens::heightAtStop(double height) const {
    const std::vector<Vec2> points = rayAt(height);
    std::size_t leg = 1;
    while (leg + 1 < points.size() && points[leg].x < stopAt)
        ++leg;
    const Vec2 run = points[leg] - points[leg - 1];
    return run.x > 0 ? points[leg].y + (stopAt - points[leg].x) * run.y / run.x : points[leg].y;
}

Box CompoundLens::barrel() const {
    Box box{{stopAt, 0}, {stopAt, 0}};
    for (const Vec2 ring : ringsOf(*this))
        box = box.including({ring.x, 1.06 * ring.y}).including({ring.x, -1.06 * ring.y});
    return box;
}

std::optional<optics::CardinalPoints> CompoundLens::cardinalPoints() const {
    // The matrix takes a ray's height, and its slope times the index, from the first face to the
    // last.
    Vec2 ofHeight{1, 0};
    Vec2 ofSlope{0, 1};
    double index = 1;
    for (const LensFace& face : faces) {
        const double next = face.indexAt(wavelength);
        for (Vec2* ray : {&ofHeight, &ofSlope}) {
            ray->y -= ray->x * (next - index) * (face.profile().curvature + 2 * face.terms[0]);
            ray->x += &face == &faces.back() ? 0 : ray->y * face.thickness / next;
        }
        index = next;
    }
    if (!(std::abs(ofHeight.y) > 1 / maxCoordinate))
        return std::nullopt;
    const double focal = -1 / ofHeight.y;
    return optics::CardinalPoints{toWorld({(1 - ofSlope.y) * focal, 0}),
                                  toWorld({vertices().back() - (1 - ofHeight.x) * focal, 0}),
                                  directionAt(radians(angle)), focal};
}

std::optional<Fault> CompoundLens::fault() const {
    if (faces.size() < 2 || faces.back().material)
        return Fault{"faces", scene::tr("there must be air behind the last face")};
    for (int i = 0; i < std::ssize(faces); ++i) {
        const LensFace& face = faces[i];
        if (!face.profile().reaches(face.diameter / 2) ||
            !(std::abs(face.sagAt(face.diameter)) < 10 * face.diameter))
            return Fault{"faces",
                         scene::tr("face %1 curves back before it reaches its rim").arg(i + 1)};
        if (!face.material)
            continue;
        if (face.crosses(faces[i + 1]))
            return Fault{
                "faces",
                scene::tr("the glass is so thin that faces %1 and %2 cross").arg(i + 1).arg(i + 2)};
        if (face.material->isGraded() || face.material->isNegative)
            return Fault{"faces", scene::tr("each of its glasses must have one positive index")};
        if (auto own = face.material->fault())
            return Fault{"faces", own->cause};
    }
    if (rayAt(pupil / 2).size() < faces.size() + 2)
        return Fault{"pupil", scene::tr("a beam this wide cannot get through its faces")};
    if (!(length(barrel().size()) < maxCoordinate))
        return Fault{"faces", scene::tr("it is too large")};
    for (const std::optional<Fitted>& fitted : aspheresOf(*this))
        if (auto own = fitted ? fitted->fault(*this, 1) : std::nullopt)
            return own;
    return std::nullopt;
}

double CompoundLens::work() const {
    double sum = 0;
    for (const std::optional<Fitted>& fitted : aspheresOf(*this))
        sum += fitted ? fitted->work : 0;
    return sum;
}

QStringList CompoundLens::facts() const {
    QStringList facts{scene::tr("A positive radius has its centre behind the face, and 0 is flat")};
    if (const auto points = cardinalPoints())
        facts.prepend(scene::tr("Focal length %1, in the scene's unit")
                          .arg(tidyNumber(points->focalLength, 4)));
    return facts;
}

Shape CompoundLens::shape() const {
    return box(barrel().including({0, 0}).including({faces.empty() ? 0 : vertices().back(), 0}))
        .outline;
}

void CompoundLens::addTo(optics::Scene& scene) const {
    forEachGlass(
        *this, [&](const Material& material, const Shape& shape) { material.addTo(scene, shape); });
    for (const Line& line : blackLinesOf(*this))
        scene.bodies.emplace_back(optics::Absorber{line});
}

void CompoundLens::addSolid(const SolidSite& site) const {
    const Vec3 axis = lifted(directionAt(radians(angle)));
    const auto onAxis = [this](double along) { return lifted(toWorld({along, 0})); };
    for (std::size_t i = 0; const Section& it : sectionsOf(*this))
        site.world.addLens({onAxis(it.at),
                            axis,
                            {it.front.profile(), it.front.diameter / 2},
                            {it.back.profile(), it.back.diameter / 2},
                            it.front.thickness},
                           std::get<optics::Glass>(site.flat[i++]), true);
    const Box tube = barrel();
    const Paint black{.kind = Paint::Kind::Housing};
    for (const Vec2 ring : ringsOf(*this))
        site.world.addDisc(onAxis(ring.x), axis, tube.max.y, black, ring.y);
    if (tube.max.x > tube.min.x)
        site.world.addTube(onAxis(tube.min.x), onAxis(tube.max.x), tube.max.y, tube.max.y, black);
}

void CompoundLens::draw(const Canvas& canvas) const {
    // The renderer's glow alone would not tell one glass from the next.
    forEachGlass(*this, [&](const Material& material, const Shape& shape) {
        material.draw({canvas.diagram, canvas.pixel, true}, shape);
    });
    for (const Line& line : blackLinesOf(*this))
        canvas.diagram.line(line.from, line.to, {.ink = Role::Wall, .width = 2});
}

void CompoundLens::enlarge(double factor) {
    for (LensFace& face : faces)
        for (int power = 1; double& term : face.terms)
            term /= std::pow(factor, std::exchange(power, power + 2));
}

} // namespace fanlight::scene
