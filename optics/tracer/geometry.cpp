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
    return {.surface = std::holds_alternative<Glass>(body) ? Surface::Glass : Surface::Absorber,
            .body = index};
}

/// Marks the sides of a piece that a closed outline covers.
void cover(Face& face, const Piece& piece, int outline, bool holdsMiddle, int medium) {
    bool left = false;
    bool right = false;
    for (const Piece::Owner& owner : piece.owners)
        if (owner.outline == outline)
            (owner.sameWay ? left : right) = true;
    const bool within = holdsMiddle && !left && !right;
    if (left || within)
        face.left = medium;
    if (right || within)
        face.right = medium;
}

template <class Real>
SearchTable<Real> searchTableFor(std::span<const Face> faces, double margin, double rounding) {
    constexpr int clusterSize = 8;
    const auto real = [](auto value) { return static_cast<Real>(value); };
    SearchTable<Real> table{.cornerMargin = real(margin), .rounding = real(rounding)};
    for (const Face& face : faces) {
        const Curve& c = face.curve;
        // What stops light stops it in any medium, so that rounding can never open a leak.
        const double slack = face.surface == Surface::Glass ? 0.5 : 1e6;
        const double right = face.right == outside ? -1e9 : face.right;
        table.rows.push_back({real(c.from.x), real(c.from.y), real(c.to.x), real(c.to.y),
                              real(face.left), real(right), real(slack),
                              real(std::min(0.5, margin / distance(c.from, c.to))), c.isArc()});
    }
    const int count = static_cast<int>(faces.size());
    for (int first = 0, last = 0; first < count; first = last) {
        Box box = faces[first].curve.box();
        for (; last < std::min(count, first + clusterSize) && faces[last].body == faces[first].body;
             ++last)
            box = box.including(faces[last].curve.box().min).including(faces[last].curve.box().max);
        double radius = 0;
        for (const Face& face : faces.subspan(first, last - first)) {
            const Curve& c = face.curve;
            const double bulge = distance(c.middle(), mix(c.from, c.to, 0.5));
            radius = std::max({radius, distance(box.centre(), c.from) + bulge,
                               distance(box.centre(), c.to) + bulge});
        }
        table.clusters.push_back(
            {real(box.centre().x), real(box.centre().y), real(radius + margin), first, last});
    }
    return table;
}

} // namespace

Geometry::Geometry(const Scene& scene)
    : m_bounds(scene.bounds),
      m_tracksPolarisation(scene.polarisation == PolarisationModel::Tracked),
      m_materials(scene.bodies.size()) {
    for (int index = 0; const Body& body : scene.bodies) {
        if (const auto* glass = std::get_if<Glass>(&body)) {
            m_regions.push_back({glass->shape, boxAround(glass->shape), index});
            m_materials[index] = glass->material;
        } else if (const Circle* circle = discOf(body)) {
            m_discs.push_back({*circle, index});
        }
        ++index;
    }
    // Rounding grows with the largest coordinate, so every tolerance is a share of it.
    const Box& box = m_bounds.box;
    const double reach = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
    cutFaces(scene, 1e-9 * reach);
    m_doubles = searchTableFor<double>(m_faces, 1e-10 * reach, 1e-14 * reach);
    m_singles = searchTableFor<float>(m_faces, 2e-5 * reach, 1e-6 * reach);
}

void Geometry::cutFaces(const Scene& scene, double tolerance) {
    // Outline 0 is the edge, and outline i + 1 is body i.
    std::vector<std::vector<Curve>> outlines{curvesOf(outlineOf(m_bounds.box))};
    for (const Body& body : scene.bodies)
        outlines.push_back(discOf(body) != nullptr ? std::vector<Curve>{}
                                                   : curvesOf(shapeOf(body)));

    for (const Piece& piece : arrange(outlines, tolerance)) {
        Face face;
        for (const Piece::Owner& owner : piece.owners) {
            const int body = owner.outline - 1;
            const Face own = body == noBody ? faceOf(m_bounds) : faceOf(scene.bodies[body], body);
            if (own.surface >= face.surface)
                face = own;
        }
        const Vec2 middle = piece.curve.middle();
        for (const Region& region : m_regions)
            if (region.box.grown(4 * tolerance).contains(middle))
                cover(face, piece, region.body + 1, contains(region.shape, middle), region.body);

        const bool onEdge = piece.owners.front().outline == 0;
        if (onEdge)
            face.right = outside;
        const bool buried = face.surface == Surface::Glass && face.left == face.right;
        if (buried || !(onEdge || m_bounds.box.contains(middle)))
            continue;
        face.curve = piece.curve;
        face.normal = leftOf(unit(piece.curve.to - piece.curve.from));
        m_faces.push_back(face);
    }
}

int Geometry::mediumAt(Vec2 point) const {
    if (!m_bounds.box.contains(point))
        return outside;
    for (auto region = m_regions.rbegin(); region != m_regions.rend(); ++region)
        if (region->box.contains(point) && contains(region->shape, point))
            return region->body;
    return air;
}

int Geometry::bodyOf(int surface) const {
    const int faceCount = static_cast<int>(m_faces.size());
    if (surface < 0)
        return noBody;
    return surface < faceCount ? m_faces[surface].body : m_discs[surface - faceCount].body;
}

} // namespace fanlight::optics
