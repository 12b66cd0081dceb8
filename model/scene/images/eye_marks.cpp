#include "model/scene/images/eye_marks.h"

#include "model/scene/images/construction.h"
#include "model/scene/images/inset_frame.h"

namespace fanlight::scene {
namespace {

/// In pixels, from the cornea to the retina.
constexpr double legibleEye = 150;

/// Copies a diagram's lines into a box of another. Areas that reach out of its view are left out.
void copyEnlarged(const model::Diagram& from, const Box& box, model::Diagram& to) {
    const double factor = box.size().x / from.view.size().x;
    const auto isInView = [&](Vec2 point) { return from.view.contains(point); };
    for (const auto& shape : from.shapes) {
        const auto* original = std::get_if<model::Path>(&shape);
        if (original == nullptr)
            continue;
        model::Path path = *original;
        if (path.points.size() == 2)
            if (const auto seen = clipped(Line{path.points[0], path.points[1]},
                                          from.view.grown(-1e-6 * from.view.size().x)))
                path.points = {seen->from, seen->to};
        if (!std::ranges::all_of(path.points, isInView))
            continue;
        for (Vec2& point : path.points)
            point = box.min + (point - from.view.min) * factor;
        to.add(std::move(path));
    }
}

} // namespace

void drawPoorFocus(const Canvas& canvas, const Imaging& imaging, const Sighting& sighting) {
    const Eye& eye = std::get<Eye>(imaging.document().parts[sighting.eye].kind);
    const SceneImage& seen = imaging.images()[sighting.image];
    const auto inside = std::ranges::find_if(imaging.images(), [&](const SceneImage& it) {
        return it.isInEye && it.isShown && it.part == seen.part && !it.isAtInfinity &&
               imaging.form().partOf(it.route.back().body) == sighting.eye;
    });
    if (sighting.isSharp() || inside == imaging.images().end() ||
        imaging.objectOf(seen).rays == Object::Rays::None)
        return;
    Vec2 focus = inside->line.from;
    if (eye.size < legibleEye * canvas.pixel) {
        const Vec2 size = Vec2{1.55, 1.2} * (legibleEye * canvas.pixel);
        if (size.y > 1.2 * roomFor(canvas))
            return;
        const Vec2 middle = eye.place(Eye::Real::usualLength / 2, 0);
        const double factor = legibleEye * canvas.pixel / eye.size;
        model::Diagram close{.view = {middle - size / (2 * factor), middle + size / (2 * factor)}};
        const Canvas enlarged{close, canvas.pixel / factor, canvas.inked};
        eye.draw(enlarged);
        eye.drawLens(enlarged, 0);
        drawConstructionRays(enlarged, imaging, {});
        const Vec2 under = middle - Vec2{0, eye.size / 2 + size.y / 2 + 40 * canvas.pixel};
        const Box box =
            placedClear(canvas, imaging.document(), size, {under, under - Vec2{size.x, 0}});
        canvas.diagram.outline(outlineOf(box), model::filled(Role::Paper));
        copyEnlarged(close, box, canvas.diagram);
        canvas.diagram.outline(outlineOf(box), {.ink = Role::Muted, .width = 1});
        canvas.diagram.label({box.centre().x, box.max.y}, tr("The eye, enlarged"), Role::Muted,
                             {0, 1}, Fact::Traced);
        if (!close.view.contains(focus))
            return;
        focus = box.centre() + (focus - middle) * factor;
    }
    canvas.diagram.outline(Circle{focus, 3.5 * canvas.pixel}, model::filled(Role::Text));
    // The image stands on the focus, so the words go on the other side.
    const Vec2 side{0, inside->line.to.y > inside->line.from.y ? -1.0 : 1.0};
    canvas.diagram.label(focus, tr("Rays meet"), Role::Text, side, Fact::Traced);
}

} // namespace fanlight::scene
