#include "chapters/content.h"

namespace fanlight::chapters::pinhole_figure {

/// Lengths are centimetres, from the hole.
constexpr Box usualView{{-50, -19}, {29, 19}};

FigureOutput show(const Values& values) {
    const double u = values["candle"];
    const double depth = values["depth"];
    const double half = values["hole"] / 20;
    const double candleHeight = values["tall"];
    // The box grows or shrinks to suit a typed problem, so that it holds all of the light.
    const double lit = (candleHeight + 2 * half) * depth / u + 2 * half;
    const double needed = std::max(depth / 24, lit / 27.2);
    const double scale = std::clamp(1.0, needed, 3 * needed);
    const Box view{usualView.min * scale, usualView.max * scale};
    const double halfBox = 14 * scale;
    const double halfPicture = std::min(12 * scale, 6 * lit);
    const Line candle{{-u, -candleHeight / 2}, {-u, candleHeight / 2}};
    const Line screen{{depth, -halfBox}, {depth, halfBox}};
    scene::Document bench = benchIn(Centimetre, view,
                                    {scene::Screen{Span::on(screen)}, candleOn(candle),
                                     scene::Aperture{{}, 2 * halfBox, 2 * half}});
    bench.display.brightness = 10;
    Imager imager = rayFollower(bench);
    const auto through = [&](Vec2 from, double side) {
        return traceLegs(imager, from, {0, side * half * (1 - 1e-6)});
    };

    // A candle that is too far away for the picture is drawn nearer, and as many times smaller.
    const double shrink = std::min({1.0, 45 * scale / u, 24 * scale / candleHeight});
    const Line drawn{candle.from * shrink, candle.to * shrink};
    const auto inView = [&](Vec2 from, double side) {
        std::vector<Segment> legs = through(from, side);
        const double skipped = (1 - shrink) * u / legs[0].direction.x;
        legs[0].from = legs[0].from + legs[0].direction * skipped;
        legs[0].length -= skipped;
        return legs;
    };

    Diagram side{.view = view, .needsDark = true};
    for (const auto& [end, role] : {std::pair{candle.to, Role::Accent}, {candle.from, Role::S}}) {
        drawBeam(side, inView(end, -1), inView(end, 1), role, 0.4);
        drawRay(side, inView(end, 0), {.ink = role, .width = 1.5, .arrow = true});
    }
    // The hole is drawn wider than it is, so that it can be seen.
    side.fact = Fact::Given;
    for (const double way : {-1.0, 1.0})
        side.path({{0, way * (half + 0.2 * scale)}, {0, way * halfBox}, {depth, way * halfBox}},
                  {.ink = Role::Wall, .width = 4});
    drawParts(side, {bench.parts[0], candleOn(drawn)});
    if (shrink < 1)
        side.givenLabel(drawn.to, tr("%1 cm away, not to scale").arg(number(u, 0)), Role::Muted,
                        {1, 1});
    side.givenLabel({depth, halfBox}, tr("screen"), Role::Text, {0, 1});
    side.slideHandle(drawn.from - Vec2{0, 2.6 * scale}, {-1, 0}, "candle", values);
    side.slideHandle(screen.from - Vec2{0, 2.6 * scale}, {1, 0}, "depth", values);

    const Diagram picture =
        sightPanel(tr("On the screen"),
                   shotOnScreen(buildWorld(benchIn(Centimetre, view, {candleOn(candle)})), depth,
                                halfPicture, half, 4e-4, 0.6),
                   0.6);

    const auto landing = [&](Vec2 from, double way) { return through(from, way).back().to().y; };
    const double height = landing(candle.from, 0) - landing(candle.to, 0);
    // Rays through the middle half of the hole are well clear of its rim, however steep they are.
    const double blur = 20 * (landing(candle.to, 0.5) - landing(candle.to, -0.5));
    return {
        .panels = {{side, 2.8}, {picture}},
        .readouts = {measured("height", tr("Height of the image"), height, 1, u"cm"_s),
                     measured("blur", tr("Patch from each point"), blur, 1, u"mm"_s, Role::Accent)},
        .description = tr("The image is upside down, and %1 cm tall. Each point of the candle "
                          "lights a patch %2 mm wide.")
                           .arg(number(height, 1), number(blur, 1)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"pinhole"_s,
        11,
        tr("A pinhole camera"),
        tr("Drag the candle, or the screen"),
        {slider("candle", tr("Candle to hole"), 15, 45, 0.5, 24, u"cm"_s).typedWithin(2, 100'000),
         slider("depth", tr("Hole to screen"), 8, 24, 0.5, 20, u"cm"_s).typedWithin(1, 500),
         slider("hole", tr("Width of the hole"), 1, 30, 0.5, 2, u"mm"_s).typedWithin(0.2, 50),
         slider("tall", tr("Height of the candle"), 6, 12, 0.5, 12, u"cm"_s)
             .typedWithin(0.5, 5000)},
        show};
});

} // namespace fanlight::chapters::pinhole_figure
