#include "model/figure/masking.h"

namespace fanlight::model {
namespace {

void hideAmounts(Bars& bars) {
    for (Bars::Bar& bar : bars.bars)
        bar = {bar.name, u"?"_s, 0, bar.ink};
    bars.cells = bars.cells.mid(0, 1);
}

/// Its axes stay, for the answer to be sketched on.
void hideCurves(Plot& plot) {
    plot.markers.clear();
    plot.series.clear();
    if (plot.cursor)
        plot.dots.clear();
}

} // namespace

Readout graphReadout() {
    return {"graph", tr("The graph")};
}

FigureOutput masked(FigureOutput output, const Mask& mask) {
    const auto isHidden = [&](const Readout& it) { return !it.label.isEmpty() && !mask.shows(it); };
    const auto isHiddenResult = [&](const Readout& it) {
        return it.kind == Readout::Kind::Result && !mask.shows(it);
    };
    const bool hidesValues =
        !mask.keepsPanels && mask.readouts &&
        (mask.readouts->isEmpty() || std::ranges::any_of(output.readouts, isHidden));
    if (std::ranges::any_of(output.readouts, isHiddenResult))
        output.description = output.withoutResults;
    if (hidesValues || mask.rays != RaysShown::All)
        output.description.clear();
    if (hidesValues)
        output.equation.clear();
    output.readouts = masked(std::move(output.readouts), mask);
    for (Panel& panel : output.panels) {
        if (auto* diagram = std::get_if<Diagram>(&panel.content))
            applyMask(*diagram, {mask.rays, hidesValues ? mask.readouts : std::nullopt});
        if (auto* bars = std::get_if<Bars>(&panel.content); bars != nullptr && hidesValues)
            hideAmounts(*bars);
        // A graph is shown or emptied by its own entry in the mask, whatever else is hidden.
        if (auto* plot = std::get_if<Plot>(&panel.content);
            plot != nullptr && !mask.keepsPanels && !mask.shows(graphReadout()))
            hideCurves(*plot);
    }
    return output;
}

bool isLeftOut(const Panel& panel, const Mask& mask) {
    if (mask.keepsPanels || !mask.blanks || !mask.readouts)
        return false;
    if (const auto* bars = std::get_if<Bars>(&panel.content))
        return std::ranges::all_of(bars->bars,
                                   [](const Bars::Bar& it) { return it.amount == u"?"; });
    return std::holds_alternative<Plot>(panel.content) && !mask.shows(graphReadout()) &&
           !mask.showsBlank(graphReadout());
}

void dropFixedHandles(FigureOutput& output, const FigureSetting& setting, const Mask& mask) {
    for (Panel& panel : output.panels) {
        auto* diagram = std::get_if<Diagram>(&panel.content);
        if (diagram == nullptr || !mask.controls)
            continue;
        const Vec2 reach = diagram->view.size() * 0.15;
        std::erase_if(diagram->handles, [&](const Handle& handle) {
            for (const Vec2 way : {reach, -reach, Vec2{reach.x, -reach.y}}) {
                Values moved = setting.values;
                handle.drag(handle.at + way, moved);
                for (const Parameter& each : setting.figure->parameters)
                    if (mask.allows(each) && moved[each.id] != setting.values[each.id])
                        return false;
            }
            return true;
        });
    }
}

} // namespace fanlight::model
