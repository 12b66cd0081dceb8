#include "model/scene/mirror_backs.h"

namespace fanlight::scene {

void drawMirrorBacks(const Canvas& canvas, const Document& document) {
    int room = 24;
    for (const Element& part : document.parts) {
        const auto* mirror = part.as<Mirror>();
        if (mirror == nullptr || mirror->length() > 4000 * canvas.pixel || room-- <= 0)
            continue;
        std::vector<Vec2> face = pathOf(mirror->shape(), canvas.pixel);
        bool isLitOnLeft = false;
        bool isLitOnRight = false;
        for (const auto& shape : canvas.diagram.shapes) {
            const auto* ray = std::get_if<model::Path>(&shape);
            if (ray == nullptr || ray->points.size() != 2 || ray->style.dashed ||
                ray->fact == Fact::Given)
                continue;
            for (std::size_t i = 1; i < face.size(); ++i)
                if (distanceTo(Line{face[i - 1], face[i]}, ray->points[1]) < canvas.pixel)
                    (cross(face[i] - face[i - 1], ray->points[0] - ray->points[1]) > 0
                         ? isLitOnLeft
                         : isLitOnRight) = true;
        }
        if (isLitOnRight)
            std::ranges::reverse(face);
        if (isLitOnLeft != isLitOnRight)
            drawHatching(canvas.diagram, face, canvas.pixel);
    }
}

} // namespace fanlight::scene
