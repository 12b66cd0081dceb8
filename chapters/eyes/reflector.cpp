#include "chapters/content.h"

namespace fanlight::chapters::reflector_figure {

/// Lengths are centimetres, from the middle of the main mirror. This pupil is used to the dark.
constexpr double pupilDiameter = 0.7;

/// A made-up cluster. As in the real sky, faint stars are far commoner than bright ones.
Diagram starsSeen(double light, double gain) {
    Diagram sky{
        .view = {{-1.06, -1.06}, {1.06, 1.06}}, .title = tr("What you see"), .needsDark = true};
    Random random(14);
    for (int rank = 1; rank <= 600; ++rank) {
        const Vec2 way = directionAt(random.between(0, 2 * pi));
        const Vec2 at = way * (std::pow(random.between(0, 1), 0.75) * gain / 13);
        const Rgb tint = mix(Rgb{1, 0.8, 0.55}, Rgb{0.65, 0.8, 1}, random.between(0, 1));
        // An eye just sees a star whose brightness is 1.
        const double brightness = light / (4 * std::pow(rank, 0.9));
        const double radius = std::min(0.045, 0.008 * std::pow(brightness, 0.3));
        if (brightness >= 1 && length(at) + radius < 1)
            sky.outline(Circle{at, radius}, filled(tint, std::min(1.0, 0.45 * brightness)));
    }
    sky.fact = Fact::Given;
    sky.outline(Circle(), {.ink = Role::Muted, .width = 1.5});
    return sky;
}

FigureOutput show(const Values& values) {
    const double f = values["objective"];
    const double eyepiece = values["eyepiece"];
    // Behind a wider mirror than this, the flat one would stop most of the light.
    const double radius = std::min(values["diameter"], f / 2) / 2;
    const double focusY = 1.2 * radius;
    const double eyepieceY = focusY + eyepiece;
    const double scale = std::max({1.0, f / 90, eyepieceY / 23});
    const Box view{Vec2{-104, -22} * scale, Vec2{14, 34} * scale};

    const double sag = radius * radius / (4 * f);
    const scene::Mirror dish{{Span::between({-sag, -radius}, {-sag, radius}), sag / radius,
                              scene::CurvedSpan::Curve::Parabola}};
    const double flatX = focusY - f;
    const double flat = 1.1 * focusY * radius / (f - radius);
    const double halfLens = 1.5 * eyepiece * radius / f + 1.5 * scale;
    const double mouth = -f - 4 * scale;
    scene::Document bench = benchIn(
        Centimetre, view,
        {dish, scene::Mirror{{Span::between({flatX - flat, flat}, {flatX + flat, -flat})}},
         scene::IdealLens{
             {Span::between({flatX + halfLens, eyepieceY}, {flatX - halfLens, eyepieceY}),
              eyepiece}},
         scene::Eye{{.at = {flatX, eyepieceY + 3 * scale}, .angle = -90}, 6 * scale, 1.9 * scale}});

    Diagram side{.view = view, .fact = Fact::Given};
    const double wall = 1.08 * radius;
    const double hole = 0.3 * radius;
    const Style tube{.ink = Role::Wall, .width = 2};
    side.path({{mouth, -wall}, {2.5 * scale, -wall}, {2.5 * scale, wall}, {flatX + hole, wall}},
              tube);
    side.line({flatX - hole, wall}, {mouth, wall}, tube);
    Imager imager = rayFollower(bench);
    const auto rayAt = [&](double y) {
        std::vector<Segment> legs = traceLegs(imager, {view.min.x, y}, {0, y});
        legs.resize(std::min<std::size_t>(legs.size(), 4));
        if (legs.size() == 4)
            legs.back().length = 3 * scale;
        return legs;
    };
    for (const double sign : {-1.0, 1.0}) {
        const std::vector<Segment> outer = rayAt(0.96 * sign * radius);
        drawBeam(side, outer, rayAt(0.5 * sign * radius), Role::Accent, 0.12);
        drawRay(side, outer, {.ink = Role::Accent, .width = 1.4, .arrow = true});
    }
    drawParts(side, bench.parts);
    side.givenLabel({-6 * scale, -wall}, tr("concave mirror"), Role::Glass, {-0.3, -1});
    side.givenLabel({flatX, -wall}, tr("flat mirror"), Role::Glass, {0, -1});
    side.givenLabel({flatX + halfLens, eyepieceY}, tr("eyepiece"), Role::Glass, {1, 0.5});
    if (2 * radius < values["diameter"])
        side.givenLabel({0, view.max.y}, tr("not to scale"), Role::Muted, {-1, -1});
    side.slideHandle({6 * scale, radius}, {0, 2}, "diameter", values);
    bench.parts.emplace_back(scene::Beam{{.at = {mouth - 6 * scale, 0}}, {}, 1.92 * radius, 12});

    const double gain = std::abs(dish.focalLength()) / eyepiece;
    const double light = std::pow(values["diameter"] / pupilDiameter, 2);
    return {.panels = {{side, 2.5}, {starsSeen(light, gain)}},
            .readouts = {measured("light", tr("Light, compared with a bare eye"), light, 0, u"×"_s,
                                  Role::Accent),
                         measured("gain", tr("Angular magnification"), gain, 1, u"×"_s)},
            .description = tr("The mirror has %1 times the area of a wide pupil. The stars look %2 "
                              "times as far apart as they do to a bare eye.")
                               .arg(number(light, 0), number(gain, 1)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"reflector"_s,
                  14,
                  tr("A reflecting telescope"),
                  tr("Drag the edge of the large mirror"),
                  {slider("diameter", tr("Diameter of the mirror"), 7, 28, 0.5, 14, u"cm"_s)
                       .typedWithin(2, 4000),
                   slider("objective", tr("Mirror's focal length"), 60, 90, 1, 80, u"cm"_s)
                       .typedWithin(20, 10'000),
                   slider("eyepiece", tr("Eyepiece's focal length"), 2, 6, 0.5, 5, u"cm"_s)
                       .typedWithin(0.3, 20)},
                  show};
});

} // namespace fanlight::chapters::reflector_figure
