#include "model/drawing/mask.h"

namespace fanlight::model {

bool Mask::allows(const Parameter& parameter) const {
    return parameter.control == Control::Hidden ? controls != QStringList() : allows(parameter.id);
}

bool Mask::hides(Fact fact) const {
    switch (fact) {
    case Fact::Given: return false;
    case Fact::Incident: return rays == RaysShown::None;
    case Fact::Traced: return rays != RaysShown::All;
    case Fact::Measured: break;
    }
    return hidesAnything();
}

std::vector<Readout> masked(std::vector<Readout> readouts, const Mask& mask) {
    std::erase_if(readouts,
                  [&](const Readout& it) { return !mask.shows(it) && !mask.showsBlank(it); });
    for (Readout& readout : readouts) {
        if (!mask.shows(readout))
            readout = {readout.id, readout.label, {}, u"?"_s, readout.role, readout.unit};
        else if (mask.readouts && !readout.withheld.isEmpty())
            readout.shown = readout.withheld;
    }
    return readouts;
}

void applyMask(Diagram& diagram, const Mask& mask) {
    const auto isHidden = [&](const auto& mark) { return mask.hides(mark.fact); };
    std::erase_if(diagram.shapes, [&](const auto& shape) { return std::visit(isHidden, shape); });
    std::erase_if(diagram.labels, isHidden);
    if (!diagram.light || mask.rays == RaysShown::All)
        return;
    hideRays(diagram.light->scene, mask.rays);
    for (auto& legs : diagram.light->sights.paths)
        legs.resize(mask.rays == RaysShown::Incident && !legs.empty() ? 1 : 0);
}

void hideRays(optics::Scene& scene, RaysShown rays) {
    if (rays == RaysShown::Incident)
        scene.limits.maxDepth = 0;
    if (rays == RaysShown::None) {
        scene.lasers.clear();
        scene.lamps.clear();
    }
}

} // namespace fanlight::model
