#pragma once

#include "optics/scene.h"
#include "optics/tracer/curve.h"

#include <span>
#include <type_traits>

namespace fanlight::optics {

/// A medium is the index of a glass among the scene's bodies, or one of these.
inline constexpr int air = -1;
inline constexpr int outside = -2;
/// The `body` of the scene's own edge.
inline constexpr int noBody = -1;

/// In rising precedence: where several coincide, the face is the last of them.
enum class Surface { Glass, OpenEdge, WrapEdge, Mirror, Absorber };

/// A piece of surface with one medium on each side.
struct Face {
    Curve curve;
    Surface surface = Surface::Glass;
    int body = noBody;
    int left = air;
    int right = air;
    double reflectance = 0; ///< What carries on: 1 at an edge that wraps. Glass has Fresnel's.
    Vec2 normal;            ///< Of a straight face.
};

/// A round absorber. It changes no medium, so it can move without the faces being cut again.
struct Disc {
    Circle circle;
    int body = 0;
    bool solid = false; ///< Whether it also stops rays that start inside it.
};

/// What the search for the nearest face reads, in the precision that it runs at.
template <class Real>
struct SearchTable {
    struct Row {
        Real fromX, fromY, toX, toY;
        Real left, right; ///< The medium that a ray must be in to meet each side.
        Real slack;       ///< How far a ray's medium may differ from that: far, unless it is glass.

        Real margin; ///< `cornerMargin` as a share of the face's length.
        bool isArc;
    };
    /// A circle round the rows from `first` up to `last`.
    struct Cluster {
        Real x, y, radius;
        int first, last;
    };
    std::vector<Row> rows;
    std::vector<Cluster> clusters;
    Real cornerMargin = 0; ///< How near to a corner a ray can land.
    Real rounding = 0;     ///< How far behind a ray's start a face can seem to be, and still count.
};

/// A scene's bodies and edge, prepared for tracing. docs/tracer.md gives the rules.
class Geometry {
public:
    explicit Geometry(const Scene& scene);

    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] bool tracksPolarisation() const { return m_tracksPolarisation; }
    [[nodiscard]] std::span<const Face> faces() const { return m_faces; }
    [[nodiscard]] std::span<const Disc> discs() const { return m_discs; }
    [[nodiscard]] const Material& material(int glass) const { return m_materials[glass]; }
    [[nodiscard]] int mediumAt(Vec2 point) const;

    /// Surfaces are numbered through the faces, then through the discs.
    [[nodiscard]] int bodyOf(int surface) const;

    void setDiscs(std::vector<Disc> discs) { m_discs = std::move(discs); }

    template <class Real>
    [[nodiscard]] const SearchTable<Real>& table() const {
        if constexpr (std::is_same_v<Real, float>)
            return m_singles;
        else
            return m_doubles;
    }

private:
    struct Region {
        Shape shape;
        Box box;
        int body = 0;
    };

    void cutFaces(const Scene& scene, double tolerance);

    Bounds m_bounds;
    bool m_tracksPolarisation;
    std::vector<Region> m_regions;
    std::vector<Material> m_materials;
    std::vector<Face> m_faces;
    std::vector<Disc> m_discs;
    SearchTable<float> m_singles;
    SearchTable<double> m_doubles;
};

} // namespace fanlight::optics
