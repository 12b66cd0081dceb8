#include "model/drawing/rasters.h"

namespace fanlight::model {

using namespace optics;

namespace {

template <class Use>
void forEachCellOf(const Box& box, QSize cells, const Use& use) {
    const Vec2 step{box.size().x / cells.width(), box.size().y / cells.height()};
    for (int row = 0; row < cells.height(); ++row)
        for (int column = 0; column < cells.width(); ++column)
            use(Vec2{box.min.x + (column + 0.5) * step.x, box.max.y - (row + 0.5) * step.y});
}

} // namespace

void drawField(Diagram& diagram, const Box& box, int columns, const Ink& ink,
               const std::function<double(Vec2)>& opacityAt) {
    Raster raster{.box = box, .columns = columns, .ink = ink};
    const int rows = std::max(1, qRound(columns * box.size().y / box.size().x));
    forEachCellOf(box, {columns, rows}, [&](Vec2 point) {
        raster.opacities.push_back(static_cast<float>(std::clamp(opacityAt(point), 0.0, 1.0)));
    });
    diagram.add(std::move(raster));
}

void drawColours(Diagram& diagram, const Box& box, QSize cells,
                 const std::function<Rgb(Vec2)>& colourAt, const std::vector<Vec2>& clip) {
    Raster raster{.box = box, .columns = cells.width(), .clip = clip};
    raster.colours.reserve(static_cast<std::size_t>(cells.width()) * cells.height());
    forEachCellOf(box, cells, [&](Vec2 point) { raster.colours.push_back(colourAt(point)); });
    diagram.add(std::move(raster));
}

void drawSight(Diagram& diagram, const Box& box, solid::Shot shot, bool isRound) {
    const Polygon frame =
        isRound ? outlineOf(Circle{box.centre(), box.size().y / 2}) : outlineOf(box);
    const auto traced = drawAs(Fact::Traced, diagram);
    diagram.add(Sight{box, std::move(shot), isRound ? frame.points : std::vector<Vec2>()});
    diagram.fact = Fact::Given;
    diagram.outline(frame, {.ink = Role::Muted, .width = 1.5});
}

} // namespace fanlight::model
