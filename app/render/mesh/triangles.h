#pragma once

#include "app/render/mesh/mesh.h"
#include "optics/shapes.h"

#include <QTransform>

namespace fanlight::render {

/// Adds triangles of one paint to a mesh.
class Triangles {
public:
    using Index = std::uint32_t;

    /// `toTexel` takes a pixel to its place in the run's image. Nothing outside `box` can be seen.
    Triangles(Mesh& mesh, QRgb colour, const QTransform& toTexel, const optics::Box& box,
              bool isSmooth)
        : m_mesh(mesh), m_colour(colour), m_box(box),
          m_isSmooth(isSmooth), m_origin{toTexel.dx(), toTexel.dy()},
          m_right{toTexel.m11(), toTexel.m12()}, m_down{toTexel.m21(), toTexel.m22()} {}

    [[nodiscard]] const optics::Box& box() const { return m_box; }
    /// How far past an edge its triangles must reach, for that edge to fade out.
    [[nodiscard]] double feather() const { return m_isSmooth ? 0.5 : 0; }

    /// A corner that lies `a` pixels inside one edge and `b` inside the opposite one.
    Index add(optics::Vec2 at, double a, double b) {
        const optics::Vec2 texel = m_origin + m_right * at.x + m_down * at.y;
        // An edge that is not smooth would otherwise run through the very centres of pixels.
        const double nudge = m_isSmooth ? 0 : 1.0 / 64;
        m_mesh.vertices.push_back(
            {pair({at.x + nudge, at.y + nudge}),
             pair(m_isSmooth ? optics::Vec2{a + 0.5, b + 0.5} : optics::Vec2{1, 1}), pair(texel),
             m_colour});
        return static_cast<Index>(m_mesh.vertices.size() - 1);
    }
    /// Makes a corner transparent.
    void fade(Index corner) { m_mesh.vertices[corner].colour = 0; }

    void join(Index a, Index b, Index c) {
        m_mesh.indices.push_back(a);
        m_mesh.indices.push_back(b);
        m_mesh.indices.push_back(c);
    }
    /// The corners go round it.
    void join(Index a, Index b, Index c, Index d) {
        join(a, b, c);
        join(a, c, d);
    }

private:
    [[nodiscard]] static std::array<float, 2> pair(optics::Vec2 values) {
        return {static_cast<float>(values.x), static_cast<float>(values.y)};
    }

    Mesh& m_mesh;
    QRgb m_colour;
    optics::Box m_box;
    bool m_isSmooth;
    optics::Vec2 m_origin;
    optics::Vec2 m_right;
    optics::Vec2 m_down;
};

} // namespace fanlight::render
