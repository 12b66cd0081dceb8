#include "chapters/content.h"

namespace fanlight::chapters::image_in_air_figure {

/// Lengths are centimetres, from the lens.
constexpr Box view{{-35, -20}, {60, 20}};
constexpr Line candle{{-30, -5}, {-30, 5}};
constexpr double focalLength = 12;
constexpr double half = 10;
constexpr double frameAt = 20;
constexpr double halfFrame = 5.5;
constexpr double eyeAt = 52;

double heightAt(const Segment& leg, double x) {
    return leg.from.y + (x - leg.from.x) * leg.direction.y / leg.direction.x;
}

/// Where a ray from `point` must cross the plane of the lens, to go on to `target`. A thin lens
/// bends in proportion to the height, so two trials find it.
double findCrossing(Imager& imager, Vec2 point, Vec2 target) {
    const double first = heightAt(traceLegs(imager, point, {0, 0}).back(), target.x);
    const double second = heightAt(traceLegs(imager, point, {0, 1}).back(), target.x);
    return (target.y - first) / (second - first);
}

/// The eye looks at the middle of the empty frame, and is focused on the candle that it sees.
solid::Shot shotFromEye(solid::World world, Vec2 eye, bool hasLens) {
    const solid::Paint blue = solid::luminous({}, {}, {0.05, 0.16, 0.3});
    const solid::Paint grey = solid::luminous({}, {}, white * 0.22);
    if (hasLens) {
        world.addDisc({0.01, 0, 0}, {1, 0, 0}, half + 0.6, blue, half);
        world.addTube({0, -half - 0.5, 0}, {0, -60, 0}, 0.5, 0.5, blue);
    }
    const std::array<Vec3, 4> corners{{{frameAt, -halfFrame, -3.6},
                                       {frameAt, halfFrame, -3.6},
                                       {frameAt, halfFrame, 3.6},
                                       {frameAt, -halfFrame, 3.6}}};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        world.addTube(corners.at(i), corners.at((i + 1) % corners.size()), 0.13, 0.13, grey);
        world.addBall(corners.at(i), 0.13, grey);
    }
    const Vec2 gaze = unit(Vec2{frameAt, 0} - eye);
    const double away = eye.x - (hasLens ? frameAt : candle.from.x);
    return {std::move(world),
            solid::Viewpoint{{eye.x, eye.y, 0}, {gaze.x, gaze.y, 0}, 0.25, 0.25, 1 / away},
            {},
            64};
}

FigureOutput show(const Values& values) {
    const bool hasLens = values.isOn("lens");
    const bool hasScreen = values.isOn("screen");
    const Vec2 eye{eyeAt, values["eye"]};
    scene::Document bench = benchIn(Centimetre, view, {candleOn(candle)});
    if (hasLens)
        bench.parts.emplace_back(thinLensAt(0, half, focalLength));
    solid::World world = buildWorld(bench);
    Imager unscreened = rayFollower(bench);
    if (hasScreen)
        bench.parts.emplace_back(
            scene::Screen{Span::between({frameAt, -halfFrame}, {frameAt, halfFrame})});
    Imager imager = rayFollower(bench);

    Diagram side{.view = view, .needsDark = true};
    for (const auto& [end, role] : {std::pair{candle.to, Role::Accent}, {candle.from, Role::S}}) {
        for (int ray = -5; ray <= 5; ++ray)
            drawRay(side, traceLegs(imager, end, {0, half * ray / 5.3}),
                    {.ink = role, .width = 1.1, .opacity = hasScreen ? 0.75 : 0.35});
        if (const double y = findCrossing(unscreened, end, eye);
            !hasScreen && (!hasLens || std::abs(y) < half)) {
            std::vector<Segment> legs = traceLegs(imager, end, {0, y});
            legs.back().length = distance(legs.back().from, eye);
            drawRay(side, legs, {.ink = role, .width = 2.6, .arrow = true});
        }
    }
    const auto imageOf = [&](Vec2 point) {
        return findIntersection(traceLegs(unscreened, point, {0, -1}).back(),
                                traceLegs(unscreened, point, {0, 1}).back())
            .value_or(point);
    };
    const Line image{imageOf(candle.from), imageOf(candle.to)};
    if (hasLens && !hasScreen)
        drawCandle(side, image, {Role::S, 0.75});
    drawParts(side, bench.parts);
    drawEye(side, eye, unit(Vec2{frameAt, 0} - eye), 2.8);
    side.fact = Fact::Given;
    for (const double sign : {-1.0, 1.0})
        side.outline(Circle{{frameAt, sign * halfFrame}, 0.55}, filled(Role::Text));
    side.givenLabel({frameAt, halfFrame + 1}, hasScreen ? tr("screen") : tr("frame"), Role::Text,
                    {0, 1});
    if (!hasScreen)
        side.slideHandle(eye + Vec2{7.5, 0}, {0, 1}, "eye", values);

    // The rays at the two edges of the lens bound the patch that the tip lights.
    const auto reached = [&](double y) {
        return std::clamp(heightAt(traceLegs(unscreened, candle.to, {0, y}).back(), frameAt),
                          -halfFrame, halfFrame);
    };
    const double lit =
        roundedTo(std::abs(reached(0.99 * half) - reached(-0.99 * half)) / (2 * halfFrame), 6);
    const double fromTip = findCrossing(unscreened, candle.to, eye);
    const double fromFoot = findCrossing(unscreened, candle.from, eye);
    const double seen =
        hasScreen ? 0
        : !hasLens
            ? 1
            : std::abs((std::clamp(fromTip, -half, half) - std::clamp(fromFoot, -half, half)) /
                       (fromTip - fromFoot));

    solid::Shot shot;
    if (hasScreen && hasLens) {
        shot = shotOnScreen(std::move(world), frameAt, halfFrame, half, 0.6, 0.2);
    } else if (hasScreen) {
        // The screen is now far dimmer, and an eye adapts to that.
        shot = shotOnScreen(std::move(world), frameAt, halfFrame, half, 0.6, 0.62);
        // All of its light comes from the candle, and its glow has no detail to spend rays on.
        std::get<solid::Sensor>(shot.observer).only = {{candle.to.x + 1.5, 0, 0}, {1, 0, 0}, 5.4};
        shot.mostPixels = 20;
        shot.samples = 16'384;
    } else {
        shot = shotFromEye(std::move(world), eye, hasLens);
    }
    return {.panels = {{side, 2.3},
                       {sightPanel(hasScreen ? tr("On the screen") : tr("What you see"),
                                   std::move(shot), 0.8)}},
            .readouts = {fraction("lit", tr("Screen lit by the tip"),
                                  hasScreen ? std::optional(lit) : std::nullopt, Role::Accent),
                         fraction("seen", tr("Share of the candle seen"),
                                  hasScreen ? std::nullopt : std::optional(seen)),
                         measured("way", {}, fromTip > fromFoot ? 1 : -1, 0)},
            .description =
                hasScreen ? (hasLens ? tr("The rays from each point of the candle meet on the "
                                          "screen, and make a sharp picture.")
                                     : tr("Each point of the candle lights the whole screen, so "
                                          "there is only an even glow."))
                : hasLens
                    ? tr("You see %1 of an inverted candle in the air, %2 cm in front of the lens.")
                          .arg(percent(seen), number(image.to.x, 0))
                    : tr("You see the candle itself, upright and far behind the frame."),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"image-in-air"_s,
                  13,
                  tr("With no lens, or no screen"),
                  tr("Take away the lens, or the screen"),
                  {toggle("lens", tr("Lens"), true), toggle("screen", tr("Screen"), true),
                   slider("eye", tr("Height of your eye"), -15, 15, 0.5, 0, u"cm"_s)},
                  show};
});

} // namespace fanlight::chapters::image_in_air_figure
