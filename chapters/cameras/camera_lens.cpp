#include "chapters/cameras/photographs.h"
#include "model/scene/solid/lens_report.h"

namespace fanlight::chapters::camera_lens_figure {

using namespace photographs;

/// Hydrogen's blue and red lines, which lens designers use.
constexpr std::array blueAndRed{486.13, 656.27};
/// The width of sensor that a picture of a spot shows, in millimetres.
constexpr double patchWidth = 3;
constexpr double cornerDegrees = 15;

/// A lens, and the camera's box behind it.
struct Design {
    std::vector<scene::LensFace> faces;
    double stopAt = 0;
    double boxAt = 0;
    double depth = 0;
    double opening = 0;
};

scene::Material coated(std::string_view glass) {
    scene::Material material = scene::Material::named(glass);
    material.reflects = false;
    return material;
}

/// The lenses of the lab's starters 28 to 31. A test compares the figure with those files.
const std::vector<Design>& designs() {
    static const std::vector<Design> all{
        {{{45.61, 13.01, 30.6, coated("N-BK7")}, {-233.19, 0, 28.6}}, -1, 6.5, 71.65, 31.8},
        {{{62.44, 13, 30.5, coated("N-SSK8")},
          {-32.33, 13, 29.3, coated("N-SF10")},
          {-96.17, 0, 30.1}},
         -1,
         13,
         77.92,
         31.7},
        {{{30.99, 13, 35.7, coated("N-LAK9")},
          {132.93, 5.36, 29},
          {-91.31, 3.04, 24.1, coated("SF5")},
          {25.68, 5.89, 22.3},
          {50.04, 13, 23.7, coated("N-LAK9")},
          {-54.44, 0, 24.8}},
         24.35,
         20.1,
         72.95,
         37.1},
        {{{43.12, 5.34, 42.1, coated("N-LAK9")},
          {105.67, 1.99, 40.5},
          {25.94, 8.85, 34, coated("N-LAK9")},
          {58.5, 1.8, 28.5, coated("SF5")},
          {17.8, 21.76, 23.2},
          {-23.39, 3.63, 21.2, coated("SF5")},
          {77.6, 6.47, 27.4, coated("N-LAF2")},
          {-32.59, 2.34, 29},
          {161.23, 4.37, 33.4, coated("N-LAF2")},
          {-86.22, 0, 33.9}},
         28.86,
         28.3,
         70.25,
         43.8}};
    return all;
}

/// Where the yellow, blue and red rays from one point land. Together they look white.
void drawSpot(Diagram& diagram, const Box& box, const scene::LensReport::Field& field,
              const QString& name) {
    constexpr int columns = 105;
    constexpr int rows = 51;
    constexpr std::array<Rgb, 3> inks{{{0.1, 0.8, 0}, {0, 0.2, 1}, {0.9, 0, 0}}};
    Raster plot{.box = box,
                .columns = columns,
                .colours = std::vector<Rgb>(std::size_t{columns} * rows, white * 0.003)};
    const Vec2 middle = field.spots[0].centroid();
    for (std::size_t i = 0; i < inks.size(); ++i) {
        std::vector<double> hits(plot.colours.size());
        for (const Vec2 point : field.spots[i].points) {
            // The line from the middle of the photograph runs to the right here.
            const Vec2 cell =
                Vec2{point.y - middle.y, point.x - middle.x} * (columns / patchWidth) +
                Vec2{columns, rows} / 2;
            if (Box{{}, {columns - 0.01, rows - 0.01}}.contains(cell))
                ++hits[static_cast<std::size_t>(cell.y) * columns +
                       static_cast<std::size_t>(cell.x)];
        }
        const double most = std::max(1.0, std::ranges::max(hits));
        for (std::size_t cell = 0; cell < hits.size(); ++cell)
            plot.colours[cell] = plot.colours[cell] + inks.at(i) * std::sqrt(hits[cell] / most);
    }
    diagram.fact = Fact::Traced;
    diagram.add(std::move(plot));
    diagram.fact = Fact::Given;
    diagram.outline(outlineOf(box), {.ink = Role::Muted, .width = 1});
    diagram.givenLabel({box.min.x, box.max.y}, name, Role::Muted, {1, -1});
}

FigureOutput show(const Values& values) {
    const Design& design = designs().at(values.whole("design"));
    scene::CompoundLens lens{{}, design.faces, design.stopAt};
    lens.angles = {0, cornerDegrees};
    lens.pupil = lens.cardinalPoints().value_or(CardinalPoints()).focalLength / values["fNumber"];
    scene::Camera camera = cameraWith(75, 2.5, 3000);
    camera.hasLens = false;
    camera.at = {design.boxAt, 0};
    camera.depth = design.depth;
    camera.opening = design.opening;
    scene::StillLife fruit(Span::between({-60, -10}, {-60, 10}));
    fruit.rays = scene::Object::Rays::Many;
    fruit.distant = true;
    fruit.subtends = 18;
    const scene::Document bench =
        benchIn(Millimetre, {{-110, -38}, {130, 135}}, {lens, camera, fruit});
    const scene::LensReport report = scene::measureLenses(bench, 1, blueAndRed);

    Diagram diagram = sheetFor(bench, camera, tr("one white point"));
    drawSpot(diagram, {{detail.min.x, detail.max.y - 34}, detail.max}, report.fields.front(),
             tr("middle"));
    drawSpot(diagram, {detail.min, {detail.max.x, detail.min.y + 34}}, report.fields.back(),
             tr("corner"));
    drawParts(diagram, {bench.parts[0], bench.parts[1]});
    Imager imager = rayFollower(bench);
    for (const double share : {-0.98, -0.5, 0.0, 0.5, 0.98}) {
        const double y = share * lens.pupil / 2;
        drawRay(diagram, traceLegs(imager, {-55, y}, {0, y}),
                {.ink = Role::Incident, .width = 1.2, .arrow = share == 0});
    }
    diagram.handles.push_back(
        {{-45, lens.pupil / 2}, [f = report.focalLength](Vec2 place, Values& changed) {
             changed.snap("fNumber", f / std::max(1.0, 2 * place.y));
         }});

    const double middle = 2 * report.fields.front().spots[0].rms();
    const double corner = 2 * report.fields.back().spots[0].rms();
    return {.panels = {{diagram}},
            .readouts = {measured("middle", tr("Spot in the middle"), middle, 3, u"mm"_s),
                         measured("corner", tr("Spot in the corner"), corner, 3, u"mm"_s)},
            .description = tr("A point of yellow light makes a spot about %1 mm wide in the middle "
                              "of the sensor, and about %2 mm wide in the corner.")
                               .arg(number(middle, 3), number(corner, 3)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"camera-lens"_s,
        22,
        tr("Lenses made of real glass"),
        tr("Drag the edge of the beam"),
        {choice("design", tr("Pieces of glass"), {tr("One"), tr("Two"), tr("Three"), tr("Six")}),
         fNumberSlider(2.5, 2.5)},
        show};
});

} // namespace fanlight::chapters::camera_lens_figure
