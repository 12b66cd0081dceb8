#include "model/scene/optical_form.h"

#include "model/scene/images/imaging.h"
#include "model/scene/open_space.h"

namespace fanlight::scene {

namespace {

bool polarises(const optics::Scene& scene) {
    const auto isPolarised = [](const auto& source) {
        return source.polarisation != optics::Polarisation::None;
    };
    const auto isPolariser = [](const optics::Body& body) {
        const auto* film = std::get_if<optics::Film>(&body);
        return film != nullptr && film->coating.passS != film->coating.passP;
    };
    return std::ranges::any_of(scene.lasers, isPolarised) ||
           std::ranges::any_of(scene.lamps, isPolarised) ||
           std::ranges::any_of(scene.bodies, isPolariser);
}

} // namespace

Box boundingBox(std::span<const Element> parts) {
    if (parts.empty())
        return {};
    Box extent = boxAround(parts[0].shape());
    for (const Element& part : parts) {
        const Box own = boxAround(part.shape());
        extent = extent.including(own.min).including(own.max);
    }
    return extent;
}

Box frameScene(const Document& document) {
    if (document.view)
        return *document.view;
    if (document.bounds)
        return document.bounds->box;
    const Box extent = boundingBox(document);
    const double size = length(extent.size());
    return extent.grown(size > 0 ? 0.12 * size : 5);
}

int OpticalForm::partOf(int body) const {
    return static_cast<int>(std::ranges::upper_bound(firstBodies, body) - firstBodies.begin()) - 1;
}

OpticalForm buildOpticalForm(const Document& document, const std::optional<Box>& seen) {
    OpticalForm form{{.limits = document.limits,
                      .polarisation = document.polarisation,
                      .overlap = document.overlap,
                      .nanometresPerUnit = 1e9 * metresPerUnit(document),
                      .hasPhase = document.unit.has_value()}};
    optics::Scene& scene = form.scene;
    scene.bounds =
        document.bounds ? *document.bounds : optics::Bounds{findOpenSpace(document, seen)};
    for (int index = 0; const Element& part : document.parts) {
        form.firstBodies.push_back(static_cast<int>(scene.bodies.size()));
        part.addTo(scene);
        if (const auto* eye = part.as<Eye>())
            focusEye(form, document, index, eye->prescription);
        ++index;
    }
    if (polarises(scene))
        scene.polarisation = optics::PolarisationModel::Tracked;
    return form;
}

void focusEye(OpticalForm& form, const Document& document, int part, double dioptres) {
    std::get<optics::Film>(form.scene.bodies[form.firstBodies[part] + Eye::Crystalline])
        .coating.convergence =
        std::get<Eye>(document.parts[part].kind).convergenceFor(dioptres * metresPerUnit(document));
}

double metresPerUnit(const Document& document) {
    return metresIn(document.unit.value_or(model::LengthUnit::Centimetre));
}

optics::Scene buildScene(const Document& document, const std::optional<Box>& seen) {
    OpticalForm form = buildOpticalForm(document, seen);
    if (has<Eye>(document) && formsImages(document))
        for (const Sighting& sighting : buildImaging(document)->sightings())
            focusEye(form, document, sighting.eye, sighting.focusedOn);
    return std::move(form.scene);
}

} // namespace fanlight::scene
