#include "chapters/content.h"
#include "model/figure/practical.h"

namespace fanlight::chapters::measure_lens_figure {

/// Lengths are centimetres, from the lens.
constexpr Box view{{-65, -90}, {55, 16}};
constexpr double half = 4.5;

Practical practical() {
    return {
        .setting = slider("u", tr("Candle, u"), 25, 60, 1, 40, u"cm"_s),
        .measurement = slider("v", tr("Screen, v"), 8, 50, 0.1, 19, u"cm"_s),
        .columns =
            {{{tr("u (cm)"), 0}, {tr("v (cm)"), 1}, {tr("uv (cm²)"), 0}, {tr("u + v (cm)"), 1}}},
        .plotted =
            [](Vec2 reading) {
                return Vec2{reading.x + reading.y, reading.x * reading.y};
            },
        .x = {tr("u + v (cm)"), 0, 90, {}, 20},
        .y = {tr("uv (cm²)"), 0, 1500, {}, 500},
        .gradient = {"fitted", "truth", tr("Best gradient"), tr("True focal length"), 2, u"cm"_s},
        .reveal = tr("Reveal the focal length")};
}

FigureOutput show(const Values& values) {
    const double focalLength = pupilsUnknown(values, 80, 160) / 10.0;
    const double u = values["u"];
    const double v = values["v"];
    // The screen wobbles in its holder, so it is never quite where the ruler says.
    const double x = v + practical().scatter(values, 0.2);
    const Line candle{{-u, -5}, {-u, 5}};
    const auto holder = [](double side) {
        return scene::Absorber{
            scene::Contour::through({{-1e-3, side * half}, {-1e-3, side * 120}})};
    };
    const scene::IdealLens lens = thinLensAt(0, half + 0.1, focalLength);
    // It does not open in the lab, which would give its focal length away.
    Imager imager = rayFollower(
        benchIn(Centimetre, view,
                {scene::Screen{Span::between({x, -60}, {x, 60})}, lens, holder(1), holder(-1)}));
    const auto through = [&](double side) {
        return traceLegs(imager, {-u, 0}, {0, 0.99 * side * half});
    };

    Diagram bench{.view = view, .needsDark = true};
    drawBeam(bench, through(-1), through(1), Role::Accent, 0.25);
    drawParts(bench, {lens, candleOn(candle), scene::Screen{Span::between({v, -14}, {v, 11})}});
    drawRuler(bench, -14, -60, 50, 2, 20);
    bench.slideHandle({v, 11}, {1, 0}, "v", values);
    bench.slideHandle({-u, -9.5}, {-1, 0}, "u", values);
    const double sharpAt =
        findIntersection(through(-1).back(), through(1).back()).value_or(Vec2{}).x;
    // The close-up is just wide enough for the image and its blur.
    const double seen = 6.5 * x / u + half * std::abs(x / sharpAt - 1);
    drawSight(bench, {{-28, -80}, {18, -28}},
              shotOnScreen(buildWorld(benchIn(Centimetre, view, {lens, candleOn(candle)})), x, seen,
                           half, 0.008, 0.6));
    bench.givenLabel({-5, -80}, tr("the screen, close up"), Role::Muted, {0, -1});

    const double miss = x - sharpAt;
    const QString advice = practical().isLinedUp(values, v - miss)
                               ? tr("At %1 cm the image is sharp. Record it.")
                           : miss < 0 ? tr("At %1 cm the screen is too near the lens.")
                                      : tr("At %1 cm the screen is too far from the lens.");
    return practical().show(values, bench, {focalLength, 0}, advice.arg(number(v, 1)));
}

const Listed listed([] {
    return asPractical<practical>({u"measure-lens"_s,
                                   13,
                                   tr("Measure a mystery lens"),
                                   tr("Drag the screen until the image is sharp"),
                                   {},
                                   show});
});

} // namespace fanlight::chapters::measure_lens_figure
