#include "app/duel/view/arena_input.h"

namespace fanlight::duel {

void ArenaInput::setDuels(Duels* duels) {
    m_duels = duels;
    connect(duels, &Duels::began, this, [this] { open(NoSheet); });
    connect(duels->game(), &DuelGame::changed, this, &ArenaInput::followMatch);
    const auto followLobby = [this] {
        const Lobby& lobby = *m_duels->lobby();
        const bool hasNewProblem =
            std::exchange(m_lobbyProblem, lobby.problem()) != lobby.problem() &&
            !lobby.problem().isEmpty();
        if (hasNewProblem || lobby.isInvited() || (lobby.isInRoom() && !lobby.isPlaying()))
            open(Friends);
    };
    connect(duels->lobby(), &Lobby::changed, this, followLobby);
    followLobby();
}

void ArenaInput::open(Panel sheet) {
    if (std::exchange(m_sheet, sheet) != sheet)
        emit changed();
}

void ArenaInput::followMatch() {
    DuelGame& game = *m_duels->game();
    const bool over =
        game.isFinished() && !game.isMoving() && !game.review()->isOpen() && !m_duels->isTraining();
    if (!std::exchange(m_resultShown, over) && over)
        open(Result);
}

bool ArenaInput::press(int key, bool shifted) {
    Review& review = *m_duels->game()->review();
    ArenaStage& stage = *m_duels->stage();
    if (key == Qt::Key_Escape && review.isOpen())
        review.close();
    else if (key == Qt::Key_Escape)
        open(m_sheet == NoSheet ? Menu : NoSheet);
    else if (key == Qt::Key_P)
        toggle(Menu);
    else if (key == Qt::Key_Question || key == Qt::Key_F1)
        toggle(Help);
    else if (key == Qt::Key_W && m_sheet == Result)
        explainResult();
    else if (m_sheet != NoSheet)
        return false;
    else if (key == Qt::Key_0)
        stage.resetView();
    else if (key == Qt::Key_V)
        stage.setTilted(!stage.isTilted());
    else if (key == Qt::Key_H)
        setProperty("bare", !m_bare);
    else if (key == Qt::Key_W)
        m_duels->game()->toggleReview();
    else
        return review.isOpen() ? pressInReview(key, shifted) : pressInPlay(key, shifted);
    return true;
}

bool ArenaInput::pressInPlay(int key, bool fine) {
    Planner& planner = *m_duels->game()->planner();
    switch (key) {
    case Qt::Key_Left: planner.nudge(1, 0, fine); break;
    case Qt::Key_Right: planner.nudge(-1, 0, fine); break;
    case Qt::Key_Up: planner.nudge(0, 1, fine); break;
    case Qt::Key_Down: planner.nudge(0, -1, fine); break;
    case Qt::Key_Comma: planner.setMoment(planner.moment() - 1.0 / 24); break;
    case Qt::Key_Period: planner.setMoment(planner.moment() + 1.0 / 24); break;
    case Qt::Key_F: planner.toggleArmed(); break;
    case Qt::Key_S: m_duels->game()->skip(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: pressEnter(); break;
    default: return false;
    }
    return true;
}

bool ArenaInput::pressInReview(int key, bool fine) {
    Review& review = *m_duels->game()->review();
    switch (key) {
    case Qt::Key_Left: review.step(fine ? -1 : -4); break;
    case Qt::Key_Right: review.step(fine ? 1 : 4); break;
    case Qt::Key_Up: review.pick(review.picked() - 1); break;
    case Qt::Key_Down: review.pick(review.picked() + 1); break;
    case Qt::Key_PageUp: review.showTurn(review.turn() - 1); break;
    case Qt::Key_PageDown: review.showTurn(review.turn() + 1); break;
    case Qt::Key_Space: review.setPlaying(!review.isPlaying()); break;
    default: return false;
    }
    return true;
}

void ArenaInput::explainResult() {
    open(NoSheet);
    m_duels->game()->toggleReview();
}

void ArenaInput::pressEnter() {
    DuelGame& game = *m_duels->game();
    if (m_duels->isDrillFlown())
        m_duels->continueTraining();
    else if (!game.nextPilot().isEmpty())
        game.takeControls();
    else if (game.isFinished())
        open(Result);
    else
        game.commit();
}

void ArenaInput::pressMainButton() {
    DuelGame& game = *m_duels->game();
    if (game.review()->isOpen())
        game.toggleReview();
    else if (game.planner()->isActive())
        game.commit();
    else if (m_duels->isDrillFlown())
        m_duels->continueTraining();
    else if (game.isFinished())
        open(Result);
    else
        game.skip();
}

} // namespace fanlight::duel
