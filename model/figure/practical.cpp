#include "model/figure/practical.h"

#include "optics/random.h"

namespace fanlight::model {
namespace {

using namespace optics;

constexpr int mostReadings = 8;

QString slotOf(const Practical& practical, int part, int reading) {
    return QChar(practical.letters.at(part)) + QString::number(reading + 1);
}

std::vector<Vec2> readingsIn(const Practical& practical, const Values& values) {
    std::vector<Vec2> readings;
    for (int i = 0; i < mostReadings; ++i)
        if (const Vec2 reading{values[slotOf(practical, 0, i)], values[slotOf(practical, 1, i)]};
            reading.x > 0 && reading.y > 0)
            readings.push_back(reading);
    return readings;
}

void storeReadings(const Practical& practical, const std::vector<Vec2>& readings, Values& values) {
    for (int i = 0; i < mostReadings; ++i) {
        const Vec2 reading = i < std::ssize(readings) ? readings[i] : Vec2{};
        values.set(slotOf(practical, 0, i), reading.x);
        values.set(slotOf(practical, 1, i), reading.y);
    }
}

Readout fittedReadout(const Practical::Result& result, std::optional<double> value,
                      std::optional<double> uncertainty) {
    Readout readout =
        measured(result.id, result.name, value ? std::optional(*value * result.factor) : value,
                 result.decimals, result.unit, Role::Refracted);
    if (value && uncertainty) {
        // It is rounded up, so that it is never shown as nothing.
        const double digit = std::pow(10, -result.decimals);
        const double shown =
            digit * std::max(1.0, std::ceil(std::abs(*uncertainty * result.factor) / digit));
        readout.shown = withUnit(number(*value * result.factor, result.decimals) + u" ± "_s +
                                     number(shown, result.decimals),
                                 result.unit);
    }
    readout.kind = Readout::Kind::Result;
    return readout;
}

Readout trueReadout(const Practical::Result& result, double truth, bool isRevealed) {
    Readout readout = isRevealed ? measured(result.trueId, result.trueName, truth, result.decimals,
                                            result.unit, Role::Glass)
                                 : Readout{result.trueId, result.trueName, {}, u"?"_s, Role::Glass};
    readout.kind = Readout::Kind::Truth;
    return readout;
}

void addFittedLines(Plot& graph, const LineFit& fit, Vec2 pivot) {
    const auto add = [&](const QString& name, double gradient, const Style& style) {
        const auto at = [&](double x) { return Vec2{x, pivot.y + gradient * (x - pivot.x)}; };
        graph.series.push_back({name, {at(graph.x.min), at(graph.x.max)}, style});
    };
    add(model::tr("Best line"), fit.gradient, {.ink = Role::Refracted});
    if (fit.gradientUncertainty)
        for (const double side : {-1.0, 1.0})
            add({}, fit.gradient + side * *fit.gradientUncertainty,
                {.ink = Role::Muted, .width = 1, .dashed = true});
}

} // namespace

int pupilsUnknown(const Values& values, int low, int high) {
    return Random(static_cast<std::uint64_t>(values.whole("pupil"))).whole(low, high);
}

std::vector<Parameter> Practical::parameters() const {
    std::vector<Parameter> all{setting, measurement,
                               slider("pupil", model::tr("Your number"), 1, 99, 1, 1),
                               toggle("reveal", reveal, false)};
    all[2].isKept = true;
    // Stored readings of the mystery block may be as large as a right angle.
    const double most = std::max({90.0, setting.max, measurement.max});
    for (int i = 0; i < mostReadings; ++i) {
        for (const int part : {0, 1}) {
            const QString id = slotOf(*this, part, i);
            all.emplace_back(hidden(id, id, most, std::min(setting.step, measurement.step)))
                .isKept = true;
        }
    }
    return all;
}

void Practical::record(Values& values) const {
    std::vector<Vec2> readings = readingsIn(*this, values);
    std::erase_if(readings, [&](Vec2 reading) { return reading.x == values[setting.id]; });
    if (readings.size() == mostReadings)
        readings.erase(readings.begin());
    readings.push_back({values[setting.id], values[measurement.id]});
    storeReadings(*this, readings, values);
}

void Practical::clear(Values& values) const {
    storeReadings(*this, {}, values);
}

double Practical::scatter(const Values& values, double deviation) const {
    Random random(static_cast<std::uint64_t>(values.whole("pupil")) * 1'000'003 +
                  static_cast<std::uint64_t>(std::lround(values[setting.id] / setting.step)));
    // Three even spreads add up to nearly a bell curve, with a variance of 1.
    double sum = 0;
    for (int i = 0; i < 3; ++i)
        sum += random.between(-1, 1);
    return deviation * sum;
}

FigureOutput Practical::show(const Values& values, const Diagram& apparatus, Vec2 truths,
                             const QString& advice) const {
    Table table;
    Bars sheet{.cells = {{}}};
    for (const Column& column : columns) {
        if (column.heading.isEmpty())
            continue;
        table.headings.append(column.heading);
        sheet.cells[0].append(QString(column.heading).replace(u" ("_s, u"\n("_s));
    }
    Plot graph{.x = x, .y = y};
    std::vector<Vec2> points;
    for (const Vec2 reading : readingsIn(*this, values)) {
        const Vec2 point = points.emplace_back(plotted(reading));
        if (point.x <= x.max)
            graph.dots.push_back({point, Role::Accent});
        const std::array amounts{reading.x, reading.y, point.y, point.x};
        table.rows.emplace_back();
        sheet.cells.emplaceBack();
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (columns.at(i).heading.isEmpty())
                continue;
            table.rows.back().push_back(amounts.at(i));
            sheet.cells.back().append(number(amounts.at(i), columns.at(i).decimals));
        }
    }
    const auto count = static_cast<int>(points.size());
    sheet.note = count == 0 ? model::tr("No readings yet") : QString();

    const std::optional<LineFit> fit = fitLine(points, !intercept);
    if (fit) {
        // The steepest and the shallowest lines turn about the middle of the readings.
        Vec2 pivot;
        for (const Vec2 point : points)
            pivot = pivot + point * (intercept ? 1.0 / count : 0);
        addFittedLines(graph, *fit, pivot);
    }
    const LineFit line = fit.value_or(LineFit{});
    const auto ifFitted = [&](double value) { return fit ? std::optional(value) : std::nullopt; };
    const bool isRevealed = values.isOn("reveal");
    std::vector<Readout> readouts{
        measured("readings", model::tr("Readings"), count, 0),
        fittedReadout(gradient, ifFitted(line.gradient), line.gradientUncertainty),
        trueReadout(gradient, truths.x, isRevealed),
        measured("uncertainty", {},
                 line.gradientUncertainty.value_or(std::nan("")) * gradient.factor,
                 gradient.decimals, gradient.unit)};
    if (intercept) {
        readouts.push_back(
            fittedReadout(*intercept, ifFitted(line.intercept), line.interceptUncertainty));
        readouts.push_back(trueReadout(*intercept, truths.y, isRevealed));
    }
    const QString progress =
        model::tr("Readings for number %L1 so far: %L2.").arg(values.whole("pupil")).arg(count);
    return {.panels = {{apparatus, 1.35}, {sheet, 0.78}, {graph}},
            .readouts = readouts,
            .description =
                advice + u' ' +
                (fit ? model::tr("Your readings give %1.").arg(readouts[1].shown) : progress),
            .tables = {table},
            .withoutResults = advice + u' ' + progress};
}

} // namespace fanlight::model
