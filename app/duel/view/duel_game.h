#pragma once

#include "app/duel/view/planner.h"
#include "app/duel/view/referee.h"
#include "app/duel/view/results.h"
#include "app/duel/view/review.h"
#include "app/duel/view/slow_motion.h"

#include <QTimer>

namespace fanlight::duel {

/// Follows a match: whose move it is, the playback of each turn, and the result.
class DuelGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to Duels")
    Q_PROPERTY(bool resolving READ isResolving NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(bool moving READ isMoving NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool canPause READ canPause NOTIFY changed)
    Q_PROPERTY(bool blocked READ isBlocked NOTIFY changed)
    Q_PROPERTY(bool canReview READ canReview NOTIFY changed)
    Q_PROPERTY(QString nextPilot READ nextPilot NOTIFY changed)
    Q_PROPERTY(QColor pilotInk READ pilotInk NOTIFY changed)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY clockChanged)
    Q_PROPERTY(fanlight::duel::Planner* planner READ planner CONSTANT)
    Q_PROPERTY(fanlight::duel::Review* review READ review CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* results READ results CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* story READ storyRows CONSTANT)
    /// The turn that the story tells of, or 0 while there is none to tell.
    Q_PROPERTY(int storyTurn READ storyTurn NOTIFY changed)
    /// Says what is being shown in slow motion, if anything is.
    Q_PROPERTY(QString slowMotion READ slowMotion NOTIFY changed)

public:
    explicit DuelGame(QObject* parent);

    /// Shows a referee's match from where it stands. The referee must outlast its use here.
    void follow(Referee* referee);
    /// Starts `nextPilot`'s planning at a shared computer.
    Q_INVOKABLE void takeControls();
    /// Runs the planning clock.
    Q_INVOKABLE void spend(double seconds);
    /// Opens the review at the last turn that this player flew in, or closes it.
    Q_INVOKABLE void toggleReview();

    /// Whether the order cannot be committed as it stands.
    [[nodiscard]] bool isBlocked() const {
        return m_planner.isCrashing() && !m_referee->allowsCrashes();
    }
    void commit();
    /// Skips to the end of the turn or, for a player who is out, of the match.
    void skip();
    Q_INVOKABLE void advance(double seconds);

    [[nodiscard]] const Playback& playback() const {
        return m_review.isOpen()                     ? m_review.playback()
               : m_kill && !m_playback.isResolving() ? m_kill->playback()
                                                     : m_playback;
    }
    /// As it stands after the turn that is being shown.
    [[nodiscard]] const Match& match() const { return m_playback.match(); }
    [[nodiscard]] const Story& story() const { return m_story; }
    /// Whether the arena shows the last turn's hits. It does until the next order is begun.
    [[nodiscard]] bool showsStory() const {
        return !isResolving() && !m_review.isOpen() &&
               !(m_planner.isActive() && m_planner.isTouched());
    }
    [[nodiscard]] kit::RowModel* storyRows() { return &m_storyRows; }
    [[nodiscard]] int storyTurn() const { return isResolving() ? 0 : match().turn; }
    [[nodiscard]] QString slowMotion() const;
    [[nodiscard]] QString presenceOf(int seat) const { return m_referee->presenceOf(seat); }
    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] Planner* planner() { return &m_planner; }
    [[nodiscard]] bool isResolving() const { return m_playback.isResolving() || m_kill; }
    [[nodiscard]] bool isFinished() const { return !isResolving() && match().isOver(); }
    [[nodiscard]] bool isMoving() const {
        return m_review.isOpen() ? m_review.isPlaying()
                                 : !m_playback.isStill() || m_kill || isBehind();
    }
    [[nodiscard]] double progress() const { return m_playback.progress(); }
    /// Counted from 1.
    [[nodiscard]] int turn() const {
        return match().turn + (isResolving() || isFinished() ? 0 : 1);
    }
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
    [[nodiscard]] kit::RowModel* results() { return &m_results; }

signals:
    void changed();
    void restarted();
    void clockChanged();

private:
    [[nodiscard]] bool isBehind() const { return match().turn < m_referee->recording().length(); }
    [[nodiscard]] bool isOurMove() const {
        return !isResolving() && !isBehind() && m_referee->seatToPlan();
    }
    [[nodiscard]] bool isOut() const;
    void restart();
    void catchUp();
    void playTurn();
    void finishTurn();
    /// Flies the course that was plotted, if the clock has run out.
    void checkClock();
    void publish();

    Referee* m_referee = nullptr;
    Playback m_playback{{}};
    Review m_review{this};
    int m_seat = 0;
    std::optional<int> m_plannedTurn;
    bool m_pilotReady = false;
    bool m_skipping = false;
    QStringList m_names;
    Results m_fates;
    Story m_story;
    std::optional<SlowMotion> m_kill;
    QTimer m_deadline;
    kit::Rows<StoryRow> m_storyRows{this};
    Planner m_planner;
    kit::Rows<ResultRow> m_results{this};
};

} // namespace fanlight::duel
