#pragma once

#include "app/bench/bench.h"

namespace fanlight::bench {

/// Where the handle that turns the selection stands, if it has one.
[[nodiscard]] std::optional<optics::Vec2> turningHandleOf(const Editor& editor, double pixel);

/// Where the button that closes an inset stands.
[[nodiscard]] inline optics::Vec2 placeCloser(const model::Inset& inset, double pixel) {
    return inset.box.max - optics::Vec2{12, 12} * pixel;
}

/// One drag on the bench, from press to release. What it does is decided by what was pressed.
class Gesture {
public:
    /// `adds` keeps the present selection. A finger reaches further than a mouse.
    Gesture(Bench& bench, QPointF pixel, bool adds, bool finger);
    /// Carries an element in from the palette.
    Gesture(Bench& bench, const QString& offer);

    /// With `free`, nothing snaps.
    void moveTo(QPointF pixel, bool free);
    void finish();

    /// The box being dragged out, if that is what this is.
    [[nodiscard]] std::optional<QRectF> marquee() const;
    [[nodiscard]] const std::optional<scene::Handle>& handle() const { return m_handle; }
    [[nodiscard]] bool isOnNothing() const { return m_kind == Kind::Select; }
    [[nodiscard]] bool isTurning() const { return m_kind == Kind::Turn; }

private:
    enum class Kind { Select, Move, Turn, Reshape, Carry, MoveInset, CloseInset };

    void moveElements(optics::Vec2 by, bool snaps);
    void turnElements(optics::Vec2 place, bool snaps);
    void reshape(optics::Vec2 by, bool snaps);
    void editInset(const std::map<QString, double>& values);
    void carry(optics::Vec2 place, bool snaps);

    Bench& m_bench;
    Editor& m_editor;
    Kind m_kind = Kind::Select;
    QPointF m_pressed;
    QPointF m_pointer;
    optics::Vec2 m_start;
    bool m_moved = false;
    scene::Selection m_kept;
    scene::Uid m_element{};
    bool m_narrows = false;
    std::optional<scene::Handle> m_handle;
    std::optional<scene::Snapper> m_snapper;
    QString m_offer;
    model::Inset m_inset;
};

/// The handle of the selected element that is within `reach` of a place.
[[nodiscard]] std::optional<scene::Handle> handleAt(const Editor& editor, optics::Vec2 place,
                                                    double pixel, double reach);

} // namespace fanlight::bench
