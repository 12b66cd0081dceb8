#include "app/kit/thumbnail.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/kit/painting/plot_painter.h"
#include "model/drawing/inked_light.h"
#include "model/figure/flattened_volume.h"
#include "model/scene/drawing.h"
#include "model/scene/optical_form.h"
#include "model/scene/waves/wave_drawing.h"
#include "model/scene/waves/wave_plan.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QQuickWindow>

namespace fanlight::kit {
namespace {

/// What thumbnails have taken of the frame that is being made.
qint64 millisecondsSpent = 0;

model::Diagram sketchScene(scene::Document shown, QSizeF size, double scale) {
    shown.display = {.diagram = true};
    for (scene::Element& part : shown.parts)
        for (const scene::Field& field :
             part.isImaging() ? part.fields() : std::vector<scene::Field>())
            if (field.parameter.id == u"picture" || field.parameter.id == u"marked")
                field.store(0);
    const auto viewport = render::Viewport::fitting(frameScene(shown), size);
    const double pixel = scale / viewport.scale();
    const scene::WavePlan plan = shown.waves.on
                                     ? planWaves(shown, viewport.view(), scene::thumbnailDetail)
                                     : scene::WavePlan();
    return plan.setup
               ? drawWaveScene(shown, viewport.view(), pixel,
                               scene::solveWaves(*plan.setup, scene::thumbnailDetail).finish(),
                               paperColour())
               : drawScene(shown, viewport.view(), pixel);
}

void paintSketch(QImage& image, model::Diagram diagram, QSizeF size, double scale) {
    const auto viewport = render::Viewport::fitting(diagram.view, size);
    diagram = inked(std::move(diagram), viewport.view(), scale / viewport.scale());
    // Small print would only be specks.
    diagram.title.clear();
    diagram.labels.clear();
    diagram.needsDark = false;
    std::erase_if(diagram.shapes, [](const auto& shape) {
        const auto* writing = std::get_if<model::Writing>(&shape);
        return writing != nullptr && writing->size < 20;
    });
    QPainter painter(&image);
    paintDiagram(painter, diagram, viewport, scale);
}

void paintFigure(QImage& image, const model::FigureSetting& setting, QSizeF size, double scale) {
    const model::FigureOutput output = setting.figure->show(setting.values);
    for (const model::Panel& panel : output.panels) {
        if (const auto* diagram = std::get_if<model::Diagram>(&panel.content))
            return paintSketch(image, *diagram, size, scale);
        if (const auto* volume = std::get_if<model::Volume>(&panel.content))
            return paintSketch(image, flattened(*volume), size, scale);
    }
    for (const model::Panel& panel : output.panels) {
        if (const auto* plot = std::get_if<model::Plot>(&panel.content)) {
            model::Plot bare = *plot;
            bare.x.title = bare.y.title = {};
            for (auto& series : bare.series)
                series.name.clear();
            PlotPainter().paint(image, bare, 0.7 * scale, false);
            return;
        }
    }
}

} // namespace

bool Thumbnail::isOnScreen() const {
    return isVisible() && window() != nullptr &&
           mapRectToScene(boundingRect()).intersects({{}, window()->size()});
}

void Thumbnail::paint(QImage& image) {
    constexpr qint64 mostMilliseconds = 20;
    if (!isOnScreen() || millisecondsSpent > mostMilliseconds) {
        connect(window(), &QQuickWindow::frameSwapped, this, &Thumbnail::tryAgain,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
        return;
    }
    QElapsedTimer clock;
    clock.start();
    const double scale = 0.6 * unit();
    const Subject shown = subject();
    if (const auto* setting = std::get_if<model::FigureSetting>(&shown.content))
        paintFigure(image, *setting, size(), scale);
    else
        paintSketch(image, sketchScene(std::get<scene::Document>(shown.content), size(), scale),
                    size(), scale);
    millisecondsSpent += clock.elapsed();
}

void Thumbnail::tryAgain() {
    if (!isOnScreen())
        return;
    millisecondsSpent = 0;
    disconnect(window(), &QQuickWindow::frameSwapped, this, &Thumbnail::tryAgain);
    polish();
}

} // namespace fanlight::kit
