#include "chapters/content.h"
#include "model/scene/things/noise.h"
#include "optics/refraction.h"

namespace fanlight::chapters::window_figure {

constexpr double darkest = 0.01;
constexpr double brightest = 100;
constexpr double lowestSun = -0.75;
constexpr double highestSun = 0.85;

/// Both faces together, with the light that goes to and fro between them.
double paneReflectance() {
    const double face = reflectance(0, 1, 1.5).unpolarised();
    return 2 * face / (1 + face);
}

void drawFace(Diagram& diagram, Vec2 centre, double size, const Style& skin, const Ink& features) {
    diagram.outline(Circle{centre, size}, skin);
    for (const double side : {-1.0, 1.0})
        diagram.outline(Circle{centre + Vec2{0.36 * side, 0.22} * size, 0.11 * size},
                        {.ink = features, .width = 0, .fill = 1});
    std::vector<Vec2> mouth;
    for (const auto& [radius, way] : {std::pair{0.62, 1}, {0.5, -1}})
        for (int step = -6; step <= 6; ++step)
            mouth.push_back(centre + directionAt(-pi / 2 + 0.16 * step * way) * (radius * size));
    diagram.path(mouth, {.ink = features, .width = 0, .fill = 1});
}

Diagram sideView(double outside) {
    const double day = std::log(outside / darkest) / std::log(brightest / darkest);
    Diagram diagram{
        .view = {{-1.3, -1.1}, {1.3, 1.15}}, .title = tr("From the side"), .fact = Fact::Given};
    diagram.outline(outlineOf(Box{{-0.04, -0.95}, {0.04, 0.95}}),
                    {.ink = Role::Glass, .width = 1.5, .fill = 0.25});
    drawFace(diagram, {-0.95, 0}, 0.24, {.ink = Role::Text, .width = 1.5, .fill = 0.1}, Role::Text);
    const Vec2 pane{-0.04, -0.12};
    diagram.fact = Fact::Incident;
    diagram.line({-0.74, -0.2}, pane, {.ink = Role::Incident, .width = 4, .arrow = true});
    diagram.fact = Fact::Traced;
    diagram.line(pane, {0.6, -0.05}, {.ink = Role::Incident, .width = 3.7, .opacity = 0.45});
    diagram.line(pane, {-0.7, -0.04}, {.ink = Role::Reflected, .width = 1.8, .arrow = true});
    diagram.label({-0.4, -0.2}, tr("your light"), Role::Incident, {0, -1}, Fact::Incident);
    diagram.line({0.6, 0.3}, {-0.7, 0.08},
                 {.ink = Role::Refracted, .width = 0.8 + 7 * day * day, .arrow = true});
    diagram.label({0.42, 0.33}, tr("from outside"), Role::Refracted, {0, 1}, Fact::Traced);
    diagram.givenLabel({0, -0.95}, tr("glass"), Role::Glass, {0, -1});

    diagram.fact = Fact::Given;
    const Vec2 sun{1.05, mix(lowestSun, highestSun, day)};
    diagram.line({sun.x, lowestSun}, {sun.x, highestSun},
                 {.ink = Role::Muted, .width = 1, .dashed = true});
    for (int ray = 0; ray < 12; ++ray)
        diagram.line(sun + directionAt(ray * pi / 6) * 0.13,
                     sun + directionAt(ray * pi / 6) * (0.15 + 0.08 * day),
                     {.ink = Role::Accent, .width = 2, .opacity = 0.3 + 0.7 * day});
    diagram.handles.push_back(
        {sun, [](Vec2 place, Values& values) {
             const double share = (place.y - lowestSun) / (highestSun - lowestSun);
             values.snap("outside", darkest * std::pow(brightest / darkest, share));
         }});
    return diagram;
}

std::optional<Rgb> gardenAt(Vec2 point) {
    const double rough = scene::mottleAt(point * 14);
    if (distance(point, {0.5, 0.05}) < 0.3 + 0.06 * rough)
        return Rgb{0.04, 0.2, 0.03} * (1 + 1.1 * rough + 1.5 * point.y);
    if (std::abs(point.x - 0.5) < 0.035 && point.y < 0 && point.y > -0.62)
        return Rgb{0.1, 0.055, 0.025};
    if (point.y < -0.5)
        return Rgb{0.14, 0.36, 0.06} * (1 + 0.3 * scene::mottleAt({point.x * 8, point.y * 50}));
    if (point.y < -0.38 + 0.1 * scene::mottleAt({2.5 * point.x, 3}, 2))
        return Rgb{0.14, 0.27, 0.25};
    return mix(mix(Rgb{0.55, 0.7, 0.9}, Rgb{0.18, 0.38, 0.85}, scene::riseAt(point.y, -0.4, 0.9)),
               white * 0.95,
               scene::riseAt(scene::mottleAt({2.5 * point.x, 6 * point.y}), 0.1, 0.7));
}

std::optional<Rgb> faceAt(Vec2 point) {
    const Vec2 folded{std::abs(point.x), point.y};
    if (length(Vec2{point.x / 0.46, point.y / 0.56}) < 1) {
        if (point.y > 0.32 - 0.5 * folded.x * folded.x)
            return Rgb{0.12, 0.06, 0.03};
        if (const double fromEye = distance(folded, {0.17, 0.08}); fromEye < 0.07)
            return fromEye < 0.04 ? white * 0.02 : white * 0.85;
        const bool isMouth = point.y < -0.2 && std::abs(distance(point, {0, -0.05}) - 0.27) < 0.02;
        return isMouth ? Rgb{0.25, 0.03, 0.03}
                       : Rgb{0.8, 0.5, 0.26} * (1 - 1.3 * dot(point, point));
    }
    return length(Vec2{point.x / 0.85, (point.y + 1.05) / 0.5}) < 1
               ? std::optional(Rgb{0.55, 0.08, 0.1})
               : std::nullopt;
}

/// Lengths are centimetres. The eye adapts to the total, so only the two pictures' shares matter.
Diagram viewThrough(double outside, double total) {
    static const auto garden = solid::paintTexture(400, 400, 1, gardenAt);
    static const auto face = solid::paintTexture(300, 300, 1, faceAt);
    solid::World world;
    world.addExtruded(Glass{outlineOf(Box{{25, -60}, {25.4, 60}}), {Cauchy{1.5}}});
    world.addCard({2000, 0, 0}, {0, 0, 920}, {0, 920, 0},
                  solid::luminous(garden, {}, white * outside));
    world.addCard({-1, -1.5, -6}, {0, 0, -22}, {0, 22, 0}, solid::luminous(face));
    return sightPanel(tr("What you see"),
                      {world, solid::Viewpoint{.halfHeight = 0.45}, {.white = total}, 32}, 1);
}

FigureOutput show(const Values& values) {
    const double outside = values["outside"];
    const double reflected = paneReflectance();
    const double share = reflected / (reflected + (1 - reflected) * outside);
    return {{{sideView(outside), 1.15}, {viewThrough(outside, reflected / share)}},
            {fraction("reflectance", tr("The pane reflects"), reflected, Role::Reflected),
             fraction("share", tr("Reflection's share of the view"), share, Role::Reflected)},
            (share > 0.5 ? tr("Your reflection makes up %1 of the light from the pane, so it looks "
                              "more like a mirror.")
                         : tr("Your reflection makes up %1 of the light from the pane, so it looks "
                              "more like a window."))
                .arg(percent(share))};
}

const Listed listed([] {
    Parameter outside =
        slider("outside", tr("Brightness outside"), darkest, brightest, 0.01, 0.3, u"×"_s);
    outside.logarithmic = true;
    return Figure{
        u"window"_s, 3,   tr("A window, by day and by night"), tr("Drag the sun up and down"),
        {outside},   show};
});

} // namespace fanlight::chapters::window_figure
