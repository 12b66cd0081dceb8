#include "app/meshes/mesh.h"

#include "app/render/frame.h"

namespace fanlight::meshes {
namespace {

/// A unit vector at right angles to `along`, and to `other` too unless the two are parallel.
QVector3D perpendicularTo(QVector3D along, QVector3D other) {
    const QVector3D side = QVector3D::crossProduct(along, other);
    return side.length() > 1e-4F ? side.normalized() : QVector3D::normal(along, {0.3F, 0.8F, 0.5F});
}

} // namespace

void Mesh::addFace(std::span<const QVector3D> corners, optics::Rgb colour, double opacity) {
    QVector3D middle;
    for (const QVector3D corner : corners)
        middle += corner / static_cast<float>(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        for (const QVector3D point : {middle, corners[i], corners[(i + 1) % corners.size()]})
            m_vertices.push_back(
                {point, {}, {}, render::row(colour.r, colour.g, colour.b, opacity)});
}

void Mesh::addQuad(const std::array<QVector3D, 4>& corners, const Beam& beam) {
    for (const int corner : {0, 1, 2, 0, 2, 3})
        m_vertices.push_back(
            {corners[corner], beam.from, beam.to,
             render::row(beam.colour.r, beam.colour.g, beam.colour.b, beam.radius)});
}

void Mesh::addBeam(const Beam& beam) {
    const auto radius = static_cast<float>(beam.radius);
    const QVector3D along =
        beam.from != beam.to ? (beam.to - beam.from).normalized() : QVector3D(1, 0, 0);
    const QVector3D side = perpendicularTo(along, {0, 1, 0});
    const std::array axes{(beam.to - beam.from) / 2 + along * radius, side * radius,
                          QVector3D::crossProduct(along, side) * radius};
    const QVector3D middle = (beam.from + beam.to) / 2;
    // The faces wind inward, so that a camera inside the box still sees the beam.
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const float sign : {-1.0F, 1.0F}) {
            const QVector3D centre = middle + axes[axis] * sign;
            const QVector3D u = axes[(axis + 1) % 3] * -sign;
            const QVector3D v = axes[(axis + 2) % 3];
            std::array corners{centre - u - v, centre + u - v, centre + u + v, centre - u + v};
            for (QVector3D& corner : corners)
                corner.setY(std::max(corner.y(), beam.floor));
            addQuad(corners, beam);
        }
    }
}

void Mesh::addRibbon(const Beam& beam, QVector3D camera) {
    const QVector3D side = perpendicularTo((beam.to - beam.from).normalized(), beam.from - camera) *
                           static_cast<float>(beam.radius);
    addQuad({beam.from - side, beam.to - side, beam.to + side, beam.from + side}, beam);
}

void Mesh::submit() {
    // Quick3D complains of a mesh with no triangles.
    if (m_vertices.empty())
        m_vertices.resize(3);
    m_submitted = {reinterpret_cast<const char*>(m_vertices.data()),
                   static_cast<qsizetype>(m_vertices.size() * sizeof(Vertex))};
    m_vertices.clear();
    emit changed();
}

} // namespace fanlight::meshes
