#include "chapters/common/drawing_helpers.h"
#include "chapters/snell/media.h"
#include "optics/refraction.h"

namespace fanlight::chapters::prism_figure {

constexpr double steepest = 89;
const double gap = std::nan("");

struct Prism {
    Radians apex;
    Material glass;
    double outside = 1;

    /// The angle of refraction at the first face.
    [[nodiscard]] std::optional<Radians> inside(double entry, double wavelength) const {
        return refractedAngle(radians(entry), outside, glass.indexAt(wavelength));
    }
    [[nodiscard]] bool runsAlongSecondFace(double entry) const {
        return entry == 0 && apex >= pi / 2;
    }
    [[nodiscard]] std::optional<PrismPassage> passage(double entry, double wavelength) const {
        if (runsAlongSecondFace(entry))
            return std::nullopt;
        return throughPrism(radians(entry), apex, glass.indexAt(wavelength) / outside);
    }
    /// In degrees. There is none unless the whole band gets out.
    [[nodiscard]] double spread(double entry) const {
        const auto violet = passage(entry, bandLow);
        const auto red = passage(entry, bandHigh);
        return violet && red ? degrees(violet->deviation - red->deviation) : gap;
    }
    [[nodiscard]] double deviation(double entry) const {
        const auto yellow = passage(entry, sodiumD);
        return yellow ? degrees(yellow->deviation) : gap;
    }
    [[nodiscard]] double transmitted(double entry) const {
        constexpr int strata = 32;
        double sum = 0;
        for (int k = 0; k < strata; ++k)
            sum += passage(entry, mix(bandLow, bandHigh, (k + 0.5) / strata))
                       .value_or(PrismPassage{})
                       .transmitted;
        return sum / strata;
    }
};

/// The bench, and its picture.
std::pair<scene::Document, Diagram> drawFan(const Prism& prism, double entry) {
    const Polygon outline = prismOutline(prism.apex, 1);
    // Near enough to the apex that every ray meets the second face, and never the base.
    // Beyond the slider's end that is too near, so the place suits this one angle of entry.
    const Radians inside = prism.apex > radians(70) ? prism.inside(entry, bandLow).value_or(0) : 0;
    const double furthest = directionAt(prism.apex - inside).x / directionAt(inside).x;
    const Vec2 point =
        mix(outline.points[2], outline.points[0], std::clamp(0.97 * furthest, 0.02, 0.45));
    const Radians normal = pi - prism.apex / 2;
    const Radians back = normal + radians(entry);
    constexpr Box view{{-1.2, -1.05}, {1.6, 0.75}};
    scene::Document bench =
        limitedBench(view, {.maxDepth = 3},
                     {laserAt(point + directionAt(back) * 0.62, back + pi),
                      glassIn(outline, std::get<Cauchy>(prism.glass.dispersion))});
    media::immerse(bench, prism.outside);
    Diagram diagram = drawBench(bench, view);
    diagram.fact = Fact::Given;
    diagram.line(point, point + directionAt(normal) * 0.5,
                 {.ink = Role::Muted, .width = 1.2, .dashed = true});
    diagram.arc(point, 0.26, normal, back, {.ink = Role::Text, .width = 1.2});
    diagram.givenLabel(point + directionAt(mix(normal, back, 0.5)) * 0.42,
                       inDegrees(radians(entry)), Role::Text);
    diagram.aimHandle(point, back, 0.78, "angle", normal);
    return {bench, diagram};
}

Plot spreadPlot(const Prism& prism, double entry) {
    const std::vector<Vec2> spread =
        sampled(0, steepest, 178, [&](double a) { return prism.spread(a); });
    const std::vector<Vec2> power =
        sampled(0, steepest, 178, [&](double a) { return 100 * prism.transmitted(a); });
    Plot plot{.y = {tr("Spread"), 0, 50, u"°"_s, 10},
              .right = Axis{tr("Power through"), 0, 100, u"%"_s, 20},
              .series = {{tr("Spread of the fan"), spread, {.ink = Role::S, .width = 2.5}},
                         {.name = tr("Power through"),
                          .points = power,
                          .style = {.ink = Role::Refracted, .width = 2.5},
                          .onRightAxis = true}},
              .dots = {{{entry, prism.spread(entry)}, Role::S},
                       {{entry, 100 * prism.transmitted(entry)}, Role::Refracted, true}}};
    if (prism.spread(entry) > plot.y.max)
        plot.y.max = 10 * std::ceil(prism.spread(entry) / 10);
    Vec2 best;
    for (std::size_t i = 0; i < spread.size(); ++i)
        if (const double merit = spread[i].y * power[i].y; merit > best.y)
            best = {spread[i].x, merit};
    if (best.y > 0)
        plot.markers.push_back({best.x, tr("most spread × power"), Role::Accent});
    else if (std::ranges::all_of(spread, [](Vec2 point) { return std::isnan(point.y); }))
        plot.markers.push_back({45, tr("violet never gets through"), Role::Loss});
    return plot;
}

Plot deviationPlot(const Prism& prism, double entry, std::optional<Radians> least) {
    Plot plot{.y = {tr("Deviation at 589 nm"), 0, 75, u"°"_s, 15},
              .series = {{tr("How far the ray is turned"),
                          sampled(0, steepest, 178, [&](double a) { return prism.deviation(a); }),
                          {.ink = Role::Reflected, .width = 2.5}}},
              .dots = {{{entry, prism.deviation(entry)}, Role::Reflected}}};
    // In a denser medium the ray turns the other way, and a high index turns it further.
    for (const Vec2 point : plot.series[0].points)
        if (point.y < plot.y.min - 1e-9)
            plot.y.min = 15 * std::floor(point.y / 15);
    if (prism.deviation(entry) > plot.y.max)
        plot.y.max = 15 * std::ceil(prism.deviation(entry) / 15);
    if (least)
        plot.markers.push_back({degrees(*least + prism.apex) / 2, tr("minimum"), Role::Accent});
    else
        plot.markers.push_back({45, tr("yellow never gets through"), Role::Loss});
    return plot;
}

QString describe(const Prism& prism, double entry) {
    const double spread = prism.spread(entry);
    const QString power = percent(prism.transmitted(entry));
    if (prism.runsAlongSecondFace(entry))
        return tr("The ray runs parallel to the second face, and never meets it.");
    if (!prism.inside(entry, bandLow))
        return tr("Every colour is totally reflected at the first face, so none gets in.");
    if (!prism.inside(entry, bandHigh))
        return tr("The red end of the spectrum is totally reflected at the first face. %1 of the "
                  "power gets straight through.")
            .arg(power);
    if (!prism.passage(entry, bandHigh))
        return tr("Every colour is totally reflected at the second face, so none gets straight "
                  "through.");
    if (std::isnan(spread))
        return tr("The violet end of the spectrum is totally reflected at the second face. %1 of "
                  "the power gets straight through.")
            .arg(power);
    if (spread == 0)
        return tr("Every colour bends alike, so the beam stays white. It carries %1 of the power.")
            .arg(power);
    return tr("The fan is %1 wide and carries %2 of the power.")
        .arg(inDegrees(radians(spread)), power);
}

FigureOutput show(const Values& values) {
    const double entry = values["angle"];
    const Prism prism{
        radians(values["apex"]), {Cauchy{values["n"], values["dispersion"]}}, values["outside"]};
    const std::optional<Radians> least = minimumDeviation(prism.apex, values["n"] / prism.outside);
    const bool isInAir = prism.outside == 1;
    const QString index =
        isInAir ? number(values["n"], 2)
                : uR"(\frac{%1}{%2})"_s.arg(number(values["n"], 2), number(prism.outside, 2));
    Plot plot = values.isOn("plot") ? deviationPlot(prism, entry, least) : spreadPlot(prism, entry);
    plot.x = {tr("Angle of incidence"), 0, 90, u"°"_s, 15};
    plot.follow("angle", values);
    const double spread = prism.spread(entry);
    const double leastDegrees = least ? degrees(*least) : gap;
    const auto [bench, diagram] = drawFan(prism, entry);
    return {
        {{diagram, 1.15}, {plot}},
        {measured("spread", tr("Spread"), spread, 1, u"°"_s, Role::S),
         fraction("transmitted", tr("Power through"), prism.transmitted(entry), Role::Refracted),
         measured("deviation", tr("Deviation"), prism.deviation(entry), 2, u"°"_s, Role::Reflected),
         measured("minimumDeviation", tr("Minimum deviation"), leastDegrees, 2, u"°"_s)},
        describe(prism, entry),
        {uR"(δ_\text{min} = 2 \arcsin \paren{%5 \sin \frac{α}{2}} - α = 2 \arcsin \paren{%1 \sin %2} - %3 = \accent{%4})"_s
             .arg(index, inDegrees(prism.apex / 2), inDegrees(prism.apex, 0),
                  least ? inDegrees(*least, 2) : uR"(\text{%1})"_s.arg(tr("none")),
                  isInAir ? u"n"_s : uR"(\frac{n}{n_0})"_s)},
        bench};
}

const Listed listed([] {
    return Figure{u"prism"_s,
                  4,
                  tr("Opening the fan"),
                  tr("Drag the lamp"),
                  {slider("angle", tr("Angle of incidence"), 0, steepest, 0.1, 48, u"°"_s),
                   slider("apex", tr("Apex angle"), 30, 70, 1, 60, u"°"_s).typedWithin(1, 90),
                   media::indexSlider("n", tr("Index"), 1.3, 1.7, 0.01, 1.39),
                   slider("dispersion", tr("Dispersion"), 0, 0.08, 0.001, 0.06, u"µm²"_s),
                   choice("plot", tr("Graph"), {tr("Spread"), tr("Deviation")}),
                   media::outsideSlider()},
                  show};
});

} // namespace fanlight::chapters::prism_figure
