#include "chapters/content.h"
#include "optics/rainbow.h"
#include "optics/refraction.h"

namespace fanlight::chapters::raindrop_figure {

constexpr double radius = 0.6;
constexpr double violet = 420;
constexpr double red = 660;

/// Water's own dispersion, about the index chosen.
Material waterOf(double index) {
    return {Cauchy{index, 0.0031}};
}

/// The bench, and its picture.
std::pair<scene::Document, Diagram> drawDrop(const Material& water, double height,
                                             int reflections) {
    // The secondary's ray enters below, so that both leave toward someone on the ground.
    const Vec2 lamp{-2.3, (reflections == 1 ? 1 : -1) * std::min(height, 0.9999) * radius};
    constexpr Box view{{-2.9, -2.3}, {1, 0.85}};
    scene::Document bench = limitedBench(
        view, {.maxDepth = reflections + 2, .minPower = 1e-4},
        {laserAt(lamp, 0), glassIn(Circle{{}, radius}, std::get<Cauchy>(water.dispersion))});
    bench.polarisation = PolarisationModel::Tracked;
    bench.display.brightness = 2.6;
    Diagram diagram = drawBench(bench, view);
    diagram.light->look.streak = diagram.light->look.flares = false;
    const double index = water.indexAt(sodiumD);
    const double side = reflections == 1 ? 1 : -1;
    const Radians exit = pi - side * (angleWithSine(height) +
                                      (reflections + 1) * (pi - 2 * angleWithSine(height / index)));
    const Radians heading = exit - side * angleWithSine(height);
    const Vec2 leaves = directionAt(exit) * radius;
    diagram.line(leaves, leaves - Vec2{1.3, 0}, {.ink = Role::Muted, .width = 1, .dashed = true});
    diagram.arc(leaves, 1.1, pi, pi + wrapped(heading - pi), {.ink = Role::Accent, .width = 1.2});
    diagram.label(leaves + directionAt(pi + wrapped(heading - pi) / 2) * 1.35,
                  inDegrees(angleFromShadow(height, index, reflections)), Role::Accent);
    diagram.handles.push_back({lamp - Vec2{0.25, 0}, [](Vec2 place, Values& values) {
                                   values.snap("height", std::abs(place.y) / radius);
                                   values.set("bow", place.y < 0 ? 1 : 0);
                               }});
    return {bench, diagram};
}

Plot anglePlot(const Material& water, const Values& values, int reflections) {
    Plot plot{.x = {tr("Height of the ray, in radii"), 0.5, 1, {}, 0.1},
              .y = {tr("Angle from your shadow"), 20, 70, u"°"_s, 10}};
    // Values that were typed may lie beyond the usual axes.
    if (values["height"] < plot.x.min || values["n"] > 1.4) {
        plot.x = {plot.x.title, 0, 1, {}, 0.2};
        plot.y = {plot.y.title, 0, 180, u"°"_s, 30};
    }
    const auto level = [&](int order) {
        const double angle = degrees(bowAngle(water.indexAt(red), order));
        return std::vector<Vec2>{{plot.x.min, angle}, {1, angle}};
    };
    plot.series.push_back(
        {tr("Dark band"), level(2), {.ink = Role::Muted, .width = 0, .fill = 0.2}, level(1)});
    for (const int order : {1, 2}) {
        for (const double wavelength : {violet, red}) {
            std::vector<Vec2> curve;
            for (int step = plot.x.min > 0 ? 90 : 0; step <= 270; step += 3) {
                const double height = directionAt(radians(step / 3.0)).y;
                if (const double angle =
                        degrees(angleFromShadow(height, water.indexAt(wavelength), order));
                    angle >= plot.y.min && angle <= plot.y.max)
                    curve.push_back({height, angle});
            }
            plot.series.push_back(
                {order == 2          ? QString()
                 : wavelength == red ? tr("Red")
                                     : tr("Violet"),
                 curve,
                 {.ink = wavelength == red ? Role::Red : Role::S, .dashed = wavelength == violet}});
        }
    }
    plot.dots.push_back(
        {{values["height"],
          degrees(angleFromShadow(values["height"], water.indexAt(sodiumD), reflections))},
         Role::Accent});
    plot.follow("height", values);
    return plot;
}

FigureOutput show(const Values& values) {
    const double index = values["n"];
    const double height = values["height"];
    const int reflections = values.whole("bow") + 1;
    const Material water = waterOf(index);
    const double atBack = reflectance(angleWithSine(height / index), index, 1).unpolarised();
    const auto bow = [&](int order) { return degrees(bowAngle(index, order)); };
    const auto [bench, diagram] = drawDrop(water, height, reflections);
    return {{{diagram, 1.2}, {anglePlot(water, values, reflections)}},
            {measured("primaryBow", tr("Primary bow"), bow(1), 2, u"°"_s),
             measured("secondaryBow", tr("Secondary bow"), bow(2), 2, u"°"_s),
             measured("darkBand", tr("Between them"), bow(2) - bow(1), 2, u"°"_s, Role::Muted),
             fraction("backFace", tr("Reflected at the back"), atBack, Role::Reflected)},
            height == 1 ? tr("This ray just grazes the drop, so no light gets in.")
                        : tr("This ray leaves %1 from the line back to the sun, so you would see "
                             "the drop %1 from the shadow of your head.")
                              .arg(inDegrees(angleFromShadow(height, index, reflections))),
            {},
            bench};
}

const Listed listed([] {
    return Figure{
        u"raindrop"_s,
        4,
        tr("A raindrop"),
        tr("Drag the lamp up and down"),
        {slider("height", tr("Height of the ray"), 0.5, 1, 0.001, 0.861).typedWithin(0, 1),
         slider("n", tr("Index of the drop"), 1.32, 1.4, 0.001, 1.333).typedWithin(1.32, 1.9),
         choice("bow", tr("Reflections"), {tr("One"), tr("Two")})},
        show};
});

} // namespace fanlight::chapters::raindrop_figure
