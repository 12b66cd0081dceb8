#include "model/figure/spotlight.h"

namespace fanlight::model {
namespace {

struct Spotlight {
    Role role;

    void on(Style& style) const {
        if (style.ink.role != role) {
            style.opacity *= 0.25;
            style.fill *= 0.35;
            return;
        }
        style.opacity = 1;
        style.width += style.width > 0 ? 2 : 0;
        style.fill = std::min(1.0, 2 * style.fill);
    }

    void on(Ink& ink) const {
        if (ink.role != role)
            ink = Role::Wall;
    }

    void operator()(Diagram& diagram) const {
        if (diagram.light) {
            diagram.light->look.exposure *= 0.35;
            // The renderer draws glass, and knows no roles.
            for (const optics::Body& body : diagram.light->scene.bodies)
                if (role == Role::Glass && std::holds_alternative<optics::Glass>(body))
                    diagram.outline(shapeOf(body), {.ink = role, .width = 0.5, .fill = 0.1});
        }
        for (auto& shape : diagram.shapes)
            if (auto* path = std::get_if<Path>(&shape))
                on(path->style);
        for (Label& label : diagram.labels)
            on(label.ink);
    }

    void operator()(Plot& plot) const {
        for (Series& series : plot.series) {
            on(series.style);
            series.spectral = false;
        }
        for (Marker& marker : plot.markers)
            on(marker.ink);
        for (Dot& dot : plot.dots)
            on(dot.ink);
    }

    void operator()(Bars& bars) const {
        for (Bars::Bar& bar : bars.bars)
            on(bar.ink);
    }

    void operator()(Volume& volume) const { volume.spotlight = role; }
};

} // namespace

FigureOutput withSpotlightOn(Role role, FigureOutput output) {
    for (Panel& panel : output.panels)
        std::visit(Spotlight{role}, panel.content);
    for (Readout& readout : output.readouts)
        if (readout.role != role)
            readout.role = Role::Wall;
    return output;
}

} // namespace fanlight::model
