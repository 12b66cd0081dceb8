#include "app/bench/gesture.h"

#include <QLineF>

namespace fanlight::bench {

using namespace lab;
using namespace optics;

std::optional<Vec2> turningGripOf(const Editor& editor, double pixel) {
    if (editor.selected() < 2)
        return editor.onlyPart() != nullptr ? lab::turningGripOf(*editor.onlyPart(), pixel)
                                            : std::nullopt;
    return pivotOf(editor.document(), editor.selection()) + Vec2{0, 90 * pixel};
}

std::optional<Grip> gripAt(const Editor& editor, Vec2 place, double pixel) {
    std::optional<Grip> nearest;
    for (const Grip& grip : editor.grips(pixel))
        if (distance(grip.at, place) < (nearest ? distance(nearest->at, place) : 10 * pixel))
            nearest = grip;
    return nearest;
}

Gesture::Gesture(Bench& bench, QPointF pixel, bool adds)
    : m_bench(bench), m_editor(*bench.editor()), m_pressed(pixel), m_pointer(pixel),
      m_start(bench.viewport().toScene(pixel)), m_grip(gripAt(m_editor, m_start, bench.pixel())) {
    const std::optional<Vec2> turning = turningGripOf(m_editor, bench.pixel());
    Selection selection = m_editor.selection();
    if (m_grip) {
        m_kind = Kind::Reshape;
    } else if (turning && distance(*turning, m_start) < 15 * bench.pixel()) {
        m_kind = Kind::Turn;
    } else if (const auto part =
                   partAt(bench.document(), m_start, bench.viewport().view(), bench.pixel())) {
        m_kind = Kind::Move;
        m_part = *part;
        m_narrows = !adds;
        const bool wasSelected = std::erase(selection, m_part) > 0;
        if (!adds && !wasSelected)
            selection.clear();
        if (!adds || !wasSelected)
            selection.push_back(m_part);
    } else if (adds) {
        m_kept = selection;
    } else {
        selection.clear();
    }
    m_editor.select(selection);
    m_magnet.emplace(bench.document(), m_editor.selection(), bench.pixel());
}

Gesture::Gesture(Bench& bench, const QString& offer)
    : m_bench(bench), m_editor(*bench.editor()), m_kind(Kind::Carry), m_moved(true),
      m_magnet(std::in_place, bench.document(), Selection{}, bench.pixel()), m_offer(offer) {}

void Gesture::moveTo(QPointF pixel, bool free) {
    m_pointer = pixel;
    m_moved = m_moved || QLineF(m_pressed, pixel).length() > 3;
    if (!m_moved)
        return;
    const Vec2 place = m_bench.viewport().toScene(pixel);
    const bool snaps = m_bench.isSnapping() && !free;
    switch (m_kind) {
    case Kind::Move: return moveParts(place - m_start, snaps);
    case Kind::Turn: return turnParts(place, snaps);
    case Kind::Reshape: return reshape(place - m_start, snaps);
    case Kind::Carry: return carry(place, snaps);
    default:
        Selection found = partsIn(m_bench.document(), Box{m_start, m_start}.including(place));
        found.insert(found.end(), m_kept.begin(), m_kept.end());
        m_editor.select(found);
    }
}

void Gesture::finish() {
    if (m_narrows && !m_moved)
        m_editor.select({m_part});
    m_editor.commit();
}

std::optional<QRectF> Gesture::marquee() const {
    if (m_kind != Kind::Select || !m_moved)
        return std::nullopt;
    return QRectF(m_bench.viewport().toPixel(m_start), m_pointer).normalized();
}

void Gesture::moveParts(Vec2 by, bool snaps) {
    if (snaps) {
        Part leader = m_editor.settled().parts[m_part];
        shift(leader, by);
        by = by + m_magnet.value().pullOn(Magnet::anchorsOf(leader));
    }
    m_editor.preview(m_editor.withSelected([&](Part& part) { shift(part, by); }),
                     m_editor.selection());
}

void Gesture::turnParts(Vec2 place, bool snaps) {
    const Vec2 pivot = pivotOf(m_editor.settled(), m_editor.selection());
    const double heading = m_editor.selected() == 1
                               ? headingOf(m_editor.settled().parts[m_editor.selection().front()])
                               : 0;
    double by = degrees(angleOf(place - pivot) - angleOf(m_start - pivot));
    if (snaps && m_editor.detent() > 0)
        by -= std::remainder(heading + by, m_editor.detent());
    else if (snaps)
        by = Magnet::tidyAngle(heading + by) - heading;
    m_editor.preview(m_editor.withSelected([&](Part& part) { turn(part, pivot, by); }),
                     m_editor.selection());
}

void Gesture::reshape(Vec2 by, bool snaps) {
    const Grip& grip = m_grip.value();
    Vec2 place = grip.at + by;
    if (snaps && grip.side < 0)
        place = place + m_magnet.value().pullOn({place});
    m_editor.preview(m_editor.withSelected([&](Part& part) { grip.drag(part, place); }),
                     m_editor.selection());
}

void Gesture::carry(Vec2 place, bool snaps) {
    if (!m_bench.viewport().view().contains(place))
        return m_editor.revert();
    Part part = m_bench.offered(m_offer, place);
    if (snaps)
        shift(part, m_magnet.value().pullOn(Magnet::anchorsOf(part)));
    Document grown = m_editor.settled();
    const Selection added{static_cast<int>(grown.parts.size())};
    grown.parts.push_back(part);
    if (const QString cause = m_editor.preview(std::move(grown), added); !cause.isEmpty())
        emit m_editor.refused(cause);
}

} // namespace fanlight::bench
