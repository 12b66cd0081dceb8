#pragma once

#include "app/duel/view/arena_stage.h"
#include "app/duel/view/ladder_progress.h"
#include "app/duel/view/lobby.h"
#include "app/duel/view/match_options.h"
#include "app/duel/view/replay_history.h"
#include "app/duel/view/trick_shots.h"
#include "app/duel/view/tutorial.h"
#include "model/files/json_node.h"

namespace fanlight::duel {

/// Decides which match the arena shows: against bots, shared, over the network, a drill, a
/// trick shot or a replay.
class Duels : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns it")
    Q_PROPERTY(fanlight::duel::DuelGame* game READ game CONSTANT)
    Q_PROPERTY(fanlight::duel::Practice* practice READ practice NOTIFY began)
    Q_PROPERTY(fanlight::duel::TrickShots* trickShots READ trickShots CONSTANT)
    Q_PROPERTY(fanlight::kit::RowModel* rungs READ rungs CONSTANT)
    /// The score of a series, or the rung of the ladder. It is empty for a single match.
    Q_PROPERTY(QString contest READ contest NOTIFY drillChanged)
    /// What `playOn` would start.
    Q_PROPERTY(QString nextMatch READ nextMatch NOTIFY drillChanged)
    Q_PROPERTY(fanlight::duel::Lobby* lobby READ lobby CONSTANT)
    Q_PROPERTY(fanlight::duel::ReplayHistory* history READ history CONSTANT)
    Q_PROPERTY(fanlight::duel::ArenaStage* stage READ stage CONSTANT)
    Q_PROPERTY(fanlight::duel::MatchOptions* options READ options CONSTANT)
    Q_PROPERTY(bool drillFlown READ isDrillFlown NOTIFY drillChanged)
    Q_PROPERTY(bool training READ isTraining NOTIFY began)
    Q_PROPERTY(bool firstFlight READ isFirstFlight NOTIFY began)

public:
    Duels(kit::Services& services, net::Servers& servers, QObject* parent);

    /// Starts a match with the pilots that the options name. In a room, only its leader can.
    void startIn(std::uint64_t seed, const Rules& rules = {});
    /// The same, by the options' rules, in a new arena that is fair to all.
    Q_INVOKABLE void start();
    /// Starts again in the same arena.
    Q_INVOKABLE void rematch();
    /// Starts the next match of the series or the ladder, or else a rematch.
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void climb(int rung);
    Q_INVOKABLE void tryTrickShot(int index);
    Q_INVOKABLE void train();
    /// Starts the next drill, or the same one again if it was failed.
    Q_INVOKABLE void continueTraining();
    /// Plays it from its first turn. If it is unfinished, it goes on once the review is closed.
    void watch(const Recording& recording);
    Q_INVOKABLE void hostAgain(const QString& path);
    Q_INVOKABLE void saveReplay();

    /// What a reload must bring back. `resume` throws InputError.
    [[nodiscard]] QJsonObject session() const;
    void resume(const files::JsonNode& session);

    [[nodiscard]] DuelGame* game() { return &m_game; }
    [[nodiscard]] Tutorial* tutorial() { return m_tutorial.get(); }
    [[nodiscard]] TrickShots* trickShots() { return m_trickShots.get(); }
    [[nodiscard]] Practice* practice() const {
        return m_referee == m_trickShots ? static_cast<Practice*>(m_trickShots.get())
                                         : m_tutorial.get();
    }
    [[nodiscard]] kit::RowModel* rungs() { return m_ladder.rows(); }
    [[nodiscard]] QString contest() const;
    [[nodiscard]] QString nextMatch() const;
    [[nodiscard]] Lobby* lobby() { return &m_lobby; }
    [[nodiscard]] ReplayHistory* history() { return &m_history; }
    [[nodiscard]] ArenaStage* stage() { return &m_stage; }
    [[nodiscard]] MatchOptions* options() { return &m_options; }
    [[nodiscard]] bool isDrillFlown() const {
        return isTraining() && m_referee->recording().length() > 0 && !m_game.isResolving();
    }
    [[nodiscard]] bool isTraining() const { return m_referee.get() == practice(); }
    [[nodiscard]] bool isFirstFlight() const { return m_referee == m_tutorial; }
    [[nodiscard]] bool isNewcomer() const {
        return m_services.settings().text("arena/briefed").isEmpty();
    }

signals:
    void began();
    void drillChanged();

private:
    void setReferee(const std::shared_ptr<Referee>& referee);
    /// With the pilots that the options name, and no seed yet.
    [[nodiscard]] Recording setupBy(const Rules& rules) const;
    [[nodiscard]] int seatsFor(const Recording& setup) const;
    void launch(Recording setup);
    void launchInFairArena(Recording setup);
    /// Each seat's wins, once the match has been seen to end.
    [[nodiscard]] std::vector<int> wins() const;
    [[nodiscard]] std::optional<int> nextRung() const;

    kit::Services& m_services;
    MatchOptions m_options;
    ReplayHistory m_history;
    Lobby m_lobby;
    std::shared_ptr<Tutorial> m_tutorial = std::make_shared<Tutorial>();
    std::shared_ptr<TrickShots> m_trickShots = std::make_shared<TrickShots>(m_services.settings());
    LadderProgress m_ladder{m_services.settings(), this};
    std::shared_ptr<Referee> m_referee;
    DuelGame m_game{this};
    ArenaStage m_stage{m_game};
};

} // namespace fanlight::duel
