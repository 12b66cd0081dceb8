#include "app/kit/thumbnail.h"

#include "app/kit/painting/colours.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/kit/painting/plot_painter.h"
#include "app/platform/background.h"
#include "model/drawing/inked_light.h"
#include "model/figure/flattened_volume.h"
#include "model/scene/drawing.h"
#include "model/scene/optical_form.h"
#include "model/scene/waves/wave_drawing.h"
#include "model/scene/waves/wave_plan.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QQuickWindow>
#include <QTimer>

namespace fanlight::kit {
namespace {

/// What thumbnails have taken of the frame that is being made.
qint64 microsecondsSpent = 0;

std::optional<model::Diagram> findDiagram(const model::FigureOutput& output) {
    for (const model::Panel& panel : output.panels) {
        if (const auto* diagram = std::get_if<model::Diagram>(&panel.content))
            return *diagram;
        if (const auto* volume = std::get_if<model::Volume>(&panel.content))
            return flattened(*volume);
    }
    return std::nullopt;
}

void paintBarePlot(QPaintDevice& device, const model::FigureOutput& output, double scale) {
    for (const model::Panel& panel : output.panels) {
        if (const auto* plot = std::get_if<model::Plot>(&panel.content)) {
            model::Plot bare = *plot;
            bare.x.title = bare.y.title = {};
            for (auto& series : bare.series)
                series.name.clear();
            PlotPainter().paint(device, bare, 0.7 * scale, false);
            return;
        }
    }
}

constexpr double thumbnailScale = 0.6;

} // namespace

Thumbnail::Thumbnail(QQuickItem* parent) : PaintedItem(parent) {
    connect(this, &PaintedItem::subjectChanged, this, &Thumbnail::forget);
    connect(this, &PaintedItem::unitChanged, this, &Thumbnail::forget);
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, &Thumbnail::forget);
    connect(this, &QQuickItem::visibleChanged, this, [this] {
        if (isVisible())
            polish();
    });
}

void Thumbnail::geometryChange(const QRectF& now, const QRectF& before) {
    PaintedItem::geometryChange(now, before);
    if (now.size() != before.size())
        forget();
}

void Thumbnail::forget() {
    m_sketch.reset();
    m_waveJob.reset();
}

bool Thumbnail::isOnScreen() const {
    return window() != nullptr && mapRectToScene(boundingRect()).intersects({{}, window()->size()});
}

bool Thumbnail::putsOff() {
    constexpr qint64 mostMicroseconds = 8000;
    // A picture that is being made better stays in sight meanwhile.
    const bool waits = !m_sketch && (!isOnScreen() || microsecondsSpent > mostMicroseconds);
    if (waits && isVisible())
        connect(window(), &QQuickWindow::frameSwapped, this, &Thumbnail::tryAgain,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    return waits || !isVisible();
}

void Thumbnail::paint(QPaintDevice& device) {
    if (microsecondsSpent == 0)
        QTimer::singleShot(0, [] { microsecondsSpent = 0; });
    QElapsedTimer clock;
    clock.start();
    paintSubject(device);
    microsecondsSpent += 1 + clock.nsecsElapsed() / 1000;
}

void Thumbnail::tryAgain() {
    if (window() == nullptr || (isVisible() && !isOnScreen()))
        return;
    disconnect(window(), &QQuickWindow::frameSwapped, this, &Thumbnail::tryAgain);
    polish();
}

void Thumbnail::paintSubject(QPaintDevice& device) {
    if (!m_sketch && !m_waveJob) {
        const Subject shown = subject();
        if (const auto* setting = std::get_if<model::FigureSetting>(&shown.content)) {
            const model::FigureOutput output = setting->figure->show(setting->values);
            if (std::optional<model::Diagram> diagram = findDiagram(output))
                keepSketch(std::move(*diagram));
            else
                paintBarePlot(device, output, thumbnailScale * unit());
        } else {
            sketchScene(std::get<scene::Document>(shown.content));
        }
    }
    if (!m_sketch)
        return;
    const auto viewport = render::Viewport::fitting(m_sketch->view, size());
    m_darkroom.follow(*m_sketch, viewport, device.devicePixelRatio());
    QPainter painter(&device);
    paintDiagram(painter, m_sketch.value(), viewport, thumbnailScale * unit(), &m_darkroom);
}

void Thumbnail::sketchScene(scene::Document shown) {
    shown.display = {.diagram = true};
    for (scene::Element& part : shown.parts)
        for (const scene::Field& field :
             part.isImaging() ? part.fields() : std::vector<scene::Field>())
            if (field.parameter.id == u"picture" || field.parameter.id == u"marked")
                field.store(0);
    const auto viewport = render::Viewport::fitting(frameScene(shown), size());
    const double pixel = thumbnailScale * unit() / viewport.scale();
    const scene::WavePlan plan = shown.waves.on
                                     ? planWaves(shown, viewport.view(), scene::thumbnailDetail)
                                     : scene::WavePlan();
    if (!plan.setup)
        return keepSketch(drawScene(shown, viewport.view(), pixel));
    m_waveJob = std::make_unique<QObject>();
    platform::runInBackground(
        m_waveJob.get(), scene::solveWaves(*plan.setup, scene::thumbnailDetail),
        [this, shown, viewport, pixel](const auto& solution) {
            keepSketch(drawWaveScene(shown, viewport.view(), pixel, solution, paperColour()));
            polish();
        });
}

void Thumbnail::keepSketch(model::Diagram diagram) {
    const auto viewport = render::Viewport::fitting(diagram.view, size());
    diagram =
        inked(std::move(diagram), viewport.view(), thumbnailScale * unit() / viewport.scale());
    // Small print would only be specks.
    diagram.title.clear();
    diagram.labels.clear();
    diagram.needsDark = false;
    std::erase_if(diagram.shapes, [](const auto& shape) {
        const auto* writing = std::get_if<model::Writing>(&shape);
        return writing != nullptr && writing->size < 20;
    });
    m_sketch = std::move(diagram);
}

} // namespace fanlight::kit
