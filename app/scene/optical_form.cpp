#include "app/scene/optical_form.h"

#include "app/scene/open_space.h"

namespace fanlight::scene {

Box extentOf(const Document& document) {
    if (document.parts.empty())
        return {};
    Box extent{document.parts[0].pivot(), document.parts[0].pivot()};
    for (const Element& part : document.parts) {
        const Box own = boxAround(part.shape());
        extent = extent.including(own.min).including(own.max);
    }
    return extent;
}

Box framingOf(const Document& document) {
    if (document.view)
        return *document.view;
    if (document.bounds)
        return document.bounds->box;
    const Box extent = extentOf(document);
    const double size = length(extent.size());
    return extent.grown(size > 0 ? 0.12 * size : 5);
}

optics::Scene sceneOf(const Document& document, const std::optional<Box>& seen) {
    optics::Scene scene{.limits = document.limits,
                        .polarisation = document.polarisation,
                        .overlap = document.overlap};
    scene.bounds = document.bounds ? *document.bounds : optics::Bounds{openSpaceOf(document, seen)};
    for (const Element& part : document.parts)
        part.addTo(scene);
    return scene;
}

} // namespace fanlight::scene
