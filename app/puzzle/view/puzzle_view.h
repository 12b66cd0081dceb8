#pragma once

#include "app/kit/painted_item.h"
#include "app/puzzle/view/puzzle_game.h"
#include "app/render/viewport.h"

namespace fanlight::puzzle {

/// Paints a level over its light, and takes the pointer and the keys.
class PuzzleView : public fanlight::kit::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(fanlight::puzzle::PuzzleGame* game READ game WRITE setGame NOTIFY subjectChanged)

public:
    explicit PuzzleView(QQuickItem* parent = nullptr);

    [[nodiscard]] PuzzleGame* game() const { return m_game; }
    void setGame(PuzzleGame* game);
    [[nodiscard]] render::Viewport viewport() const;

    /// A piece on its way from the inventory.
    Q_INVOKABLE void carry(const QString& piece, QPointF pixel);
    Q_INVOKABLE void letGo();

protected:
    void paint(QPaintDevice& device) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { letGo(); }
    void mouseUngrabEvent() override { letGo(); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Move, Turn };

    /// On a tall screen, the page gives the stage a quarter turn clockwise.
    [[nodiscard]] bool isTurned() const { return rotation() != 0; }
    void paintUpright(QPainter& painter, const std::vector<model::Label>& labels) const;
    [[nodiscard]] bool isOnDial(optics::Vec2 place, double reach) const;
    void turnBy(int notches, bool fine);

    QPointer<PuzzleGame> m_game;
    Drag m_drag = Drag::None;
    optics::Vec2 m_grip; ///< From the pointer to the piece, when it was picked up.
    double m_twist = 0;  ///< From the pointer's bearing to the piece's angle.
    bool m_offStage = false;
    int m_wheel = 0;
};

} // namespace fanlight::puzzle
