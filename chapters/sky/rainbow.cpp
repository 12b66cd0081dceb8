#include "optics/rainbow.h"
#include "chapters/content.h"
#include "optics/refraction.h"

namespace fanlight::chapters::rainbow_figure {

constexpr double red = 656.3;
constexpr double violet = 404.7;
constexpr int binsPerDegree = 10;
constexpr int bins = 90 * binsPerDegree;

double waterIndex(double wavelength) {
    return scene::Material::named("water").optical().indexAt(wavelength);
}

/// The light that sunlit rain sends back at each angle from the shadow, after so many reflections.
std::vector<Rgb> gatherLight(int reflections) {
    constexpr int rays = 900;
    constexpr int colours = 30;
    std::vector<Rgb> light(bins);
    for (int colour = 0; colour < colours; ++colour) {
        const double wavelength = mix(bandLow, bandHigh, (colour + 0.5) / colours);
        const double index = waterIndex(wavelength);
        const Rgb shown = displayColour(wavelength);
        for (int ray = 0; ray < rays; ++ray) {
            // Each ray stands for an equal share of the drop's face.
            const double height = std::sqrt((ray + (colour + 0.5) / colours) / rays);
            const Reflectance face = reflectance(angleWithSine(height), 1, index);
            const auto kept = [&](double share) {
                return (1 - share) * (1 - share) * std::pow(share, reflections);
            };
            const Radians angle = angleFromShadow(height, index, reflections);
            const double power =
                (kept(face.s) + kept(face.p)) / std::max(0.1, std::sin(angle)) / colours / rays;
            // The sun is half a degree wide, and blurs the bow by as much.
            const int middle = static_cast<int>(degrees(angle) * binsPerDegree);
            for (int bin = std::max(0, middle - 2); bin <= std::min(bins - 1, middle + 2); ++bin)
                light[bin] = light[bin] + shown * power;
        }
    }
    return light;
}

/// The view is stereographic, which keeps the bow round. The horizon is y = 0.
Diagram viewFromEye(Radians sun, bool hasSecond) {
    static const std::vector<Rgb> once = gatherLight(1);
    static const std::vector<Rgb> twice = gatherLight(2);
    constexpr Box frame{{-0.54, -0.42}, {0.54, 0.54}};
    constexpr Box sky{{frame.min.x, 0}, frame.max};
    constexpr Rgb cloud{0.045, 0.06, 0.09};
    Diagram view{.view = frame.grown(0.02),
                 .title = tr("What you see"),
                 .needsDark = true,
                 .fact = Fact::Given};
    view.outline(outlineOf(sky), filled(cloud));
    view.fact = Fact::Traced;
    const Vec2 toShadow = directionAt(-sun);
    const auto colourAt = [&](Vec2 at) {
        const double square = dot(at, at);
        const double cosine = ((1 - square) * toShadow.x + 2 * at.y * toShadow.y) / (1 + square);
        const int bin = std::min(
            bins - 1, static_cast<int>(degrees(std::acos(std::min(1.0, cosine))) * binsPerDegree));
        const Rgb bow = hasSecond ? once[bin] + twice[bin] : once[bin];
        // The colours are strengthened, since the bow is only a few pixels wide.
        const Rgb vivid = bow * 2.6 + white * (-1.6 * (bow.r + bow.g + bow.b) / 3);
        const Rgb lit = cloud * (1.25 - at.y) + clipped(vivid) * 30;
        return lit * (1 / std::max(1.0, lit.largest()));
    };
    drawColours(view, sky, {280, 140}, colourAt);
    view.fact = Fact::Given;
    view.outline(outlineOf(Box{frame.min, {frame.max.x, 0}}), filled(Rgb{0.07, 0.17, 0.03}));
    if (const Vec2 head{0, -std::tan(sun / 2)}; head.y > frame.min.y + 0.03) {
        const Style shade = filled(Rgb{0.01, 0.03, 0.008});
        const double size = std::min(0.022, 0.004 - 0.15 * head.y);
        view.outline(Circle{head, size}, shade);
        view.path({head + Vec2{0, -0.5} * size,
                   head + Vec2{1.8, -1.35} * size,
                   {0.06, frame.min.y},
                   {-0.06, frame.min.y},
                   head + Vec2{-1.8, -1.35} * size},
                  shade);
        view.givenLabel(head + Vec2{0.04, -0.02}, tr("your shadow"), Role::Text, {1, -0.4});
    }
    view.fact = Fact::Traced;
    if (const Radians top = bowAngle(waterIndex(sodiumD), 1) - sun; top > radians(3)) {
        constexpr Box closeUp{{-0.51, -0.39}, {-0.2, -0.12}};
        const Vec2 patch{0, std::tan(top / 2) - 0.006};
        drawColours(view, closeUp, {24, 60},
                    [&](Vec2 at) { return colourAt(patch + (at - closeUp.centre()) * 0.14); });
        view.label({closeUp.centre().x, closeUp.max.y}, tr("close up"), Role::Text, {0, 1});
    }
    return view;
}

Diagram viewFromSide(Radians sun, bool hasSecond) {
    constexpr Vec2 eye{0, 1.1};
    constexpr double toDrops = 7;
    constexpr Rgb sunlight{1, 0.9, 0.6};
    Diagram side{.view = {{-4.4, -1}, {8.6, 8.2}},
                 .title = tr("From the side"),
                 .needsDark = true,
                 .fact = Fact::Given};
    side.outline(outlineOf(Box{{-4.4, -0.35}, {8.6, 0}}), filled(Rgb{0.07, 0.17, 0.03}));
    for (int column = 0; column < 9; ++column)
        for (int row = 0; row < 9; ++row) {
            const Vec2 at{4.1 + 0.52 * column, 0.35 + 0.8 * row + 0.27 * (column % 3)};
            side.line(at, at - Vec2{0.04, 0.25},
                      {.ink = Role::Glass, .width = 1.2, .opacity = 0.4});
        }
    side.givenLabel({6.2, 7.4}, tr("rain"), Role::Glass, {0, 1});
    side.outline(Circle{eye, 0.17}, filled(Role::Text));
    side.path({{-0.2, 0}, {0, 0.45}, {0, 0.95}, {0, 0.45}, {0.2, 0}}, {.width = 2.5});
    side.path({{-0.25, 0.5}, {0, 0.85}, {0.25, 0.5}}, {.width = 2.5});
    side.givenLabel({0, -0.35}, tr("you"), Role::Text, {0, -1});

    const Vec2 toSun = directionAt(pi - sun);
    const Vec2 sunAt = eye + toSun * 3.6;
    drawGlow(side, {sunAt, 1.3}, sunlight);
    side.outline(Circle{sunAt, 0.4}, filled(sunlight));
    side.givenLabel(sunAt + Vec2{0, 0.5}, tr("sun"), Role::Text, {0, 1});
    side.handles.push_back(
        {sunAt, [eye](Vec2 place, Values& changed) {
             changed.snap("sun", degrees(angleOf({eye.x - place.x, place.y - eye.y})));
         }});
    const auto drawAboveGround = [&](Vec2 from, Vec2 to, const Style& style, Fact fact) {
        if (const auto seen = clipped(Line{from, to}, Box{{-4.4, 0}, side.view.max}))
            drawRay(side, *seen, style, fact);
    };
    drawAboveGround(sunAt, eye, {.ink = sunlight, .width = 1.5}, Fact::Given);
    drawAboveGround(eye, eye - toSun * 9, {.ink = Role::Muted, .width = 1.5, .dashed = true},
                    Fact::Given);

    side.fact = Fact::Traced;
    for (int reflections = 1; reflections <= (hasSecond ? 2 : 1); ++reflections)
        for (const double wavelength : {violet, red}) {
            const Radians raised = bowAngle(waterIndex(wavelength), reflections) - sun;
            if (raised <= 0)
                continue;
            const Vec2 drop = eye + directionAt(raised) * toDrops;
            const double opacity = reflections == 1 ? 1 : 0.5;
            const bool hasArrow = reflections == 1 && wavelength == red;
            drawAboveGround(
                drop + toSun * 16, drop,
                {.ink = sunlight, .width = 1.2, .opacity = 0.7 * opacity, .arrow = hasArrow},
                Fact::Traced);
            drawRay(side, {drop, eye},
                    {.ink = hueOf(wavelength), .width = 2, .opacity = opacity, .arrow = hasArrow});
            side.outline(Circle{drop, 0.1}, filled(hueOf(wavelength)));
        }
    if (const Radians bow = bowAngle(waterIndex(red), 1); bow > sun) {
        side.arc(eye, 1.5, -sun, bow - sun, {.ink = Role::Accent, .width = 1.5});
        side.label(eye + directionAt(bow / 2 - sun) * 1.6, inDegrees(bow, 0), Role::Accent,
                   directionAt(bow / 2 - sun));
    }
    return side;
}

FigureOutput show(const Values& values) {
    const Radians sun = radians(values["sun"]);
    const bool hasSecond = values.isOn("second");
    const Radians top = bowAngle(waterIndex(red), 1) - sun;

    // The bench is one drop of that rain, with the ray that makes the bow.
    const Vec2 along = directionAt(-sun);
    scene::Document bench =
        benchIn(Millimetre, {{-11, -8}, {5, 8}},
                {laserAt(leftOf(along) * (2 * bowHeight(waterIndex(sodiumD), 1)) - along * 6, -sun),
                 scene::Glass{scene::Contour::of(Circle{{}, 2}), scene::Material::named("water")}});
    bench.display.brightness = 2.5;
    return {.panels = {{viewFromSide(sun, hasSecond), 1.25}, {viewFromEye(sun, hasSecond)}},
            .readouts = {measured("top", tr("Top of the rainbow, above the horizon"), degrees(top),
                                  0, u"°"_s, Role::Accent)},
            .description =
                top > 0
                    ? tr("The sun is %1 above the horizon behind you. The top of the rainbow is %2 "
                         "above the horizon in front of you.")
                          .arg(inDegrees(sun, 0), inDegrees(top, 0))
                    : tr("The sun is %1 high, so all of the bright rainbow would be below the "
                         "horizon.")
                          .arg(inDegrees(sun, 0)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"rainbow"_s,
                  15,
                  tr("Where to find a rainbow"),
                  tr("Drag the sun"),
                  {slider("sun", tr("Height of the sun"), 0, 60, 1, 10, u"°"_s).typedWithin(0, 90),
                   toggle("second", tr("Second rainbow"), false)},
                  show};
});

} // namespace fanlight::chapters::rainbow_figure
