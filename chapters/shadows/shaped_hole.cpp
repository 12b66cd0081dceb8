#include "chapters/content.h"

namespace fanlight::chapters::shaped_hole_figure {

/// Lengths are centimetres, from the hole. The bench is seen from above.
constexpr Box usualView{{-118, -42}, {112, 42}};
constexpr Rgb lamplight{1, 0.6, 0.16};

enum class Form : std::uint8_t { Disc, Crescent, Triangle, Square };

/// The part of an upright line that lies in a shape.
struct Strip {
    double low = 0;
    double high = 0;
};

/// Each shape runs from x = −1 to 1, and is the same on its left as on its right.
Strip stripOf(Form form, double x) {
    const double round = std::sqrt(std::max(0.0, 1 - x * x));
    switch (form) {
    case Form::Disc: return {-round, round};
    case Form::Crescent: return {0.3 - round, 0.3 + std::min(round, 0.5 - round)};
    case Form::Triangle: return {-0.75, 1 - 1.75 * std::abs(x)};
    default: return {-1, 1};
    }
}

Polygon outlineFor(Form form, const Circle& extent) {
    constexpr int steps = 40;
    Polygon shape;
    for (int i = 0; i <= 2 * steps; ++i) {
        const double x = std::cos(pi * i / steps);
        const Strip strip = stripOf(form, x);
        // A square has two corners on each of its upright sides.
        if (i == steps)
            shape.points.push_back(extent.centre + Vec2{x, strip.high} * extent.radius);
        shape.points.push_back(extent.centre +
                               Vec2{x, i < steps ? strip.high : strip.low} * extent.radius);
    }
    return shape;
}

/// A shape, at the size that it would have on the screen if the other were a point.
struct Cast {
    Form form = Form::Disc;
    double half = 1;
};

/// A point of the screen is as bright as the part of the lamp that it can see through the hole. The
/// picture zooms to fit the patch, and its brightest point is always at full strength.
Diagram patchOnScreen(const Cast& hole, const Cast& lamp) {
    constexpr int cells = 120;
    constexpr int slices = 14;
    const double half = hole.half + lamp.half;
    const Box frame = Box{}.grown(1.15 * half);
    const auto middleOf = [&](int cell) {
        return mix(frame.min.x, frame.max.x, (cell + 0.5) / cells);
    };
    std::vector<double> light(std::size_t{cells} * cells);
    for (int column = 0; column < cells; ++column) {
        const double x = middleOf(column);
        const double left = std::max(-hole.half, x - lamp.half);
        const double right = std::min(hole.half, x + lamp.half);
        for (int slice = 0; left < right && slice < slices; ++slice) {
            const double at = mix(left, right, (slice + 0.5) / slices);
            const Strip open = stripOf(hole.form, at / hole.half);
            const Strip bright = stripOf(lamp.form, (at - x) / lamp.half);
            for (int row = 0; row < cells; ++row) {
                const double y = -middleOf(row);
                const double seen = std::min(open.high * hole.half, y + bright.high * lamp.half) -
                                    std::max(open.low * hole.half, y + bright.low * lamp.half);
                light[static_cast<std::size_t>(row) * cells + column] +=
                    std::max(0.0, seen) * (right - left);
            }
        }
    }
    const double brightest = std::ranges::max(light);
    Diagram picture{
        .view = frame.grown(0.06 * half), .title = tr("On the screen"), .needsDark = true};
    std::size_t next = 0;
    drawField(picture, frame, cells, lamplight, [&](Vec2) { return light.at(next++) / brightest; });
    // These are the patches from the two edges of the lamp.
    if (lamp.form == Form::Disc && lamp.half > 0.3 * hole.half)
        for (const auto& [side, role] : {std::pair{-1.0, Role::Accent}, {1.0, Role::S}})
            picture.outline(outlineFor(hole.form, {{side * lamp.half, 0}, hole.half}),
                            {.ink = role, .width = 2});
    picture.fact = Fact::Given;
    picture.outline(outlineOf(frame), {.ink = Role::Muted, .width = 1.5});
    return picture;
}

FigureOutput show(const Values& values) {
    const double away = values["away"];
    const double behind = values["screen"];
    const double halfLamp = values["size"] / 2;
    const double halfHole = values["hole"] / 20;
    const Form lampForm = values.whole("lampShape") == 0 ? Form::Disc : Form::Crescent;
    const Form holeForm = values.whole("holeShape") == 0 ? Form::Triangle : Form::Square;

    // The screen must be wide enough to catch the whole patch.
    const double spread = halfHole + (halfHole + halfLamp) * behind / away;
    const double scale = std::max({1.0, away / 100, behind / 100, halfLamp / 15, spread / 19});
    const Box view{usualView.min * scale, usualView.max * scale};
    const Line screen{{behind, -20 * scale}, {behind, 20 * scale}};
    const scene::Document bench =
        benchIn(Centimetre, view,
                {scene::Screen{Span::on(screen)}, scene::Aperture{{}, 40 * scale, 2 * halfHole},
                 scene::Beam{{.at = {-away, 0}}, {589, 8}, 2 * halfLamp, 9, 24, 240}});
    Imager imager = rayFollower(bench);
    const auto through = [&](double lampSide, double holeSide) {
        return traceLegs(imager, {-away, lampSide * halfLamp},
                         {0, holeSide * halfHole * (1 - 1e-6)});
    };
    const auto landing = [&](double lampSide, double holeSide) {
        return through(lampSide, holeSide).back().to().y;
    };
    const Cast hole{holeForm, landing(0, 1)};
    const Cast lamp{lampForm, landing(-1, 0)};
    const double patch = landing(-1, 1) - landing(1, -1);

    Diagram above{.view = view, .needsDark = true};
    for (const double side : {-0.5, 0.0, 0.5})
        drawBeam(above, through(side, -1), through(side, 1), lamplight, 0.2);
    for (const auto& [side, role] : {std::pair{1.0, Role::Accent}, {-1.0, Role::S}}) {
        drawBeam(above, through(side, -1), through(side, 1), role, 0.45);
        drawRay(above, through(side, 0), {.ink = role, .width = 1.2, .arrow = true});
    }
    above.fact = Fact::Given;
    above.line({-away, -halfLamp}, {-away, halfLamp}, {.ink = lamplight, .width = 6});
    // The hole is drawn wider than it is, so that it can be seen.
    for (const double side : {-1.0, 1.0})
        above.line({0, side * (halfHole + 0.7 * scale)}, {0, side * 20 * scale},
                   {.ink = Role::Wall, .width = 4});
    drawParts(above, {bench.parts[0]});
    // Over the lamp and the card, each is shown from the front.
    const Vec2 badge{0, 32 * scale};
    above.outline(outlineFor(lampForm, {badge - Vec2{away, 0}, 8 * scale}), filled(lamplight));
    above.outline(outlineOf(Box{badge, badge}.grown(8 * scale)), filled(Role::Wall));
    above.outline(outlineFor(holeForm, {badge, 4.5 * scale}), filled(Rgb{}));
    above.givenLabel({-away, -20 * scale}, tr("lamp"), Role::Text, {0, -1});
    above.givenLabel({0, -20 * scale}, tr("card"), Role::Text, {-1, -1});
    above.givenLabel({behind, -32 * scale}, tr("screen"), Role::Text, {0, -1});
    above.slideHandle({behind, -26 * scale}, {1, 0}, "screen", values);

    const double ratio = lamp.half / hole.half;
    const QString shape = ratio < 0.3 ? tr("It has the shape of the hole.")
                          : ratio > 3.3
                              ? tr("It has the shape of the lamp, inverted.")
                              : tr("Its shape is a mixture of the hole's and the lamp's.");
    return {.panels = {{above, 2.2}, {patchOnScreen(hole, lamp)}},
            .readouts = {measured("patch", tr("Width of the patch"), patch, 1, u"cm"_s),
                         measured("ofHole", tr("Patch from one point"), 2 * hole.half, 1, u"cm"_s,
                                  Role::Accent),
                         measured("ofLamp", tr("Image of the lamp"), 2 * lamp.half, 1, u"cm"_s)},
            .description =
                tr("The patch of light is %1 cm wide.").arg(number(patch, 1)) + u' ' + shape,
            .bench = bench};
}

const Listed listed([] {
    return Figure{
        u"shaped-hole"_s,
        11,
        tr("A shaped hole and a wide lamp"),
        tr("Drag the screen"),
        {slider("screen", tr("Card to screen"), 1, 100, 0.5, 1, u"cm"_s).typedWithin(0.1, 2000),
         choice("lampShape", tr("Lamp"), {tr("Round"), tr("Crescent")}),
         choice("holeShape", tr("Hole"), {tr("Triangle"), tr("Square")}),
         slider("size", tr("Width of the lamp"), 1, 30, 0.5, 24, u"cm"_s).typedWithin(0.1, 200),
         slider("hole", tr("Width of the hole"), 2, 30, 0.5, 12, u"mm"_s).typedWithin(0.5, 100),
         slider("away", tr("Lamp to card"), 50, 100, 1, 100, u"cm"_s).typedWithin(10, 2000)},
        show};
});

} // namespace fanlight::chapters::shaped_hole_figure
