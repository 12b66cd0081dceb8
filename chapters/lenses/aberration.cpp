#include "chapters/content.h"

namespace fanlight::chapters::aberration_figure {

/// Lengths are millimetres, from the front of the lens.
constexpr Box view{{-22, -26}, {116, 26}};
constexpr double half = 15;
/// Fraunhofer's C, d and F lines, at which glasses are compared.
constexpr double red = 656.3;
constexpr double yellow = 587.6;
constexpr double blue = 486.1;

/// A positive radius is convex.
scene::Lens lensAt(double front, double thickness, double frontRadius, double backRadius,
                   const char* glass) {
    scene::Lens lens{
        {.at = {front + thickness / 2, 0}}, 2 * half, thickness, frontRadius, backRadius,
        scene::Material::named(glass)};
    lens.material.reflects = false;
    return lens;
}

FigureOutput show(const Values& values) {
    const double edge = values["width"] / 2;
    const bool isWhite = values.isOn("white");
    scene::Document bench = benchIn(Millimetre, view, {lensAt(0, 4, 102, 102, "N-BK7")});
    if (values.isOn("doublet"))
        bench.parts = {lensAt(0, 7, 44.8, 44.8, "N-BK7"), lensAt(7, 3, -44.8, 812, "F2")};
    Diagram whole{.view = view, .fact = Fact::Given};
    drawAxis(whole);
    for (Role role = Role::Glass; const scene::Element& lens : bench.parts)
        whole.outline(lens.shape(),
                      {.ink = std::exchange(role, Role::S), .width = 1.5, .fill = 0.2});
    whole.fact = Fact::Traced;
    bench.parts.emplace_back(scene::Beam{
        {.at = {-18, 0}}, {isWhite ? std::nullopt : std::optional(yellow)}, 2 * edge, 8});
    Imager imager = rayFollower(bench);
    const auto rayAt = [&](double y, double wavelength) {
        return traceLegs(imager, {-40, y}, {0, y}, wavelength);
    };
    const auto focusOf = [&](double y, double wavelength) {
        return findIntersection(rayAt(y, wavelength).back(), rayAt(-y, wavelength).back())
            .value_or(Vec2{})
            .x;
    };
    const double focus = focusOf(0.01, yellow);

    // Heights are stretched there, so that the thinnest beam fills it as the widest does.
    Diagram close{.view = {{-5, -3.4}, {3, 3.4}}, .title = tr("At the focus, stretched")};
    const double stretch = 90 / edge;
    drawAxis(close);
    for (const double wavelength : isWhite ? std::vector{red, yellow, blue} : std::vector{yellow}) {
        const Style style{
            .ink = hueOf(wavelength == blue ? 470 : wavelength), .width = 1.2, .opacity = 0.9};
        for (const double share : {-1.0, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1.0}) {
            const std::vector<Segment> legs = rayAt(share * edge, wavelength);
            if (wavelength == yellow)
                drawRay(whole, legs, isWhite ? Style{.ink = Role::Incident, .width = 1.1} : style);
            const auto at = [&, &last = legs.back()](double x) {
                return Vec2{x, stretch * (last.from.y + (focus + x - last.from.x) *
                                                            last.direction.y / last.direction.x)};
            };
            close.line(at(-12), at(12), style);
        }
    }
    close.fact = Fact::Given;
    drawDistance(close, {{-0.5, -2.9}, {0.5, -2.9}}, withUnit(number(1, 0), u"mm"_s), Role::Text,
                 {0, 1}, Fact::Given);
    whole.outline(outlineOf(Box{{focus - 5, -2.5}, {focus + 3, 2.5}}),
                  {.ink = Role::Accent, .width = 1.3});
    whole.slideHandle({-14, edge}, {0, 2}, "width", values);

    const double edgeGap = std::abs(focus - focusOf(edge, yellow));
    const double colourGap = std::abs(focusOf(0.01, red) - focusOf(0.01, blue));
    return {
        .panels = {{whole, 1.3}, {close}},
        .readouts = {measured("edgeGap", tr("Edge to middle"), edgeGap, 2, u"mm"_s),
                     measured("colourGap", tr("Red to blue"), colourGap, 2, u"mm"_s)},
        .description =
            isWhite
                ? tr("Red and blue light come to a focus %1 mm apart.").arg(number(colourGap, 2))
                : tr("The outermost rays meet %1 mm from where the innermost ones do.")
                      .arg(number(edgeGap, 2)),
        .bench = bench};
}

const Listed listed([] {
    return Figure{u"aberration"_s,
                  13,
                  tr("A real lens, close up"),
                  tr("Drag the edge of the beam"),
                  {slider("width", tr("Width of the beam"), 4, 28, 0.5, 24, u"mm"_s),
                   toggle("white", tr("White light"), false),
                   toggle("doublet", tr("Two kinds of glass"), false)},
                  show};
});

} // namespace fanlight::chapters::aberration_figure
