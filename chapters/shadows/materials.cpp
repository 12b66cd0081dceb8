#include "chapters/content.h"
#include "optics/tracer/tracer.h"

namespace fanlight::chapters::materials_figure {

constexpr Box view{{-1.6, -1}, {1.4, 1}};
constexpr Box pane{{0, -0.9}, {0.12, 0.9}};
constexpr Line face{{0, -0.9}, {0, 0.9}};
constexpr Radians heading = -pi / 6;
enum Sheet : std::uint8_t { ClearGlass, DarkGlass, Silvered, WhiteCard, BlackCard };

scene::Element partFor(int sheet) {
    using Name = scene::Pigment::Name;
    switch (sheet) {
    case ClearGlass: return glassIn(outlineOf(pane), Cauchy{1.5});
    case DarkGlass: return glassIn(outlineOf(pane), Cauchy{1.5}, 10);
    case Silvered: return scene::Mirror{{Span::on(face)}, 0.9};
    case WhiteCard: return scene::Matt{scene::Contour::of(face), {}};
    default: return scene::Matt{scene::Contour::of(face), {Name::Black}};
    }
}

FigureOutput show(const Values& values) {
    const int sheet = values.whole("sheet");
    const Vec2 mouth = directionAt(heading) * -1.3;
    scene::Document bench = limitedBench(view, {.maxDepth = 40, .minPower = 1e-5},
                                         {partFor(sheet), laserAt(mouth, heading, 532)});
    bench.polarisation = PolarisationModel::Tracked;

    const Trace traced = trace(scene::buildOpticalForm(bench, view).scene);
    double reflected = 0;
    double transmitted = 0;
    for (const Segment leg : traced)
        if (leg.ending == Ending::Escaped)
            (leg.direction.x < 0 ? reflected : transmitted) += leg.power / traced.emitted();
    const Ledger& ledger = traced.ledger();
    const double absorbed = (ledger.absorbers + ledger.glass + ledger.mirrors) / traced.emitted();

    Diagram diagram = drawLight(bench, view);
    diagram.fact = Fact::Given;
    drawLamp(diagram, mouth, heading, 0.09);
    diagram.givenLabel(mouth - Vec2{0.12, 0.04}, tr("laser"), Role::Text, {0, -1});
    if (sheet == Silvered) {
        drawParts(diagram, {bench.parts[0]});
    } else if (sheet <= DarkGlass) {
        diagram.outline(
            outlineOf(pane),
            {.ink = sheet == DarkGlass ? Role::Wall : Role::Glass, .width = 1.5, .fill = 0.15});
    } else {
        diagram.outline(outlineOf(pane), filled(white * (sheet == WhiteCard ? 0.9 : 0.004)));
        diagram.outline(outlineOf(pane), {.ink = Role::Muted, .width = 1});
    }

    // Whole percentages are shown, and the largest takes up the rounding, so that they make 100.
    const std::array shares{reflected, transmitted, absorbed};
    const auto shown = [&](double share) {
        double whole = std::round(100 * share);
        if (share == std::ranges::max(shares))
            whole += 100 - std::round(100 * reflected) - std::round(100 * transmitted) -
                     std::round(100 * absorbed);
        return withUnit(number(whole, 0), u"%"_s);
    };
    Bars bars{.title = tr("Where the light goes")};
    std::vector<Readout> readouts;
    const auto list = [&](const char* id, const QString& name, double share, Role role) {
        bars.bars.push_back({name, shown(share), share, role});
        readouts.push_back(fraction(id, {}, share, role));
    };
    list("reflected", tr("Reflected"), reflected, Role::Reflected);
    list("transmitted", tr("Transmitted"), transmitted, Role::Refracted);
    list("absorbed", tr("Absorbed"), absorbed, Role::Loss);
    return {.panels = {{diagram, 1.7}, {bars}},
            .readouts = readouts,
            .description = tr("%1 of the light is reflected, %2 is transmitted and %3 is absorbed.")
                               .arg(shown(reflected), shown(transmitted), shown(absorbed)),
            .bench = bench};
}

const Listed listed([] {
    return Figure{u"materials"_s,
                  11,
                  tr("Light meets a material"),
                  tr("Choose a material"),
                  {choice("sheet", tr("Material"),
                          {tr("Clear glass"), tr("Dark glass"), tr("Mirror"), tr("White card"),
                           tr("Black card")})},
                  show};
});

} // namespace fanlight::chapters::materials_figure
