#include "chapters/common/drawing_helpers.h"

namespace fanlight::chapters::sampling_figure {

enum class Method : std::uint8_t { Even, Jittered, Continuous };

constexpr Radians tilt = radians(-58);
constexpr Radians normal = tilt + radians(150);
constexpr double lampDistance = 0.32;
constexpr Box view{{-1.12, -2.6}, {1.12, 0.85}};

/// A prism turned so that its fan falls down the page.
scene::Document fallingFan(const Values& values, Method method) {
    const Vec2 turn = directionAt(tilt);
    Polygon prism = prismOutline(pi / 3, 0.5);
    const Vec2 entry = mix(prism.points[0], prism.points[2], 0.5);
    for (Vec2& point : prism.points)
        point = rotated(point, turn);
    const Vec2 way = -directionAt(normal + radians(values["angle"]));
    scene::Laser lamp = laserAt(rotated(entry, turn) - way * lampDistance, angleOf(way));
    lamp.rays = values.whole("rays");
    lamp.jitter = method == Method::Jittered;
    scene::Document bench =
        limitedBench(view, {.maxDepth = 2, .minPower = 0.1}, {lamp, glassIn(prism, {1.39, 0.085})});
    bench.display.brightness = 1.3;
    return bench;
}

Diagram fanDiagram(const Values& values, Method method, const QString& title) {
    const int rays = values.whole("rays");
    const Radians back = normal + radians(values["angle"]);
    Diagram diagram = drawBench(fallingFan(values, method), view);
    Picture& light = diagram.light.value();
    diagram.aimHandle(light.scene.lasers[0].at - directionAt(back) * lampDistance, back, 0.62,
                      "angle", normal);
    diagram.title = title;
    diagram.needsDark = true;
    diagram.fact = Fact::Given;
    // The fan is cut off above the strip of wavelengths.
    light.scene.bounds.box.min.y = -2.05;
    light.fixedRays = true;
    light.fans = method == Method::Continuous ? FanStyle::Continuous : FanStyle::Lines;
    light.look.streak = light.look.flares = false;

    const Box strip{{-1.05, -2.33}, {1.05, -2.13}};
    const auto xAt = [&](double share) { return mix(strip.min.x, strip.max.x, share); };
    diagram.spectrum(strip, bandLow, bandHigh, [=](double w) {
        return swatchOf(w) * (method == Method::Continuous ? 1 : 0.035);
    });
    constexpr int mostStrataShown = 48;
    for (int k = 0; method != Method::Continuous && k < rays; ++k) {
        const double wavelength = sampledWavelength(k, rays, method == Method::Jittered);
        const double x = xAt((wavelength - bandLow) / (bandHigh - bandLow));
        diagram.line({x, strip.min.y}, {x, strip.max.y},
                     {.ink = hueOf(wavelength), .width = rays > mostStrataShown ? 1.0 : 2.0});
        if (const double edge = xAt((k + 0.5) / (rays - 1));
            rays <= mostStrataShown && k + 1 < rays)
            diagram.line({edge, strip.min.y - 0.06}, {edge, strip.min.y},
                         {.ink = Role::Muted, .width = 1});
    }
    diagram.givenLabel({strip.min.x + 0.2, strip.min.y - 0.17}, tr("398 nm"), Role::Muted);
    diagram.givenLabel({strip.max.x - 0.2, strip.min.y - 0.17}, tr("706 nm"), Role::Muted);
    return diagram;
}

FigureOutput show(const Values& values) {
    const int rays = values.whole("rays");
    const double spacing = (bandHigh - bandLow) / (rays - 1);
    std::vector<double> gaps;
    for (int k = 1; k < rays; ++k)
        gaps.push_back((sampledWavelength(k, rays) - sampledWavelength(k - 1, rays)) / spacing);
    const auto [narrowest, widest] = std::ranges::minmax(gaps);
    return {
        {{fanDiagram(values, Method::Even, tr("Evenly spaced"))},
         {fanDiagram(values, Method::Jittered, tr("Jittered"))},
         {fanDiagram(values, Method::Continuous, tr("Filled in"))}},
        {measured("spacing", tr("Even spacing"), spacing, 1, u"nm"_s),
         measured("narrowestGap", tr("Narrowest jittered gap"), narrowest, 2, u"×"_s),
         measured("widestGap", tr("Widest jittered gap"), widest, 2, u"×"_s, Role::Loss)},
        tr("Spread evenly along the spectrum, %1 rays are %2 nm apart.")
            .arg(number(rays, 0), number(spacing, 1)),
        {uR"(u_k = \frac{k + %2 (v_{k+1} - ½)}{N - 1} = \frac{k + %2 (v_{k+1} - ½)}{\accent{%1}} \quad \quad v = ½, ¼, ¾, ⅛, ⅝, …)"_s
             .arg(number(rays - 1, 0), number(0.9, 1))},
        fallingFan(values, Method::Even)};
}

const Listed listed([] {
    Parameter rays = slider("rays", tr("Rays"), 4, 512, 1, 24);
    rays.logarithmic = true;
    return Figure{u"sampling"_s,
                  7,
                  tr("A fan from a few rays"),
                  tr("Drag the lamp, or change the number of rays"),
                  {rays, slider("angle", tr("Angle of incidence"), 45, 75, 0.1, 45, u"°"_s)},
                  show};
});

} // namespace fanlight::chapters::sampling_figure
