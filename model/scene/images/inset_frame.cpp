#include "model/scene/images/inset_frame.h"

namespace fanlight::scene {

using optics::Bitmap;

Line uprightLineOf(const Line& line) {
    const Vec2 along = line.to - line.from;
    return (std::abs(along.y) > 1e-9 * std::abs(along.x) ? along.y < 0 : along.x > 0)
               ? Line{line.to, line.from}
               : line;
}

void drawPicture(const Canvas& canvas, const Bitmap& picture, const Box& box,
                 const Polygon& frame) {
    model::Raster raster{.box = box, .columns = picture.columns, .clip = frame.points};
    raster.colours.reserve(picture.pixels.size());
    for (int row = picture.rows - 1; row >= 0; --row)
        for (int column = 0; column < picture.columns; ++column)
            raster.colours.push_back(picture.at(column, row));
    canvas.diagram.add(std::move(raster));
    std::erase_if(canvas.diagram.labels, [&](const model::Label& it) {
        return it.fact == Fact::Given && box.contains(it.at);
    });
    canvas.diagram.outline(frame, {.ink = Role::Muted, .width = 1.5});
}

double roomFor(const Canvas& canvas) {
    return 0.36 * canvas.diagram.view.size().y;
}

Box placedInView(const Canvas& canvas, Vec2 size, const std::vector<Vec2>& centres) {
    const Vec2 margin = size / 2 + Vec2{8, 30} * canvas.pixel;
    const Box room{canvas.diagram.view.min + margin, canvas.diagram.view.max - margin};
    const Vec2 centre = room.clamp(
        std::ranges::min(centres, {}, [&](Vec2 it) { return distance(it, room.clamp(it)); }));
    return {centre - size / 2, centre + size / 2};
}

int countCovered(const Canvas& canvas, const Document& document, const Box& place) {
    const Box reach = place.grown(12 * canvas.pixel);
    return static_cast<int>(
        std::ranges::count_if(
            document.parts,
            [&](const Element& it) { return boxAround(it.shape()).overlaps(reach); }) +
        std::ranges::count_if(canvas.diagram.insets,
                              [&](const model::Inset& it) { return it.box.overlaps(reach); }));
}

Box placedClear(const Canvas& canvas, const Document& document, Vec2 size,
                const std::vector<Vec2>& centres) {
    std::vector<Box> places{placedInView(canvas, size, centres)};
    for (const double step : {0.0, 0.5, -0.5, 1.0, -1.0})
        for (const Vec2 centre : centres)
            places.push_back(placedInView(canvas, size, {centre + Vec2{0, step * size.y}}));
    // Failing those, it goes to either side of where it would have been.
    for (const double step : {1.1, -1.1})
        for (const Vec2 centre : centres)
            places.push_back(placedInView(canvas, size, {centre + Vec2{step * size.x, 0}}));
    return std::ranges::min(
        places, {}, [&](const Box& place) { return countCovered(canvas, document, place); });
}

Box addInset(const Canvas& canvas, const Document& document, int part, const Box& usual) {
    const Element& owner = document.parts[part];
    if (!owner.takesPicture())
        return usual;
    const Vec2 offset = owner.as<Eye>() != nullptr ? owner.as<Eye>()->pictureOffset
                        : owner.as<Camera>() != nullptr
                            ? owner.as<Camera>()->pictureOffset
                            : std::get<Screen>(owner.kind).pictureOffset;
    const Box box =
        offset == Vec2{} ? usual : placedInView(canvas, usual.size(), {owner.pivot() + offset});
    canvas.diagram.insets.push_back({box, part});
    return box;
}

Vec2 behindOf(const Screen& screen, Vec2 lightFrom) {
    const Vec2 side = leftOf(screen.along());
    return dot(side, screen.pivot() - lightFrom) < 0 ? -side : side;
}

} // namespace fanlight::scene
