#include "chapters/content.h"

namespace fanlight::chapters::periscope_figure {

/// Lengths are centimetres, from the middle of the lower mirror.
constexpr Box view{{-36, -10}, {36, 36}};
constexpr double rise = 26;
constexpr double ground = -8;
constexpr double halfTube = 6;
constexpr double halfMirror = 7;
constexpr Vec2 pupil{15, 0};
constexpr Line lower{{-5, 5}, {5, -5}};

Vec2 imageIn(const Line& mirror, Vec2 point) {
    const Vec2 normal = leftOf(unit(mirror.to - mirror.from));
    return point - normal * (2 * dot(point - mirror.from, normal));
}

/// The two walls of the tube. Its upper window is on the `side` where the candle stands.
std::array<std::vector<Vec2>, 2> tubeFacing(double side) {
    constexpr double roof = rise + 7;
    constexpr double w = halfTube;
    if (side < 0)
        return {{{{-w, rise - 5}, {-w, -7}, {w, -7}, {w, -5}},
                 {{w, 5}, {w, roof}, {-w, roof}, {-w, rise + 5}}}};
    return {{{{w, rise + 5}, {w, roof}, {-w, roof}, {-w, -7}, {w, -7}, {w, -5}},
             {{w, 5}, {w, rise - 5}}}};
}

/// Sky and grass behind the candle show which way up the view is.
Diagram viewThrough(const scene::Document& bench, double side) {
    solid::World world = buildWorld(bench);
    for (const auto& [way, colour] :
         {std::pair{1.0, Rgb{0.02, 0.06, 0.2}}, {-1.0, Rgb{0.02, 0.09, 0.015}}})
        world.addCard({60 * side, rise - 3 + 40 * way, 0}, {0, 0, 80}, {0, 40, 0},
                      solid::luminous({}, {}, colour));
    return sightPanel(tr("What you see"),
                      {world, solid::Viewpoint{lifted(pupil), {-1, 0, 0}, 0.09}, {}, 48}, 0.8);
}

FigureOutput show(const Values& values) {
    const double side = values.isOn("backward") ? 1 : -1;
    const Vec2 slope = directionAt(radians(values["tilt"]));
    const Vec2 hinge{0, rise};
    const Vec2 along{-slope.x, -side * slope.y};
    const Line upper{hinge - along * halfMirror, hinge + along * halfMirror};
    const Line candle{{30 * side, rise - 3.5}, {30 * side, rise + 3.5}};
    scene::Document bench = benchIn(
        Centimetre, view,
        {candleOn(candle), scene::Mirror{{Span::on(upper)}}, scene::Mirror{{Span::on(lower)}}});
    Diagram diagram{.view = view, .fact = Fact::Given};
    for (const std::vector<Vec2>& wall : tubeFacing(side)) {
        diagram.path(wall, {.ink = Role::Wall, .width = 3});
        for (std::size_t i = 1; i < wall.size(); ++i)
            bench.parts.emplace_back(
                scene::Absorber{scene::Contour::of(Line{wall[i - 1], wall[i]})});
    }
    diagram.line({view.min.x, ground}, {view.max.x, ground}, {.ink = Role::Wall, .width = 2});
    diagram.outline(outlineOf(Box{{-18, ground}, {-13, 17}}), filled(Role::Wall, 0.6));
    diagram.givenLabel({-18, 6}, tr("wall"), Role::Muted, {-1, 0});
    diagram.line({candle.from.x, ground}, candle.from, {.ink = Role::Muted, .width = 2});

    Imager imager = rayFollower(bench);
    // A ray gets to the eye if it is aimed at the eye's image, and nothing is in its way.
    const Vec2 target = imageIn(upper, imageIn(lower, pupil));
    std::vector<double> slopes;
    for (const auto& [end, role] : {std::pair{candle.to, Role::Accent}, {candle.from, Role::S}}) {
        std::vector<Segment> legs = traceLegs(imager, end, target);
        if (legs.size() == 3 && distanceTo(Line{legs[2].from, legs[2].to()}, pupil) < 1e-6) {
            legs[2].length = distance(legs[2].from, pupil);
            slopes.push_back(-legs[2].direction.y);
        } else {
            legs = traceLegs(imager, end, mix(hinge, {0, end.y}, 0.4));
        }
        drawRay(diagram, legs, {.ink = role, .width = 1.8, .arrow = true});
    }
    const std::vector<Segment> level = traceLegs(imager, {candle.to.x, rise}, hinge);
    const Radians turn = std::acos(dot(level.at(0).direction, level.at(1).direction));

    const Diagram sight = viewThrough(bench, side);
    bench.parts.emplace_back(scene::Eye{{.at = pupil, .angle = 180}, 4.4, 1.2});
    drawParts(diagram, {bench.parts[0], bench.parts[1], bench.parts[2], bench.parts.back()});
    // The handle is on a lever that continues the mirror upward.
    const Vec2 lever = hinge + Vec2{side * slope.x, slope.y} * 11.5;
    diagram.line(mix(hinge, lever, 0.6), lever, {.ink = Role::Muted, .width = 1.5});
    diagram.handles.push_back(
        {lever, [=](Vec2 place, Values& changed) {
             changed.snap("tilt", degrees(angleOf({side * place.x, place.y - rise})));
         }});

    const bool isWhole = slopes.size() == 2;
    const bool isUpright = isWhole && slopes[0] > slopes[1];
    const QString sees = !isWhole    ? tr("The eye cannot see the whole candle.")
                         : isUpright ? tr("The eye sees the candle upright.")
                                     : tr("The eye sees the candle inverted.");
    return {
        .panels = {{diagram, 2.4}, {sight}},
        .readouts = {measured("turn", tr("A level ray turns through"), degrees(turn), 0, u"°"_s),
                     measured("way", tr("Upright (1) or inverted (−1)"),
                              isWhole ? std::optional(isUpright ? 1.0 : -1.0) : std::nullopt, 0)},
        .description = tr("The top mirror turns a level ray through %1.").arg(inDegrees(turn, 0)) +
                       u' ' + sees,
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"periscope"_s,
                  12,
                  tr("A periscope"),
                  tr("Tilt the top mirror"),
                  {slider("tilt", tr("Tilt of the top mirror"), 35, 55, 0.5, 45, u"°"_s),
                   toggle("backward", tr("Look behind you"), false)},
                  show};
});

} // namespace fanlight::chapters::periscope_figure
