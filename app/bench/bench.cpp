#include "app/bench/bench.h"

#include "app/bench/inspector.h"
#include "app/bench/placing.h"
#include "app/kit/painting/photo.h"
#include "model/files/storage.h"
#include "model/import/any_scene.h"
#include "model/links/link.h"
#include "model/scene/drawing.h"
#include "model/scene/formulas/bindings.h"
#include "model/scene/images/fringe_insets.h"
#include "model/scene/optical_form.h"
#include "model/scene/sweep.h"
#include "model/scene/waves/wave_drawing.h"

#include <QClipboard>
#include <QGuiApplication>

namespace fanlight::bench {

using namespace kit;
using namespace scene;

namespace {

const QMap<QString, bool Display::*>& displaySwitches() {
    static const QMap<QString, bool Display::*> all{{u"diagram"_s, &Display::diagram},
                                                    {u"arrows"_s, &Display::arrows},
                                                    {u"normals"_s, &Display::normals},
                                                    {u"angles"_s, &Display::angles},
                                                    {u"extended"_s, &Display::extended}};
    return all;
}

} // namespace

Bench::Bench(QObject* parent) : PictureSource(parent) {
    m_offers.set(listLabOffers());
    m_sliders = new Inspector(*this, this, Inspector::Shows::Parameters);
    connect(&m_shelf, &ComponentShelf::changed, this, [this] {
        QList<OfferGroup> rows = listLabOffers();
        rows.last().ids += m_shelf.names().keys();
        rows.last().names += m_shelf.names().values();
        m_offers.set(rows);
    });
    connect(this, &Bench::changed, this, [this] {
        m_drawing.reset();
        m_waves.follow(viewport().view());
    });
    constexpr int photonSteps = 120;
    m_photonClock.setInterval(80);
    connect(&m_photonClock, &QTimer::timeout, this, [this] {
        m_exposure = std::min(1.0, m_exposure + 1.0 / photonSteps);
        if (m_exposure == 1)
            m_photonClock.stop();
        emit changed();
    });
    connect(&m_waves, &WaveTank::solved, this, &Bench::changed);
    connect(ThemeSwitch::instance(), &ThemeSwitch::changed, this, [this] {
        emit displayChanged();
        emit changed();
    });
    connect(&m_editor, &Editor::documentChanged, this, [this] {
        followUnit();
        restartPhotons();
        publishReadouts();
        m_camera.hold();
        emit displayChanged();
        emit changed();
    });
    connect(&m_editor, &Editor::historyChanged, this, [this] {
        emit displayChanged();
        emit changed();
    });
    connect(&m_editor, &Editor::loaded, this, [this] { frame(frameScene(document())); });
}

void Bench::followUnit() {
    const Unit before = std::exchange(m_lengthUnit, document().unit);
    if (!before || !m_lengthUnit || before == m_lengthUnit)
        return;
    const double factor = converted(1, *before, *m_lengthUnit);
    m_camera.frame({viewport().view().min * factor, viewport().view().max * factor});
}

void Bench::restartPhotons() {
    const bool buildsUp = !m_reducedMotion && countsPhotons(document()) && !document().waves.on;
    m_exposure = buildsUp ? 0 : 1;
    if (buildsUp)
        m_photonClock.start();
    else
        m_photonClock.stop();
}

void Bench::setMask(const model::Mask& mask) {
    if (std::exchange(m_mask, mask) == mask)
        return;
    publishReadouts();
    emit maskChanged();
    emit changed();
}

void Bench::publishReadouts() {
    const bool showsAny = isMasked() && (m_mask.readouts != QStringList() ||
                                         !m_mask.blanks.value_or(QStringList()).isEmpty());
    m_readouts.set(showsAny ? rowsOf(masked(takeReadouts(document()), m_mask))
                            : QList<ReadoutRow>());
}

bool Bench::isInked() const {
    return document().display.diagram || !canGlow() ||
           (m_glowIsSlow && (formsImages(document()) || has<Screen>(document())) &&
            document() != m_editor.settled());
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
    return drawing().light.value_or(
        optics::Picture{.scene = {.bounds = {viewport().view()}}, .view = viewport().view()});
}

model::Diagram Bench::diagram() const {
    return drawing();
}

std::optional<model::Inset> Bench::findInset(Vec2 place) const {
    const std::vector<model::Inset>& insets = drawing().insets;
    const auto found = std::find_if(insets.rbegin(), insets.rend(), [&](const model::Inset& it) {
        return it.box.contains(place) && !document().parts[it.part].locked &&
               !m_editor.isFixed(document().parts[it.part].uid);
    });
    return found != insets.rend() ? std::optional(*found) : std::nullopt;
}

const model::Diagram& Bench::drawing() const {
    if (!m_drawing && m_waves.isOn())
        m_drawing =
            diagramOverWaves(document(), viewport().view(), pixel(),
                             m_waves.solution() != nullptr ? &m_waves.solution()->wave : nullptr);
    if (!m_drawing)
        m_drawing =
            drawScene(document(), viewport().view(), pixel(), isInked(), m_mask, m_exposure);
    return *m_drawing;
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

Element Bench::offered(const QString& id, Vec2 at) const {
    if (ComponentShelf::isKept(id)) {
        Element kept = ComponentShelf::componentIn(id, document().unit);
        kept.shift(at);
        return kept;
    }
    Element element = offerNamed(id);
    const double size = 62 * pixel();
    // With a real unit, a new bench offers a lens of 10 cm in a window of any size.
    const Vec2 seen = viewport().view().size();
    element.enlarge(document().unit ? 2 * roundSize(std::sqrt(seen.x * seen.y) / 40)
                                    : size - std::remainder(size, roundSize(size / 8)));
    suit(element, document());
    for (const Field& field : element.fields())
        if (field.parameter.id == u"power")
            field.store(field.value / roundSize(document().display.brightness / 1.5));
    element.shift(at);
    // A new camera is focused on the first thing that there is to look at.
    const auto thing = std::ranges::find_if(
        document().parts, [](const Element& it) { return it.as<Object>() != nullptr; });
    if (auto* camera = std::get_if<Camera>(&element.kind);
        camera != nullptr && thing != document().parts.end())
        camera->focus =
            std::clamp(dot(thing->as<Object>()->inPlace().ends[0] - at, camera->gaze()),
                       std::min(1.25 * camera->focalLength, maxCoordinate), maxCoordinate);
    return element;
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
    frame(withImages(frameScene(unframed), unframed, 8));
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
    const bool showedAll = withImages(view, document()) == view;
    addClear({offered(id, placeFor(offered(id, {}), document(), view, gridStep(pixel())))});
    if (const Box wider = withImages(view, document()); showedAll && wider != view)
        frame(wider);
}

void Bench::addPicture(const QByteArray& file, const QString& name) {
    constexpr qsizetype smallFile = 400'000;
    const QImage image = readPhoto(file);
    if (image.isNull())
        throw files::InputError(tr("%1: this picture cannot be read").arg(name));
    QBuffer smaller;
    if (file.size() > smallFile)
        image.save(&smaller, image.hasAlphaChannel() ? "PNG" : "JPEG");
    const double aspect = 1.0 * image.height() / image.width();
    Document changed = m_editor.settled();
    const Element* only = m_editor.onlyElement();
    const Box view = viewport().view();
    const Selection chosen =
        only != nullptr && only->as<Backdrop>() != nullptr
            ? selection()
            : append(changed, {Backdrop{{.at = view.centre()},
                                        0.8 * std::min(view.size().x, view.size().y / aspect)}});
    auto& picture =
        std::get<Backdrop>(std::ranges::find(changed.parts, chosen.front(), &Element::uid)->kind);
    picture.aspect = aspect;
    picture.file = smaller.data().isEmpty() ? file : smaller.data();
    m_editor.changeOrRefuse(std::move(changed), chosen);
}

void Bench::copy() {
    if (m_editor.selected() == 0)
        return;
    Document copied = emptyBench();
    copied.unit = document().unit;
    copied.parts = m_editor.selectedElements();
    QStringList used;
    for (const Element& part : copied.parts)
        used += namesUsedBy(part);
    std::ranges::copy_if(document().parameters, std::back_inserter(copied.parameters),
                         [&](const NamedValue& it) { return used.contains(it.name); });
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeScene(copied)));
}

void Bench::cut() {
    copy();
    m_editor.remove();
}

void Bench::paste() {
    if (const QString text = QGuiApplication::clipboard()->text(); model::isLink(text)) {
        emit linkPasted(text);
        return;
    }
    try {
        const QByteArray text =
            QGuiApplication::clipboard()->text().left(files::maxFileBytes).toUtf8();
        LoadedScene pasted = parseScene(text, tr("The clipboard"));
        setUnit(pasted.document, document().unit);
        std::vector<Element> elements = pasted.document.parts;
        if (const Vec2 middle = boundingBox(pasted.document).centre();
            !viewport().view().contains(middle))
            for (Element& element : elements)
                element.shift(viewport().view().centre() - middle);
        addClear(std::move(elements), pasted.document.parameters);
        if (!pasted.warnings.isEmpty())
            emit m_editor.refused(pasted.warnings.first());
    } catch (const files::InputError& error) {
        emit m_editor.refused(error.message());
    }
}

void Bench::duplicate() {
    addClear(m_editor.selectedElements());
}

void Bench::addClear(std::vector<Element> elements, const std::vector<NamedValue>& parameters) {
    if (elements.empty())
        return;
    for (Element& element : elements) {
        element.locked = false;
        element.sweep.reset();
    }
    const double step = gridStep(pixel());
    const Vec2 aside{step, staysOnAxis(elements.front()) ? 0 : -step};
    const auto isUnder = [&](const Element& other) {
        return distance(other.pivot(), elements.front().pivot()) < step / 2;
    };
    for (int steps = 0; steps < 8 && std::ranges::any_of(document().parts, isUnder); ++steps)
        for (Element& element : elements)
            element.shift(aside);
    m_editor.add(elements, parameters);
}

} // namespace fanlight::bench
