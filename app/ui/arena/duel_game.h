#pragma once

#include "app/duel/bot_match.h"
#include "app/ui/arena/fleet.h"
#include "app/ui/arena/planning_aids.h"
#include "app/ui/shell/picture_source.h"

namespace fanlight::ui {

/// One person's match against bots: their order in the making, the playback, and the view.
class DuelGame : public fanlight::ui::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QSizeF viewSize READ viewSize WRITE setViewSize NOTIFY changed)
    Q_PROPERTY(double unit MEMBER m_unit NOTIFY unitChanged)
    Q_PROPERTY(bool tilted READ isTilted WRITE setTilted NOTIFY changed)
    Q_PROPERTY(bool planning READ isPlanning NOTIFY changed)
    Q_PROPERTY(bool resolving READ isResolving NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(bool moving READ isMoving NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(bool armed READ isArmed NOTIFY changed)
    Q_PROPERTY(bool canArm READ canArm NOTIFY changed)
    Q_PROPERTY(bool crashing READ isCrashing NOTIFY changed)
    Q_PROPERTY(QString orderSummary READ orderSummary NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(double shipRadius READ shipRadius NOTIFY changed)
    Q_PROPERTY(fanlight::ui::RowModel* ships READ ships CONSTANT)
    Q_PROPERTY(fanlight::ui::RowModel* results READ results CONSTANT)

public:
    static constexpr int ownSeat = 0;

    explicit DuelGame(QObject* parent = nullptr);

    void start(std::uint64_t seed, int opponents, duel::Bot bot);
    /// In a new arena.
    Q_INVOKABLE void start(int opponents, int skill);
    /// In the same arena.
    Q_INVOKABLE void rematch(int opponents, int skill);

    /// A drag steers, unless it `looks` or starts far from the ship in a view that can move.
    Q_INVOKABLE void press(QPointF pixel, bool looks);
    Q_INVOKABLE void dragTo(QPointF pixel);
    /// By key presses: `left` and `faster` are −1, 0 or 1.
    Q_INVOKABLE void nudge(int left, int faster, bool fine);
    Q_INVOKABLE void toggleArmed();
    Q_INVOKABLE void commit();
    /// To the end of the turn or, for a player who is out, of the match.
    Q_INVOKABLE void skip();
    Q_INVOKABLE void advance(double seconds);
    Q_INVOKABLE void zoomAt(QPointF pixel, double factor);
    Q_INVOKABLE void resetView();

    [[nodiscard]] const Playback& playback() const { return m_playback; }
    [[nodiscard]] const ArenaCamera& camera() const { return m_camera; }
    /// Empty unless the player is choosing an order.
    [[nodiscard]] std::optional<Plan> plan() const;
    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;

    [[nodiscard]] QSizeF viewSize() const { return m_camera.size(); }
    void setViewSize(QSizeF size);
    [[nodiscard]] bool isTilted() const { return m_camera.isTilted(); }
    void setTilted(bool tilted);
    [[nodiscard]] bool isResolving() const { return m_playback.isResolving(); }
    [[nodiscard]] bool isFinished() const { return !isResolving() && match().isOver(); }
    [[nodiscard]] bool isPlanning() const {
        return !isResolving() && !isFinished() && own().alive();
    }
    [[nodiscard]] bool isMoving() const { return !m_playback.isStill(); }
    [[nodiscard]] double progress() const { return m_playback.progress(); }
    /// As people count: from 1.
    [[nodiscard]] int turn() const { return match().turn + (isPlanning() ? 1 : 0); }
    [[nodiscard]] bool isArmed() const { return isPlanning() && m_order.fire; }
    [[nodiscard]] bool canArm() const { return isPlanning() && own().canFire(); }
    [[nodiscard]] bool isCrashing() const;
    [[nodiscard]] QString orderSummary() const;
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] double shipRadius() const { return ui::shipRadius(m_camera, m_unit); }
    [[nodiscard]] RowModel* ships() { return &m_ships; }
    [[nodiscard]] RowModel* results() { return &m_results; }

signals:
    void unitChanged();

private:
    [[nodiscard]] const duel::Match& match() const { return m_playback.match(); }
    [[nodiscard]] const duel::Ship& own() const { return match().ships[ownSeat]; }
    void steer(duel::Order order);
    void playTurn();
    void publish();

    Playback m_playback;
    std::vector<std::optional<duel::Bot>> m_bots;
    QStringList m_names;
    duel::Tally m_tally;
    duel::Order m_order;
    ArenaCamera m_camera;
    double m_unit = 1;
    bool m_looking = false;
    QPointF m_pointer;
    QPointF m_grip;
    RowModel m_ships{fleetColumns, this};
    RowModel m_results{"name ink fate dealt", this};
};

} // namespace fanlight::ui
