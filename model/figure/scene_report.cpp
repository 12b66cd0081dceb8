#include "model/figure/scene_report.h"

#include "model/scene/drawing.h"
#include "model/scene/images/image_words.h"
#include "model/scene/sweep.h"
#include "model/scene/waves/wave_drawing.h"
#include "model/scene/waves/wave_plan.h"

namespace fanlight::scene {
namespace {

using namespace model;

Table tableOf(const QStringList& headings, const std::vector<double>& bins, double start,
              double binSize) {
    Table table{headings};
    for (double bin = 0; const double value : bins)
        table.rows.push_back({start + binSize * bin++, value});
    return table;
}

constexpr double benchShare = 0.66;

void addReadings(FigureOutput& output, const std::vector<Measurement::Reading>& readings) {
    for (int count = 0; const auto& [part, uid, detector, found, start] : readings) {
        const QString name = tr("Detector %L1").arg(++count);
        output.readouts.push_back(model::measured("detector", name, found.power, 4, {}, Role::P));
        output.tables.push_back(tableOf({tr("%1: position").arg(name), tr("Irradiance")},
                                        found.irradiance, 0, detector.binSize));
        output.tables.push_back(tableOf({tr("%1: wavelength (nm)").arg(name), tr("Power per nm")},
                                        found.spectrum, optics::Detection::shortest,
                                        optics::Detection::spectralBin));
    }
}

/// The view that shows all of a box on so many pixels, and the size of one of them.
std::pair<Box, double> fitted(const Box& framed, Vec2 pixels) {
    const double pixel = std::max(framed.size().x / pixels.x, framed.size().y / pixels.y);
    return {{framed.centre() - pixels * (pixel / 2), framed.centre() + pixels * (pixel / 2)},
            pixel};
}

/// The wave at evenly spaced points, as many as a spreadsheet can chart.
Table waveTableOf(const optics::SteadyWave& wave, const QString& unit) {
    constexpr double mostAcross = 120;
    const Box& region = wave.setup.grid.region;
    const double step = std::max(region.size().x, region.size().y) / mostAcross;
    Table table{{tr("x (%1)").arg(unit), tr("y (%1)").arg(unit), tr("Amplitude"), tr("Phase (°)")}};
    for (int row = 0; (row + 0.5) * step < region.size().y; ++row) {
        for (int column = 0; (column + 0.5) * step < region.size().x; ++column) {
            const Vec2 at = region.min + Vec2{column + 0.5, row + 0.5} * step;
            const std::complex<double> phasor = wave.phasorAt(at);
            table.rows.push_back({at.x, at.y, std::abs(phasor), optics::degrees(std::arg(phasor))});
        }
    }
    return table;
}

Table probeTableOf(const Plot& probes) {
    Table table{{probes.x.title}};
    for (const Vec2 point : probes.series.front().points)
        table.rows.push_back({point.x});
    for (const auto& series : probes.series) {
        table.headings.append(series.name);
        for (std::size_t i = 0; i < table.rows.size(); ++i)
            table.rows[i].push_back(series.points.at(i).y);
    }
    return table;
}

FigureOutput reportOnWaves(const Document& document, const optics::WaveSetup& setup, Vec2 pixels,
                           optics::Rgb paper) {
    const optics::SteadyWave wave = solveWaves(setup, windowDetail).finish();
    const std::vector<Measurement::Reading> readings = readingsOf(document, wave);
    const std::optional<Plot> probes = plotField(document, wave);
    const std::optional<Plot> plot =
        readings.empty() ? probes : profilePlot(readings.front(), document.unit);
    const auto [view, pixel] =
        fitted(frameScene(document), {pixels.x * (plot ? benchShare : 1), pixels.y});
    FigureOutput output{.panels = {{drawWaveScene(document, view, pixel, wave, paper), benchShare}},
                        .description = waveScaleText(document, setup)};
    addReadings(output, readings);
    if (probes)
        output.tables.push_back(probeTableOf(*probes));
    output.tables.push_back(
        waveTableOf(wave, document.unit ? symbolOf(*document.unit) : QString()));
    if (plot)
        output.panels.push_back({*plot, 1 - benchShare});
    return output;
}

} // namespace

std::vector<Readout> ledgerReadouts(const optics::Ledger& ledger) {
    const auto share = [&](double power) {
        return ledger.total() > 0 ? power / ledger.total() : 0;
    };
    return {fraction("escaped", tr("Escaped"), share(ledger.escaped), Role::Muted),
            fraction("absorbers", tr("Absorbers"), share(ledger.absorbers), Role::P),
            fraction("glass", tr("In glass"), share(ledger.glass), Role::Refracted),
            fraction("mirrors", tr("Mirrors"), share(ledger.mirrors), Role::Reflected),
            fraction("cutoff", tr("Cut off"), share(ledger.cutoff), Role::Loss)};
}

QString summaryOf(const Document& document, const Measurement& measured) {
    QStringList kinds;
    for (const Element& part : document.parts)
        kinds.append(part.title());
    kinds.removeDuplicates();
    const std::vector<Readout> ledger = ledgerReadouts(measured.traced.ledger());
    if (kinds.isEmpty())
        return tr("The bench is empty.");
    if (QString image = summariseImages(document); !image.isEmpty())
        return image;
    return tr("On the bench: %1. Of the light, %2 escapes and absorbers take %3.")
        .arg(model::textLocale().createSeparatedList(kinds), ledger[0].shown, ledger[1].shown);
}

Box trimView(const Document& document) {
    const Box view = frameScene(document);
    const double pixel = length(view.size()) / 1100;
    const Diagram drawn = drawScene(document, view, pixel, true);
    Box used = boundingBox(document);
    const auto include = [&](Vec2 point) {
        if (view.contains(point))
            used = used.including(point);
    };
    for (const model::Label& label : drawn.labels)
        include(label.at);
    for (const Inset& inset : drawn.insets)
        used = used.including(inset.box.min).including(inset.box.max);
    // Lines that are wholly in view end on something, unlike the rays that run out of it.
    for (const auto& shape : drawn.shapes)
        if (const auto* path = std::get_if<Path>(&shape);
            path != nullptr && path->style.ink.role != Role::Muted && path->style.width > 0 &&
            std::ranges::all_of(path->points,
                                [&](Vec2 it) { return view.grown(-pixel).contains(it); }))
            std::ranges::for_each(path->points, include);
    used = used.grown(std::max(60 * pixel, (used.size().x / 2.6 - used.size().y) / 2));
    const Box trimmed{view.clamp(used.min), view.clamp(used.max)};
    return std::min(trimmed.size().x, trimmed.size().y) > 100 * pixel ? trimmed : view;
}

FigureOutput reportOn(Document document, double width, double height, optics::Rgb paper) {
    if (document.waves.on)
        if (const WavePlan plan = planWaves(document, frameScene(document), windowDetail);
            plan.setup)
            return reportOnWaves(document, *plan.setup, {width, height}, paper);
    document.limits.maxSegments = measuringBudget;
    const Measurement measured(document);
    std::optional<Plot> plot = plotSweep(document).finish();
    const bool isSwept = plot.has_value();
    if (!plot && !measured.readings.empty())
        plot = profilePlot(measured.readings.front(), document.unit);
    const Vec2 pixels{width * (plot ? benchShare : 1), height};
    const auto [view, pixel] = fitted(frameScene(document), pixels);

    FigureOutput output{.panels = {{drawScene(document, view, pixel), benchShare}},
                        .readouts = listImageReadouts(document),
                        .description = summaryOf(document, measured)};
    if (output.readouts.empty())
        output.readouts = ledgerReadouts(measured.traced.ledger());
    if (isSwept) {
        Table& table = output.tables.emplace_back(Table{{plot->x.title, plot->y.title}});
        for (const Vec2 point : plot->series.front().points)
            if (std::isfinite(point.y))
                table.rows.push_back({point.x, point.y});
    }
    addReadings(output, measured.readings);
    if (plot)
        output.panels.push_back({std::move(*plot), 1 - benchShare});
    return output;
}

} // namespace fanlight::scene
