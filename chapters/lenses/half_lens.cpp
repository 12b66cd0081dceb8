#include "chapters/content.h"

namespace fanlight::chapters::half_lens_figure {

/// Lengths are centimetres, from the lens.
constexpr Box view{{-35, -16}, {35, 16}};
constexpr Line candle{{-30, -7}, {-30, 7}};
constexpr double focalLength = 12;
constexpr double half = 7;
constexpr double halfScreen = 9.5;

FigureOutput show(const Values& values) {
    const double edge = half * (1 - values["cover"] / 50);
    const Line screen{{values["screen"], -halfScreen}, {values["screen"], halfScreen}};
    // The card and the holder overlap the lens's rim, so that no light slips past it.
    const scene::Document bench =
        benchIn(Centimetre, view.grown(4),
                {scene::Screen{Span::on(screen)}, thinLensAt(0, half + 0.1, focalLength),
                 scene::Absorber{scene::Contour::through({{-1e-3, edge}, {-1e-3, 14}})},
                 scene::Absorber{scene::Contour::through({{-1e-3, -half}, {-1e-3, -14}})},
                 candleOn(candle)});
    Imager imager = rayFollower(bench);
    const auto shareFrom = [&](Vec2 point, int rays) {
        int passed = 0;
        for (int ray = 0; ray < rays; ++ray)
            passed += traceLegs(imager, point, {0, half * ((2 * ray + 1.0) / rays - 1)}).size() > 1
                          ? 1
                          : 0;
        return 1.0 * passed / rays;
    };

    Diagram side{.view = view, .needsDark = true};
    for (const auto& [end, role] : {std::pair{candle.to, Role::Accent}, {candle.from, Role::S}})
        for (int ray = -3; ray <= 4; ++ray)
            drawRay(side, traceLegs(imager, end, {0, half * (ray - 0.5) / 4}),
                    {.ink = role, .width = 1.1, .opacity = 0.8});
    drawParts(side, bench.parts);
    side.fact = Fact::Given;
    side.path({{-1.3, edge}, {0, edge}, {0, 14}, {-1.3, 14}}, filled(Role::Wall));
    side.givenLabel({-1.3, 13}, tr("card"), Role::Wall, {-1, 0});
    side.slideHandle({-0.65, edge + 2}, {0, -50 / half}, "cover", values);
    side.slideHandle(screen.from, {1, 0}, "screen", values);

    solid::World world = buildWorld(benchIn(Centimetre, view, {bench.parts[1], bench.parts[4]}));
    world.addExtruded(bench.parts[2].shape(), solid::Paint(), 2 * half);
    const Diagram picture = sightPanel(
        tr("On the screen"), shotOnScreen(world, screen.from.x, halfScreen, half, 0.33, 0.2), 0.58);

    const double light = shareFrom(mix(candle.from, candle.to, 0.5), 100);
    double shown = 0;
    for (const double along : {0.0, 1 / 3.0, 2 / 3.0, 1.0})
        shown += shareFrom(mix(candle.from, candle.to, along), 100) > 0 ? 0.25 : 0;
    const double sharpAt = findIntersection(traceLegs(imager, candle.to, {0, -6.99}).back(),
                                            traceLegs(imager, candle.to, {0, -6.9}).back())
                               .value_or(Vec2{})
                               .x;
    return {.panels = {{side, 2.8}, {picture}},
            .readouts = {fraction("light", tr("Light let through"), light, Role::Accent),
                         fraction("shown", tr("Share of the candle shown"), shown)},
            .description =
                light == 0
                    ? tr("The card covers the whole lens, so the screen is dark.")
                    : (std::abs(screen.from.x - sharpAt) < 0.3
                           ? tr("The screen shows the whole candle, sharp, with %1 of the light.")
                           : tr("The screen gets %1 of the light, but it is not where the rays "
                                "meet, so the picture is blurred."))
                          .arg(percent(light)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"half-lens"_s,
                  13,
                  tr("Catching the image"),
                  tr("Drag the screen, or the card"),
                  {slider("cover", tr("Lens covered"), 0, 100, 1, 20, u"%"_s),
                   slider("screen", tr("Lens to screen"), 12, 27, 0.5, 20, u"cm"_s)},
                  show};
});

} // namespace fanlight::chapters::half_lens_figure
