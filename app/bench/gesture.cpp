#include "app/bench/gesture.h"

#include <QLineF>

namespace fanlight::bench {

using namespace scene;
using namespace optics;

std::optional<Vec2> turningHandleOf(const Editor& editor, double pixel) {
    if (editor.isLocked())
        return std::nullopt;
    if (editor.selected() < 2)
        return editor.onlyElement() != nullptr ? editor.onlyElement()->turningHandle(pixel)
                                               : std::nullopt;
    return findPivot(editor.document(), editor.selection()) + Vec2{0, 90 * pixel};
}

std::optional<Handle> handleAt(const Editor& editor, Vec2 place, double pixel, double reach) {
    std::optional<Handle> nearest;
    for (const Handle& handle : editor.handles(pixel))
        if (distance(handle.at, place) < (nearest ? distance(nearest->at, place) : reach))
            nearest = handle;
    return nearest;
}

Gesture::Gesture(Bench& bench, QPointF pixel, bool adds, bool finger)
    : m_bench(bench), m_editor(*bench.editor()), m_pressed(pixel), m_pointer(pixel),
      m_start(bench.viewport().toScene(pixel)) {
    const double reach = bench.pixel() * (finger ? 2 : 1);
    m_handle = handleAt(m_editor, m_start, bench.pixel(), 10 * reach);
    const std::optional<Vec2> turning = turningHandleOf(m_editor, bench.pixel());
    Selection selection = m_editor.selection();
    if (m_handle) {
        m_kind = Kind::Reshape;
    } else if (turning && distance(*turning, m_start) < 15 * reach) {
        m_kind = Kind::Turn;
    } else if (const auto inset = bench.findInset(m_start)) {
        m_inset = *inset;
        m_kind = distance(placeCloser(*inset, bench.pixel()), m_start) < 12 * reach
                     ? Kind::CloseInset
                     : Kind::MoveInset;
        selection = {bench.document().parts[inset->part].uid};
    } else if (const auto element =
                   elementAt(bench.document(), m_start, bench.viewport().view(), reach)) {
        m_kind = Kind::Move;
        m_element = *element;
        m_narrows = !adds;
        const Selection pressed = withGroups(bench.document(), {m_element});
        const auto isPressed = [&](Uid uid) { return std::ranges::binary_search(pressed, uid); };
        const bool wasSelected = std::erase_if(selection, isPressed) > 0;
        if (!adds && !wasSelected)
            selection.clear();
        if (!adds || !wasSelected)
            selection.push_back(m_element);
    } else if (adds) {
        m_kept = selection;
    } else {
        selection.clear();
    }
    m_editor.select(selection);
    m_snapper.emplace(bench.document(), m_editor.selection(), bench.pixel());
}

Gesture::Gesture(Bench& bench, const QString& offer)
    : m_bench(bench), m_editor(*bench.editor()), m_kind(Kind::Carry), m_moved(true),
      m_snapper(std::in_place, bench.document(), Selection{}, bench.pixel()), m_offer(offer) {}

void Gesture::moveTo(QPointF pixel, bool free) {
    m_pointer = pixel;
    m_moved = m_moved || QLineF(m_pressed, pixel).length() > 3;
    if (!m_moved)
        return;
    const Vec2 place = m_bench.viewport().toScene(pixel);
    const bool snaps = m_bench.isSnapping() && !free;
    switch (m_kind) {
    case Kind::Move: return moveElements(place - m_start, snaps);
    case Kind::Turn: return turnElements(place, snaps);
    case Kind::Reshape: return reshape(place - m_start, snaps);
    case Kind::Carry: return carry(place, snaps);
    case Kind::CloseInset:
    case Kind::MoveInset: {
        const Vec2 offset =
            m_inset.box.centre() + place - m_start - m_editor.settled().parts[m_inset.part].pivot();
        return editInset({{u"pictureX"_s, offset.x}, {u"pictureY"_s, offset.y}});
    }
    default:
        Selection found = elementsIn(m_bench.document(), Box{m_start, m_start}.including(place));
        found.insert(found.end(), m_kept.begin(), m_kept.end());
        m_editor.select(found);
    }
}

void Gesture::editInset(const std::map<QString, double>& values) {
    Document edited = m_editor.settled();
    for (const Field& field : edited.parts[m_inset.part].fields())
        if (values.contains(field.parameter.id))
            field.store(values.at(field.parameter.id));
    m_editor.preview(std::move(edited), m_editor.selection());
}

void Gesture::finish() {
    if (m_kind == Kind::CloseInset && !m_moved)
        editInset({{u"picture"_s, 0}, {u"clicks"_s, 0}});
    if (m_narrows && !m_moved)
        m_editor.select({m_element});
    m_editor.commit();
}

std::optional<QRectF> Gesture::marquee() const {
    if (m_kind != Kind::Select || !m_moved)
        return std::nullopt;
    return QRectF(m_bench.viewport().toPixel(m_start), m_pointer).normalized();
}

void Gesture::moveElements(Vec2 by, bool snaps) {
    if (snaps) {
        Element leader = *findElement(m_editor.settled(), m_element);
        leader.shift(by);
        by = by + m_snapper.value().pullOn(Snapper::listAnchors(leader));
    }
    const QString cause = m_editor.preview(
        m_editor.withSelected([&](Element& element) { element.shift(by); }), m_editor.selection());
    if (!cause.isEmpty() && m_editor.isLocked())
        emit m_editor.refused(cause);
}

void Gesture::turnElements(Vec2 place, bool snaps) {
    const Vec2 pivot = findPivot(m_editor.settled(), m_editor.selection());
    const double heading =
        m_editor.selected() == 1
            ? findElement(m_editor.settled(), m_editor.selection().front())->heading().value_or(0)
            : 0;
    double by = degrees(angleOf(place - pivot) - angleOf(m_start - pivot));
    if (snaps && m_editor.detent() > 0)
        by -= std::remainder(heading + by, m_editor.detent());
    else if (snaps)
        by = Snapper::tidyAngle(heading + by) - heading;
    m_editor.preview(m_editor.withSelected([&](Element& element) { element.turn(pivot, by); }),
                     m_editor.selection());
}

void Gesture::reshape(Vec2 by, bool snaps) {
    const Handle& handle = m_handle.value();
    Vec2 place = handle.at + by;
    if (snaps && !handle.side)
        place = place + m_snapper.value().pullOn({place});
    m_editor.preview(m_editor.withSelected([&](Element& element) { element.drag(handle, place); }),
                     m_editor.selection());
}

void Gesture::carry(Vec2 place, bool snaps) {
    if (!m_bench.viewport().view().contains(place))
        return m_editor.revert();
    Element element = m_bench.offered(m_offer, place);
    if (snaps)
        element.shift(m_snapper.value().pullOn(Snapper::listAnchors(element)));
    Document grown = m_editor.settled();
    const Selection added = append(grown, {element});
    if (const QString cause = m_editor.preview(std::move(grown), added); !cause.isEmpty())
        emit m_editor.refused(cause);
}

} // namespace fanlight::bench
