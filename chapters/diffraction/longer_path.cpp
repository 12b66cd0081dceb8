#include "chapters/content.h"

namespace fanlight::chapters::longer_path_figure {

/// How far apart the two starting points are whose paths are compared.
constexpr double apart = 3;
/// How far the top wave is followed.
constexpr double reach = 6;

struct Source {
    double y = 0;
    Role role = Role::Reflected;
};

void drawWall(Diagram& diagram, const SlitPattern& slits) {
    const auto given = drawAs(Fact::Given, diagram);
    for (const Line& bar : scene::Slits{{}, 9, slits.count, slits.slitWidth, slits.spacing}.bars())
        diagram.outline(outlineOf(Box{bar.from - Vec2{0.25, 0}, bar.to}), filled(Role::Wall));
}

FigureOutput show(const Values& values) {
    const bool isGrating = values.isOn("grating");
    const Radians angle = radians(values["angle"]);
    const Vec2 way = directionAt(angle);
    // The slit is two wavelengths wide, and the grating's slits are two wavelengths apart.
    const double wavelength = isGrating ? apart / 2 : apart;
    const SlitPattern slits = isGrating ? SlitPattern{3, 0.3, apart} : SlitPattern{1, 2 * apart};
    const std::vector<Source> sources =
        isGrating ? std::vector<Source>{{3}, {0}, {-3}}
                  : std::vector<Source>{
                        {2.25}, {0.75, Role::Refracted}, {-0.75}, {-2.25, Role::Refracted}};
    const Vec2 top{0, sources.front().y};

    Diagram diagram{.view = {{-2.6, -4.6}, {9.6, 7.8}}};
    drawWall(diagram, slits);
    for (const Source& source : sources) {
        const Vec2 start{0, source.y};
        const double run = reach + (top.y - source.y) * way.y;
        drawRay(diagram, {start - Vec2{2.4, 0}, start}, {.ink = Role::Incident, .width = 1.3},
                Fact::Incident);
        diagram.line(start, start + way * run, {.ink = source.role, .width = 1, .opacity = 0.4});
        std::vector<Vec2> wave = sampled(0, run, 120, [&](double along) {
            return 0.38 * directionAt(2 * pi * along / wavelength).y;
        });
        for (Vec2& point : wave)
            point = start + rotated(point, way);
        diagram.path(wave, {.ink = source.role, .width = 2});
        diagram.outline(Circle{start, 0.13}, filled(source.role));
    }
    // From this line on, all the waves have equally far to go.
    const Vec2 second = top - Vec2{0, apart};
    const Vec2 corner = second + way * (apart * way.y);
    const Style guide{.ink = Role::Muted, .width = 1.2, .dashed = true};
    diagram.line(top, top - leftOf(way) * (2 * top.y * way.x), guide);
    diagram.path({top, corner, second}, filled(Role::Accent, 0.18));
    diagram.line(second, corner, {.ink = Role::Accent, .width = 5});
    if (angle > radians(8))
        diagram.label(top + directionAt(angle / 2 - pi / 2) * 1.1, u"θ"_s, Role::Accent);
    diagram.fact = Fact::Given;
    drawDistance(diagram, {second - Vec2{0.9, 0}, top - Vec2{0.9, 0}},
                 isGrating ? u"d"_s : u"a/"_s + number(2, 0), Role::Text, {-1, 0}, Fact::Given);
    diagram.line(top, top + Vec2{4.5, 0}, guide);
    diagram.arc(top, 4.2, 0, angle, {.ink = Role::Text, .width = 1.2});
    if (angle > radians(8))
        diagram.givenLabel(top + directionAt(angle / 2) * 4.2, u"θ"_s, Role::Text, {1, 0});
    diagram.aimHandle(top, angle, reach + 0.5, "angle");

    const auto intensityAt = [&](double at) {
        return fraunhofer(slits, directionAt(radians(at)).y / wavelength) / fraunhofer(slits, 0);
    };
    const double intensity = intensityAt(values["angle"]);
    Plot plot{.x = {tr("Direction, θ"), 0, 45, u"°"_s, 15}, .y = {{}, 0, 104, u"%"_s, 25}};
    plot.series.push_back({tr("Intensity, far away"),
                           sampled(0, 45, 180, [&](double at) { return 100 * intensityAt(at); }),
                           {.ink = Role::Green, .fill = 0.2}});
    plot.dots.push_back({{values["angle"], 100 * intensity}, Role::Green});
    plot.follow("angle", values);

    const double difference = apart * way.y / wavelength;
    return {.panels = {{diagram, 1.4}, {plot}},
            .readouts = {measured("difference", tr("Path difference, in wavelengths"), difference,
                                  2, {}, Role::Accent),
                         fraction("intensity", tr("Intensity"), intensity, Role::Green)},
            .description =
                (isGrating ? tr("At %1, each wave goes %2 wavelengths further than the wave from "
                                "the slit above.")
                           : tr("At %1, each wavelet in the lower half goes %2 wavelengths further "
                                "than its partner."))
                    .arg(inDegrees(angle), number(difference, 2))};
}

const Listed listed([] {
    return Figure{u"longer-path"_s,
                  18,
                  tr("Which wave goes further?"),
                  tr("Drag the top wave round"),
                  {slider("angle", tr("Direction, θ"), 0, 45, 0.5, 15, u"°"_s),
                   toggle("grating", tr("Three narrow slits"), false)},
                  show};
});

} // namespace fanlight::chapters::longer_path_figure
