#include "app/bench/thumbnail.h"

#include "app/bench/component_shelf.h"
#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "model/files/storage.h"
#include "model/import/any_scene.h"
#include "model/scene/drawing.h"
#include "model/scene/optical_form.h"
#include "model/scene/waves/wave_drawing.h"
#include "model/scene/waves/wave_plan.h"

#include <QPainter>

namespace fanlight::bench {

using namespace kit;
using namespace scene;

namespace {

Document sampleOf(const QString& offer) {
    if (ComponentShelf::isKept(offer))
        return {.parts = {ComponentShelf::componentIn(offer, {})}};
    Document sample{.view = Box{}.grown(1.7), .parts = {offerNamed(offer)}};
    sample.parts[0].makeIcon();
    return sample;
}

} // namespace

void Thumbnail::paint(QImage& image) {
    if (m_offer.isEmpty() && m_path.isEmpty())
        return;
    Document shown = m_offer.isEmpty() ? parseScene(files::readFile(m_path), m_path).document
                                       : sampleOf(m_offer);
    shown.display = {.diagram = true};
    for (Element& part : shown.parts)
        for (const Field& field : part.fields())
            if (field.parameter.id == u"picture" || field.parameter.id == u"marked")
                field.store(0);
    const double scale = 0.6 * unit();
    const auto viewport = render::Viewport::fitting(frameScene(shown), size());
    const double pixel = scale / viewport.scale();
    const WavePlan plan =
        shown.waves.on ? planWaves(shown, viewport.view(), thumbnailDetail) : WavePlan();
    model::Diagram diagram =
        plan.setup ? drawWaveScene(shown, viewport.view(), pixel,
                                   solveWaves(*plan.setup, thumbnailDetail).finish(), paperColour())
                   : drawScene(shown, viewport.view(), pixel);
    // Small print would only be specks.
    diagram.labels.clear();
    std::erase_if(diagram.shapes, [](const auto& shape) {
        const auto* writing = std::get_if<model::Writing>(&shape);
        return writing != nullptr && writing->size < 20;
    });
    QPainter painter(&image);
    paintDiagram(painter, diagram, viewport, scale);
}

} // namespace fanlight::bench
