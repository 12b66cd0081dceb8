#include "chapters/cameras/photographs.h"

namespace fanlight::chapters::camera_figure {

using namespace photographs;

/// In millimetres. It is also the usual limit for a blur that nobody notices on a sensor this size.
constexpr double pixelWidth = 0.03;

/// Metres outside the camera and fractions of a millimetre inside it cannot share a scale. So the
/// diagram is a true one of another lens, with all distances out to infinity squeezed in front of
/// it.
constexpr double lensX = 45;
constexpr double horizon = 112;
constexpr double depthDrawn = 87;
constexpr double halfwayMetres = 0.75;

double squeezed(double metres) {
    return horizon - depthDrawn / (1 + metres / halfwayMetres);
}

Handle distanceHandle(const char* parameter, double metres, double y) {
    return {{lensX - squeezed(metres), y}, [parameter](Vec2 place, Values& values) {
                const double left = std::max(1.0, horizon - (lensX - place.x));
                values.snap(parameter, halfwayMetres * (depthDrawn / left - 1));
                // A line that touches the apple is focused on it, or focusing would take an exact
                // drag.
                if (std::abs(squeezed(values["focus"]) - squeezed(values["subject"])) < 2)
                    values.set(
                        parameter,
                        values[parameter == std::string_view("focus") ? "subject" : "focus"]);
            }};
}

/// The width of the disc that a point on the axis, this far away, makes on the sensor.
double blurOf(const scene::Document& bench, const scene::Camera& camera, double away) {
    // The ray through half of the radius is well clear of the rim, and lands half as far out.
    const Vec2 onLens{0, camera.gap() / 4};
    Imager imager = rayFollower(bench);
    const Segment inside = traceLegs(imager, mix(onLens, Vec2{-away, 0}, 1 / away), onLens).back();
    return 4 * std::abs(onLens.y + camera.length() * inside.direction.y / inside.direction.x);
}

void drawPixels(Diagram& diagram, double blur) {
    constexpr int side = 25;
    constexpr int middle = side / 2;
    const double radius = blur / pixelWidth / 2;
    // The same light is shared among more pixels. It is dimmed by less, so that it stays visible.
    const double strength = std::clamp(0.5 / std::max(radius, 0.5), 0.06, 1.0);
    Raster pixels{.box = detail, .columns = side, .smooth = false};
    for (int row = -middle; row <= middle; ++row)
        for (int column = -middle; column <= middle; ++column) {
            const double covered = radius + 0.5 - std::hypot(row, column);
            const double share = row == 0 && column == 0 ? 1 : std::clamp(covered, 0.0, 1.0);
            pixels.colours.push_back(white * 0.004 + Rgb{1, 0.16, 0.1} * (strength * share));
        }
    {
        const auto traced = drawAs(Fact::Traced, diagram);
        diagram.add(std::move(pixels));
    }
    for (int i = 0; i <= side; ++i) {
        const Vec2 at = mix(detail.min, detail.max, static_cast<double>(i) / side);
        const Style style{.ink = Role::Muted, .width = 1, .opacity = i % side == 0 ? 1 : 0.22};
        diagram.line({at.x, detail.min.y}, {at.x, detail.max.y}, style);
        diagram.line({detail.min.x, at.y}, {detail.max.x, at.y}, style);
    }
}

void drawSection(Diagram& diagram, const scene::Camera& camera, double subject) {
    const double f = std::clamp(26 * std::pow(camera.focalLength / 50, 0.1), 22.0, 27.5);
    const auto imageOf = [f](double metres) {
        return lensX + 1 / std::max(1 / f - 1 / squeezed(metres), 1 / 66.0);
    };
    const double half = std::clamp(0.8 * camera.gap(), 1.2, 19.0);
    const double sensorX = imageOf(camera.focus / 1000);
    const Vec2 point{lensX - squeezed(subject), 0};
    const Vec2 image{imageOf(subject), 0};

    drawFruit(diagram, Fruit::Apple, {point - Vec2{6.5, 0}, 6.5}, {0.75, 0.03, 0.02});
    diagram.path({{lensX, half},
                  {lensX, 21},
                  {sensorX + 2, 21},
                  {sensorX + 2, -21},
                  {lensX, -21},
                  {lensX, -half}},
                 {.ink = Role::Wall, .width = 3});
    drawThinLens(diagram, {{lensX, -half}, {lensX, half}}, 0.12 * half);
    diagram.line({sensorX, -18}, {sensorX, 18}, {.ink = Role::S, .width = 3});
    diagram.givenLabel({lensX, -22}, tr("lens"), Role::Glass, {0, -1});
    diagram.givenLabel({sensorX, -22}, tr("sensor"), Role::S, {0, -1});
    diagram.givenLabel({strip.min.x, -22}, tr("not to scale"), Role::Muted, {1, -1});

    const auto traced = drawAs(Fact::Traced, diagram);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 rim{lensX, side * half};
        const Vec2 end = mix(rim, image, (sensorX - lensX) / (image.x - lensX));
        const Vec2 seen = mix(rim, end, std::min(1.0, (21 + half) / std::abs(end.y - rim.y)));
        diagram.path({point, rim, seen, {seen.x, 0}}, filled(Role::Accent, 0.13));
        drawRay(diagram, {point, rim}, {.ink = Role::Accent, .width = 1.5, .arrow = true},
                Fact::Incident);
        diagram.line(rim, seen, {.ink = Role::Accent, .width = 1.5});
        if (image.x > sensorX + 0.5)
            drawVirtualRay(diagram, {end, image}, Role::Accent);
    }
}

FigureOutput show(const Values& values) {
    const double f = values["f"];
    const double subject = values["subject"];
    // No lens can focus on something at its principal focus, and this one stops well short.
    const double focus = std::max(values["focus"], 1.25 * f / 1000);
    const scene::Camera camera = cameraWith(f, values["fNumber"], 1000 * focus);
    scene::StillLife fruit(Span::between({-1000 * subject, -62}, {-1000 * subject, 88}));
    fruit.rays = scene::Object::Rays::Many;
    const scene::Document bench = benchIn(
        Millimetre, {{-1000 * subject - 220, -130}, {camera.length() + 120, 380}}, {fruit, camera});
    const double blur = blurOf(bench, camera, 1000 * subject);

    // The blur grows evenly with one over the distance, to each side of the focus.
    const double leeway = 1000 * pixelWidth / (camera.gap() * camera.length());
    const double nearest = 1 / (1 / focus + leeway);
    const bool hasEnd = 1 / focus > leeway;
    const double farthest = hasEnd ? 1 / (1 / focus - leeway) : 1e9;

    Diagram diagram = sheetFor(bench, camera, tr("a few pixels"));
    drawPixels(diagram, blur);
    {
        const auto traced = drawAs(Fact::Traced, diagram);
        diagram.outline(
            outlineOf(Box{{lensX - squeezed(farthest), -15}, {lensX - squeezed(nearest), 15}}),
            filled(Role::Green, 0.3));
    }
    const Handle focusing = distanceHandle("focus", focus, 19);
    diagram.line({focusing.at.x, -15}, focusing.at,
                 {.ink = Role::Green, .width = 1.3, .dashed = true});
    diagram.givenLabel(focusing.at + Vec2{3, 0}, tr("focused here"), Role::Green, {1, 0});
    drawSection(diagram, camera, subject);
    diagram.handles = {focusing, distanceHandle("subject", subject, -18)};

    FigureOutput output{
        .panels = {{diagram}},
        .readouts = {measured("blur", tr("Width of the disc"), blur, 3, u"mm"_s, Role::Accent),
                     measured("v", tr("Lens to sensor"), camera.length(), 1, u"mm"_s, Role::S),
                     measured("nearest", tr("Sharp from"), nearest, 3, u"m"_s, Role::Green),
                     measured("farthest", tr("Sharp as far as"),
                              hasEnd ? std::optional(farthest) : std::nullopt, 3, u"m"_s,
                              Role::Green)},
        .description =
            (blur <= pixelWidth
                 ? tr("A point on the apple makes a disc %1 mm wide. That fits in one pixel, so "
                      "the apple is sharp.")
                 : tr("A point on the apple makes a disc %1 mm wide. That is wider than a pixel, "
                      "so the apple is blurred."))
                .arg(number(blur, 3)),
        .bench = bench};
    if (!hasEnd)
        output.readouts[3].shown = tr("no limit");
    if (focus > values["focus"])
        output.description +=
            u' ' + tr("This lens can focus no nearer than %1 m.").arg(number(focus, 2));
    return output;
}

const Listed listed([] {
    return Figure{
        u"camera"_s,
        22,
        tr("A camera"),
        tr("Drag the top of the dashed line"),
        {focalLengthSlider(), fNumberSlider(1.4, 2.8).typedWithin(0.7, 64),
         byRatios(slider("focus", tr("Focused at"), 0.3, 10, 0.01, 0.5, u"m"_s))
             .typedWithin(0.05, 900),
         byRatios(slider("subject", tr("Distance to the apple"), 0.3, 3, 0.01, 0.5, u"m"_s))
             .typedWithin(0.05, 900)},
        show};
});

} // namespace fanlight::chapters::camera_figure
