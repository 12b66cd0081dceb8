#include "chapters/content.h"
#include "model/figure/ray_diagram.h"

namespace fanlight::chapters::lensmaker_figure {

/// Lengths are centimetres, from the middle of the lens. Other sizes of lens are drawn to scale.
constexpr Box usualView{{-25, -13.5}, {31, 12}};
constexpr double usualHalf = 6;
constexpr double longestOnSlider = 60;

struct Face {
    const char* parameter;
    double side;   ///< It is −1 for the face that the light meets first.
    double radius; ///< It is positive for a convex face, and zero for a flat one.
    Role role;

    [[nodiscard]] double curvature() const { return radius == 0 ? 0 : 1 / radius; }
    [[nodiscard]] QString text() const {
        return lengthText(radius == 0 ? std::nullopt : std::optional(radius));
    }
};

/// The lens is kept much narrower than its spheres, so that it stays thin.
scene::Lens lensWith(const std::array<Face, 2>& faces, double index) {
    const double most = std::max(std::abs(faces[0].curvature()), std::abs(faces[1].curvature()));
    const double half = most == 0
                            ? usualHalf
                            : std::clamp(usualHalf, usualHalf / longestOnSlider / most, 0.4 / most);
    scene::Lens lens{
        {}, 2 * half, 0, faces[0].radius, faces[1].radius, {nullptr, index, 0, 0, false}};
    lens.thickness =
        0.04 * half + std::max(0.0, lens.sag(lens.frontRadius) + lens.sag(lens.backRadius));
    return lens;
}

/// Continues a face as a dashed arc, and draws a radius from the centre of its sphere.
void drawSphere(Diagram& diagram, const scene::Lens& lens, const Face& face, const QString& name) {
    if (face.radius == 0)
        return;
    const double size = std::abs(face.radius);
    const Vec2 centre{face.side * (lens.thickness / 2 - face.radius), 0};
    const Radians middle = face.side * face.radius > 0 ? 0 : pi;
    const Radians spread = std::asin(std::min(0.9, 0.8 * diagram.view.max.y / size));
    diagram.arc(centre, size, middle - spread, middle + spread,
                {.ink = face.role, .width = 1.2, .opacity = 0.8, .dashed = true});
    const Vec2 end = centre + directionAt(middle + spread) * size;
    const Vec2 onArc{end.x, -face.side * std::abs(end.y)};
    if (const auto seen = clipped(Line{centre, onArc}, diagram.view)) {
        diagram.line(seen->from, seen->to, {.ink = face.role, .width = 1.2});
        diagram.givenLabel(mix(seen->from, seen->to, 0.6), name, face.role, {0, -face.side});
    }
    if (diagram.view.contains(centre))
        diagram.outline(Circle{centre, 3 * usualPixelSize(diagram)}, filled(face.role));
}

/// Its place follows the curvature, so that a face goes smoothly from convex through flat to
/// concave. It keeps its place on the page as the view zooms.
void addGrip(Diagram& diagram, const Face& face, double zoom) {
    constexpr double flatAt = 10;
    constexpr double travel = 70;
    constexpr double most = 0.1;
    const auto placeOf = [&](double curvature) {
        return Vec2{face.side * (flatAt + travel * curvature), -12} * zoom;
    };
    diagram.line(placeOf(-most), placeOf(most), {.ink = face.role, .width = 1, .dashed = true});
    diagram.handles.push_back(
        {placeOf(std::clamp(face.curvature(), -most, most)),
         [face, zoom](Vec2 place, Values& changed) {
             const double curvature = (face.side * place.x / zoom - flatAt) / travel;
             changed.snap(face.parameter, std::abs(curvature) < 0.5 / longestOnSlider
                                              ? 0
                                              : 1 / std::max(-0.1, std::min(curvature, 0.1)));
         }});
}

FigureOutput show(const Values& values) {
    const auto faceOf = [&](const char* parameter, double side, Role role) {
        return Face{parameter, side, std::abs(values[parameter]) < 0.01 ? 0 : values[parameter],
                    role};
    };
    const std::array faces{faceOf("r1", -1, Role::S), faceOf("r2", 1, Role::P)};
    const double index = values["n"];
    const double around = values["around"];
    const double power = (index / around - 1) * (faces[0].curvature() + faces[1].curvature());
    const std::optional f = std::abs(power) > 1e-12 ? std::optional(1 / power) : std::nullopt;

    const scene::Lens lens = lensWith(faces, index);
    const double size = lens.diameter / 2 / usualHalf;
    const double zoom = std::clamp(std::abs(f.value_or(0)) / (power > 0 ? 27 : 21), size, 6 * size);
    const Box view{usualView.min * zoom, usualView.max * zoom};
    const double start = -24 * zoom;
    scene::Document bench = benchIn(Centimetre, view, {});
    if (around != 1)
        bench.parts.emplace_back(
            scene::Slab{{}, 200 * zoom, 140 * zoom, {nullptr, around, 0, 0, false}});
    bench.parts.emplace_back(lens);
    bench.parts.emplace_back(scene::Beam{{.at = {start, 0}}, {600, 0.7}, 0.63 * lens.diameter, 9});
    Imager imager = rayFollower(bench);
    // The third leg is the one that has just left the lens.
    const auto leaving = [&](double y) {
        const std::vector<Segment> legs = traceLegs(imager, {start, y}, {0, y});
        return legs.at(std::min<std::size_t>(2, legs.size() - 1));
    };
    const double low = 1e-4 * lens.diameter;
    const Segment central = leaving(low);
    const double slope = central.direction.y / central.direction.x;
    const std::optional traced =
        std::abs(slope) > 1e-13 ? std::optional(-low / slope) : std::nullopt;

    Diagram diagram = drawLight(bench, view);
    drawAxis(diagram);
    diagram.fact = Fact::Given;
    diagram.outline(lens.shape(), {.ink = Role::Glass, .width = 2, .fill = 0.12});
    drawSphere(diagram, lens, faces[0], u"R₁"_s);
    drawSphere(diagram, lens, faces[1], u"R₂"_s);
    for (const Face& face : faces)
        addGrip(diagram, face, zoom);
    diagram.fact = Fact::Traced;
    if (f && traced) {
        const Vec2 focus{central.from.x - central.from.y / slope, 0};
        drawPoint(diagram, focus, u"F"_s, Role::Accent);
        if (!view.contains(focus))
            diagram.label(view.clamp(focus), tr("F, out of view"), Role::Accent,
                          {focus.x < 0 ? 1.0 : -1.0, 1}, Fact::Traced);
        for (const double share : {-0.28, -0.14, 0.14, 0.28})
            if (const Segment out = leaving(share * lens.diameter);
                *traced < 0 && out.direction.y != 0)
                drawVirtualRay(
                    diagram, {out.from, out.from - out.direction * (out.from.y / out.direction.y)},
                    Role::Accent);
    }

    const QString law = around == 1 ? u"(n - 1)"_s : uR"(\paren{\frac{n}{n_m} - 1})"_s;
    const QString factor =
        around == 1 ? u"(%1 - 1)"_s.arg(number(index, 2))
                    : uR"(\paren{\frac{%1}{%2} - 1})"_s.arg(number(index, 2), number(around, 2));
    const QString sum = uR"(\paren{\frac{1}{\s{%1}} + \frac{1}{\p{%2}}})"_s;
    return {.panels = {{diagram}},
            .readouts = {measured("f", tr("Focal length, f"), f, decimalsOfLength(f), u"cm"_s,
                                  Role::Accent),
                         measured("power", tr("Power, 1/f"), 100 * power, 2, u"D"_s),
                         measured("traced", tr("f, allowing for thickness"), traced,
                                  decimalsOfLength(traced), u"cm"_s)},
            .description =
                index == around ? tr("The lens has the same index as the medium around it, so the "
                                     "light does not bend.")
                : !f ? tr("The two faces have the same shape, so a thin lens has no focus.")
                     : (power > 0 ? tr("The lens is converging. Its focal length is %1 cm.")
                                  : tr("The lens is diverging. Its focal length is %1 cm."))
                           .arg(lengthText(f)),
            .equation = {uR"(\frac{1}{\accent{f}} = )"_s + law + sum.arg(u"R_1"_s, u"R_2"_s) +
                         u" = "_s + factor + sum.arg(faces[0].text(), faces[1].text())},
            .bench = bench};
}

const Listed listed([] {
    const auto radius = [](const char* id, const QString& label, double initial) {
        return slider(id, label, -longestOnSlider, longestOnSlider, 1, initial, u"cm"_s)
            .typedWithin(-5000, 5000);
    };
    return Figure{
        u"lensmaker"_s,
        23,
        tr("Making a lens"),
        tr("Drag to curve each face"),
        {slider("n", tr("Index of the lens"), 1, 2.5, 0.01, 1.5).typedWithin(1, 4.5),
         radius("r1", tr("Radius R₁ (0 for flat)"), 20),
         radius("r2", tr("Radius R₂ (0 for flat)"), 30),
         slider("around", tr("Index around the lens"), 1, 2, 0.01, 1).typedWithin(1, 4.5)},
        show};
});

} // namespace fanlight::chapters::lensmaker_figure
