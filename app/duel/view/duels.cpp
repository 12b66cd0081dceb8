#include "app/duel/view/duels.h"

#include "app/duel/view/local_referee.h"
#include "app/files/storage.h"
#include "app/platform/file_dialog.h"
#include <QRandomGenerator>

namespace fanlight::duel {

using namespace kit;
using namespace Qt::StringLiterals;

Duels::Duels(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_options(services.settings()),
      m_history(services, this), m_lobby(services, this) {
    connect(&m_game, &DuelGame::changed, this, &Duels::drillChanged);
    connect(m_tutorial.get(), &Referee::changed, this, &Duels::drillChanged);
    connect(&m_lobby, &Lobby::matchBegan, this, [this] { setReferee(m_lobby.referee()); });
    if (const std::optional<Recording> interrupted = m_history.interrupted()) {
        setReferee(std::make_shared<LocalReferee>(*interrupted));
        m_services.notices()->showMessage(tr("Your last match is back where you left it."));
    } else {
        start();
    }
}

void Duels::setReferee(const std::shared_ptr<Referee>& referee) {
    if (referee != m_lobby.referee())
        m_lobby.leave();
    const std::shared_ptr<Referee> last = std::exchange(m_referee, referee);
    if (last != referee) {
        if (last)
            last->disconnect(this);
        connect(referee.get(), &Referee::changed, this, [this, opened = referee->recording()] {
            // Merely watching a replay must not write over a later state of its match.
            if (m_referee->recording() != opened || !m_referee->canPause())
                m_history.keep(m_referee->recording());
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
    const int people = inRoom ? std::max(1, m_lobby.peopleHere()) : m_options.people;
    const int bots =
        std::clamp(m_options.opponents, std::max(0, minPilots - people), maxPilots - people);
    const QStringList names{people == 1 ? tr("You") : tr("Sky"), tr("Rose"), tr("Amber"),
                            tr("Mint")};
    Recording setup{.seed = seed,
                    .clock = people > 1 || inRoom ? m_options.clock : 0,
                    .id = QRandomGenerator::global()->generate64()};
    for (int seat = inRoom ? people : 0; seat < people + bots; ++seat)
        setup.pilots.push_back(
            {names[seat].toStdString(),
             seat < people ? std::nullopt : std::optional(static_cast<Bot>(m_options.skill))});
    if (inRoom)
        m_lobby.referee()->peer().start(setup);
    else
        setReferee(std::make_shared<LocalReferee>(setup));
}

void Duels::train() {
    m_tutorial->begin(Drill::Steer);
    setReferee(m_tutorial);
    declineTraining();
}

void Duels::continueTraining() {
    if (!m_tutorial->hasPassed())
        m_tutorial->retry();
    else if (m_tutorial->isLast())
        start();
    else
        m_tutorial->next();
}

void Duels::declineTraining() {
    m_services.settings().store("arena/briefed", 1);
    emit briefed();
}

void Duels::watch(const Recording& recording) {
    setReferee(std::make_shared<LocalReferee>(recording));
    m_game.review()->showTurn(1);
    m_game.review()->setPlaying(true);
}

void Duels::hostAgain(const QString& path) {
    try {
        m_lobby.hostAgain(loadReplay(path));
    } catch (const files::InputError& error) {
        m_services.notices()->showError(error.message());
    }
}

void Duels::saveReplay() {
    m_services.saveAs(platform::fileNameFor(tr("Duel"), u"fanlight"_s),
                      [this, bytes = writeReplay(m_referee->recording())](const QString& path) {
                          files::writeOwnFile(path, bytes);
                          m_services.recentFiles()->add(path);
                      });
}

} // namespace fanlight::duel
