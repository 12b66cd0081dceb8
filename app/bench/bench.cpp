#include "app/bench/bench.h"

#include "app/files/input_error.h"
#include "app/files/scene_file.h"
#include "app/files/storage.h"
#include "app/lab/bench_drawing.h"
#include "app/lab/optical_form.h"
#include "app/lab/palette.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace fanlight::bench {

using namespace kit;
using namespace lab;

namespace {

const QMap<QString, bool Display::*>& displaySwitches() {
    static const QMap<QString, bool Display::*> all{{u"diagram"_s, &Display::diagram},
                                                    {u"arrows"_s, &Display::arrows},
                                                    {u"normals"_s, &Display::normals},
                                                    {u"extended"_s, &Display::extended}};
    return all;
}

QList<OfferGroup> paletteRows() {
    QList<OfferGroup> rows;
    for (const Offer& offer : palette()) {
        if (rows.isEmpty() || rows.last().title != offer.group)
            rows.append({offer.group});
        rows.last().ids.append(offer.id);
        rows.last().names.append(offer.name);
    }
    return rows;
}

} // namespace

Bench::Bench(QObject* parent) : PictureSource(parent) {
    m_offers.set(paletteRows());
    connect(&m_editor, &Editor::documentChanged, this, [this] {
        m_camera.hold();
        emit displayChanged();
        emit changed();
    });
    connect(&m_editor, &Editor::loaded, this, [this] { frame(framingOf(document())); });
}

QVariantMap Bench::display() const {
    QVariantMap states;
    for (const auto& [name, member] : displaySwitches().asKeyValueRange())
        states.insert(name, document().display.*member);
    return states;
}

Document Bench::snapshot() const {
    Document whole = m_editor.settled();
    const Box allowed = Box{}.grown(maxCoordinate);
    const Box view{allowed.clamp(viewport().view().min), allowed.clamp(viewport().view().max)};
    if (std::min(view.size().x, view.size().y) >= minSize)
        whole.view = view;
    return whole;
}

optics::Picture Bench::picture(QSizeF, double) const {
    return pictureOf(document(), viewport().view(), pixel());
}

chapters::Diagram Bench::diagram() const {
    return diagramOf(document(), viewport().view(), pixel());
}

void Bench::frame(const Box& box) {
    m_camera.frame(box);
    emit changed();
}

void Bench::resize(QSizeF size, double unit) {
    if (size == m_camera.size() && unit == m_unit)
        return;
    m_unit = unit;
    m_camera.resize(size);
    emit changed();
}

void Bench::pan(QPointF pixels) {
    m_camera.pan(pixels);
    emit changed();
}

Part Bench::offered(const QString& id, Vec2 at) const {
    Part part = offerNamed(id).part;
    const double size = 62 * pixel();
    enlarge(part, size - std::remainder(size, roundSize(size / 8)));
    if (part.isSource())
        part[Field::Power] /= roundSize(document().display.brightness / 1.5);
    shift(part, at);
    return part;
}

void Bench::zoomAt(QPointF pixel, double factor) {
    m_camera.zoomAt(pixel, factor);
    emit changed();
}

void Bench::zoom(double factor) {
    zoomAt(QRectF({}, m_camera.size()).center(), factor);
}

void Bench::showAll() {
    Document unframed = document();
    unframed.view.reset();
    frame(framingOf(unframed));
}

void Bench::toggle(const QString& displaySwitch) {
    Document switched = m_editor.settled();
    bool& state = switched.display.*displaySwitches().value(displaySwitch);
    state = !state;
    m_editor.revert();
    m_editor.change(std::move(switched), m_editor.selection());
}

void Bench::add(const QString& id) {
    const Box view = viewport().view();
    // Light starts on the left, so that it has room to go somewhere.
    const Vec2 place = view.centre() - Vec2{offered(id, {}).isSource() ? view.size().x / 3 : 0, 0};
    const double step = gridStep(pixel());
    addClear({offered(id, Vec2{std::round(place.x / step), std::round(place.y / step)} * step)});
}

void Bench::copy() {
    if (m_editor.selected() == 0)
        return;
    Document copied = emptyBench();
    copied.parts = m_editor.selectedParts();
    QGuiApplication::clipboard()->setText(QString::fromUtf8(files::writeScene(copied)));
}

void Bench::cut() {
    copy();
    m_editor.remove();
}

void Bench::paste() {
    try {
        const QByteArray text =
            QGuiApplication::clipboard()->text().left(files::maxFileBytes).toUtf8();
        const files::LoadedScene pasted = files::parseScene(text, tr("The clipboard"));
        std::vector<Part> parts = pasted.document.parts;
        if (const Vec2 middle = extentOf(pasted.document).centre();
            !viewport().view().contains(middle))
            for (Part& part : parts)
                shift(part, viewport().view().centre() - middle);
        addClear(std::move(parts));
        if (!pasted.warnings.isEmpty())
            emit m_editor.refused(pasted.warnings.first());
    } catch (const files::InputError& error) {
        emit m_editor.refused(error.message());
    }
}

void Bench::duplicate() {
    addClear(m_editor.selectedParts());
}

void Bench::addClear(std::vector<Part> parts) {
    if (parts.empty())
        return;
    const double step = gridStep(pixel());
    const auto isUnder = [&](const Part& other) {
        return distance(pivotOf(other), pivotOf(parts.front())) < step / 2;
    };
    for (int steps = 0; steps < 8 && std::ranges::any_of(document().parts, isUnder); ++steps)
        for (Part& part : parts)
            shift(part, {step, -step});
    m_editor.add(parts);
}

} // namespace fanlight::bench
