#pragma once

#include "app/lab/document.h"

// Finding parts and tidy places under a pointer. `pixel` is a pixel's size in the scene.
namespace fanlight::lab {

/// Indices into a document's parts, in rising order.
using Selection = std::vector<int>;

/// What is drawn of a part, as far as a pointer cares.
struct Silhouette {
    optics::Polygon outline;
    bool closed = false;
};
[[nodiscard]] Silhouette silhouetteOf(const Part& part, const Box& view, double pixel);

/// Small and thin parts are found before the large ones that they lie on.
[[nodiscard]] std::optional<int> partAt(const Document& document, Vec2 place, const Box& view,
                                        double pixel);
/// The parts whose middles are in the box.
[[nodiscard]] Selection partsIn(const Document& document, const Box& box);
[[nodiscard]] Vec2 pivotOf(const Document& document, const Selection& selection);

/// The least of 1, 2 or 5 times a power of ten that is at least `size`.
[[nodiscard]] double roundSize(double size);
[[nodiscard]] double gridStep(double pixel);

/// Draws what is dragged toward other parts' corners and edges, and toward the grid.
class Magnet {
public:
    Magnet(const Document& document, const Selection& moving, double pixel);

    /// How far to shift so that one of the points lands. Only the first is drawn to the grid.
    [[nodiscard]] Vec2 pullOn(const std::vector<Vec2>& points) const;

    /// A part's middle, then its corners.
    [[nodiscard]] static std::vector<Vec2> anchorsOf(const Part& part);
    /// Toward multiples of 15°, and otherwise to a tenth of a degree.
    [[nodiscard]] static double tidyAngle(double degrees);

private:
    std::vector<Vec2> m_anchors;
    std::vector<optics::Line> m_edges;
    double m_pixel;
};

} // namespace fanlight::lab
