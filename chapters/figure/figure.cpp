#include "chapters/figure/figure.h"

namespace fanlight::chapters {

Readout measured(const char* id, const QString& label, std::optional<double> value, int decimals,
                 const QString& unit, Role role) {
    if (!value || !std::isfinite(*value))
        return {id, label, {}, tr("none"), role};
    return {id, label, *value, withUnit(number(*value, decimals), unit), role};
}

Readout fraction(const char* id, const QString& label, std::optional<double> share, Role role) {
    Readout readout = measured(id, label, share, 0, {}, role);
    if (share)
        readout.shown = percent(*share);
    return readout;
}

const optics::Picture* sceneIn(const Showing& showing) {
    for (const Panel& panel : showing.panels)
        if (const auto* diagram = std::get_if<Diagram>(&panel.content);
            diagram != nullptr && diagram->light && !diagram->light->scene.lasers.empty())
            return &*diagram->light;
    return showing.scene ? &*showing.scene : nullptr;
}

} // namespace fanlight::chapters
