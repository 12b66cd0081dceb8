#include "optics/tracer/geometry.h"

#include "optics/tracer/arrangement.h"

namespace fanlight::optics {
namespace {

const Circle* discOf(const Body& body) {
    const auto* absorber = std::get_if<Absorber>(&body);
    return absorber != nullptr ? std::get_if<Circle>(&absorber->shape) : nullptr;
}

Face faceOf(const Bounds& bounds) {
    switch (bounds.edge) {
    case Edge::Mirror: return {.surface = Surface::Mirror, .reflectance = bounds.reflectance};
    case Edge::Wrap: return {.surface = Surface::WrapEdge, .reflectance = 1};
    default: return {.surface = Surface::OpenEdge};
    }
}

Face faceOf(const Body& body, int index) {
    if (const auto* mirror = std::get_if<Mirror>(&body))
        return {.surface = Surface::Mirror, .body = index, .reflectance = mirror->reflectance};
    if (std::holds_alternative<Film>(body))
        return {.surface = Surface::Film, .body = index};
    return {.surface = std::holds_alternative<Glass>(body) ? Surface::Glass : Surface::Absorber,
            .body = index};
}

} // namespace

bool Geometry::Region::holds(Vec2 point) const {
    return curves.empty() ? contains(shape, point) : encloses(curves, point);
}

Geometry::Geometry(const Scene& scene)
    : m_bounds(scene.bounds),
      m_tracksPolarisation(scene.polarisation == PolarisationModel::Tracked), m_ties(scene.ties),
      m_overlap(scene.overlap), m_media(scene.bodies.size()), m_films(scene.bodies.size()) {
    m_nanometresPerUnit = scene.nanometresPerUnit;
    std::vector<Disc> discs;
    for (int index = 0; const Body& body : scene.bodies) {
        if (const auto* glass = std::get_if<Glass>(&body)) {
            m_regions.push_back({glass->shape, boxAround(glass->shape), index});
            if (std::holds_alternative<Outline>(glass->shape))
                m_regions.back().curves = curvesOf(glass->shape);
            m_media[index].material = glass->material;
            m_media[index].tint = glass->tint;
            m_hasTintedGlass = m_hasTintedGlass || glass->tint;
            if (glass->grading)
                m_media[index].gradings = {
                    {glass->grading, index, length(m_regions.back().box.size())}};
            m_hasGradedGlass = m_hasGradedGlass || glass->grading;
            m_media[index].isNegative = glass->isNegative;
            m_hasNegativeGlass = m_hasNegativeGlass || glass->isNegative;
        } else if (const auto* film = std::get_if<Film>(&body)) {
            m_films[index] = {film->coating, boxAround(film->shape).centre()};
            addFinish(*film, index);
        } else if (const Circle* circle = discOf(body)) {
            discs.push_back({*circle, index});
        }
        ++index;
    }
    const double weldTolerance = weldToleranceOf(scene);
    cutFaces(scene, weldTolerance);
    // The duel's loop knows neither.
    if (hasGradedGlass() || hasFittedSides())
        m_ties = Ties::Symmetric;
    const Tolerances fine = doubleTolerancesOf(scene, weldTolerance);
    const Tolerances coarse = singleTolerancesOf(scene);
    m_doubles = {m_faces, fine.cornerMargin, fine.rounding, fine.tie};
    m_singles = {m_faces, coarse.cornerMargin, coarse.rounding, coarse.tie};
    setDiscs(std::move(discs));
    // Curving light is brought nearer to a face than floats can tell.
    m_floatError = m_hasGradedGlass ? std::numeric_limits<double>::infinity() : coarse.cornerMargin;
    for (const Face& face : m_faces) {
        m_floatError = std::max(m_floatError, 2e-5 * face.curve.radius);
        m_hasCoatings = m_hasCoatings || face.surface == Surface::Film || !face.fresnel;
    }
}

void Geometry::addFinish(const Film& film, int body) {
    if (std::holds_alternative<std::monostate>(film.finish))
        return;
    const auto* straight = std::get_if<Line>(&film.shape);
    const Line line = straight != nullptr ? *straight : Line{{}, {0, 1}};
    m_finishes[body] = {film.finish, line, unit(line.to - line.from)};
    if (std::holds_alternative<PolarisingSheet>(film.finish) ||
        std::holds_alternative<Retarder>(film.finish))
        m_tracksPolarisation = m_tracksCoherence = true;
}

const FinishRule* Geometry::finishOf(int body) const {
    const auto found = m_finishes.find(body);
    return found != m_finishes.end() ? &found->second : nullptr;
}

double Geometry::indexIn(int medium, double wavelength) const {
    if (medium < 0)
        return 1;
    double index = material(medium).indexAt(wavelength);
    for (const int glass : beneath(medium))
        index *= material(glass).indexAt(wavelength);
    return std::max(index, leastIndex);
}

double Geometry::gradingAt(int medium, Vec2 point, double wavelength) const {
    double factor = 1;
    for (const GradedBody& graded : gradingsIn(medium))
        factor *= graded.grading->index(point, wavelength);
    return factor > leastGrading && factor < 1e6 ? factor : leastGrading;
}

Vec2 Geometry::normalAt(int face, Vec2 point, Vec2 direction) const {
    const Vec2 normal = m_faces[face].curve.normalAt(point);
    const std::span<const FittedSide> sides = fittedSidesOf(face);
    const Radians lean = sides.empty() ? 0 : sides.front().leanAt(point, normal);
    return lean != 0 && std::abs(dot(normal, direction)) > 4 * std::abs(lean)
               ? unit(normal + leftOf(normal) * lean)
               : normal;
}

double Geometry::absorptionIn(int medium, double wavelength) const {
    if (medium < 0)
        return 0;
    const auto tintOf = [&](int glass) {
        const std::optional<Spectrum>& tint = m_media[glass].tint;
        return tint ? tint->at(wavelength) : 0;
    };
    double absorption = material(medium).absorption + tintOf(medium);
    for (const int glass : beneath(medium))
        absorption += tintOf(glass);
    return absorption;
}

void Geometry::setDiscs(std::vector<Disc> discs) {
    constexpr int worthATree = 32;
    const int count = static_cast<int>(discs.size());
    const bool treeHolds =
        count >= m_discsInTree && std::ranges::equal(std::span(discs).first(m_discsInTree),
                                                     std::span(m_discs).first(m_discsInTree), {},
                                                     &Disc::circle, &Disc::circle);
    m_discs = std::move(discs);
    if (treeHolds && count - m_discsInTree < worthATree)
        return;
    // The duel and the puzzles have few discs, so Ties::Version1 searches without the tree.
    m_discsInTree = count < worthATree || m_ties == Ties::Version1 ? 0 : count;
    std::vector<Circle> circles;
    circles.reserve(m_discsInTree);
    for (const Disc& disc : std::span(m_discs).first(m_discsInTree))
        circles.push_back(disc.circle);
    m_doubles.indexDiscs(circles);
    m_singles.indexDiscs(circles);
}

void Geometry::cutFaces(const Scene& scene, double tolerance) {
    // Outline 0 is the edge, and outline i + 1 is body i.
    std::vector<std::vector<Curve>> outlines;
    outlines.reserve(scene.bodies.size() + 1);
    outlines.push_back(curvesOf(outlineOf(m_bounds.box)));
    for (const Body& body : scene.bodies)
        outlines.push_back(discOf(body) != nullptr ? std::vector<Curve>{}
                                                   : curvesOf(shapeOf(body)));

    std::vector<Box> reaches;
    reaches.reserve(m_regions.size());
    for (const Region& region : m_regions)
        reaches.push_back(region.box.grown(4 * tolerance));

    m_regionIndex = BoxIndex(reaches);

    // The solver and the bots build thousands of small scenes a second, so allocation matters.
    std::pmr::monotonic_buffer_resource memory(32'768);
    const std::vector<Piece> pieces = arrange(outlines, tolerance, &memory, m_ties);
    const FittedSideFinder fitted(scene, tolerance);
    m_faces.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        Face face;
        bool fresnel = true;
        for (const Piece::Owner& owner : piece.owners) {
            const int body = owner.outline - 1;
            const Face own = body == noBody ? faceOf(m_bounds) : faceOf(scene.bodies[body], body);
            if (own.surface >= face.surface)
                face = own;
            if (own.surface == Surface::Glass)
                fresnel = fresnel && std::get<Glass>(scene.bodies[body]).reflects;
        }
        face.fresnel = fresnel;
        labelSides(face, piece, tolerance);

        const bool onEdge = piece.owners.front().outline == 0;
        if (onEdge)
            face.right = outside;
        const bool buried = face.surface == Surface::Glass && face.left == face.right;
        if (buried || !(onEdge || m_bounds.box.contains(piece.curve.middle())))
            continue;
        face.curve = piece.curve;
        face.normal = leftOf(unit(piece.curve.to - piece.curve.from));
        m_faces.push_back(face);
        if (fitted.isEmpty())
            continue;
        std::vector<FittedSide>& sides = m_fittedSides.emplace_back();
        for (const Piece::Owner& owner : piece.owners)
            if (const auto side = fitted.sideAt(owner.outline - 1, piece.curve.middle()))
                sides.push_back(*side);
    }
}

void Geometry::labelSides(Face& face, const Piece& piece, double tolerance) {
    const Vec2 middle = piece.curve.middle();
    std::vector<int> left;
    std::vector<int> right;
    for (const int index : m_regionIndex.around(middle)) {
        const Region& region = m_regions[index];
        if (!region.box.grown(4 * tolerance).contains(middle))
            continue;
        bool onLeft = false;
        bool onRight = false;
        for (const Piece::Owner& owner : piece.owners)
            if (owner.outline == region.body + 1)
                (owner.sameWay ? onLeft : onRight) = true;
        if (!onLeft && !onRight) {
            onLeft = onRight = region.holds(middle);
        } else if (!region.curves.empty()) {
            // An outline that may cross itself has no inner side, so each side is looked at.
            const Vec2 aside = piece.curve.normalAt(middle) * (4 * tolerance);
            onLeft = region.holds(middle + aside);
            onRight = region.holds(middle - aside);
        }
        if (onLeft)
            left.push_back(region.body);
        if (onRight)
            right.push_back(region.body);
    }
    face.left = mediumOf(left);
    face.right = mediumOf(right);
}

int Geometry::mediumOf(const std::vector<int>& glasses) {
    if (glasses.size() < 2 || m_overlap == Overlap::Later)
        return glasses.empty() ? air : glasses.back();
    const auto [known, isNew] = m_overlaps.try_emplace(glasses, static_cast<int>(m_media.size()));
    if (isNew) {
        Medium overlap{material(glasses.back()),
                       {glasses.begin(), glasses.end() - 1},
                       m_media[glasses.back()].tint,
                       m_media[glasses.back()].gradings,
                       isNegative(glasses.back())};
        for (const int glass : overlap.beneath) {
            overlap.material.absorption += material(glass).absorption;
            std::ranges::copy(gradingsIn(glass), std::back_inserter(overlap.gradings));
            overlap.isNegative = overlap.isNegative != isNegative(glass);
        }
        m_media.push_back(std::move(overlap));
    }
    return known->second;
}

int Geometry::mediumAt(Vec2 point) const {
    if (!m_bounds.box.contains(point))
        return outside;
    std::vector<int> glasses;
    for (const int index : m_regionIndex.around(point))
        if (const Region& region = m_regions[index];
            region.box.contains(point) && region.holds(point))
            glasses.push_back(region.body);
    const auto overlap = m_overlaps.find(glasses);
    return overlap != m_overlaps.end() ? overlap->second : glasses.empty() ? air : glasses.back();
}

int Geometry::bodyOf(int surface) const {
    const int faceCount = static_cast<int>(m_faces.size());
    if (surface < 0)
        return noBody;
    return surface < faceCount ? m_faces[surface].body : m_discs[surface - faceCount].body;
}

} // namespace fanlight::optics
