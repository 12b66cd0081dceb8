#include "model/figure/practical.h"

#include "model/figure/own_graph.h"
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

void storeReading(const Practical& practical, int index, Vec2 reading, Values& values) {
    values.set(slotOf(practical, 0, index), reading.x);
    values.set(slotOf(practical, 1, index), reading.y);
}

OwnGraph graphOf(const Practical& practical, const Values& values) {
    std::vector<Vec2> points = readingsIn(practical, values);
    std::ranges::transform(points, points.begin(), practical.plotted);
    return {practical.x, practical.y, !practical.intercept, points, values};
}

/// For the pupil to type what they work out.
Parameter resultSlider(const char* id, const QString& label, const Practical::Result& result,
                       double most) {
    Parameter typed =
        slider(id, label, 0, std::ceil(most), std::pow(10, -result.decimals), 0, result.unit);
    typed.isKept = true;
    return typed;
}

Readout fittedReadout(const Practical::Result& result, std::optional<double> value,
                      std::optional<double> uncertainty, bool isRevealed) {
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
    if (!isRevealed)
        readout.withheld = std::exchange(readout.shown, u"?"_s);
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

/// What there is to do next on the graph, and with help, how.
QString describeGraphWork(const Practical& practical, const OwnGraph& graph,
                          const std::vector<Vec2>& points, const std::optional<LineFit>& fit,
                          bool withHelp, bool hasResult) {
    if (const std::optional<int> next = graph.findUnplotted()) {
        const Practical::Column& across =
            practical.columns[practical.columns[3].heading.isEmpty() ? 0 : 3];
        const Practical::Column& up =
            practical.columns[practical.columns[2].heading.isEmpty() ? 1 : 2];
        return (graph.hasCross(*next)
                    ? model::tr(
                          "The red cross is in the wrong place. Plot %1 across and %2 up again.")
                    : model::tr("The next point to plot is %1 across and %2 up."))
            .arg(number(points[*next].x, across.decimals), number(points[*next].y, up.decimals));
    }
    if (!fit || points.size() < 2)
        return {};
    const auto line = graph.line();
    if (!line)
        return model::tr("On the graph, drag the line until it fits your points.");
    if (!withHelp)
        return hasResult
                   ? model::tr("Reveal the answer, to check your result.")
                   : model::tr("When the line on the graph fits, work out your result from it.");
    const auto missAt = [&](Vec2 point) {
        return (line->intercept + line->gradient * point.x - fit->at(point.x)) /
               (practical.y.max - practical.y.min);
    };
    const Vec2 worst = std::ranges::max(points, {}, [&](Vec2 it) { return std::abs(missAt(it)); });
    if (std::abs(missAt(worst)) > 0.01)
        return (missAt(worst) > 0 ? model::tr("Near %1, your line is above the points.")
                                  : model::tr("Near %1, your line is below the points."))
            .arg(number(worst.x, 1));
    return practical.gradient.factor == 1
               ? model::tr("The line fits. Its gradient is the rise divided by the run.")
               : model::tr("The line fits. Divide the rise by the run, and multiply by %1 to "
                           "change the unit.")
                     .arg(QLocale().toString(practical.gradient.factor, 'g', 4));
}

/// How the result that the pupil typed stands to their own line, and to the best one.
QString judgeResult(double typed, std::optional<double> own, double best) {
    const auto agrees = [typed](double value) { return std::abs(typed / value - 1) <= 0.03; };
    return typed == 0     ? QString()
           : agrees(best) ? model::tr("Your own result agrees with that.")
           : own && agrees(*own)
               ? model::tr(
                     "Your own result follows from your line, but that line could fit better.")
               : model::tr("Your own result does not agree. Check the rise, the run and the unit.");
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
    all.push_back(toggle("help", model::tr("Help me"), false));
    all.push_back(
        resultSlider("result", gradient.typedName, gradient, 3 * gradient.factor * y.max / x.max));
    if (intercept)
        all.push_back(resultSlider("resultIntercept", intercept->typedName, *intercept, y.max));
    // Stored readings of the mystery block may be as large as a right angle.
    const double most = std::max({90.0, setting.max, measurement.max});
    for (int i = 0; i < mostReadings; ++i) {
        for (const int part : {0, 1}) {
            const QString id = slotOf(*this, part, i);
            all.emplace_back(hidden(id, id, most, std::min(setting.step, measurement.step)))
                .isKept = true;
        }
    }
    std::ranges::move(OwnGraph::listParameters(mostReadings), std::back_inserter(all));
    return all;
}

void Practical::record(Values& values) const {
    const Vec2 taken{values[setting.id], values[measurement.id]};
    std::vector<Vec2> readings = readingsIn(*this, values);
    if (std::ranges::count(readings, taken) > 0)
        return;
    auto replaced = std::ranges::find(readings, taken.x, &Vec2::x) - readings.begin();
    if (replaced == mostReadings)
        replaced = 0;
    int count = 0;
    for (int index = 0; index < std::ssize(readings); ++index) {
        if (index == replaced)
            continue;
        OwnGraph::moveCross(values, index, count);
        storeReading(*this, count++, readings[index], values);
    }
    for (int index = count; index < mostReadings; ++index) {
        OwnGraph::moveCross(values, {}, index);
        storeReading(*this, index, index == count ? taken : Vec2{}, values);
    }
}

void Practical::clear(Values& values) const {
    for (int index = 0; index < mostReadings; ++index) {
        OwnGraph::moveCross(values, {}, index);
        storeReading(*this, index, {}, values);
    }
    OwnGraph::liftLine(values);
}

void Practical::plot(Values& values) const {
    const Values before = values;
    graphOf(*this, before).plotAtPencil(values);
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
    const bool isRevealed = values.isOn("reveal");
    const OwnGraph own = graphOf(*this, values);
    Plot graph = own.draw(values.isOn("help"));
    std::vector<Vec2> points;
    for (const Vec2 reading : readingsIn(*this, values)) {
        const Vec2 point = points.emplace_back(plotted(reading));
        if (isRevealed && point.x <= x.max)
            graph.dots.push_back({point, Role::Refracted, false, true});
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
    if (fit && isRevealed) {
        // The steepest and the shallowest lines turn about the middle of the readings.
        Vec2 pivot;
        for (const Vec2 point : points)
            pivot = pivot + point * (intercept ? 1.0 / count : 0);
        addFittedLines(graph, *fit, pivot);
    }
    const LineFit line = fit.value_or(LineFit{});
    const auto ifFitted = [&](double value) { return fit ? std::optional(value) : std::nullopt; };
    std::vector<Readout> readouts{
        measured("readings", model::tr("Readings"), count, 0),
        fittedReadout(gradient, ifFitted(line.gradient), line.gradientUncertainty, isRevealed),
        trueReadout(gradient, truths.x, isRevealed),
        measured("uncertainty", {},
                 line.gradientUncertainty.value_or(std::nan("")) * gradient.factor,
                 gradient.decimals, gradient.unit)};
    if (intercept) {
        readouts.push_back(fittedReadout(*intercept, ifFitted(line.intercept),
                                         line.interceptUncertainty, isRevealed));
        readouts.push_back(trueReadout(*intercept, truths.y, isRevealed));
    }
    const auto laid = own.line();
    const auto ifLaid = [&](double value) { return laid ? std::optional(value) : std::nullopt; };
    const double slope = laid.value_or(OwnGraph::StraightLine()).gradient;
    readouts.push_back(measured("rise", model::tr("Rise"), ifLaid(slope * own.run()),
                                y.max > 100 ? 0
                                : y.max > 2 ? 2
                                            : 3));
    readouts.push_back(
        measured("run", model::tr("Run"), ifLaid(own.run()), x.tickStep < 1 ? 1 : 0));

    const auto sentences = [](QStringList parts) {
        parts.removeAll(QString());
        return parts.join(u' ');
    };
    // A chapter puts the apparatus back at its start when it turns to the graph.
    const bool isAtGraph = count > 0 && values[setting.id] == setting.initial &&
                           values[measurement.id] == measurement.initial;
    const bool wouldReplace =
        !isAtGraph && std::ranges::any_of(readingsIn(*this, values), [&](Vec2 it) {
            return it.x == values[setting.id] && it.y != values[measurement.id];
        });
    const QString progress = sentences(
        {values.isOn("help") && !isAtGraph ? advice : QString(),
         wouldReplace ? model::tr("A new reading here would replace the one that you have.")
                      : QString(),
         laid && count > 1 ? QString()
                           : model::tr("Readings for number %L1 so far: %L2.")
                                 .arg(values.whole("pupil"))
                                 .arg(count),
         describeGraphWork(*this, own, points, fit, values.isOn("help"), values["result"] != 0)});
    const QString outcome = sentences(
        {model::tr("The best line through your readings gives %1.").arg(readouts[1].shown),
         judgeResult(values["result"], ifLaid(slope * gradient.factor),
                     line.gradient * gradient.factor)});
    return {.panels = {{apparatus, 1.35}, {sheet, 0.85}, {graph, 1.1}},
            .readouts = readouts,
            .description = fit && isRevealed ? outcome : progress,
            .tables = {table},
            .withoutResults = progress};
}

} // namespace fanlight::model
