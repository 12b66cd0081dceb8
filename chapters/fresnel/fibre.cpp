#include "optics/fibre.h"
#include "chapters/snell/media.h"

namespace fanlight::chapters::fibre_figure {

constexpr double drawnLength = 3.6;
constexpr double pulseNanoseconds = 20;

/// The bench, and its picture.
std::pair<scene::Document, Diagram> drawGuide(const Fibre& fibre, Radians angle) {
    const auto layer = [](double half, double index) {
        return glassIn(outlineOf(Box{{0, -half}, {drawnLength + 2, half}}), {index});
    };
    const Vec2 lamp = directionAt(angle + pi) * 0.55;
    constexpr Box view{{-1, -0.75}, {drawnLength, 0.75}};
    scene::Document bench = limitedBench(
        view, {.maxDepth = 80, .minPower = 0.004},
        {laserAt(lamp, angle, 620), layer(0.34, fibre.cladding), layer(0.07, fibre.core)});
    bench.polarisation = PolarisationModel::Tracked;
    bench.display.brightness = 0.3;
    media::immerse(bench, fibre.outside);
    Diagram diagram = drawBench(bench, view);
    diagram.light->look.streak = diagram.light->look.flares = false;
    diagram.light.value().zoomUnit = 1.2;
    diagram.arc({}, 0.9, pi - fibre.acceptance(), pi + fibre.acceptance(),
                {.ink = Role::P, .width = 1, .opacity = 0.6, .fill = 0.14});
    diagram.label({-0.6, 0.2}, tr("accepted"), Role::P, {0, 1}, Fact::Traced);
    diagram.givenLabel({2.6, 0.34}, tr("cladding"), Role::Glass, {0, 1});
    diagram.givenLabel({1.2, -0.07}, tr("core"), Role::Text, {0, -1});
    diagram.aimHandle({}, angle + pi, 0.82, "angle", pi);
    return {bench, diagram};
}

/// The lag grows as the square of a ray's slope, and so does the share of a round fibre's light
/// within that slope. So the lags are spread evenly, and the pulse is smeared by a box.
Plot pulsePlot(double spread) {
    const auto arriving = [&](double time) {
        return 100 *
               (std::clamp(time, 0.0, spread) - std::clamp(time - pulseNanoseconds, 0.0, spread)) /
               spread;
    };
    const double end = std::max(200.0, 1.15 * (spread + pulseNanoseconds));
    Plot plot{.x = {tr("Time (ns)"), -0.03 * end, end}, .y = {tr("Power"), 0, 105, u"%"_s, 25}};
    plot.series.push_back({tr("Sent"),
                           {{0, 0}, {0, 100}, {pulseNanoseconds, 100}, {pulseNanoseconds, 0}},
                           {.ink = Role::Muted, .dashed = true}});
    Series received{tr("Received"), {}, {.ink = Role::Refracted, .width = 2.5, .fill = 0.2}};
    for (const double time : {0.0, std::min(spread, pulseNanoseconds),
                              std::max(spread, pulseNanoseconds), spread + pulseNanoseconds})
        received.points.push_back({time, spread > 0 ? arriving(time) : 0});
    plot.series.push_back(received);
    if (spread <= 0)
        plot.markers.push_back({end / 2, tr("no light is guided"), Role::Loss});
    return plot;
}

FigureOutput show(const Values& values) {
    const double outside = values["outside"];
    const Fibre fibre{values["core"], values["cladding"], outside};
    const Radians angle = radians(values["angle"]);
    const std::optional<Radians> slope = refractedAngle(std::abs(angle), outside, fibre.core);
    const Radians atWall = pi / 2 - slope.value_or(0);
    const double aperture = fibre.numericalAperture();
    const std::optional<Radians> critical = criticalAngle(fibre.core, fibre.cladding);
    const double perKilometre = fibre.pulseSpread() * 1e12;
    const double spread = perKilometre * values["length"];
    const QString description =
        fibre.core <= fibre.cladding ? tr("The core's index is no higher than the cladding's, so "
                                          "no ray is totally reflected.")
        : !slope ? tr("The ray is totally reflected at the end of the fibre, and does not enter.")
        : angle == 0 ? tr("The ray runs straight along the core. No ray can arrive sooner.")
        : std::abs(angle) <= fibre.acceptance()
            ? tr("The ray meets the wall at %1, and is guided. Over %2 km a pulse spreads by %3 "
                 "ns.")
                  .arg(inDegrees(atWall), number(values["length"], values["length"] < 0.1 ? 3 : 1),
                       number(spread, 1))
            : tr("The ray meets the wall at %1, under the critical angle, and leaks at every "
                 "bounce.")
                  .arg(inDegrees(atWall));
    const auto [bench, diagram] = drawGuide(fibre, angle);
    const QString root =
        outside == 1 ? uR"(\sqrt{n_1^2 - n_2^2})"_s : uR"(\frac{\sqrt{n_1^2 - n_2^2}}{n_0})"_s;
    const QString limit =
        aperture > outside
            ? uR"(%1 = %2 \quad \text{%3})"_s.arg(root, number(aperture / outside, 4),
                                                  tr("so every ray that enters is guided"))
            : uR"(\sin \p{θ_\text{max}} = %1 = %2)"_s.arg(root, number(aperture / outside, 4));
    return {
        {{diagram, 1.7}, {pulsePlot(spread)}},
        {measured("criticalAngle", tr("Critical angle"),
                  critical ? std::optional(degrees(*critical)) : std::nullopt, 2, u"°"_s,
                  Role::Loss),
         measured("numericalAperture", tr("Numerical aperture"), aperture, 4),
         measured("acceptanceAngle", tr("Acceptance angle"), degrees(fibre.acceptance()), 2, u"°"_s,
                  Role::P),
         measured("pulseSpread", tr("Pulse spread"), perKilometre, 1, u"ns/km"_s, Role::Refracted)},
        description,
        {limit,
         uR"(\refracted{Δt} = \frac{L n_1}{c} \paren{\frac{n_1}{n_2} - 1} = \refracted{%1 \text{ ns}})"_s
             .arg(number(spread, 1))},
        bench};
}

const Listed listed([] {
    return Figure{
        u"fibre"_s,
        3,
        tr("An optical fibre"),
        tr("Drag the lamp"),
        {slider("angle", tr("Angle of entry"), -45, 45, 0.1, 12, u"°"_s).typedWithin(-89, 89),
         media::indexSlider("core", tr("Core's index"), 1.4, 1.6, 0.005, 1.48),
         media::indexSlider("cladding", tr("Cladding's index"), 1.3, 1.6, 0.005, 1.46),
         slider("length", tr("Length"), 0.1, 5, 0.1, 1, u"km"_s).typedWithin(0.001, 10'000),
         media::outsideSlider()},
        show};
});

} // namespace fanlight::chapters::fibre_figure
