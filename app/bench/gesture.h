#pragma once

#include "app/lab/grips.h"
#include "app/bench/bench.h"

namespace fanlight::bench {

/// Where the handle that turns the selection stands, if it has one.
[[nodiscard]] std::optional<optics::Vec2> turningGripOf(const Editor& editor, double pixel);

/// One drag on the bench, from press to release. What it does is decided by what was pressed.
class Gesture {
public:
    /// `adds` keeps the present selection.
    Gesture(Bench& bench, QPointF pixel, bool adds);
    /// Carries a part in from the palette.
    Gesture(Bench& bench, const QString& offer);

    /// With `free`, nothing snaps.
    void moveTo(QPointF pixel, bool free);
    void finish();

    /// The box being dragged out, if that is what this is.
    [[nodiscard]] std::optional<QRectF> marquee() const;
    [[nodiscard]] const std::optional<lab::Grip>& grip() const { return m_grip; }
    [[nodiscard]] bool isOnNothing() const { return m_kind == Kind::Select; }
    [[nodiscard]] bool isTurning() const { return m_kind == Kind::Turn; }

private:
    enum class Kind { Select, Move, Turn, Reshape, Carry };

    void moveParts(optics::Vec2 by, bool snaps);
    void turnParts(optics::Vec2 place, bool snaps);
    void reshape(optics::Vec2 by, bool snaps);
    void carry(optics::Vec2 place, bool snaps);

    Bench& m_bench;
    Editor& m_editor;
    Kind m_kind = Kind::Select;
    QPointF m_pressed;
    QPointF m_pointer;
    optics::Vec2 m_start;
    bool m_moved = false;
    lab::Selection m_kept;
    int m_part = -1;
    bool m_narrows = false;
    std::optional<lab::Grip> m_grip;
    std::optional<lab::Magnet> m_magnet;
    QString m_offer;
};

/// The handle of the selected part that is under a place.
[[nodiscard]] std::optional<lab::Grip> gripAt(const Editor& editor, optics::Vec2 place,
                                              double pixel);

} // namespace fanlight::bench
