#pragma once

#include "app/duel/view/duel_game.h"
#include "app/duel/view/ship_rows.h"
#include "app/kit/picture_source.h"

namespace fanlight::duel {

/// A match as it is seen: the camera, the picture, and what the pointer does there.
class ArenaStage : public fanlight::kit::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(QSizeF viewSize READ viewSize WRITE setViewSize NOTIFY changed)
    Q_PROPERTY(double unit MEMBER m_unit NOTIFY unitChanged)
    Q_PROPERTY(bool tilted READ isTilted WRITE setTilted NOTIFY changed)
    Q_PROPERTY(double shipRadius READ shipRadius NOTIFY changed)
    /// The outside of the walls, in pixels, as seen from above.
    Q_PROPERTY(QRectF walls READ walls NOTIFY changed)
    Q_PROPERTY(fanlight::kit::RowModel* ships READ ships CONSTANT)

public:
    explicit ArenaStage(DuelGame& game);

    /// A drag steers. Far from the ship, it pans a view that can move, or else aims an armed laser.
    Q_INVOKABLE void press(QPointF pixel, bool pans);
    /// A `fine` drag moves what it holds only a little.
    Q_INVOKABLE void dragTo(QPointF pixel, bool fine = false);
    Q_INVOKABLE void zoomAt(QPointF pixel, double factor);
    void resetView();

    [[nodiscard]] const Playback& playback() const { return m_game.playback(); }
    [[nodiscard]] const ArenaCamera& camera() const { return m_camera; }
    /// What is drawn over the arena, in pixels with y negated.
    [[nodiscard]] std::optional<model::Diagram> overlay() const;
    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;

    [[nodiscard]] QSizeF viewSize() const { return m_camera.size(); }
    void setViewSize(QSizeF size);
    [[nodiscard]] bool isTilted() const { return m_camera.isTilted(); }
    void setTilted(bool tilted);
    [[nodiscard]] double shipRadius() const { return duel::shipRadius(m_camera, m_unit); }
    [[nodiscard]] QRectF walls() const;
    [[nodiscard]] kit::RowModel* ships() { return &m_ships; }

signals:
    void unitChanged();

private:
    enum class Hold : std::uint8_t { View, Course, Aim };

    void publish();

    DuelGame& m_game;
    Planner& m_planner;
    ArenaCamera m_camera;
    double m_unit = 1;
    Hold m_hold = Hold::View;
    QPointF m_pointer;
    QPointF m_held; ///< Where the handle that is held should be.
    kit::Rows<ShipRow> m_ships{this};
};

} // namespace fanlight::duel
