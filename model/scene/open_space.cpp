#include "model/scene/open_space.h"

#include "model/scene/optical_form.h"
#include "optics/tracer/tolerance.h"

namespace fanlight::scene {
namespace {

using namespace optics;

/// Whether its outline is cut into faces, and has a size of its own.
bool hasFaces(const Element& part) {
    const auto isCut = [](const Body& body) {
        return !std::holds_alternative<optics::Absorber>(body) ||
               !std::holds_alternative<Circle>(shapeOf(body));
    };
    return !part.isEndless() && std::ranges::any_of(part.opticalForm().bodies, isCut);
}

/// A half-plane has no end, so space goes on for as far as the other parts can still be traced.
Box farthestSpace(const Document& document, const Box& near, double size) {
    double run = 1e5 * size;
    for (const Element& part : document.parts) {
        if (hasFaces(part))
            run = std::min(run, greatestReachFor(part.shape()));
        // Curving light is followed to within a share of the whole space.
        if (part.isGlass() && part.material()->isGraded())
            run = std::min(run, 100 * size);
    }
    return near.grown(run);
}

/// Light that has left the parts can be turned back only by a wedge between two half-planes.
Box withWedges(Box box, const Document& document, const Box& limit) {
    // Lines cross farthest away where they are neighbours in order of slope.
    std::vector<std::pair<Vec2, Vec2>> edges;
    for (const Element& part : document.parts)
        if (part.isEndless())
            edges.emplace_back(part.pivot(), directionAt(radians(part.heading().value_or(0))));
    std::ranges::sort(edges, {}, [](const auto& edge) { return edge.second.y / edge.second.x; });
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto& [at, along] = edges[i];
        const auto& [otherAt, otherAlong] = edges[(i + 1) % edges.size()];
        const Vec2 apex = at + along * (cross(otherAt - at, otherAlong) / cross(along, otherAlong));
        if (limit.contains(apex))
            box = box.including(apex);
    }
    return box;
}

} // namespace

Box findOpenSpace(const Document& document, const std::optional<Box>& seen) {
    const auto clearOf = [](const Box& extent) {
        const double size = length(extent.size());
        return extent.grown(size > 0 ? 2 * size : 1);
    };
    const Box extent = boundingBox(document);
    Box space = clearOf(extent);
    if (std::ranges::any_of(document.parts, &Element::isEndless)) {
        const double size = length(extent.size());
        const Box farthest = farthestSpace(document, space, size > 0 ? size : 1);
        space = seen ? clearOf(withWedges(extent, document, farthest)) : farthest;
    }
    if (!seen)
        return space;
    const Box around = seen->grown(length(seen->size()) / 8);
    return space.including(around.min).including(around.max);
}

std::vector<int> tooThinParts(const Document& document) {
    const double tolerance = weldToleranceOf(buildOpticalForm(document).scene);
    std::vector<int> thin;
    for (int index = 0; index < std::ssize(document.parts); ++index)
        if (const Element& part = document.parts[index];
            hasFaces(part) && isTooThin(part.shape(), tolerance))
            thin.push_back(index);
    return thin;
}

} // namespace fanlight::scene
