#include "chapters/catalogue.h"
#include "chapters/figure/protractor.h"
#include "chapters/figure/stagecraft.h"
#include "optics/random.h"
#include "optics/refraction.h"

namespace fanlight::chapters::measure_index_figure {

using namespace optics;

constexpr int mostReadings = 8;

QString slot(char16_t which, int reading) {
    return QChar(which) + QString::number(reading + 1);
}

double mysteryIndex(int pupil) {
    return Random(static_cast<std::uint64_t>(pupil)).whole(130, 195) / 100.0;
}

/// Each is an angle of incidence and one of refraction, in degrees.
std::vector<Vec2> readingsIn(const Values& values) {
    std::vector<Vec2> readings;
    for (int i = 0; i < mostReadings; ++i)
        if (const Vec2 reading{values[slot(u'i', i)], values[slot(u'r', i)]};
            reading.x > 0 && reading.y > 0)
            readings.push_back(reading);
    return readings;
}

void store(const std::vector<Vec2>& readings, Values& values) {
    for (int i = 0; i < mostReadings; ++i) {
        const Vec2 reading = i < std::ssize(readings) ? readings[i] : Vec2{};
        values.set(slot(u'i', i), reading.x);
        values.set(slot(u'r', i), reading.y);
    }
}

/// A second reading at one angle corrects the first. In a full table, the oldest makes way.
void record(Values& values) {
    std::vector<Vec2> readings = readingsIn(values);
    std::erase_if(readings, [&](Vec2 reading) { return reading.x == values["angle"]; });
    if (readings.size() == mostReadings)
        readings.erase(readings.begin());
    readings.push_back({values["angle"], values["arm"]});
    store(readings, values);
}

Vec2 sinesOf(Vec2 reading) {
    return {directionAt(radians(reading.y)).y, directionAt(radians(reading.x)).y};
}

/// The least-squares slope of a line through the origin.
std::optional<double> fittedIndex(const std::vector<Vec2>& readings) {
    Vec2 sums;
    for (const Vec2 reading : readings)
        sums = sums + sinesOf(reading) * sinesOf(reading).x;
    return readings.empty() ? std::nullopt : std::optional(sums.y / sums.x);
}

Diagram bench(const Values& values, Radians refracted) {
    Diagram diagram{.view = Box{}.grown(1.3)};
    const Radians source = pi / 2 + radians(values["angle"]);
    const Radians arm = radians(values["arm"]) - pi / 2;
    diagram.outline(Outline{{{-0.62, 0}, {0.62, 0}}, {1, 0}},
                    {.ink = Role::Glass, .width = 1.5, .fill = 0.18});
    drawProtractor(diagram, {}, 1, pi / 2, 1 / 180.0);
    diagram.arc({}, 0.45, -pi / 2, arm, {.ink = Role::Accent, .width = 0, .fill = 0.2});
    diagram.line(directionAt(source), {}, {.ink = Role::Red, .width = 2.5, .arrow = true});
    diagram.line({}, directionAt(refracted - pi / 2) * 1.3, {.ink = Role::Red, .width = 2.5});
    diagram.line({}, directionAt(arm) * 1.12, {.ink = Role::Accent, .width = 1.3, .dashed = true});
    drawLamp(diagram, directionAt(source) * 0.98, source + pi, 0.08);
    diagram.givenLabel(directionAt(source) * 0.5,
                       u"i = "_s + inDegrees(radians(values["angle"]), 0), Role::Red, {1, 1});
    diagram.label({-0.04, -0.36}, u"r = "_s + inDegrees(radians(values["arm"])), Role::Accent,
                  {-1, 0});
    diagram.aimHandle({}, source, 1.14, "angle", pi / 2);
    diagram.aimHandle({}, arm, 1.12, "arm", -pi / 2);
    return diagram;
}

QString describe(const Values& values, Radians refracted, std::size_t readings,
                 std::optional<double> fitted) {
    const double miss = values["arm"] - degrees(refracted);
    const QString arm = std::abs(miss) <= 0.3 ? tr("The arm lies on the ray, at %1. Record it.")
                        : miss < 0            ? tr("At %1 the arm is short of the ray.")
                                              : tr("At %1 the arm is past the ray.");
    return arm.arg(inDegrees(radians(values["arm"]))) + u' ' +
           (fitted ? tr("Readings so far: %Ln. They give an index of %1.", nullptr,
                        static_cast<int>(readings))
                         .arg(number(*fitted, 2))
                   : tr("Block %L1 has no readings yet.").arg(values.whole("pupil")));
}

Showing show(const Values& values) {
    const double index = mysteryIndex(values.whole("pupil"));
    const Radians refracted = refractedAngle(radians(values["angle"]), 1, index).value_or(0);
    const std::vector<Vec2> readings = readingsIn(values);
    const std::optional<double> fitted = fittedIndex(readings);

    Plot graph{.x = {u"sin r"_s, 0, 0.8, {}, 0.2}, .y = {u"sin i"_s, 0, 1.04, {}, 0.2}};
    Bars list{.title = tr("i, r, and sin i / sin r"),
              .note = readings.empty() ? tr("No readings yet") : QString()};
    Table table{{tr("i (°)"), tr("r (°)"), u"sin i"_s, u"sin r"_s}};
    for (const Vec2 reading : readings) {
        const Vec2 sines = sinesOf(reading);
        graph.dots.push_back({sines, Role::Accent});
        list.bars.push_back(
            {inDegrees(radians(reading.x), 0) + u"   "_s + inDegrees(radians(reading.y)),
             number(sines.y / sines.x, 2), sines.y / sines.x / 2.5, Role::Accent});
        table.rows.push_back({reading.x, reading.y, sines.y, sines.x});
    }
    if (fitted)
        graph.series.push_back(
            {tr("Best line"), {{0, 0}, {1 / *fitted, 1}}, {.ink = Role::Refracted}});
    Readout truth =
        measured("trueIndex", tr("True index"),
                 values.isOn("reveal") ? std::optional(index) : std::nullopt, 2, {}, Role::Glass);
    if (!values.isOn("reveal"))
        truth.shown = u"?"_s;
    return {
        .panels = {{bench(values, refracted), 1.25}, {list, 0.62}, {graph}},
        .readouts = {measured("readings", tr("Readings"), static_cast<double>(readings.size()), 0),
                     measured("fittedIndex", tr("Slope of the line"), fitted, 3, {},
                              Role::Refracted),
                     truth},
        .description = describe(values, refracted, readings.size(), fitted),
        .tables = {table}};
}

const Listed listed([] {
    std::vector<Parameter> parameters{slider("angle", tr("Lamp, i"), 1, 85, 1, 40, u"°"_s),
                                      slider("arm", tr("Arm, r"), 0.5, 60, 0.5, 10, u"°"_s),
                                      slider("pupil", tr("Your number"), 1, 99, 1, 1),
                                      toggle("reveal", tr("Reveal the index"), false)};
    for (int i = 0; i < mostReadings; ++i)
        for (const char16_t which : {u'i', u'r'})
            parameters.push_back(hidden(slot(which, i), slot(which, i), 90, 0.5));
    return Figure{u"measure-index"_s,
                  2,
                  tr("Measure a mystery block"),
                  tr("Drag the lamp, then lay the arm along the ray"),
                  parameters,
                  show,
                  {{u"record"_s, tr("Record"), record},
                   {u"clear"_s, tr("Clear readings"), [](Values& values) { store({}, values); }}}};
});

} // namespace fanlight::chapters::measure_index_figure
