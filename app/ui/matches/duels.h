#pragma once

#include "app/ui/arena/duel_game.h"
#include "app/ui/matches/instructor.h"
#include "app/ui/matches/lobby.h"
#include "app/ui/matches/replay_shelf.h"

namespace fanlight::ui {

/// Decides which match the arena shows: against bots, shared, over the network, a drill or a
/// replay.
class Duels : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(fanlight::ui::DuelGame* game READ game CONSTANT)
    Q_PROPERTY(fanlight::ui::Instructor* instructor READ instructor CONSTANT)
    Q_PROPERTY(fanlight::ui::Lobby* lobby READ lobby CONSTANT)
    Q_PROPERTY(fanlight::ui::ReplayShelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(bool training READ isTraining NOTIFY began)
    Q_PROPERTY(bool newcomer READ isNewcomer NOTIFY briefed)

public:
    Duels(Shell& shell, QQmlEngine* engine);
    static Duels* create(QQmlEngine* engine, QJSEngine*) { return singletonOf<Duels>(engine); }

    /// With the pilots that the settings name. In a room, only the host can.
    void startIn(std::uint64_t seed);
    Q_INVOKABLE void start();
    /// In the same arena.
    Q_INVOKABLE void rematch() { startIn(m_referee->recording().seed); }
    Q_INVOKABLE void train();
    Q_INVOKABLE void declineTraining();
    /// Plays it from its first turn. If it is unfinished, it goes on once the review is closed.
    void watch(const duel::Recording& recording);
    Q_INVOKABLE void hostAgain(const QString& path);
    Q_INVOKABLE void saveReplay();

    [[nodiscard]] DuelGame* game() { return &m_game; }
    [[nodiscard]] Instructor* instructor() { return m_instructor.get(); }
    [[nodiscard]] Lobby* lobby() { return &m_lobby; }
    [[nodiscard]] ReplayShelf* shelf() { return &m_shelf; }
    [[nodiscard]] bool isTraining() const { return m_referee == m_instructor; }
    [[nodiscard]] bool isNewcomer() const { return m_shell.text("arena/briefed").isEmpty(); }

signals:
    void began();
    void briefed();

private:
    void use(const std::shared_ptr<Referee>& referee);

    Shell& m_shell;
    ReplayShelf m_shelf;
    Lobby m_lobby;
    std::shared_ptr<Instructor> m_instructor = std::make_shared<Instructor>();
    std::shared_ptr<Referee> m_referee;
    DuelGame m_game{this};
};

} // namespace fanlight::ui
