#include "app/ui/matches/duels.h"

#include "app/files/storage.h"
#include "app/ui/matches/local_referee.h"
#include "app/ui/shell/file_dialog.h"
#include <QDir>
#include <QRandomGenerator>

namespace fanlight::ui {

using namespace Qt::StringLiterals;
using namespace duel;

Duels::Duels(Shell& shell, QQmlEngine* engine)
    : QObject(engine), m_shell(shell), m_shelf(shell, this), m_lobby(shell, this) {
    QQmlEngine::setObjectOwnership(m_instructor.get(), QQmlEngine::CppOwnership);
    connect(&m_lobby, &Lobby::matchBegan, this, [this] { use(m_lobby.referee()); });
    if (const std::optional<Recording> interrupted = m_shelf.interrupted()) {
        use(std::make_shared<LocalReferee>(*interrupted));
        m_shell.announce(tr("Your last match is back where you left it."));
    } else {
        start();
    }
}

void Duels::use(const std::shared_ptr<Referee>& referee) {
    if (referee != m_lobby.referee())
        m_lobby.leave();
    const std::shared_ptr<Referee> last = std::exchange(m_referee, referee);
    if (last != referee) {
        if (last)
            last->disconnect(this);
        connect(referee.get(), &Referee::changed, this, [this, opened = referee->recording()] {
            // Merely watching a replay must not write over a later state of its match.
            if (m_referee->recording() != opened || !m_referee->canPause())
                m_shelf.keep(m_referee->recording());
            if (isNewcomer() && m_referee->recording().length() > 0)
                declineTraining();
        });
        m_game.follow(referee.get());
    }
    emit began();
}

void Duels::start() {
    startIn(QRandomGenerator::global()->generate());
}

void Duels::startIn(std::uint64_t seed) {
    const bool inRoom = m_lobby.isInRoom();
    const int people = inRoom ? std::max(1, m_lobby.peopleHere()) : m_shell.people();
    const int bots =
        std::clamp(m_shell.opponents(), std::max(0, minPilots - people), maxPilots - people);
    const QStringList names{people == 1 ? tr("You") : tr("Sky"), tr("Rose"), tr("Amber"),
                            tr("Mint")};
    Recording terms{.seed = seed,
                    .clock = people > 1 || inRoom ? m_shell.clock() : 0,
                    .id = QRandomGenerator::global()->generate64()};
    for (int seat = inRoom ? people : 0; seat < people + bots; ++seat)
        terms.pilots.push_back(
            {names[seat].toStdString(),
             seat < people ? std::nullopt : std::optional(static_cast<Bot>(m_shell.skill()))});
    if (inRoom)
        m_lobby.referee()->peer().start(terms);
    else
        use(std::make_shared<LocalReferee>(terms));
}

void Duels::train() {
    m_instructor->begin(Drill::Steer);
    use(m_instructor);
    declineTraining();
}

void Duels::declineTraining() {
    m_shell.store("arena/briefed", 1);
    emit briefed();
}

void Duels::watch(const Recording& recording) {
    m_shell.setPage(u"arena"_s);
    use(std::make_shared<LocalReferee>(recording));
    m_game.review()->showTurn(1);
    m_game.review()->setPlaying(true);
}

void Duels::hostAgain(const QString& path) {
    try {
        m_lobby.hostAgain(loadReplay(path));
    } catch (const files::InputError& error) {
        m_shell.complain(error.message());
    }
}

void Duels::saveReplay() {
    askWhereToSave(this,
                   QDir(m_shell.recentFolder()).filePath(fileNameFor(tr("Duel"), u"fanlight"_s)),
                   [this, bytes = files::writeReplay(m_referee->recording())](const QString& path) {
                       try {
                           files::writeOwnFile(path, bytes);
                           m_shell.addRecent(path);
                           m_shell.announce(tr("Saved %1").arg(QFileInfo(path).fileName()));
                       } catch (const files::InputError& error) {
                           m_shell.complain(error.message());
                       }
                   });
}

} // namespace fanlight::ui
