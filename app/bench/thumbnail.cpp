#include "app/bench/thumbnail.h"

#include "app/files/scene_file.h"
#include "app/files/storage.h"
#include "app/kit/painting/diagram_painter.h"
#include "app/lab/bench_drawing.h"
#include "app/lab/optical_form.h"
#include "app/lab/palette.h"

#include <QPainter>

namespace fanlight::bench {

using namespace kit;
using namespace lab;

namespace {

Document sampleOf(const QString& offer) {
    Part part = offerNamed(offer).part;
    Document sample{.view = Box{}.grown(1.7)};
    if (part.isSource()) {
        part[Field::Rays] = part.kind == Kind::Point ? 12 : 4;
        part[Field::Spread] = 70;
        part[Field::Width] = 2.8;
        part.at.x = part.kind == Kind::Point   ? 0
                    : part.kind == Kind::Laser ? 0.6
                    : part.kind == Kind::Cone  ? -0.6
                                               : -1.3;
    } else if (part.kind == Kind::Label) {
        part.text = QStringLiteral("Aa");
        part[Field::TextSize] = 2.2;
        part.at.y = -0.8;
    } else if (part.kind == Kind::Ruler) {
        shift(part, {0, 0.9});
    } else if (part.kind == Kind::Protractor) {
        part[Field::Radius] = 1.6;
        part[Field::Arm] = 0;
    } else if (part.kind == Kind::Sketch) {
        enlarge(part, 1.8);
    }
    sample.parts = {part};
    return sample;
}

} // namespace

Thumbnail::Thumbnail(QQuickItem* parent) : ImageItem(parent) {
    connect(this, &Thumbnail::subjectChanged, this, &QQuickItem::polish);
}

void Thumbnail::paint(QImage& image) {
    if (m_offer.isEmpty() && m_path.isEmpty())
        return;
    Document shown = m_offer.isEmpty() ? files::parseScene(files::readFile(m_path), m_path).document
                                       : sampleOf(m_offer);
    shown.display = {.diagram = true};
    const double scale = 0.6 * unit();
    const auto viewport = render::Viewport::fitting(framingOf(shown), size());
    chapters::Diagram diagram = diagramOf(shown, viewport.view(), scale / viewport.scale());
    // Small print would only be specks.
    if (m_offer != u"label")
        std::erase_if(diagram.shapes, [](const auto& shape) {
            return std::holds_alternative<chapters::Writing>(shape);
        });
    QPainter painter(&image);
    paintDiagram(painter, diagram, viewport, scale);
}

} // namespace fanlight::bench
