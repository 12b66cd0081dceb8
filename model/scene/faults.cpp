#include "model/scene/faults.h"

#include "model/scene/components/expansion.h"
#include "model/scene/optical_form.h"
#include "model/text/text_length.h"
#include "optics/boxes.h"
#include "optics/curve.h"
#include <map>

namespace fanlight::scene {

std::optional<Fault> findFault(const Element& element,
                               const std::optional<optics::Bounds>& bounds) {
    if (auto fault = element.fault())
        return fault;
    if (element.isSource() && bounds && !bounds->box.contains(element.pivot()))
        return Fault{"at", tr("lies outside the scene's bounds")};
    return std::nullopt;
}

std::optional<Fault> Tally::add(const Element& element) {
    if ((m_work += element.work()) > maxFormulaWork)
        return Fault{"", scene::tr("takes the scene past its limit of work on formulas")};
    if (const auto* component = element.as<Component>()) {
        for (const Element& part : component->expansion().parts)
            if (auto fault = count(part))
                return Fault{"", fault->cause};
    }
    return count(element);
}

std::optional<Fault> Tally::count(const Element& element) {
    const optics::Scene light = element.isSource() ? element.opticalForm() : optics::Scene{};
    for (const optics::Laser& laser : light.lasers)
        m_rays +=
            1.0 * laser.rays * (laser.spectrum.isLines ? std::ssize(laser.spectrum.points) : 1);
    for (const optics::Lamp& lamp : light.lamps)
        m_rays += 1.0 * lamp.places * lamp.directions * (lamp.wavelength ? 1 : lamp.colours);
    if (m_rays > maxRays)
        return Fault{"rays",
                     scene::tr("takes the scene past its limit of %n rays", nullptr, maxRays)};
    if ((m_points += element.corners().size()) > maxPoints)
        return Fault{"points",
                     scene::tr("takes the scene past its limit of %n points", nullptr, maxPoints)};
    if (element.detector() && ++m_detectors > maxDetectors)
        return Fault{
            "", scene::tr("takes the scene past its limit of %n detectors", nullptr, maxDetectors)};
    if (element.isImaging() && ++m_imaging > maxImagingParts)
        return Fault{
            "", scene::tr("takes the scene past its limit of %n objects, screens, eyes and cameras",
                          nullptr, maxImagingParts)};
    if (++m_parts > maxParts)
        return Fault{"",
                     scene::tr("takes the scene past its limit of %n parts", nullptr, maxParts)};
    return std::nullopt;
}

std::optional<Fault> findSelfIntersection(const Document& document) {
    // A side is cut into at most four curves, so a scene of the usual size need not be built.
    std::size_t most = 0;
    for (const Element& element : document.parts)
        most += 4 * std::max<std::size_t>(4, element.corners().size()) +
                static_cast<std::size_t>(element.work() / 200);
    if (most * most / 2 <= maxOverlaps)
        return std::nullopt;
    std::vector<Box> boxes;
    for (const optics::Body& body : buildOpticalForm(document).scene.bodies)
        for (const optics::Curve& curve : curvesOf(optics::shapeOf(body)))
            boxes.push_back(curve.box());
    int overlaps = 0;
    optics::forEachOverlap(boxes,
                           [&](std::size_t, std::size_t) { return ++overlaps <= maxOverlaps; });
    if (overlaps <= maxOverlaps)
        return std::nullopt;
    return Fault{"", tr("the scene is past its limit of %n pairs of edges that overlap", nullptr,
                        maxOverlaps)};
}

std::optional<Fault> findFault(const Document& document, const Document& checked) {
    Tally tally;
    for (std::size_t i = 0; i < document.parts.size(); ++i) {
        const Element& element = document.parts[i];
        const bool known = document.bounds == checked.bounds && i < checked.parts.size() &&
                           element == checked.parts[i];
        std::optional<Fault> fault = tally.add(element);
        if (!fault && !known)
            fault = findFault(element, document.bounds);
        if (fault)
            return Fault{fault->key, tr("%1: %2").arg(element.title(), fault->cause)};
    }
    for (const auto& box :
         {document.view, document.bounds ? std::optional(document.bounds->box) : std::nullopt})
        if (document.unit != checked.unit && box &&
            !(Box{}.grown(maxCoordinate).contains(box->min) &&
              Box{}.grown(maxCoordinate).contains(box->max) &&
              std::min(box->size().x, box->size().y) >= minSize))
            return Fault{"unit", tr("The scene is too large or too small to measure in that unit")};
    if (model::isLongerThan(document.title, maxTextLength) ||
        model::isLongerThan(document.note, maxTextLength))
        return Fault{"", tr("A text can have at most %n characters", nullptr, maxTextLength)};
    return findSelfIntersection(document);
}

QStringList unmeasuredIndicesIn(const Document& document) {
    optics::Scene lit;
    std::map<const optics::NamedMaterial*, QString> glasses;
    const auto note = [&](const Element& part) {
        if (part.isSource())
            part.addTo(lit);
        else if (part.isGlass() && part.material()->measured != nullptr)
            glasses.try_emplace(part.material()->measured, part.title());
    };
    for (const Element& part : document.parts) {
        if (const auto* component = part.as<Component>())
            std::ranges::for_each(component->expansion().parts, note);
        else
            note(part);
    }
    std::vector<double> wavelengths{optics::sodiumD};
    for (const optics::Laser& laser : lit.lasers)
        wavelengths.push_back(laser.wavelength.value_or(optics::sodiumD));
    for (const optics::Lamp& lamp : lit.lamps)
        wavelengths.push_back(lamp.wavelength.value_or(optics::sodiumD));
    const auto [shortest, longest] = std::ranges::minmax(wavelengths);

    QStringList notes;
    for (const auto& [glass, title] : glasses)
        if (shortest < glass->shortestMeasured || longest > glass->longestMeasured)
            notes << tr("%1: its index at %L2 nm is a guess, since it was measured only from %L3 "
                        "to %L4 nm. To give one, choose a material of your own.")
                         .arg(title)
                         .arg(longest > glass->longestMeasured ? longest : shortest)
                         .arg(glass->shortestMeasured)
                         .arg(glass->longestMeasured);
    return notes;
}

} // namespace fanlight::scene
