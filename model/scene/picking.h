#pragma once

#include "model/scene/document.h"

// Finding parts and tidy places under a pointer. `pixel` is a pixel's size in the scene.
namespace fanlight::scene {

/// Small and thin parts are found before the large ones that they lie on.
[[nodiscard]] std::optional<Uid> elementAt(const Document& document, Vec2 place, const Box& view,
                                           double pixel);
/// The parts whose middles are in the box.
[[nodiscard]] Selection elementsIn(const Document& document, const Box& box);
[[nodiscard]] Vec2 findPivot(const Document& document, const Selection& selection);

[[nodiscard]] double gridStep(double pixel);

/// Draws what is dragged toward other parts' corners, edges and axes, and toward the grid.
class Snapper {
public:
    Snapper(const Document& document, const Selection& moving, double pixel);

    /// How far to shift so that one of the points lands. Only the first is drawn to the grid.
    [[nodiscard]] Vec2 pullOn(const std::vector<Vec2>& points) const;

    /// A part's middle, then its corners.
    [[nodiscard]] static std::vector<Vec2> listAnchors(const Element& part);
    /// Toward multiples of 15°, and otherwise to a tenth of a degree.
    [[nodiscard]] static double tidyAngle(double degrees);

private:
    std::vector<Vec2> m_anchors;
    std::vector<optics::Line> m_edges;
    double m_pixel;
};

} // namespace fanlight::scene
