#pragma once

#include "app/ui/arena/fleet.h"
#include "app/ui/arena/planning_aids.h"
#include "app/ui/arena/referee.h"
#include "app/ui/arena/review.h"
#include "app/ui/shell/picture_source.h"

namespace fanlight::ui {

/// A match on the screen: the order in the making, the playback, and the view.
class DuelGame : public fanlight::ui::PictureSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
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
    Q_PROPERTY(bool canPause READ canPause NOTIFY changed)
    Q_PROPERTY(bool canReview READ canReview NOTIFY changed)
    Q_PROPERTY(QString nextPilot READ nextPilot NOTIFY changed)
    Q_PROPERTY(QColor pilotInk READ pilotInk NOTIFY changed)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY clockChanged)
    Q_PROPERTY(fanlight::ui::Review* review READ review CONSTANT)
    Q_PROPERTY(double shipRadius READ shipRadius NOTIFY changed)
    Q_PROPERTY(fanlight::ui::RowModel* ships READ ships CONSTANT)
    Q_PROPERTY(fanlight::ui::RowModel* results READ results CONSTANT)

public:
    explicit DuelGame(QObject* parent);

    /// Shows a referee's match from where it stands. The referee must outlast its use here.
    void follow(Referee* referee);
    /// For `nextPilot`, once the others have looked away.
    Q_INVOKABLE void takeControls();
    /// Runs the planning clock.
    Q_INVOKABLE void spend(double seconds);
    /// Opens the review at the last turn, or closes it.
    Q_INVOKABLE void toggleReview();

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

    [[nodiscard]] const Playback& playback() const {
        return m_review.isOpen() ? m_review.playback() : m_playback;
    }
    [[nodiscard]] const ArenaCamera& camera() const { return m_camera; }
    /// Empty unless the player is choosing an order.
    [[nodiscard]] std::optional<Plan> plan() const;
    /// What is drawn over the arena, in pixels with y negated.
    [[nodiscard]] std::optional<chapters::Diagram> overlay() const;
    [[nodiscard]] optics::Picture picture(QSizeF size, double unit) const override;

    [[nodiscard]] QSizeF viewSize() const { return m_camera.size(); }
    void setViewSize(QSizeF size);
    [[nodiscard]] bool isTilted() const { return m_camera.isTilted(); }
    void setTilted(bool tilted);
    [[nodiscard]] bool isResolving() const { return m_playback.isResolving(); }
    [[nodiscard]] bool isFinished() const { return !isResolving() && match().isOver(); }
    [[nodiscard]] bool isPlanning() const {
        return isOurMove() && m_atControls && !m_review.isOpen();
    }
    [[nodiscard]] bool isMoving() const {
        return m_review.isOpen() ? m_review.isPlaying() : !m_playback.isStill() || isBehind();
    }
    [[nodiscard]] double progress() const { return m_playback.progress(); }
    /// As people count: from 1.
    [[nodiscard]] int turn() const {
        return match().turn + (isResolving() || isFinished() ? 0 : 1);
    }
    [[nodiscard]] bool isArmed() const { return isPlanning() && m_order.fire; }
    [[nodiscard]] bool canArm() const { return isPlanning() && own().canFire(); }
    [[nodiscard]] bool isCrashing() const;
    [[nodiscard]] QString orderSummary() const;
    [[nodiscard]] QString advice() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] bool canPause() const { return m_referee->canPause(); }
    [[nodiscard]] bool canReview() const { return m_review.turns() > 0; }
    /// Who is awaited at a shared computer, if anyone.
    [[nodiscard]] QString nextPilot() const;
    [[nodiscard]] QColor pilotInk() const;
    /// Negative when no clock is running.
    [[nodiscard]] int secondsLeft() const;
    [[nodiscard]] Review* review() { return &m_review; }
    [[nodiscard]] double shipRadius() const { return ui::shipRadius(m_camera, m_unit); }
    [[nodiscard]] RowModel* ships() { return &m_ships; }
    [[nodiscard]] RowModel* results() { return &m_results; }

signals:
    void unitChanged();
    void clockChanged();

private:
    [[nodiscard]] const duel::Match& match() const { return m_playback.match(); }
    [[nodiscard]] const duel::Ship& own() const { return match().ships[m_seat]; }
    [[nodiscard]] bool isBehind() const { return match().turn < m_referee->recording().length(); }
    [[nodiscard]] bool isOurMove() const {
        return !isResolving() && !isBehind() && m_referee->seatToPlan();
    }
    [[nodiscard]] bool isOut() const;
    void restart();
    void catchUp();
    void steer(duel::Order order);
    void playTurn();
    void publish();

    Referee* m_referee = nullptr;
    Playback m_playback{{}};
    Review m_review{this};
    int m_seat = 0;
    int m_plannedTurn = -1;
    bool m_atControls = false;
    bool m_hurrying = false;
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
