#include "chapters/content.h"
#include "optics/atmosphere.h"
#include "optics/surface_colour.h"

namespace fanlight::chapters::sky_figure {

/// The picture's unit is a degree of height.
constexpr Box scene{{-75, -16}, {75, 92}};

Rgb sunlightAt(Radians height) {
    const Rgb colour = colourOfShare([&](double at) { return unscatteredShare(at, height); });
    return colour * (1 / colour.largest());
}

Diagram landscape(const Values& values) {
    const double height = values["sun"];
    const bool hasAir = values.isOn("air");
    const Rgb sun = hasAir ? sunlightAt(radians(height)) : white;
    const double sunAirMass = airMass(radians(height));
    // Eyes open up at dusk.
    const double exposure = 3.6 + 6 * std::exp(-height / 6);
    Diagram picture{.view = scene.grown(2), .needsDark = true};
    double rowAt = -1;
    Rgb row;
    drawColours(picture, {{scene.min.x, 0}, scene.max}, {36, 92}, [&](Vec2 point) {
        if (std::exchange(rowAt, point.y) != point.y)
            row = colourOfShare([&, view = airMass(radians(point.y))](double at) {
                return skyShare(at, sunAirMass, view);
            });
        const double cosine = directionAt(radians(distance(point, {0, height}))).x;
        const Rgb lit = row * (hasAir ? exposure * 0.6 * (1 + cosine * cosine) : 0);
        return Rgb{-std::expm1(-lit.r), -std::expm1(-lit.g), -std::expm1(-lit.b)};
    });
    if (hasAir)
        drawGlow(picture, {{0, height}, 15}, sun, 0.9);
    picture.outline(Circle{{0, height}, 4.5}, filled(mix(sun, white, 0.06)));
    const double daylight = 0.04 + directionAt(radians(height)).y;
    for (const auto& [top, shade] : {std::pair{0.0, 0.22}, {-6.0, 0.12}}) {
        std::vector<Vec2> hill = sampled(scene.min.x, scene.max.x, 60, [level = top](double x) {
            return level + 2.6 * (1 - std::cos(x / 14 + level)) * std::abs(x) / 60;
        });
        hill.insert(hill.end(), {{scene.max.x, scene.min.y}, scene.min});
        picture.path(hill, filled((hasAir ? Rgb{0.3, 0.8 * sun.g, 0.15 * sun.b} : white * 0.6) *
                                  (shade * daylight)));
    }
    picture.slideHandle({11, height}, {0, 1}, "sun", values);
    return picture;
}

/// The air is drawn far thicker than it is.
Diagram fromSpace(Radians height, bool hasAir) {
    constexpr Circle earth{{0, -10}, 10};
    constexpr double top = 10.7;
    Diagram side{.view = {{-4.6, -2.4}, {1.4, 2.6}},
                 .title = tr("The way through the air"),
                 .needsDark = true,
                 .fact = Fact::Given};
    side.outline(outlineOf(Circle{earth.centre, top}, 0.002), filled(Role::Blue, hasAir ? 0.3 : 0));
    side.outline(outlineOf(earth, 0.002), filled(Rgb{0.02, 0.06, 0.02}));
    const Vec2 toSun = directionAt(pi - height);
    const double inAir = std::sqrt(top * top - 100 * toSun.x * toSun.x) - 10 * toSun.y;
    side.fact = Fact::Incident;
    side.line(toSun * (inAir + 2.2), toSun * inAir, {.ink = Role::Incident, .width = 5});
    side.fact = Fact::Traced;
    constexpr int steps = 12;
    for (int step = 0; step < steps; ++step) {
        const Rgb left = colourOfShare([&](double at) {
            return std::pow(unscatteredShare(at, height), (step + 1.0) / steps);
        });
        side.line(toSun * (inAir * (steps - step) / steps),
                  toSun * (inAir * (steps - step - 1) / steps),
                  {.ink = hasAir ? left * (1 / left.largest()) : white, .width = 5});
    }
    side.fact = Fact::Given;
    drawPoint(side, {}, tr("you"), Role::Accent);
    return side;
}

FigureOutput show(const Values& values) {
    const Radians height = radians(values["sun"]);
    const bool hasAir = values.isOn("air");
    const auto arriving = [&](double at) { return hasAir ? unscatteredShare(at, height) : 1; };
    Plot plot{.x = {tr("Wavelength (nm)"), 400, 700, {}, 100},
              .y = {tr("Scattered"), 0, 104, u"%"_s, 25},
              .spectrumBelow = true};
    plot.series.push_back(
        {{},
         sampled(400, 700, 60, [&](double at) { return 100 - 100 * arriving(at); }),
         {.ink = Role::Muted, .width = 3, .fill = 0.15},
         {},
         true});
    const double blue = 1 - arriving(450);
    const double red = 1 - arriving(650);
    return {
        {{landscape(values), 1.7}, {plot}, {fromSpace(height, hasAir)}},
        {fraction("blue", tr("Blue scattered"), blue, Role::Blue),
         fraction("red", tr("Red scattered"), red, Role::Red),
         measured("airMass", tr("Air on the way"), hasAir ? airMass(height) : 0, 1, u"×"_s)},
        hasAir
            ? tr("The air scatters %1 of the sun's blue light out of the beam, and %2 of its red.")
                  .arg(percent(blue), percent(red))
            : tr("With no air, nothing scatters the light, and the sky is black even by day.")};
}

const Listed listed([] {
    return Figure{
        u"sky"_s,
        15,
        tr("From noon to sunset"),
        tr("Drag the sun"),
        {slider("sun", tr("Height of the sun"), 0, 85, 0.5, 50, u"°"_s).typedWithin(0, 90),
         toggle("air", tr("Air"), true)},
        show};
});

} // namespace fanlight::chapters::sky_figure
