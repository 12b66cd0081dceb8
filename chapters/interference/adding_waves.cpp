#include "chapters/content.h"

namespace fanlight::chapters::adding_waves_figure {

FigureOutput show(const Values& values) {
    const double shift = values["shift"];
    const double second = values["second"] / 100;
    const auto waveAt = [&](double x) { return directionAt(2 * pi * (x - values["time"])).x; };
    const double amplitude = length(Vec2{1, 0} + directionAt(2 * pi * shift) * second);

    // Its x is in wavelengths.
    Diagram diagram{.view = {{-0.1, -1.1}, {4.9, 1.6}}, .needsDark = true, .fact = Fact::Given};
    const auto lane = [&](double y, const QString& name, Role role, double strength,
                          const std::function<double(double)>& fieldAt) {
        diagram.line({0, y}, {4, y}, {.ink = Role::Muted, .width = 1});
        diagram.path(sampled(0, 4, 160, [&](double x) { return y + 0.24 * fieldAt(x); }),
                     {.ink = role, .width = 3});
        const Circle spot{{4.5, y}, 0.2};
        drawGlow(diagram, {spot.centre, 0.55}, hueOf(580), strength * strength / 4);
        diagram.outline(spot, filled(hueOf(580) * (strength * strength / 4)));
        diagram.outline(spot, {.ink = Role::Wall, .width = 1});
        diagram.givenLabel({0, y + 0.24 * std::max(1.0, strength)}, name, role, {1, 1});
    };
    lane(1.15, tr("first"), Role::Reflected, 1, waveAt);
    lane(0.42, tr("second"), Role::Refracted, second,
         [&](double x) { return second * waveAt(x - shift); });
    diagram.fact = Fact::Traced;
    lane(-0.58, tr("together"), Role::Incident, amplitude,
         [&](double x) { return waveAt(x) + second * waveAt(x - shift); });
    diagram.fact = Fact::Given;
    const double crest = 1 + values["time"] - std::floor(values["time"]);
    diagram.line({crest, 1.45}, {crest, -1.05}, {.ink = Role::Muted, .width = 1, .dashed = true});
    // A shift that is typed may be too long to draw, and any other crest serves as well.
    const double drawnShift = shift > 2 ? shift - std::floor(shift) : shift;
    diagram.slideHandle({crest + drawnShift, 0.42 + 0.24 * second}, {1, 0}, "shift", values);

    const double intensity = amplitude * amplitude;
    return {{{diagram}},
            {measured("amplitude", tr("Amplitude, against the first"), amplitude, 2, u"×"_s),
             measured("intensity", tr("Intensity, against the first"), intensity, 2, u"×"_s,
                      Role::Incident)},
            intensity < 1e-9
                ? tr("Every crest meets an equal trough. The two waves cancel, and leave darkness.")
                : tr("Together, the two waves have %1 times the intensity of the first alone.")
                      .arg(number(intensity, 2))};
}

const Listed listed([] {
    return Figure{
        u"adding-waves"_s,
        17,
        tr("Adding two waves"),
        tr("Drag the second wave along"),
        {slider("shift", tr("Shift, in wavelengths"), 0, 2, 0.01, 0.15).typedWithin(0, 1000),
         slider("second", tr("Second amplitude"), 0, 100, 1, 100, u"%"_s), periodsSlider()},
        show};
});

} // namespace fanlight::chapters::adding_waves_figure
